### The sentences of the whole box.

## Presets

money-backgammon-title = Backgammon for money
nackgammon-title = Nackgammon
international-draughts-title = International draughts
brazilian-draughts-title = Brazilian draughts
russian-draughts-title = Russian draughts
mensch-title = Mensch ärgere dich nicht
indian-ludo-title = Indian Ludo
partnership-ludo-title = Partnership Ludo
block-dominoes-title = Block dominoes
partnership-dominoes-title = Partnership dominoes
all-fives-title = All Fives
double-nine-title = Double-nine dominoes
german-maumau-title = German Mau-Mau
crazy-eights-title = Crazy Eights
switch-title = Switch
oklahoma-gin-title = Oklahoma gin
holdem-title = No-limit Texas hold'em
sit-and-go-title = A hold'em sit-and-go
pot-limit-omaha-title = Pot-limit Omaha

## Refused requests. The detail is in English.

request-refused =
    { $code ->
        [too-large] The request is too large.
        [no-game] There is no game at this table: start one with `game` or `load`.
        [too-many-tables] There is no room for another table: close one.
        [spectator] A spectator cannot play.
        [cannot-follow] That event cannot follow in the same request: send it by itself.
        [host-only] That is for the host alone ({ $detail }).
        [unknown-game] There is no such game ({ $detail }).
        [bad-rules] The options are wrong ({ $detail }).
        [bad-position] The position is wrong ({ $detail }).
        [bad-record] The record is wrong ({ $detail }).
       *[bad-request] The request is wrong ({ $detail }).
    }
