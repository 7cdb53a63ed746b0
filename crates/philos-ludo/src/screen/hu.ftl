### Ludo, in Hungarian. A language model wrote these sentences.

ludo-title = Ki nevet a végén?
ludo-about =
    Vidd négy bábudat az udvarból a pályán körbe, majd a saját kerti utadon a házba. Az nyer, akinek elsőként ér be mind a négy bábuja. Az kezd, aki a legnagyobbat dobja.

    Amikor sorra kerülsz, dobsz, és az egyik bábuddal annyit lépsz. Hatossal ehelyett kihozhatsz egy bábut az udvarból a startmeződre, és újra dobhatsz. Ha ellenfél bábujára lépsz, kiütöd: az visszakerül az udvarába.

    A házba csak pontos dobással lehet belépni. Nagyobb dobásnál a bábu a maradékkal visszafelé léphet a háztól. A mezőket mindenki a saját startmezőjétől számolja; az a 0. mező.

## Options

ludo-option-players = Játékosok
ludo-option-players-help = Hányan játszanak. Két játékos egymással szemben ül.
ludo-option-board = Tábla
ludo-option-board-help = Hány mezőből áll a pálya.
ludo-option-overshoot = Túl nagy dobás
ludo-option-overshoot-help = Mi lesz azzal a bábuval, amelyik a dobással túlfutna a házon.
ludo-option-overshoot-bounce = Visszafordulhat
ludo-option-overshoot-stay = Helyben marad
ludo-option-overshoot-enter = Belép a házba
ludo-option-six-again = Hatos után új dobás
ludo-option-six-again-help = Minden hatos után újra dobhatsz, nem csak akkor, ha bábut hozol ki vele.
ludo-option-dice = Kockák
ludo-option-dice-help = Egy kocka; vagy kettő, amelyek összegét egy bábu lépi le, vagy amelyeket külön-külön kell lelépni.
ludo-option-dice-one = Egy kocka
ludo-option-dice-sum = Kettő, összeadva
ludo-option-dice-split = Kettő, külön-külön
ludo-option-own-square = Lépés saját bábura
ludo-option-own-square-help = Mi történik, ha a lépés a saját bábudon érne véget. A közös mezőn álló párt együtt ütik ki. A torlaszt sem kiütni, sem átugrani nem lehet.
ludo-option-own-square-forbidden = Tilos
ludo-option-own-square-behind = Megáll mögötte
ludo-option-own-square-share = Közös mező
ludo-option-own-square-block = Torlasz
ludo-option-safe-start = Védett startmezők
ludo-option-safe-start-help = A saját startmezőjén álló bábut nem lehet kiütni.
ludo-option-three-sixes = A harmadik hatos
ludo-option-three-sixes-help = Le lehet-e lépni a sorozatban harmadik hatost, vagy a következő játékos jön. Csak egy kockával játszható.
ludo-option-three-sixes-play = Leléphető
ludo-option-three-sixes-forfeit = Elvész
ludo-option-stars = Védett csillagmezők
ludo-option-stars-help = A startmezőkön és az utánuk következő nyolcadik mezőn senkit sem lehet kiütni. Az 52 mezős tábla kell hozzá.
ludo-option-tries = Próbálkozás a hatosra
ludo-option-tries-help = Hányszor dobhatsz a hatosért, ha csak bábut tudnál kihozni.
ludo-option-must-enter = Kötelező kihozni
ludo-option-must-enter-help = Hatossal ki kell hozni egy bábut az udvarból, ha lehet.
ludo-option-bonus = Jutalomdobás
ludo-option-bonus-help = Kiütés vagy házba érés után újra dobhatsz.
ludo-option-finish = A játék vége
ludo-option-finish-help = Véget ér-e a játék, amikor valaki beért, vagy a többiek tovább játszanak a helyezésekért.
ludo-option-finish-first = Az első beért
ludo-option-finish-all = Megvan a sorrend
ludo-option-teams = Páros játék
ludo-option-teams-help = Négyen két csapatban játszanak, a társak egymással szemben ülnek. Aki beért, a társa bábuival lép.
ludo-option-leaving = Ha valaki kiszáll
ludo-option-leaving-help = Folytatják-e a többiek, ha valaki feladja a játékot, vagy lejár az ideje.
ludo-option-leaving-ends = A játék véget ér
ludo-option-leaving-drop-out = A többiek folytatják

## The table

ludo-home = A házban: { $count } / 4
ludo-place = { $place }. helyezett
ludo-try = { $number }. próbálkozás / { $tries }
ludo-sixes = { $count } hatos egymás után
ludo-partner = Társa: { $partner }
ludo-prompt-token = Válaszd ki, melyik bábuval lépsz.
ludo-prompt-token-or-pass = Válassz bábut, vagy passzolj.
ludo-prompt-partner = Válaszd ki a társad egyik bábuját.
ludo-prompt-die = Válaszd ki a célmezőt vagy a kockát.
ludo-prompt-pass = Ezt a dobást nem tudod lelépni: passzolj.
ludo-target-enter = Bábu kihozása az udvarból
ludo-target-move = { $by } lépés { ARTICLE($from) } { $from }. mezőről
ludo-target-capture = { $deed }, { $victim } kiütésével
ludo-target-bounce = { $deed }, a háztól visszafordulva
ludo-target-house = { $deed } a házba
ludo-target-pick-up = Bábu felvétele { ARTICLE($from) } { $from }. mezőről
ludo-target-put-down = A bábu visszatétele

## Happenings

ludo-rolled-to-start = { $player } dobása a kezdésért: { $die }.
ludo-tied = Holtverseny, ezért ők újra dobnak: { $players }.
ludo-begins = { $player } kezd.
ludo-entered = { $player } kihoz egy bábut az udvarból.
ludo-moved =
    { $player } { $by } mezőt lép, { ARTICLE($from) } { $from }. mezőről { ARTICLE($to) } { $to }. { $safe ->
        [yes] mezőre, ahol védve van
       *[no] mezőre
    }.
ludo-bounced = { $player } { ARTICLE($from) } { $from }. mezőről a házig lép, majd vissza { ARTICLE($to) } { $to }. mezőre.
ludo-reached-house =
    { $player } { ARTICLE($from) } { $from }. mezőről belép a { $bonus ->
        [yes] házba, és újra dobhat
       *[no] házba
    }.
ludo-captured =
    { $player } kiüti { $victim } { $count ->
        [one] egyik
       *[other] két
    } { $bonus ->
        [yes] bábuját, és újra dobhat
       *[no] bábuját
    }.
ludo-for-partner = { $player } { $owner } bábujával lép.
ludo-finished = { $player } mind a négy bábuja beért: { $place }. helyezett.
ludo-finished-for-team = { $player } mind a négy bábuja beért, így mostantól { $partner } bábuival lép.
ludo-stuck = { $player } nem tud lépni (dobása: { $dice }).
ludo-third-six = { $player } harmadik hatosa elvész.

## Endings

ludo-ending-house = { $player } mind a négy bábuja a házban van.
ludo-ending-team = { $player } és { $partner } mind a nyolc bábuja a házban van.

## Refusals

ludo-refused-no-token-there = Az egyik megjelölt bábura kattints.
ludo-refused-not-a-goal = Kattints egy megjelölt mezőre, vagy arra a kockára, amelyiket lelépnéd.
ludo-refused-not-yours = Ez { $owner } színe, nem a tiéd.
ludo-refused-one-die = Most egy kockával kell dobni, például: „die 4”.
ludo-refused-two-dice = Most két kockával kell dobni, például: „dice 6 3”.
ludo-refused-not-rolled = Nem léphetsz { $by } mezőt; ezt kell lelépned: { $dice }.
ludo-refused-not-the-total = A bábu a két kocka összegét lépi, ami most { $total }.
ludo-refused-no-token = Nincs bábud { ARTICLE($square) } { $square }. mezőn.
ludo-refused-in-house = A házba ért bábu már nem lép.
ludo-refused-no-six = Csak hatossal hozhatsz ki bábut az udvarból.
ludo-refused-yard-empty = Nincs bábud az udvarban.
ludo-refused-overshoots = A házba pontos dobás kell, ez a bábu pedig { $distance } mezőre van tőle.
ludo-refused-ends-where-it-began = Ez a bábu oda érne vissza, ahonnan elindult.
ludo-refused-own-token = A saját bábudra lépnél { ARTICLE($square) } { $square }. mezőn.
ludo-refused-own-pair = Már két bábud áll { ARTICLE($square) } { $square }. mezőn, ahová lépnél.
ludo-refused-no-room = Minden mezőn, ahol ez a bábu megállhatna, a saját bábuid állnak.
ludo-refused-blocked = Torlasz zárja el az utat { ARTICLE($square) } { $square }. mezőn.
ludo-refused-safe-start = { $owner } bábuja védve van a startmezőjén.
ludo-refused-must-move = Nem passzolhatsz, amíg tudsz lépni (például { $from }+{ $by }).
ludo-refused-third-six = A harmadik hatos elvész, ezért passzolnod kell.
ludo-refused-must-enter = Hatossal ki kell hoznod egy bábut az udvarból, ha lehet.
ludo-refused-partners-token = A csapatod másik színére lépnél { ARTICLE($square) } { $square }. mezőn.
ludo-refused-has-finished = { $player } már beért.

## The terminal

ludo-terminal-about = Vidd négy bábudat a startmeződről (*) az óramutató járása szerint körbe, majd a kerti utadon (+) a házba (#). A táblán a bábut a gazdája száma jelöli: 0 Piros, 1 Zöld, 2 Sárga, 3 Kék. A lépésben az nevezi meg, hogy hány mezőt tett meg; ez áll az `out` után. Ha stars=on, a startmezőkön és a csillagokon (^) senkit sem lehet kiütni, az & pedig több bábut jelöl. Ha teams=on, a szemben ülő a társad, és az ő bábuival lépsz, ha a tieid már beértek.
ludo-terminal-moves =
    enter  bábu kihozása az udvarból a startmezőre, hatossal
    12+5  a 12 mezőt megtett bábu még 5 mezőt lép
    12  ugyanez, ha annak a bábunak csak egy lépése van
    pass  ha nem kell lépned, vagy két próbálkozás között

## A scene in words

ludo-place-yard = { $player } udvara
ludo-place-home = { $player } háza
ludo-place-token = { $player } útjának { $at }. mezője
