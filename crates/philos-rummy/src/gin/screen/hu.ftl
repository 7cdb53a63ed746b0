### A language model wrote these sentences.

gin-title = Gin römi
gin-about =
    Gyűjts kombinációkat a kezedben: három vagy négy azonos értékű lapot, vagy legalább három egymást követőt egy színből; az ász a legkisebb. A többi lapod a maradék: az ász 1, a figurák 10 pontot érnek, a többi lap annyit, amennyit mutat.

    Ha te jössz, húzz a pakliból, vagy vedd fel a legfelső dobott lapot, aztán dobj. A dobással kopoghatsz is, ha a maradékod nem több a határnál. Ekkor az ellenfeled hozzárakja a kombinációidhoz, amit tud, te pedig megkapod a két maradék különbségét.

    Ha maradék nélkül kopogsz, az gin: nincs hozzárakás, és 25 ponttal többet kapsz. Ha viszont az ellenfeled maradéka nem több a tiednél, az alávágás: ő kapja a különbséget és még 25 pontot.

## Options

gin-option-knock = A kopogás határa
gin-option-knock-help = Legfeljebb ennyi maradékkal lehet kopogni; 0 esetén csak ginnel. Az oklahomai ginben ez az elsőként felfordított lap értéke, ász esetén pedig csak a gin számít.
gin-option-knock-upcard = A felfordított lap értéke
gin-option-turn-limit = Lépéskorlát
gin-option-turn-limit-help = A forduló ennyi lépés után érvénytelen; 0 esetén soha.
gin-option-rounds = Fordulók
gin-option-rounds-help = A játék ennyi forduló után ér véget, az érvényteleneket is számítva; 0 esetén soha.
gin-option-target = Célpontszám
gin-option-target-help = A játék véget ér, ha valaki ennyi pontot gyűjt; 0 esetén soha.

## The table

gin-limit =
    { $limit ->
        [0] Csak gin
       *[other] Kopogás: { $limit }-ig
    }
gin-deadwood =
    { $after ->
        [yes] A dobás után
       *[no] Maradék
    }
gin-knocker = kopogott
gin-sheet-deadwood = Maradék
gin-button-prepare = Kopogás…
gin-button-knock =
    { $deadwood ->
        [0] Gin!
       *[other] Kopogok
    }
gin-prompt-offer = Vedd fel ezt: { $card }, vagy passzolj.
gin-prompt-may-knock = Jelöld ki, mit dobsz. Kopoghatsz is.
gin-prompt-knock =
    { $deadwood ->
        [0] { $card }: dobd el, vagy mondj vele gint.
       *[other] { $card }: dobd el, vagy kopogj { $deadwood } maradékkal.
    }
gin-both-passed = Egyikőtök sem kérte a felfordított lapot: húzz a pakliból.

## Happenings

gin-knocked = { $player } kopog, és ezt dobja el: { $card }.
gin-showed =
    { $deadwood ->
        [0] { $player } kezében nincs maradék.
       *[other] { $player } maradéka { $deadwood } pont: { $cards }.
    }
gin-laid-off = { $player } hozzárakja: { $cards }.
gin-sum =
    { $bonus ->
        [0] Az elszámolás: { $more } − { $less } = { $points }.
       *[other] Az elszámolás a jutalommal: { $more } − { $less } + { $bonus } = { $points }.
    }
gin-won-knock = { $player } kopogással nyeri a fordulót.
gin-won-gin = { $player } ginnel nyeri a fordulót.
gin-won-undercut = { $player } alávágással nyeri a fordulót.
gin-void-stock = A forduló érvénytelen: csak két lap maradt a pakliban.
gin-void-turn-limit = A forduló érvénytelen: elérte a lépéskorlátot.

## Refusals

gin-refused-offered = Előbb a felfordított lapról dönts: vedd fel, vagy passzolj.
gin-refused-already-drawn = Már húztál: dobj vagy kopogj.
gin-refused-deadwood = Így { $deadwood } pont a maradékod, kopogni pedig legfeljebb { $limit } ponttal lehet.

## The terminal

gin-terminal-about = Gyűjts kombinációkat a kezedben: legalább három azonos értékű lapot, vagy egy sort egy színből; az ász a legkisebb. A többi lapod a maradék: az ász 1, a figurák 10 pontot érnek. Ha te jössz, húzol és dobsz. Kopogj, ha a maradékod nem több a határnál; a kisebb maradék gazdája megkapja a különbséget, és még 25 pontot ginért (nincs maradék) vagy a kopogó legyőzéséért. Minden sor egy játékos pontjait és lapjait mutatja; a kombinációid szögletes zárójelben állnak.
gin-terminal-moves =
    stock, draw  húzás a pakliból
    take  vagy a legfelső dobott lap felvétele
    pass  az elsőként felfordított lap visszautasítása
    discard Kd  dobás, amellyel véget ér a köröd; elég a lapot beírni
    knock Kd  dobás és kopogás, amellyel véget ér a forduló

## A scene in words

gin-place-melds = { $at }. lerakás
