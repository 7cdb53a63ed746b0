### Mikado, in Hungarian. A language model wrote these sentences.

mikado-title = Marokkó
mikado-about =
    A kezdő játékos elengedi a 41 pálcából álló köteget, és egyszer újra is dobhat. Addig szedheted fel egymás után a pálcákat, amíg másik pálca meg nem mozdul. Ha megmozdul, a pálcád visszaesik a halom tetejére, és a következő játékos jön.

    Az esélyeid attól függnek, hogyan fekszik a pálca. Emeld fel azt, amelyiken nincs másik. Nyomd le a szabad végét annak, amelyik az asztalon fekszik. A szabad végénél fogva mások alól is kihúzhatod. Ha megszerezted a Mikádót, azzal lepöccintheted a felül fekvő pálcákat.

    A Mikádó 20 pontot ér, a mandarin 10-et, a bonc 5-öt, a szamuráj 3-at, a kuli 2-t. Ha elfogyott a halom, mindenki megkapja a pálcái pontjait. Az nyer, aki a legtöbb pontot gyűjti.

## Options

mikado-option-players = Játékosok
mikado-option-players-help = Hányan játszanak.
mikado-option-tool = Segédpálca
mikado-option-tool-help = A fordulóban megszerzett pálcák közül melyikkel lehet pöccinteni.
mikado-option-tool-mikado = A Mikádó
mikado-option-tool-any = Bármelyik
mikado-option-tool-none = Nincs
mikado-option-skill = Ügyesség
mikado-option-skill-help = Mennyire biztos a játékosok keze, 0-tól 100-ig: egy közös érték, vagy játékosonként egy.
mikado-option-rounds = Fordulók
mikado-option-rounds-help = Ennyi forduló után ér véget a játék. A 0 azt jelenti, hogy nincs korlát.
mikado-option-target = Célpontszám
mikado-option-target-help = A játék véget ér, ha valaki eléri ezt a pontszámot. A 0 azt jelenti, hogy nincs korlát.
mikado-option-leaving = Ha valaki kiszáll
mikado-option-leaving-help = Folytatják-e a többiek, ha valaki feladja a játékot, vagy lejár az ideje.
mikado-option-leaving-ends = A játék véget ér
mikado-option-leaving-drop-out = A többiek folytatják

## The table

mikado-kind =
    { $kind ->
        [Mikado] Mikádó
        [Mandarin] mandarin
        [Bonze] bonc
        [Samurai] szamuráj
       *[Kuli] kuli
    }
mikado-technique =
    { $technique ->
        [press] Lenyomás
        [slide] Kihúzás
        [flick] Pöccintés
       *[lift] Emelés
    }
mikado-chance =
    { $percent ->
        [0] <1%
       *[other] { $percent }%
    }
mikado-points = { $points } pont
mikado-holds = +{ $points } pont
mikado-holds-tool = +{ $points }, segédpálca
mikado-heading-kinds = A pálcák értéke
mikado-heading-easiest = A legkönnyebb pálcák
mikado-heading-stick = { $stick }. pálca: { $kind }, { $points } pont
mikado-sheet = { $round }. forduló: a pálcák érték szerint
mikado-sheet-value = { $points }p
mikado-prompt-stick = Válassz egy pálcát.
mikado-prompt-technique = Válaszd ki, hogyan veszed fel.
mikado-button-rethrow = Új dobás
mikado-button-easier = Könnyebb pálca
mikado-button-harder = Nehezebb pálca
mikado-target-choose = { $stick }. pálca: { $points } pont, a legjobb esély { mikado-chance }
mikado-target-let-go = A pálca elengedése
mikado-target-try = { mikado-technique }: { $stick }. pálca, az esély { $chance }

## Happenings

mikado-landed = { $count } pálca hull az asztalra.
mikado-rethrew = { $player } összeszedi a pálcákat, és újra dob.
mikado-tried =
    { $player } { $technique ->
        [press] a végét lenyomva próbálja felvenni
        [slide] megpróbálja kihúzni
        [flick] megpróbálja lepöccinteni
       *[lift] megpróbálja felemelni
    } { ARTICLE($stick) } { $stick }. pálcát (esélye { $chance }).
mikado-won = { $player } megszerzi { ARTICLE($stick) } { $stick }. pálcát: { $kind }, { $points } pont.
mikado-slipped = { $player } hibázik, { ARTICLE($stick) } { $stick }. pálca visszaesik a halom tetejére.
mikado-may-flick = { $player } segédpálcát szerzett, így már pöccinthet is.
mikado-round-over = Elfogyott a halom, véget ért { ARTICLE($round) } { $round }. forduló.

## Refusals

mikado-refused-no-stick = Válassz egy pálcát a halomból.
mikado-refused-picked-up = Már felvették { ARTICLE($stick) } { $stick }. pálcát.
mikado-refused-needs-mikado = Pöccinteni csak az ebben a fordulóban megszerzett Mikádóval lehet.
mikado-refused-needs-stick = Pöccinteni csak ebben a fordulóban megszerzett pálcával lehet.
mikado-refused-no-tools = Ebben a játékban nincs segédpálca, így senki sem pöccinthet.
mikado-refused-throw-stands = Csak a kezdő dobhat újra, egyszer, az első próbálkozás előtt.
mikado-refused-landing-due = Még hullanak a pálcák: egynek le kell esnie, például: „land 17 0 0 90”.
mikado-refused-outcome-due = Éppen { ARTICLE($stick) } { $stick }. pálcával próbálkoznak: az eredmény „steady” vagy „slip”.
mikado-refused-already-down = Már leesett { ARTICLE($stick) } { $stick }. pálca.
mikado-refused-off-the-table = Ide nem eshet pálca: „{ $at }”. Az x és az y -2000 és 2000, a szög 0 és 179 között lehet.

## The terminal

mikado-terminal-about = Szedd fel a pálcákat, amíg másik meg nem mozdul. Mindegyik végén ott a száma: a 0 húsz pontot ér, az 1-5 tízet, a 6-10 ötöt, a 11-25 hármat, a többi kettőt. A `moves` minden próbálkozás esélyét megadja, a legjobbal kezdve. Ha leaving=drop-out, a többiek folytatják, amikor valaki feladja, az ő pálcáit pedig félreteszik.
mikado-terminal-moves =
    17  a 17. pálca felvétele a legjobb esélyű módon
    lift 17  felemelés: akkor jó, ha nincs rajta másik
    press 17  a vége lenyomása: akkor jó, ha az asztalon fekszik
    slide 17  kihúzás hosszában, akár mások alól is
    flick 17  lepöccintés felülről, ha már van segédpálcád
    rethrow  új dobás a forduló első próbálkozása előtt

## A scene in words

mikado-place-won = { $player } pálcái
mikado-figure-Mikado = Mikádó
mikado-figure-Mandarin = mandarin
mikado-figure-Bonze = bonc
mikado-figure-Samurai = szamuráj
mikado-figure-Kuli = kuli
