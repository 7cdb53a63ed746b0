### Nine men's morris, in Hungarian. A language model wrote these sentences.

morris-title = Malom
morris-about =
    Mindkét játékosnak kilenc korongja van. Világos kezd, és felváltva tesztek le egy-egy korongot egy üres pontra. Ha már minden korongod a táblán van, lépésenként egyet tolhatsz a vonal mentén a szomszédos pontra.

    Ha három korongod egy vonalban áll, az malom. Valahányszor malmot csuksz, leveszed az ellenfél egyik korongját. Malomban álló korongot csak akkor vehetsz le, ha nincs másik. A malmot ki is nyithatod, majd újra becsukhatod.

    Ha már csak három korongod maradt, ugrálhatsz: bármelyik üres pontra léphetsz. Akkor nyersz, ha az ellenfélnek két korongja marad, vagy nem tud lépni.

## Options

morris-option-seesaw = Csiki-csuki
morris-option-seesaw-help = A malomból kilépő korong ugyanazzal a lépéssel becsukhat egy másik malmot.
morris-option-flying = Ugrálás
morris-option-flying-help = Akinek csak három korongja maradt, bármelyik üres pontra léphet.
morris-option-endgame-limit = Lépéskorlát a végjátékban
morris-option-endgame-limit-help = Ha valakinek már csak három korongja van, ennyi levétel nélküli lépéspár után döntetlen a játszma. A 0 azt jelenti, hogy nincs korlát.
morris-option-quiet-limit = Lépéskorlát a végjáték előtt
morris-option-quiet-limit-help = Ha már minden korong a táblán van, ennyi levétel nélküli lépéspár után döntetlen a játszma. A 0 azt jelenti, hogy nincs korlát.

## The table

morris-men = { $count } korong
morris-flying = 3 korong, ugrálhat
morris-in-hand = Kézben: { $count }
morris-taken = Levett: { $count }
morris-mill = Malom!
morris-draw-in = { $count } lépés múlva remi
morris-prompt-place = Tégy le egy korongot egy üres pontra.
morris-prompt-pick-up = Válaszd ki az egyik korongodat.
morris-prompt-move = Told a vonal mentén a szomszédos pontra.
morris-prompt-fly = Ugorj vele bármelyik üres pontra.
morris-prompt-take = Malom! Vedd le az ellenfél egyik korongját.
morris-target-hand = Korong felvétele a kézből
morris-target-place = Korong letétele { ARTICLE($point) } { $point } pontra
morris-target-pick-up = Korong felvétele { ARTICLE($point) } { $point } pontról
morris-target-put-down = A korong visszatétele
morris-target-move = Lépés { ARTICLE($point) } { $point } pontra
morris-target-take = Korong levétele { ARTICLE($point) } { $point } pontról

## Happenings

morris-placed = { $player } korongot tesz { ARTICLE($to) } { $to } pontra.
morris-moved = { $player } { ARTICLE($from) } { $from } pontról { ARTICLE($to) } { $to } pontra lép.
morris-flew = { $player } { ARTICLE($from) } { $from } pontról { ARTICLE($to) } { $to } pontra ugrik.
morris-took = { $player } malmot csuk, és leveszi { ARTICLE($point) } { $point } korongot.
morris-took-none = { $player } malmot csuk, de nincs mit levennie.
morris-may-fly = { $player } három koronggal maradt, így ugrálhat.

## Endings

morris-ending-too-few = { $player } háromnál kevesebb koronggal maradt.
morris-ending-blocked = { $player } nem tud lépni.
morris-ending-endgame-limit = A végjátékban túl sok lépés telt el levétel nélkül.
morris-ending-quiet-limit = Túl sok lépés telt el levétel nélkül.

## Refusals

morris-refused-no-point = A tábla egyik pontjára kattints.
morris-refused-must-place = Korongot kell letenned: még { $count } van a kezedben.
morris-refused-none-in-hand = Már minden korongodat letetted: lépj az egyikkel.
morris-refused-no-piece = Nincs korong { ARTICLE($point) } { $point } ponton.
morris-refused-not-yours = Nem a te korongod áll { ARTICLE($point) } { $point } ponton.
morris-refused-stuck = Nincs hová lépni { ARTICLE($point) } { $point } koronggal.
morris-refused-occupied = Már áll korong { ARTICLE($point) } { $point } ponton.
morris-refused-not-adjacent = Csak a vonal mentén, a szomszédos pontra léphetsz; { $from } és { $to } nem szomszédos.
morris-refused-seesaw = Malomban áll { ARTICLE($from) } { $from } korong, ezért nem csukhat rögtön másikat { ARTICLE($to) } { $to } ponton.
morris-refused-must-remove = Malmot csuksz { ARTICLE($to) } { $to } ponton: add meg, melyik korongot veszed le (például { $free }).
morris-refused-no-mill = Nem csuksz malmot { ARTICLE($point) } { $point } ponton, így nem vehetsz le korongot.
morris-refused-no-enemy = Az ellenfélnek nincs korongja { ARTICLE($point) } { $point } ponton.
morris-refused-in-mill = Malomban áll { ARTICLE($man) } { $man } korong. Olyat vegyél le, amelyik nincs malomban (például { $free }).
morris-refused-one-removal = Egy lépéssel csak egy korongot vehetsz le.

## The terminal

morris-terminal-about = Három korongod egy vonalban malom; aki malmot csuk, leveszi az ellenfél egyik korongját. Akkor nyersz, ha az ellenfélnek két korongja marad, vagy nem tud lépni. A W világos korong, a B sötét.
morris-terminal-moves =
    d2  korong letétele a kézből
    d2-d3  lépés, ha már minden korongodat letetted
    d2xa1, d2-d3xa1  malom csukása és az a1 korong levétele
