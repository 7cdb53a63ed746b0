### A language model wrote these sentences.

rummy-title = Römi
rummy-about =
    Szabadulj meg a lapjaidtól kombinációkban: ilyen három vagy négy azonos értékű lap, illetve legalább három egymást követő lap egy színből. Az ász a kettes előtt vagy a király után állhat.

    Ha te jössz, húzz a pakliból, vagy vedd fel a legfelső dobott lapot. Ezután lerakhatsz egy kombinációt, és az asztalon fekvők bármelyikéhez hozzárakhatsz. Végül dobj el egy lapot, de ne azt, amelyiket most vetted fel.

    Akinek elfogynak a lapjai, megnyeri a fordulót, és megkapja a többiek lapjainak értékét: az ász 1, a figurák 10 pontot érnek, a többi lap annyit, amennyit mutat.

## Options

rummy-option-players = Játékosok
rummy-option-players-help = Hányan játszanak.
rummy-option-melds = Lerakások egy körben
rummy-option-melds-help = Hány új kombinációt rakhat le egyszerre a soron lévő játékos.
rummy-option-melds-one = Egy
rummy-option-melds-many = Akármennyi
rummy-option-go-out = Kimenés
rummy-option-go-out-help = Lerakható-e az utolsó lap is, vagy azt el kell dobni.
rummy-option-go-out-any = Bárhogyan
rummy-option-go-out-discard = Csak dobással
rummy-option-scoring = Pontozás
rummy-option-scoring-help = A nyertes kapja-e a többiek lapjainak értékét (az ász 1), vagy mindenki a sajátjaiét veszíti el (az ász 11).
rummy-option-scoring-winner = A nyertes kap pontot
rummy-option-scoring-penalty = Büntetőpontok
rummy-option-turn-limit = Lépéskorlát
rummy-option-turn-limit-help = A forduló ennyi lépés után nyertes nélkül ér véget; 0 esetén soha.
rummy-option-rounds = Fordulók
rummy-option-rounds-help = A játék ennyi forduló után ér véget; 0 esetén soha.
rummy-option-target = Célpontszám
rummy-option-target-help = A játék véget ér, ha valaki ennyi pontot vagy büntetőpontot gyűjt; 0 esetén soha.
rummy-option-leaving = Ha valaki kiszáll
rummy-option-leaving-help = Folytatják-e a többiek, ha valaki feladja, vagy lejár az ideje.
rummy-option-leaving-ends = A játék véget ér
rummy-option-leaving-drop-out = A többiek folytatják

## The table

rummy-no-melds = Nincs lerakott kombináció
rummy-meld = { $cards } lerakása
rummy-lay-off = { $card } hozzárakása ehhez: { $cards }
rummy-button-meld = Lerakom
rummy-prompt-choose-meld = Jelölj ki egy kombinációt, vagy egyetlen lapot.
rummy-prompt-choose-lay-off = Jelölj ki egy lapot hozzárakáshoz vagy dobáshoz.
rummy-prompt-meld = Rakd le a kombinációt.
rummy-prompt-lay-off = { $card } a megjelölt kombinációhoz rakható.
rummy-prompt-more = Jelöld ki a kombináció többi lapját.
rummy-prompt-more-or-discard = Jelöld ki a többi lapot, vagy dobd el ezt: { $card }.

## Happenings

rummy-melded = { $player } ezt rakja le: { $cards }.
rummy-laid-off = { $player } hozzárak egy lapot ({ $card }) ehhez: { $cards }.
rummy-nobody-out = A forduló úgy ér véget, hogy senki sem ment ki.

## Refusals

rummy-refused-one-card = Hozzárakni és dobni csak egyesével lehet.
rummy-refused-already-drawn = Már húztál: rakj le, rakj hozzá vagy dobj.
rummy-refused-no-stock = A pakli elfogyott, és nincs miből újat keverni: vedd fel a dobott lapot.
rummy-refused-no-pile = Nincs dobott lap: húzz a pakliból.
rummy-refused-second-meld = Egy körben csak egy kombinációt rakhatsz le.
rummy-refused-no-such-meld = Nincs { $number }. kombináció az asztalon; a számozás 0-val kezdődik.
rummy-refused-does-not-fit =
    { $card } nem illik ehhez: { $cards }. { $count ->
        [0] Ehhez már semmi sem rakható.
       *[other] Csak ez rakható hozzá: { $wanted }.
    }
rummy-refused-must-keep = Egy lapot meg kell tartanod a dobáshoz.
rummy-refused-too-few = Egy kombináció legalább három lapból áll.
rummy-refused-joker = Ebben a römiben nincs dzsóker.
rummy-refused-mixed = Egy kombinációban vagy az érték, vagy a szín közös; { $one } és { $other } egyikben sem egyezik.
rummy-refused-gap = A sorban nem lehet hézag, de hiányzik belőle: { $card }.
rummy-refused-no-run = Nem tudsz olyan sort lerakni, amelyben ezek szerepelnek: { $cards }.
rummy-refused-corner = A sor nem fordulhat körbe: az ász a kettes előtt vagy a király után áll.

## The terminal

rummy-terminal-about = Szabadulj meg a lapjaidtól kombinációkban: ilyen legalább három azonos értékű lap, vagy egy sor egy színből. Ha te jössz, húzol, lerakod, amit szeretnél, majd dobsz. Minden sor egy játékos pontjait és lapjait mutatja.
rummy-terminal-moves =
    stock, draw  húzás a pakliból
    take  vagy a legfelső dobott lap felvétele
    meld 7s 8s 9s  kombináció lerakása; elég a lapokat beírni
    layoff Ts 0  egy lap hozzárakása az asztal 0. kombinációjához
    discard Kd  dobás, amellyel véget ér a köröd; elég a lapot beírni

## A scene in words

rummy-place-melds = { $at }. lerakás
