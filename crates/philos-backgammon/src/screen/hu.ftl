### Backgammon, in Hungarian. A language model wrote these sentences.
### A point is a number: 25 is the bar, and 0 is off the board.

backgammon-title = Ostábla
backgammon-about =
    Az ostábla kétszemélyes versenyfutás. A 15 korongod a 24. meződtől halad a házad, vagyis az utolsó hat mező felé, az ellenfeledé pedig szembe jön. Ha minden korongod hazaért, kiszedheted őket a tábláról. Az nyer, aki először szedi ki az összeset.

    Két kockával dobsz, és mindkettővel lépsz: két koronggal, vagy ugyanazzal kétszer. Az egyforma dobást négyszer léped le. Nem léphetsz oda, ahol az ellenfélnek legalább két korongja áll. A magányos korongot kiütöd: az a középső korlátra kerül, és a gazdája addig nem léphet mással, amíg vissza nem hozta.

    A győzelem 1 pontot ér. Gammon, vagyis 2 pont jár, ha a vesztes még semmit sem szedett ki; backgammon, vagyis 3 pont, ha ráadásul a korláton vagy a győztes házában is maradt korongja.

    Dobás előtt felajánlhatod a tét megduplázását. Az ellenfeled vagy feladja a játszmát az addigi tétért, vagy elfogadja a duplázókockát, és legközelebb csak ő duplázhat. A mérkőzést az nyeri, aki először éri el a kitűzött pontszámot.

## Options

backgammon-option-length = A mérkőzés hossza
backgammon-option-length-help = Ennyi pont kell a győzelemhez. Ha 0, különálló játszmákat játszotok pénzre.
backgammon-option-rounds = Játszmák
backgammon-option-rounds-help = Ennyi játszmából áll a pénzes játék.
backgammon-option-cube = Duplázókocka
backgammon-option-cube-help = Fel lehet-e ajánlani dobás előtt a tét megduplázását.
backgammon-option-cube-limit = A legnagyobb tét
backgammon-option-cube-limit-help = A tét semmilyen duplázással nem mehet e fölé.
backgammon-option-dead-cube = Duplázás halott kockával
backgammon-option-dead-cube-help = Duplázhatsz-e akkor is, ha már a mostani téttel megnyernéd a mérkőzést.
backgammon-option-dead-cube-forbidden = Tilos
backgammon-option-dead-cube-allowed = Szabad
backgammon-option-crawford = Crawford-szabály
backgammon-option-crawford-help = Amikor valakinek először hiányzik már csak egy pont, a következő játszmában nem lehet duplázni.
backgammon-option-jacoby = Jacoby-szabály
backgammon-option-jacoby-help = A gammon és a backgammon csak elfogadott duplázás után számít.
backgammon-option-beavers = Hód (beaver)
backgammon-option-beavers-help = Akit megdupláztak, azonnal visszaduplázhat, és a kocka nála marad.
backgammon-option-start = Kezdőállás
backgammon-option-start-help = A nackgammonban kettő helyett négy korong indul hátulról, így hosszabbak a játszmák.
backgammon-option-start-standard = Hagyományos
backgammon-option-start-nackgammon = Nackgammon
backgammon-option-raccoons = Mosómedve (raccoon)
backgammon-option-raccoons-help = Akinek hóddal válaszoltak, azonnal még egyszer duplázhat.
backgammon-option-auto-doubles = Automatikus duplázás
backgammon-option-auto-doubles-help = Egy játszmában legfeljebb ennyiszer duplázza a tétet az egyforma kezdődobás.

## Happenings

backgammon-win =
    { $kind ->
        [1] sima játszmát
        [2] gammont
       *[3] backgammont
    }
backgammon-begins = { $player } kezd, és mindkét kockát lelépi.
backgammon-tie = A két dobás egyforma, ezért újra dobnak.
backgammon-tie-doubles = A két dobás egyforma, ezért a tét { $value } lesz, és újra dobnak.
backgammon-plays = { $player } lépése: { $play }.
backgammon-cannot-move = { $player } nem tud lépni.
backgammon-hits = { $player } kiüti { $victim } korongját { ARTICLE($point) } { $point }. mezőn.
backgammon-no-double = { $player } nem dupláz.
backgammon-doubles = { $player } dupláz: a tét { $value } lenne.
backgammon-takes = { $player } elfogadja a duplázást: a tét { $value }.
backgammon-drops = { $player } nem fogadja el a duplázást.
backgammon-beavers = { $player } hóddal válaszol: a tét { $value } lenne.
backgammon-raccoons = { $player } mosómedvével válaszol: a tét { $value } lenne.
backgammon-concedes = { $player } feladna egy { $win }.
backgammon-accepts = { $player } elfogadja az ajánlatot.
backgammon-rejects = { $player } elutasítja az ajánlatot.
backgammon-won-borne-off = { $player } kiszedi az utolsó korongját, és { $win } nyer.
backgammon-won-dropped = { $player } a duplázással megnyeri a játszmát.
backgammon-won-conceded = { $player } feladással { $win } nyer.
backgammon-crawford-next = A Crawford-játszma következik, amelyben senki sem duplázhat.
backgammon-ending-match = A mérkőzés eldőlt.
backgammon-ending-games = Véget ért az utolsó játszma.

## The table

backgammon-pips = még { $pips } lépés
backgammon-heading = { $parts }
backgammon-match-to = Mérkőzés { $length } pontig
backgammon-money = Pénzes játék
backgammon-game = { $game }. játszma
backgammon-game-of = { $game }. játszma / { $games }
backgammon-crawford = Crawford
backgammon-crawford-no-cube = Crawford-játszma: senki sem duplázhat.
backgammon-cube-centred = A tét { $value }, a kocka középen áll.
backgammon-cube-owned = A tét { $value }, a kocka gazdája { $player }.
backgammon-jacoby = A gammon csak duplázás után számít.
backgammon-sheet-title = { $player } nyerte a játszmát
backgammon-sheet-win =
    { $kind ->
        [1] Sima játszma
        [2] Gammon
       *[3] Backgammon
    }
backgammon-sheet-cube = Duplázókocka
backgammon-finish-borne-off = Mindent kiszedett
backgammon-finish-dropped = Elutasított duplázás
backgammon-finish-conceded = Feladás

## Clicks

backgammon-pick-up =
    { $point ->
        [25] Korong felvétele a korlátról
       *[other] Korong felvétele { ARTICLE($point) } { $point }. mezőről
    }
backgammon-put-down = A korong visszatétele
backgammon-move-to =
    { $point ->
        [0] A korong kiszedése
       *[other] Lépés { ARTICLE($point) } { $point }. mezőre
    }
backgammon-hit-on = Ütés { ARTICLE($point) } { $point }. mezőn
backgammon-button-double = Duplázok: { $value }
backgammon-button-done = Kész
backgammon-button-pass = Passz
backgammon-button-take = Elfogadom
backgammon-button-drop = Feladom
backgammon-button-beaver = Hód
backgammon-button-raccoon = Mosómedve
backgammon-button-accept = Elfogadom
backgammon-button-reject = Elutasítom
backgammon-declare-concede = Feladok egy { $win }
backgammon-declare-resign = Feladom a mérkőzést
backgammon-prompt-roll = Dobj, vagy ajánlj duplázást.
backgammon-prompt-pick = Vegyél fel egy korongot. Az 1. mező felé haladsz.
backgammon-prompt-enter = Vedd fel a korongodat a korlátról.
backgammon-prompt-put = Tedd le egy megjelölt mezőre.
backgammon-prompt-bear-off = Szedd ki a tálcádra, vagy tedd egy megjelölt mezőre.
backgammon-prompt-done = Hagyd jóvá a lépést, vagy vond vissza.
backgammon-prompt-pass = Ezt a dobást nem tudod lelépni.
backgammon-prompt-take = Játssz tovább { $value } pontért, vagy add fel, és { $points } pontot vesztesz.
backgammon-prompt-concession = Fogadj el egy { $win } { $points } pontért, vagy játssz tovább.

## Refusals

backgammon-refused-unfinished = Még nem lépted le a dobásodat.
backgammon-refused-no-checker =
    { $point ->
        [0] A kiszedett korong nem jön vissza.
        [25] Nincs korongod a korláton.
       *[other] Nincs korongod { ARTICLE($point) } { $point }. mezőn.
    }
backgammon-refused-bar-first = Előbb a korláton álló korongot kell visszahoznod.
backgammon-refused-blocked = Az ellenfeled lezárta { ARTICLE($point) } { $point }. mezőt.
backgammon-refused-not-all-home =
    Csak akkor szedhetsz ki, ha minden korongod hazaért, de egy még { $point ->
        [25] a korláton
       *[other] { ARTICLE($point) } { $point }. mezőn
    } áll.
backgammon-refused-oversize-die = Ezzel a kockával ({ $die }) nem szedhetsz ki { ARTICLE($from) } { $from }. mezőről, amíg van korongod { ARTICLE($highest) } { $highest }. mezőn.
backgammon-refused-distance = Ez a lépés ({ $from }/{ $to }) nem jön ki abból, ami a dobásból ({ $high }-{ $low }) megmaradt.
backgammon-refused-steps = Ez a dobás csak { $steps } lépést ad.
backgammon-refused-dice-left = Annyi kockát kell lelépned, amennyit csak lehet: most { $playable } kockát.
backgammon-refused-larger-die = Ha csak az egyik kocka léphető le, a nagyobbat kell választanod: { $die }.
backgammon-refused-ambiguous = Ez a lépés ({ $from }/{ $to }) két mezőn is üthet: lépd le a kockákat egyenként.
backgammon-refused-listed-as = Ez a lépés így szerepel a listán: { $play }.
backgammon-refused-roll-or-double = Még nem dobtál: dobj vagy duplázz.
backgammon-refused-play-due = Már dobtál ({ $high }-{ $low }), és azt le kell lépned.
backgammon-refused-take-or-drop = Az ellenfeled duplázott: fogadd el, vagy add fel a játszmát.
backgammon-refused-accept-or-reject = Az ellenfeled feladná a játszmát: fogadd el, vagy utasítsd el.
backgammon-refused-no-cube = Ebben a játékban nincs duplázókocka.
backgammon-refused-crawford = A Crawford-játszmában senki sem duplázhat.
backgammon-refused-cube-owned = Csak { $player } duplázhat, mert nála van a kocka.
backgammon-refused-cube-limit = A tét legfeljebb { $limit } lehet.
backgammon-refused-dead-cube = Nem duplázhatsz: már a mostani téttel megnyernéd a mérkőzést.
backgammon-refused-no-beaver = Hóddal csak sima duplázásra lehet válaszolni, és csak ha a szabályok engedik.
backgammon-refused-no-raccoon = Mosómedvével csak hódra lehet válaszolni, és csak ha a szabályok engedik.
backgammon-refused-concession-stands = { $player } már felajánlotta a feladást.
backgammon-refused-not-higher = Egy { $win } már nem fogadtak el: a következő lépésig csak többet lehet felajánlani.
backgammon-refused-dice-order = A kezdődobás után a nagyobb kocka áll elöl: { $high }-{ $low }.

## The terminal

backgammon-terminal-about = Vidd haza a korongjaidat, aztán szedd ki őket. A mezők számozása a soron lévő játékosé, aki a 24. mezőtől az 1. felé halad.
backgammon-terminal-moves =
    24/18 13/11  a teljes dobás lelépése: kockánként honnan és hová
    24/13, 8/5(2)  egy korong mindkét kockával; két korong ugyanúgy
    bar/22, 6/off  visszahozás a korlátról; kiszedés
    pass  ha egyik kocka sem léphető le
    roll, double  dobás vagy duplázás, amikor használhatod a duplázókockát
    take, drop, beaver  válasz a duplázásra: elfogadás, feladás vagy hód
    raccoon  újabb duplázás a hód után, ha raccoons=on
    accept, reject  a felajánlott feladás elfogadása vagy elutasítása
backgammon-terminal-declarations =
    concede 1  a játszma feladásának felajánlása: a 2 gammon, a 3 backgammon

## A scene in words

backgammon-place-white =
    { $at ->
        [bar] Világos, a korláton
        [off] Világos, kiszedve
       *[other] Világos, { $at }. mező
    }
backgammon-place-black =
    { $at ->
        [bar] Sötét, a korláton
        [off] Sötét, kiszedve
       *[other] Sötét, { $at }. mező
    }
backgammon-place-cube = Duplázókocka
