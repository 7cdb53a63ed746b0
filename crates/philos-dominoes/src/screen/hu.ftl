### A language model wrote these sentences.

dominoes-title = Dominó
dominoes-about =
    Az nyer, akinek először fogynak el a dominói. Ha te jössz, illessz egy dominót a sor valamelyik szabad végéhez úgy, hogy azonos számok érjenek össze. Ha egyik sem illik, húzz a talonból; ha nem húzhatsz, passzolj.

    A forduló véget ér, ha valaki kimegy, vagy ha már senki sem tud rakni; ekkor az nyer, akinek a legkevesebb pöttye maradt. A nyertes a többiek pöttyeit kapja meg. A büntetőpontos játékban nincs húzás, és mindenki a saját pöttyeit veszíti el.

    Az ötös dominóban azonnal pontot ér, ha a szabad végek összege öttel osztható. Ha van forgó, az első duplának még két ága nyílik, amint mindkét oldalához raktak.

## Options

dominoes-option-players = Játékosok
dominoes-option-players-help = Hányan játszanak.
dominoes-option-scoring = Pontozás
dominoes-option-scoring-help = A klasszikus játékban a nyertes a többiek pöttyeit kapja. A büntetőpontosban nincs húzás, és mindenki a saját pöttyeit veszíti el. Az ötös dominóban az is pontot ér, ha a szabad végek összege öttel osztható.
dominoes-option-scoring-classic = Klasszikus
dominoes-option-scoring-penalty = Büntetőpontos
dominoes-option-scoring-fives = Ötös dominó
dominoes-option-hand = Kiosztott dominók
dominoes-option-hand-help = Hány dominót kap egy játékos. Két játékos vagy két csapat esetén rendszerint hetet, egyébként ötöt.
dominoes-option-hand-auto = A szokásos
dominoes-option-draw = Húzás
dominoes-option-draw-help = Aki nem tud rakni, egyetlen dominót húz-e, vagy addig húz, amíg illőt nem talál.
dominoes-option-draw-one = Egy dominó
dominoes-option-draw-until = Amíg nem illik
dominoes-option-play-on = Folytatás az első kimenő után
dominoes-option-play-on-help = Folytatódik-e a büntetőpontos forduló, ha valakinek elfogytak a dominói.
dominoes-option-target = Célpontszám
dominoes-option-target-help = A játék véget ér, ha valaki ennyi pontot vagy büntetőpontot gyűjt; 0 esetén soha.
dominoes-option-rounds = Fordulók
dominoes-option-rounds-help = A játék ennyi forduló után ér véget; 0 esetén soha.
dominoes-option-set = Készlet
dominoes-option-set-help = A készlet legnagyobb duplája: a hatos készlet 28, a kilences 55 dominóból áll.
dominoes-option-teams = Páros játék
dominoes-option-teams-help = Két csapatban játszik-e a négy játékos; a társak egymással szemben ülnek.
dominoes-option-spinner = Forgó
dominoes-option-spinner-help = Nyílik-e még két ága az első duplának, amint mindkét oldalához raktak.
dominoes-option-leaving = Ha valaki kiszáll
dominoes-option-leaving-help = Folytatják-e a többiek, ha valaki feladja, vagy lejár az ideje.
dominoes-option-leaving-ends = A játék véget ér
dominoes-option-leaving-drop-out = A többiek folytatják

## The table

dominoes-side =
    { $side ->
        [left] a sor bal végére
        [right] a sor jobb végére
        [up] a felső ágra
       *[down] az alsó ágra
    }
dominoes-boneyard = Talon: { $count }
dominoes-count = A végek: { $count }
dominoes-sheet-pips = Pöttyök
dominoes-lay = { $tile } lerakása
dominoes-put-back = { $tile } visszatétele
dominoes-lay-at =
    { $tile } lerakása { dominoes-side }{ $points ->
        [0] { "" }
       *[other] , { $points } pontért
    }
dominoes-draw = Húzás a talonból
dominoes-prompt-lead = Kezdd a sort bármelyik dominóval.
dominoes-prompt-lay = Rakj le egy dominót.
dominoes-prompt-end = { $tile }: válassz a megjelölt végek közül.
dominoes-prompt-draw = Egyik dominód sem illik, ezért húznod kell.
dominoes-prompt-pass = Egyik dominód sem illik, ezért passzolnod kell.

## Happenings

dominoes-lot = { $player } ezt húzza a kezdésért: { $tile }.
dominoes-won-lot = { $player } húzta a legjobb dominót, ő kezd.
dominoes-went-to-boneyard = { $player } a talonhoz nyúl.
dominoes-led = { $player } ezzel kezd: { $tile }.
dominoes-laid = { $player } ezt rakja { dominoes-side }: { $tile }.
dominoes-scored-ends = { $player } { $points } pontot kap a szabad végekért.
dominoes-blocked =
    { $teams ->
        [yes] Senki sem tud rakni. { $player } csapatának van kevesebb pöttye.
       *[no] Senki sem tud rakni. { $player } kezében van a legkevesebb pötty.
    }
dominoes-tied = Senki sem tud rakni, és a legkevesebb pöttynél holtverseny van.

## Refusals

dominoes-refused-choose-first = Előbb válassz egy dominót a kezedből.
dominoes-refused-lot-due = Most { $player } húz a kezdésért.
dominoes-refused-deal-due = A következő dominót { $player } kapja.
dominoes-refused-not-in-boneyard = Ez a dominó nincs a talonban: { $tile }.
dominoes-refused-must-lead = A sor még üres: kezdd el egy dominóval.
dominoes-refused-already-led = A sor már elkezdődött: valamelyik végéhez rakj.
dominoes-refused-no-match = { $tile } nem illik { dominoes-side }: ott { $shows } áll.
dominoes-refused-wrong-way-round = Az illeszkedő fél áll elöl: { $tile }.
dominoes-refused-fits-nowhere = { $tile } egyik szabad véghez sem illik.
dominoes-refused-fits-both = { $tile } mindkét véghez illik; add meg, melyikhez: `left` vagy `right`.
dominoes-refused-fits-several = { $tile } több helyre is illik; add meg, hová: `left`, `right`, `up` vagy `down`.
dominoes-refused-must-lay = Ha tudsz, raknod kell, és van illő dominód: { $tile }.
dominoes-refused-already-drawn = Már húztál, most passzolnod kell.
dominoes-refused-boneyard-empty = A talon üres, ezért passzolnod kell.
dominoes-refused-no-drawing = Ebben a játékban nincs húzás, ezért passzolnod kell.
dominoes-refused-spinner-off = Forgó nélkül a sornak csak két vége van.
dominoes-refused-no-spinner = Amíg nincs dupla az asztalon, forgó sincs.
dominoes-refused-arms-closed = A forgó ({ $tile }) ágai akkor nyílnak meg, ha már mindkét oldalához raktak.

## The terminal

dominoes-terminal-about = Illeszd a dominóidat a sorhoz, azonos számot az azonoshoz; az nyer, akinek először elfogynak. Minden sor egy játékos pontjait és dominóit mutatja. A scoring=fives beállítással pontot ér, ha a szabad végek összege öttel osztható. A teams=on beállítással a szemközti játékossal közösek a pontjaid.
dominoes-terminal-moves =
    6-2  a dominó lerakása, ha csak egy helyre illik
    left 6-2, right 6-2  lerakás a sor bal vagy jobb végére
    up 6-2, down 6-2  lerakás az első dupla felső vagy alsó ágára (spinner=on)
    lead 6-2  a sor elkezdése
    draw, pass  húzás vagy passz, ha egyik dominó sem illik

## A scene in words

dominoes-place-line = A lerakott sor
dominoes-place-boneyard = Talon
