### The sentences of the whole box, in Hungarian. A language model wrote them.

## Presets

money-backgammon-title = Ostábla pénzre
nackgammon-title = Nackgammon
international-draughts-title = Nemzetközi dáma
brazilian-draughts-title = Brazil dáma
russian-draughts-title = Orosz dáma
mensch-title = Mensch ärgere dich nicht
indian-ludo-title = Indiai ludo
partnership-ludo-title = Páros Ki nevet a végén
block-dominoes-title = Blokkdominó
partnership-dominoes-title = Páros dominó
all-fives-title = Ötös dominó
double-nine-title = Dupla kilences dominó
german-maumau-title = Német makaó
crazy-eights-title = Bolond nyolcas
switch-title = Switch
oklahoma-gin-title = Oklahoma gin
holdem-title = Limit nélküli Texas hold’em
sit-and-go-title = Hold’em sit-and-go verseny
pot-limit-omaha-title = Pot-limit Omaha

## Refused requests. The detail is in English.

request-refused =
    { $code ->
        [too-large] A kérés túl nagy.
        [no-game] Ennél az asztalnál nincs játék: indíts egyet a `game` vagy a `load` mezővel.
        [too-many-tables] Nincs hely újabb asztalnak: zárj be egyet.
        [spectator] Néző nem játszhat.
        [cannot-follow] Ez az esemény nem következhet ugyanabban a kérésben: küldd el külön.
        [host-only] Ezt csak a házigazda kérheti ({ $detail }).
        [unknown-game] Nincs ilyen játék ({ $detail }).
        [bad-rules] A beállítások hibásak ({ $detail }).
        [bad-position] Az állás hibás ({ $detail }).
        [bad-record] A játszmalap hibás ({ $detail }).
       *[bad-request] A kérés hibás ({ $detail }).
    }
