### Poker, in Hungarian. A language model wrote these sentences.

poker-title = Póker
poker-about =
    Zsetont a legjobb lapokkal nyerhetsz, vagy azzal, hogy mindenki más bedobja a lapjait. Minden leosztás kötelező tétekkel, az alaptéttel vagy a vakokkal kezdődik, és egy vagy több licitkörből áll.

    Ha sorra kerülsz, passzolhatsz, amíg nincs megadandó tét; megadhatod vagy megemelheted az álló tétet; vagy bedobhatod a lapjaidat, és lemondasz arról, amit betettél. Akinek elfogy a zsetonja, az all-in van, és mindenkitől csak annyit nyerhet, amennyit maga betett. A többiből mellékkassza lesz.

    A cserélős pókerben a licitkörök között lapot cserélhetsz. A studban a lapjaid egy része felfordítva fekszik. A hold'emben és az Omahában az asztal öt lapja mindenkié; az Omahában pontosan két saját lapod játszik három közössel.

    A kombinációk a leggyengébbtől: magas lap, pár, két pár, drill, sor, flös, full, póker és színsor. A razzban, a 2-7-ben és a badugiban a legalacsonyabb kéz nyer, a magas-alacsony játékokban pedig a legjobb magas és a legjobb alacsony kéz osztozik a kasszán.

## Options

poker-option-players = Játékosok
poker-option-players-help = A hold'emet és az Omahát legfeljebb tízen, a hétlapos studot és a razzt nyolcan, a többit hatan játszhatják.
poker-option-variant = Változat
poker-option-variant-help = Melyik pókert játsszátok. Mindegyikhez a szokásos licit és kötelező tét tartozik.
poker-option-variant-draw = Ötlapos póker
poker-option-variant-stud = Ötlapos stud
poker-option-variant-holdem = Texas hold'em
poker-option-variant-short-deck = Rövid pakli
poker-option-variant-omaha = Omaha
poker-option-variant-omaha-hi-lo = Omaha hi-lo
poker-option-variant-seven-stud = Hétlapos stud
poker-option-variant-seven-stud-hi-lo = Hétlapos stud hi-lo
poker-option-variant-razz = Razz
poker-option-variant-single-draw = 2-7 egy cserével
poker-option-variant-triple-draw = 2-7 három cserével
poker-option-variant-badugi = Badugi
poker-option-exchange = Csere
poker-option-exchange-help = Hogyan lehet cserélni az ötlapos pókerben. A könyv szerint 1, 2, 3 vagy 5 lapot cserélsz, egy lapot felfordítva kérsz, vagy bedobod a lapjaidat.
poker-option-exchange-book = A könyv szerint
poker-option-exchange-any = Akárhány lap
poker-option-exchange-open = Felfordított lapokra
poker-option-exchange-none = Nincs
poker-option-betting = Licit
poker-option-betting-help = Mekkora téteket lehet tenni. A többszörözésnél az álló tét valamelyik többszörösére kell emelni.
poker-option-betting-multiples = Többszörözés
poker-option-betting-no-limit = Limit nélkül
poker-option-betting-pot-limit = Kasszalimit
poker-option-betting-fixed-limit = Fix limit
poker-option-opening = Nyitótét
poker-option-opening-help = Lehet-e a licitkör első tétje nagyobb a legkisebb tétnél.
poker-option-opening-any = Bármekkora
poker-option-opening-fixed = A legkisebb tét
poker-option-cap = Az emelések száma
poker-option-cap-help = Egy licitkörben legfeljebb ennyi nyitás és emelés lehet. Ha 0, akármennyi.
poker-option-free-fold = Bedobás tét nélkül
poker-option-free-fold-help = Bedobhatod-e a lapjaidat akkor is, ha nincs megadandó tét.
poker-option-stacks = Kezdő zsetonok
poker-option-stacks-help = Ennyi zsetonnal indulnak a játékosok.
poker-option-ante = Alaptét
poker-option-ante-help = Ennyit fizet mindenki az osztás előtt. A felsorolás a kisvaknál, vak híján az osztó bal oldalán kezdődik.
poker-option-bet = Legkisebb tét
poker-option-bet-help = Ennél kisebb tétet nem lehet tenni. Vakokkal ez rendszerint a nagyvak.
poker-option-blinds = Vakok
poker-option-blinds-help = A kisvak és a nagyvak, amelyet az osztótól balra ülő két játékosnak be kell tennie.
poker-option-deck = A pakli lapjai
poker-option-deck-help = Ennyi lap van a dzsókerek nélkül. A legkisebb értékek maradnak ki.
poker-option-jokers = Dzsókerek
poker-option-jokers-help = Ennyi dzsóker kerül a pakliba. A dzsóker bármelyik lapot helyettesíti.
poker-option-wild = Helyettesítő érték
poker-option-wild-help = Ennek az értéknek mind a négy lapja bármelyik lapot helyettesíti.
poker-option-wild-none = Nincs
poker-option-skip-straights = Ugró sor
poker-option-skip-straights-help = Számít-e az olyan kéz, mint a 4-6-8-10-Q, közvetlenül a sor alatt.
poker-option-rounds = Leosztások
poker-option-rounds-help = Ennyi leosztásig tart a játék. Ha 0, addig, amíg valaki el nem nyeri az összes zsetont.
poker-option-bring-in = Kötelező nyitás
poker-option-bring-in-help = Ennyit kell betennie a hétlapos studban a legkisebb, a razzban a legnagyobb nyílt lap gazdájának.
poker-option-big-bet = Nagy tét
poker-option-big-bet-help = A későbbi licitkörök legkisebb tétje. Ha 0, akkor a legkisebb tét, fix limitnél annak a kétszerese.
poker-option-straddles = Vakemelések
poker-option-straddles-help = További vakok a nagyvaktól balra. A 0 kihagy egy játékost.
poker-option-straddles-none = Nincs
poker-option-button-blind = Az osztó vakja
poker-option-button-blind-help = Ezt a vakot az osztó teszi be.
poker-option-posts = Beszálló vakok
poker-option-posts-help = Ezeket a vakokat az újonnan érkezők teszik be az első leosztásban, az első helytől sorban.
poker-option-posts-none = Nincs
poker-option-levels = Vakszintek
poker-option-levels-help = A verseny emelkedő vakjai: hány leosztás egy szint, és szintenként a kisvak, a nagyvak, esetleg az alaptét.
poker-option-levels-none = Nincs
poker-option-muck = Eldobás terítéskor
poker-option-muck-help = A terítésnél mindenki sorban eldöntheti-e, hogy megmutatja vagy eldobja a lapjait.
poker-option-dead-antes = Holt alaptét
poker-option-dead-antes-help = Melyik alaptét kerül úgy a főkasszába, hogy senkinek a tétjébe nem számít bele.
poker-option-dead-antes-unequal = Az egyenlőtlen
poker-option-dead-antes-always = Mindegyik
poker-option-dead-antes-never = Egyik sem
poker-option-reshuffle = Újrakeverés
poker-option-reshuffle-help = Mikor kerülnek vissza a pakliba az eldobott és a bedobott lapok.
poker-option-reshuffle-when-short = Ha kevés a lap
poker-option-reshuffle-always = Minden osztás előtt
poker-option-rulings = Vitás esetek
poker-option-rulings-help = Kinek a szabályai döntenek a csonka vakról, a csonka all-inről és a maradék zsetonról.
poker-option-rulings-standard = Szokásos
poker-option-rulings-pokerkit = PokerKit
poker-option-leaving = Kiszállás
poker-option-leaving-help = Véget ér-e a játék, ha valaki feladja, vagy ő csak bedobja a lapjait, és feláll az asztaltól.
poker-option-leaving-ends = Vége a játéknak
poker-option-leaving-drop-out = A többiek folytatják

## Hands

poker-ranks = { rank }
poker-hand-none = nincs lap
poker-hand-high-card = { $top } magas lap
poker-hand-pair = { $ranks } pár
poker-hand-two-pair = két pár, { $first } és { $second }
poker-hand-three = { $ranks } drill
poker-hand-skip-straight = { $top } magas ugró sor
poker-hand-straight = { $top } magas sor
poker-hand-flush = { $top } magas flös
poker-hand-full-house = { $first } full { $second } párral
poker-hand-four = { $ranks } póker
poker-hand-straight-flush = { $top } magas színsor
poker-hand-royal-flush = royal flös
poker-hand-five = öt { $ranks }
poker-hand-kickers = { $hand } ({ $kickers })
poker-hand-low = { $ranks }
poker-hand-badugi = { $ranks } badugi
poker-hand-part = { $count } lapos { $ranks }
poker-hand-high-low = { $high }; { $low }

## Happenings

poker-and-all-in =
    { $all ->
        [yes] , és ezzel all-in van
       *[no] { "" }
    }
poker-antes = Az alaptétekből { $chips } zseton kerül a kasszába.
poker-posts = { $player } { $chips } zseton vakot tesz be.
poker-dealt-up = { $player } ezt kapja felfordítva: { $cards }.
poker-turned-up = Felfordítva középre kerül: { $cards }.
poker-flop = A flop: { $cards }.
poker-turn = A turn: { $cards }.
poker-river = A river: { $cards }.
poker-folds = { $player } bedobja a lapjait.
poker-checks = { $player } passzol.
poker-calls = { $player } { $chips } zsetonnal megadja a tétet{ poker-and-all-in }.
poker-brings-in = { $player } { $chips } zsetonnal kötelezően nyit{ poker-and-all-in }.
poker-bets = { $player } { $chips } zsetonnal nyit{ poker-and-all-in }.
poker-raises = { $player } { $chips } zsetonra emel{ poker-and-all-in }.
poker-uncalled = { $player } visszakap { $chips } zsetont, amelyet senki sem adott meg.
poker-stands = { $player } nem cserél.
poker-discards = { $player } ezt dobja el: { $cards }.
poker-discards-hidden = { $player } { $count } lapot dob el.
poker-swaps = { $player } cserél: { $give } helyett { $take }.
poker-shows = { $player } terít: { $cards }, vagyis { $hand }.
poker-mucks = { $player } mutatás nélkül eldobja a lapjait.
poker-pot-goes = { $pot } ({ $chips } zseton): { $players }.
poker-wins-with = { $player } nyer: { $hand }.
poker-wins-unshown = { $player } terítés nélkül nyer.
poker-shared = A leosztás nyertesei: { $players }.
poker-nothing-bet = Senki sem tett tétet.
poker-takes = { $player } { $chips } zsetont visz el.
poker-broke = { $player } zsetonjai elfogytak.
poker-level = Az új tétszint: { $level }.
poker-ending-all-chips = { $player } elnyerte az összes zsetont.
poker-ending-rounds = Véget ért az utolsó leosztás.

## The table

poker-line = { $parts }
poker-game = { $variant } · { $betting }
poker-hand-number = { $round }. leosztás
poker-hand-of = { $round }. leosztás / { $rounds }
poker-blinds = vakok: { $small }/{ $big }
poker-ante = alaptét: { $chips }
poker-wild = Helyettesít: { $cards }
poker-jokers = dzsóker
poker-pot = Kassza
poker-main-pot = Főkassza
poker-side-pot = { $number }. mellék
poker-pot-half =
    { $pot }, { $low ->
        [yes] alacsony
       *[no] magas
    }
poker-pot-chips = { $pot }: { $chips }
poker-with-bets = A tétekkel: { $chips }
poker-note-folded = bedobta
poker-note-checked = passz
poker-note-all-in = all-in
poker-note-discarded = { $count } csere
poker-note-out = kiesett
poker-note-place = { $place }. hely
poker-sheet-title = { $round }. leosztás
poker-sheet-pot = Kassza
poker-sheet-winner = Nyertes
poker-sheet-high = Magas
poker-sheet-low = Alacsony
poker-sheet-hand = Kombináció
poker-sheet-chips = Zseton

## Clicks

poker-button-fold = Bedobom
poker-button-check = Passz
poker-button-call =
    { $all ->
        [yes] Megadom, all-in: { $chips }
       *[no] Megadom: { $chips }
    }
poker-button-bring-in = Beteszem: { $chips }
poker-button-bet = Nyitok: { $chips }
poker-button-raise = Emelek: { $chips }
poker-button-all-in = All-in: { $chips }
poker-button-stand = Nem cserélek
poker-button-discard = { $count } lapot kérek
poker-button-open = Nyíltan kérem
poker-button-swap = { $count } lapot cserélek
poker-button-show = Terítek
poker-button-muck = Eldobom
poker-size-least =
    Min.
    { $chips }
poker-size-half =
    ½ kassza
    { $chips }
poker-size-pot =
    Kassza
    { $chips }
poker-size-all-in =
    All-in
    { $chips }
poker-size-less = Kicsit kisebb tét
poker-size-more = Kicsit nagyobb tét
poker-size-slider = A tét nagyságának kiválasztása
poker-choose = { $card } kiválasztása
poker-put-back = { $card } visszatétele
poker-prompt-check = Te jössz: nincs megadandó tét.
poker-prompt-call = Te jössz: { $chips } zsetont kell megadnod.
poker-prompt-bring-in = A nyílt lapod miatt neked kell nyitnod.
poker-prompt-book = Válassz 1, 2, 3 vagy 5 lapot a cseréhez.
poker-prompt-discard = Válaszd ki, mit cserélsz.
poker-prompt-swap = Válassz legfeljebb 3 lapot, és ugyanannyit középről.
poker-prompt-show = Te következel a terítésben.

## Refusals

poker-refused-most = A téted legfeljebb { $most } lehet.
poker-refused-shared-card = Ez közös lap, az asztalon marad.
poker-refused-down-card-due = A következő lapot { $player } kapja, lefordítva.
poker-refused-up-card-due = A következő lapot { $player } kapja, felfordítva.
poker-refused-board-card-due = A következő lap az asztal közepére kerül.
poker-refused-betting-due = Most licitkör van, nem lehet lapot cserélni.
poker-refused-bet-to-call = Nem passzolhatsz: { $chips } zsetont kell megadnod.
poker-refused-nothing-to-call = Nincs mit megadni: passzolhatsz.
poker-refused-already-opened = Már áll egy { $chips } zsetonos tét: nyitni nem lehet, csak emelni.
poker-refused-nothing-to-raise = Még senki sem nyitott: emelni nem lehet, csak nyitni.
poker-refused-cannot-cover = Az emeléshez túl kevés a zsetonod.
poker-refused-nobody-can-call = Nem nyithatsz és nem emelhetsz: egyik ellenfeled sem tudná megadni.
poker-refused-capped = Egy licitkörben a nyitással együtt legfeljebb { $cap } emelés lehet.
poker-refused-not-reopened = Már sorra kerültél, és azóta nem volt teljes emelés: add meg a tétet, vagy dobd be a lapjaidat.
poker-refused-beyond-stack = Legfeljebb { $chips } zsetonig mehetsz, és az már all-in.
poker-refused-too-little = Legalább { $chips } zsetonig kell menned.
poker-refused-over-limit = A limit miatt legfeljebb { $chips } zsetonig mehetsz.
poker-refused-no-multiple = Az álló tét ({ $chips }) egész számú többszörösére kell emelni, hacsak nem mész all-in.
poker-refused-fold-without-bet = Csak akkor dobhatod be a lapjaidat, ha van megadandó tét.
poker-refused-others-all-in = Nem dobhatod be a lapjaidat: a többiek all-in vannak, és nincs mit megadnod.
poker-refused-exchange-due = Most csere van: cserélj, vagy tartsd meg a lapjaidat.
poker-refused-fold-in-exchange = Ebben a játékban a cserénél nem lehet bedobni a lapokat.
poker-refused-all-in = All-in vagy, így nem dobhatod be a lapjaidat.
poker-refused-discard-count = Pontosan { $count } lapot nem cserélhetsz: cserélj 1, 2, 3 vagy 5 lapot, vagy egyet sem.
poker-refused-no-open-card = Ebben a játékban nem lehet felfordítva lapot kérni.
poker-refused-one-open-card = Felfordítva csak egyetlen lapot lehet kérni.
poker-refused-swap-due = Ebben a játékban nincs húzás: cserélj a felfordított lapokból, vagy tartsd meg a lapjaidat.
poker-refused-no-swap = Nincsenek felfordított lapok: dobj el lapot, vagy tartsd meg mindet.
poker-refused-swap-count = Egy, két vagy három lapot cserélhetsz ugyanannyira.
poker-refused-not-offered = Ez nincs a felfordított lapok között: { $card }.
poker-refused-bring-in-due = A nyílt lapod miatt neked kell nyitnod: tedd be a kötelező tétet, vagy nyiss nagyobbal.
poker-refused-no-bring-in = Most nincs kötelező nyitás.
poker-refused-no-showdown = Megmutatni vagy eldobni csak a terítésnél lehet a lapokat, ha a szabályok engedik az eldobást.
poker-refused-showdown-due = Most terítés van: mutasd meg vagy dobd el a lapjaidat.
poker-refused-last-claim = Az egyik kasszáért már csak te játszol, ezért terítened kell.
poker-refused-wrong-show = Minden lefordított lapodat mutasd meg, és csak azokat.

## The terminal

poker-terminal-about = Zsetont a legjobb lapokkal nyerhetsz, vagy azzal, hogy a többiek bedobják a lapjaikat. Minden sor egy játékos zsetonjait és lapjait mutatja, a D az osztót jelöli. Bármekkora szabályos tétet tehetsz, nem csak a felsoroltakat.
poker-terminal-moves =
    check, call, fold  passz, a tét megadása vagy bedobás
    bet 10  nyitás
    raise 30  emelés úgy, hogy ebben a licitkörben összesen 30 a téted
    all-in  az összes zsetonod betétele
    bring-in  a kötelező nyitás a hétlapos studban és a razzban
    stand  cserénél minden lap megtartása
    discard 2c 7d  vagy ezek cseréje; a `discard 2c open` felfordítva kér egyet
    swap 2c for Ks  vagy csere a felfordított lapokból, ha exchange=open
    show, muck  terítés vagy eldobás a végén, ha muck=on

## A scene in words

poker-place-board = Közös lapok
poker-place-pot = Kassza
poker-place-bet = { $player } tétje
