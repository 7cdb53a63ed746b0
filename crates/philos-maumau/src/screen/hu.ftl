### A language model wrote these sentences.

maumau-title = Makaó
maumau-about =
    Az nyer, akinek először fogy el minden lapja. Ha te jössz, tegyél a felső lappal azonos színű vagy értékű lapot, vagy húzz egyet. A húzott lapot rögtön leteheted, ha illik.

    Hetes után a következő játékos két lapot húz, nyolcas után kimarad, hacsak nem felel ugyanolyan értékű lappal. A bubi bármire tehető. Az utolsó lapnál be kell mondani: „Makaó”.

    A többiek a kézben maradt lapjaik értékét veszítik el: a bubi 2, a dáma 3, a király 4, az ász 11 pont, a többi lap annyi, amennyit mutat. Ha a nyertes bubival megy ki, a büntetés duplán számít.

## Options

maumau-option-players = Játékosok
maumau-option-players-help = Hányan játszanak.
maumau-option-decks = Csomagok
maumau-option-decks-help = Hány csomag kártyát kevernek össze.
maumau-option-jack = A bubi
maumau-option-jack-help = A bubi után a saját színe következik-e, vagy az, amelyiket kérik vele.
maumau-option-jack-own-suit = A saját színe marad
maumau-option-jack-wish = Színt kér
maumau-option-drawn-card = A húzott lap lerakása
maumau-option-drawn-card-help = Rögtön letehető-e a húzott lap, vagy a húzás után a következő játékos jön.
maumau-option-drawn-card-now = Azonnal
maumau-option-drawn-card-later = Csak később
maumau-option-stack-sevens = A hetesek összeadódnak
maumau-option-stack-sevens-help = Növeli-e két lappal a büntetést minden válaszul letett hetes.
maumau-option-answer = Válasz hetesre és nyolcasra
maumau-option-answer-help = Felelhet-e egymásra az azonos színű hetes és nyolcas is.
maumau-option-answer-same = Azonos értékkel
maumau-option-answer-either = Bármelyikkel
maumau-option-call = Bemondás
maumau-option-call-help = Melyik lapnál kell bemondani, hogy „Makaó”. Aki az utolsó előttinél elfelejti, azt rajta lehet kapni.
maumau-option-call-last = Az utolsó lapnál
maumau-option-call-second-last = Az utolsó előttinél
maumau-option-scoring = Pontozás
maumau-option-scoring-help = A többiek veszítik-e el a lapjaik értékét, vagy a nyertes kap minden ilyen lapért egy pontot.
maumau-option-scoring-penalty = Büntetőpontok
maumau-option-scoring-cards = Laponként egy pont
maumau-option-target = Célpontszám
maumau-option-target-help = A játék véget ér, ha valaki ennyi pontot vagy büntetőpontot gyűjt; 0 esetén soha.
maumau-option-rounds = Fordulók
maumau-option-rounds-help = A játék ennyi forduló után ér véget; 0 esetén soha.
maumau-option-leaving = Ha valaki kiszáll
maumau-option-leaving-help = Folytatják-e a többiek, ha valaki feladja, vagy lejár az ideje.
maumau-option-leaving-ends = A játék véget ér
maumau-option-leaving-drop-out = A többiek folytatják
maumau-option-hand = Kiosztott lapok
maumau-option-hand-help = Hány lapot kap egy játékos.
maumau-option-pack = Lapok egy csomagban
maumau-option-pack-help = A 32 lapos csomag a hetestől, az 52 lapos a kettestől tart az ászig.
maumau-option-jack-on-jack = Bubira bubi
maumau-option-jack-on-jack-help = Tehető-e színváltó lapra egy másik.
maumau-option-draw-two = Húzz kettőt
maumau-option-draw-two-help = Az a lap, amely után a következő játékos két lapot húz.
maumau-option-draw-two-none = Nincs
maumau-option-skip = Kimaradás
maumau-option-skip-help = Az a lap, amely után a következő játékos kimarad.
maumau-option-skip-none = Nincs
maumau-option-wild = Színváltó lap
maumau-option-wild-help = Az a lap, amely akkor is letehető, ha nem illik a felsőre.
maumau-option-wild-none = Nincs
maumau-option-reverse = Irányváltás
maumau-option-reverse-help = Az a lap, amely megfordítja a játék irányát.
maumau-option-reverse-none = Nincs

## The table

maumau-legend =
    { $rank }: { $effect ->
        [draw-two] húzz kettőt
        [skip] kimaradsz
        [wild] színváltó
       *[reverse] irányváltó
    }
maumau-sign-wish = Kért szín: { $suit }
maumau-sign-skip = Kimaradás
maumau-sign-direction =
    { $reversed ->
        [yes] Jobbra megy a kör
       *[no] Balra megy a kör
    }
maumau-uncalled = nem szólt
maumau-lay = { $card } lerakása
maumau-wish = Kért szín: { $suit }
maumau-draw-penalty = { $cards } lap húzása
maumau-button-call = Makaó!
maumau-declare-catch = Megvagy!
maumau-prompt-lay = Tegyél le egy lapot.
maumau-prompt-lay-or-draw = Tegyél le egy lapot, vagy húzz.
maumau-prompt-lay-or-pass = Tegyél le egy lapot, vagy passzolj.
maumau-prompt-drawn = Tedd le a húzott lapot ({ $card }), vagy passzolj.
maumau-prompt-draw = Egyik lapod sem illik: húzz egyet.
maumau-prompt-pass = Nem tudsz rakni: passzolj.
maumau-prompt-called = Tedd le a lapot a bemondással.
maumau-prompt-wish = { $card }: milyen színt kérsz?
maumau-answer-or-draw = Felelj erre: { $top }, vagy húzz { $cards } lapot.
maumau-answer-or-pass = Felelj erre: { $top }, vagy passzolj, és kimaradsz.

## Happenings

maumau-laid = { $player } ezt teszi le: { $card }.
maumau-laid-draw = { $player } ezt teszi le: { $card }. { $next } felel rá, vagy { $cards } lapot húz.
maumau-laid-skip = { $player } ezt teszi le: { $card }. { $next } felel rá, vagy kimarad.
maumau-laid-wish = { $player } ezt teszi le: { $card }. A kért szín: { $suit }.
maumau-laid-reverse = { $player } ezt teszi le: { $card }. Megfordul a kör.
maumau-called = { $player } bemondja: „Makaó!”
maumau-took-penalty = { $player } büntetése { $cards } lap.
maumau-skipped = { $player } kimarad.
maumau-caught = { $player } észreveszi, hogy { $offender } nem mondta be a makaót.
maumau-doubled = { $player } ezzel megy ki: { $card }, így a büntetés duplán számít.
maumau-void = A forduló érvénytelen, mert senki sem tudott kimenni.

## Refusals

maumau-refused-no-match = { $card } sem színben, sem értékben nem illik erre: { $top }.
maumau-refused-wish = A kért szín { $suit }: ilyet tegyél.
maumau-refused-wish-or-wild = A kért szín { $suit }: ilyet tegyél, vagy egy másik színváltót.
maumau-refused-wild-while-matching = Színváltót csak akkor tehetsz, ha nincs illő lapod, de van: { $held }.
maumau-refused-not-drawn = Húzás után csak a húzott lapot teheted le: { $card }.
maumau-refused-penalty-card = Ezt büntetésül húztad: { $card }. Csak korábbi lapodat teheted le.
maumau-refused-already-drawn = Már húztál: tegyél le egy lapot, vagy passzolj.
maumau-refused-nothing-to-draw = Nincs miből húzni: tegyél le egy lapot, ha pedig nem tudsz, passzolj.
maumau-refused-must-lay-or-draw = Passzolni csak húzás után lehet: rakj vagy húzz.
maumau-refused-must-lay = Ha nincs miből húzni, raknod kell, és van illő lapod: { $card }.
maumau-refused-wish-missing = Ezzel a lappal színt kell kérned: { $card }.
maumau-refused-wish-first = Válassz színt, vagy vedd vissza a lapot.
maumau-refused-wish-not-allowed = Ezzel a lappal nem kérhetsz színt.
maumau-refused-call-missing = Az utolsó lapodnál ({ $card }) be kell mondanod: „Makaó”.
maumau-refused-call-not-due = Ehhez a laphoz nem jár bemondás.
maumau-refused-nothing-to-catch = Most senki más nem mulasztotta el a bemondást.
maumau-refused-wild-on-wild = Színváltóra nem tehető másik, és most ez van felül: { $top }.
maumau-refused-pile = A dobott lapokból nem lehet felvenni. Kattints arra a lapodra, amelyet le akarsz tenni.

## The terminal

maumau-terminal-about = Tegyél a felső lappal azonos színűt vagy értékűt; az nyer, akinek először fogynak el a lapjai. Hetes után a következő játékos húz, nyolcas után kimarad; a bubi színváltó. Ha a beállítások más lapokra bízzák ezeket, vagy van irányváltó lap, a `ranks` sor felsorolja őket. A jack-on-jack=off beállítással színváltóra nem tehető másik. Minden sor egy játékos pontjait és lapjait mutatja. A leaving=drop-out beállítással a többiek folytatják, ha valaki feladja, az ő lapjait pedig félreteszik.
maumau-terminal-moves =
    Kh, play Kh  a kőr király lerakása
    Kh makao  lerakás bemondással, amely az utolsó laphoz jár
    Jh wish s  színváltó lerakása és pikk kérése (jack=wish)
    draw  egy lap vagy a hetesért járó büntetés felhúzása
    pass  passz, húzás vagy nyolcas után
maumau-terminal-declarations =
    catch  annak a rajtakapása, aki elmulasztotta a bemondást
