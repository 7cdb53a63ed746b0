### Carbomorphozis, in Hungarian. A language model wrote these sentences.

carbomorphozis-title = Carbomorphozis
carbomorphozis-about =
    Üsd le az ellenfél összes bábuját. Amikor sorra kerülsz, az egyik bábud lép, vagy leüti egy szomszédját, vagy lép és utána üt. Világos kezd, és kezdetben minden bábu szén.

    A szén (a rög) egy mezőt lép egyenesen, és átlósan üt. A grafit (a hatszög) akármennyit léphet átlósan, és egyenesen üt. A gyémánt mind a nyolc irányban lép és üt.

    A színes mező azt mutatja, melyik forma mivé változik, ha lépéssel vagy ütéssel odaér. A mezők alapértelmezett elrendezése a program sajátja, nem a bolti tábláé.

## Options

carbomorphozis-option-setup = Felállás
carbomorphozis-option-setup-help = Hogyan kerülnek a bábuk a táblára.
carbomorphozis-option-setup-full = Nyolc-nyolc bábu
carbomorphozis-option-setup-shifted = Hét-hét bábu
carbomorphozis-option-setup-tactical = Hét, választott üres mezővel
carbomorphozis-option-setup-free = Hat, szabadon lerakva
carbomorphozis-option-board = Tábla
carbomorphozis-option-board-help = A mezők jelei a 8. sortól az 1. sorig, a sorok között / jellel. G: szénből grafit; D: grafitból gyémánt; c: grafitból szén; g: gyémántból grafit. A pont sima mező.
carbomorphozis-option-turns = A negyedek elforgatása
carbomorphozis-option-turns-help = Négy számjegy 0-tól 3-ig: hány negyedfordulattal áll jobbra az a8, a h8, az a1 és a h1 mezőt tartalmazó táblarész.
carbomorphozis-option-turns-random = Véletlenszerű
carbomorphozis-option-quiet-limit = Lépéskorlát ütés nélkül
carbomorphozis-option-quiet-limit-help = Ennyi ütés nélküli lépéspár után döntetlen a játszma. A 0 azt jelenti, hogy nincs korlát.

## The table

carbomorphozis-draw-in = { $count } lépés múlva döntetlen
carbomorphozis-prompt-gap = Melyik mező maradjon üresen az alapsorodon?
carbomorphozis-prompt-place = Tégy le egy bábut egy üres mezőre.
carbomorphozis-prompt-pick = Válaszd ki az egyik bábudat.
carbomorphozis-prompt-move =
    { $form ->
       *[coal] A szén egyenesen lép, és átlósan üt.
        [graphite] A grafit átlósan lép, és egyenesen üt.
        [diamond] A gyémánt minden irányban lép és üt.
    }
carbomorphozis-prompt-capture = Üthetsz, vagy befejezheted a lépést.
carbomorphozis-button-done = Nem ütök
carbomorphozis-target-gap = Maradjon üresen { SQUARE($square) } mező
carbomorphozis-target-place = Bábu letétele { SQUARE($square) } mezőre
carbomorphozis-target-change = Lépés { SQUARE($square) } mezőre, ahol { carbomorphozis-form } lesz belőle
carbomorphozis-target-capture = A { carbomorphozis-form } leütése { SQUARE($square) } mezőn
carbomorphozis-form =
    { $form ->
       *[coal] szén
        [graphite] grafit
        [diamond] gyémánt
    }

## Happenings

carbomorphozis-turned = A tábla negyedeinek elforgatása: { $turns }.
carbomorphozis-left-gap = { $player } felállít hét bábut, és üresen hagyja { SQUARE($square) } mezőt.
carbomorphozis-placed = { $player } bábut tesz { SQUARE($square) } mezőre.
carbomorphozis-moved =
    { $player } { $form ->
       *[coal] szénnel
        [graphite] grafittal
        [diamond] gyémánttal
    } lép { SQUARE($from) } mezőről { SQUARE($to) } mezőre.
carbomorphozis-captured =
    { $player } leüti { SQUARE($square) } mezőn álló { $form ->
       *[coal] szenet
        [graphite] grafitot
        [diamond] gyémántot
    }.
carbomorphozis-changed =
    A { carbomorphozis-form } { $after ->
       *[coal] szénné
        [graphite] grafittá
        [diamond] gyémánttá
    } változik { SQUARE($square) } mezőn.

## Endings

carbomorphozis-ending-quiet-limit = Túl sok lépés telt el ütés nélkül.

## Refusals

carbomorphozis-refused-no-square = A tábla egyik mezőjére kattints.
carbomorphozis-refused-gap-due = Előbb válaszd ki az alapsorod üresen maradó mezőjét.
carbomorphozis-refused-placement-due = Előbb tedd le a bábuidat.
carbomorphozis-refused-setup-over = A bábuk már a táblán vannak: lépj vagy üss az egyikkel.
carbomorphozis-refused-no-passing = Másik mezőre kell lépned: passzolni nem lehet.
carbomorphozis-refused-cannot-reach =
    A { carbomorphozis-form } nem léphet { SQUARE($from) } mezőről { SQUARE($to) } mezőre: { $form ->
       *[coal] csak egy mezőt lép, egyenesen
        [graphite] csak átlósan lép
        [diamond] csak egyenesen vagy átlósan lép
    }.
carbomorphozis-refused-blocked = Elállja az utat { SQUARE($by) } mezőn álló bábu.
carbomorphozis-refused-not-adjacent = Csak szomszédot lehet leütni; { $at } és { $victim } nem szomszédos.
carbomorphozis-refused-no-enemy = Az ellenfélnek nincs bábuja { SQUARE($square) } mezőn.
carbomorphozis-refused-cannot-capture =
    A bábud { SQUARE($at) } mezőn { carbomorphozis-form }, ami csak { $form ->
        [coal] átlósan
       *[graphite] egyenesen
    } üt, így nem ütheti le { SQUARE($victim) } mezőn álló bábut.
carbomorphozis-refused-turn-complete = A lépés már teljes.

## The terminal

carbomorphozis-terminal-about = Üsd le az ellenfél összes bábuját. A szén (o) egyenesen lép, és átlós szomszédot üt; a grafit (x) átlósan csúszik, és egyenes szomszédot üt; a gyémánt (*) mindkettőt tudja, minden irányban. A mezőn először a jele áll, amely átváltoztatja az odaérő bábut, utána a bábu a gazdája számával: 0 Világos, 1 Sötét.
carbomorphozis-terminal-moves =
    a1-a2  lépés
    a1xb2  szomszéd leütése
    a1-a2xb3  lépés, majd ütés
    gap c, place d4  felállás, ha a beállítások kérik

## A scene in words

carbomorphozis-figure-white-coal = világos szén
carbomorphozis-figure-white-graphite = világos grafit
carbomorphozis-figure-white-diamond = világos gyémánt
carbomorphozis-figure-black-coal = sötét szén
carbomorphozis-figure-black-graphite = sötét grafit
carbomorphozis-figure-black-diamond = sötét gyémánt
