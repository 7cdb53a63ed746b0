### Poker.

poker-title = Poker
poker-about =
    Win chips with the best hand, or by making all the others fold. Each hand begins with forced bets, the antes or the blinds, and has one or more betting rounds.

    On your turn you may check if there is no bet to match, call the bet that stands, raise it, or fold and give up what you have put in. A player who runs out of chips is all-in, and can win from each opponent only as much as they put in themselves. The rest makes a side pot.

    In draw you may exchange cards between the betting rounds. In stud some of your cards lie face up. In hold'em and Omaha five cards on the board belong to everyone; in Omaha you play exactly two of your own with three of those.

    From the lowest, the hands are: high card, a pair, two pair, three of a kind, a straight, a flush, a full house, four of a kind and a straight flush. In razz, deuce-to-seven and badugi the lowest hand wins, and in the high-low games the best high and the best low hand share the pot.

## Options

poker-option-players = Players
poker-option-players-help = Up to 10 play hold'em and Omaha, up to 8 seven-card stud and razz, and up to 6 the other games.
poker-option-variant = Variant
poker-option-variant-help = Which game of poker it is. Each comes with its usual betting and forced bets.
poker-option-variant-draw = Five-card draw
poker-option-variant-stud = Five-card stud
poker-option-variant-holdem = Texas hold'em
poker-option-variant-short-deck = Short deck
poker-option-variant-omaha = Omaha
poker-option-variant-omaha-hi-lo = Omaha high-low
poker-option-variant-seven-stud = Seven-card stud
poker-option-variant-seven-stud-hi-lo = Stud high-low
poker-option-variant-razz = Razz
poker-option-variant-single-draw = 2-7 single draw
poker-option-variant-triple-draw = 2-7 triple draw
poker-option-variant-badugi = Badugi
poker-option-exchange = Exchange
poker-option-exchange-help = How cards are exchanged in five-card draw. By the book you change 1, 2, 3 or 5 cards, take one card face up, or fold.
poker-option-exchange-book = By the book
poker-option-exchange-any = Any number
poker-option-exchange-open = For face-up cards
poker-option-exchange-none = None
poker-option-betting = Betting
poker-option-betting-help = Which amounts may be bet. With multiples, a raise goes to a multiple of the standing bet.
poker-option-betting-multiples = Multiples
poker-option-betting-no-limit = No limit
poker-option-betting-pot-limit = Pot limit
poker-option-betting-fixed-limit = Fixed limit
poker-option-opening = Opening bet
poker-option-opening-help = Whether the first bet of a betting round may be more than the least bet.
poker-option-opening-any = Any amount
poker-option-opening-fixed = The least bet
poker-option-cap = Cap on raises
poker-option-cap-help = How many bets and raises a betting round may have. With 0, there is no cap.
poker-option-free-fold = Folding without a bet
poker-option-free-fold-help = Whether you may fold although there is no bet to call.
poker-option-stacks = Starting stacks
poker-option-stacks-help = The chips that the players start with.
poker-option-ante = Ante
poker-option-ante-help = What each player pays before the deal. A list starts at the small blind, or else at the dealer's left.
poker-option-bet = Least bet
poker-option-bet-help = The least that may be bet. With blinds it is usually the big blind.
poker-option-blinds = Blinds
poker-option-blinds-help = The small and the big blind, which the two players on the dealer's left must bet.
poker-option-deck = Cards in the deck
poker-option-deck-help = How many cards there are without the jokers. The lowest ranks are left out.
poker-option-jokers = Jokers
poker-option-jokers-help = How many jokers are added. A joker stands for any card.
poker-option-wild = Wild rank
poker-option-wild-help = A rank whose four cards stand for any card.
poker-option-wild-none = None
poker-option-skip-straights = Skip straights
poker-option-skip-straights-help = Whether a hand such as 4-6-8-10-Q counts, just under a straight.
poker-option-rounds = Hands
poker-option-rounds-help = The game ends after so many hands. With 0, it ends when one player has all the chips.
poker-option-bring-in = Bring-in
poker-option-bring-in-help = What the lowest up-card must post in seven-card stud, or the highest in razz.
poker-option-big-bet = Big bet
poker-option-big-bet-help = The least bet of the later betting rounds. With 0 it is the least bet, or in fixed limit twice that.
poker-option-straddles = Straddles
poker-option-straddles-help = Further blinds, from the big blind's left. A 0 passes over a player.
poker-option-straddles-none = None
poker-option-button-blind = Button blind
poker-option-button-blind-help = A blind that the dealer posts.
poker-option-posts = Posted blinds
poker-option-posts-help = Blinds that newcomers post in the first hand, from the first seat.
poker-option-posts-none = None
poker-option-levels = Blind levels
poker-option-levels-help = A tournament's rising blinds: the hands of a level, and each level's small blind, big blind and perhaps ante.
poker-option-levels-none = None
poker-option-muck = Mucking
poker-option-muck-help = Whether the players show their hands or throw them away in turn at the showdown.
poker-option-dead-antes = Dead antes
poker-option-dead-antes-help = Which antes go to the main pot, and count in nobody's total.
poker-option-dead-antes-unequal = Those that differ
poker-option-dead-antes-always = All
poker-option-dead-antes-never = None
poker-option-reshuffle = Reshuffling
poker-option-reshuffle-help = When discards and folded cards go back into the stock.
poker-option-reshuffle-when-short = When it runs short
poker-option-reshuffle-always = Before each deal
poker-option-rulings = Rulings
poker-option-rulings-help = Whose rulings settle short blinds, short all-ins and odd chips.
poker-option-rulings-standard = Standard
poker-option-rulings-pokerkit = PokerKit
poker-option-leaving = Leaving
poker-option-leaving-help = Whether the game ends when a player resigns, or that player folds and leaves the table.
poker-option-leaving-ends = Ends the game
poker-option-leaving-drop-out = The others play on

## Hands

poker-ranks =
    { $rank ->
        [six] sixes
       *[other] { rank }s
    }
poker-hand-none = no cards
poker-hand-high-card = { $top } high
poker-hand-pair = a pair of { $ranks }
poker-hand-two-pair = two pair, { $first } and { $second }
poker-hand-three = three { $ranks }
poker-hand-skip-straight = a skip straight, { $top } high
poker-hand-straight = a straight, { $top } high
poker-hand-flush = a flush, { $top } high
poker-hand-full-house = a full house, { $first } over { $second }
poker-hand-four = four { $ranks }
poker-hand-straight-flush = a straight flush, { $top } high
poker-hand-royal-flush = a royal flush
poker-hand-five = five { $ranks }
poker-hand-kickers = { $hand } ({ $kickers })
poker-hand-low = { $ranks } low
poker-hand-badugi = { $ranks } badugi
poker-hand-part = { $count }-card { $ranks }
poker-hand-high-low = { $high }; { $low }

## Happenings

poker-and-all-in =
    { $all ->
        [yes] { " " }and is all-in
       *[no] { "" }
    }
poker-antes = The antes put { $chips } in the pot.
poker-posts = { $player } posts a blind of { $chips }.
poker-dealt-up = { $player } gets { $cards } face up.
poker-turned-up = Turned up in the middle: { $cards }.
poker-flop = The flop: { $cards }.
poker-turn = The turn: { $cards }.
poker-river = The river: { $cards }.
poker-folds = { $player } folds.
poker-checks = { $player } checks.
poker-calls = { $player } calls { $chips }{ poker-and-all-in }.
poker-brings-in = { $player } brings in { $chips }{ poker-and-all-in }.
poker-bets = { $player } bets { $chips }{ poker-and-all-in }.
poker-raises = { $player } raises to { $chips }{ poker-and-all-in }.
poker-uncalled = { $player } takes back { $chips }, which nobody called.
poker-stands = { $player } stands pat.
poker-discards = { $player } discards { $cards }.
poker-discards-hidden =
    { $player } discards { $count ->
        [one] a card
       *[other] { $count } cards
    }.
poker-swaps = { $player } swaps { $give } for { $take }.
poker-shows = { $player } shows { $cards }: { $hand }.
poker-mucks = { $player } mucks.
poker-pot-goes = { $pot }: { $chips } to { $players }.
poker-wins-with = { $player } wins with { $hand }.
poker-wins-unshown = { $player } wins without showing.
poker-shared = The winners of the hand: { $players }.
poker-nothing-bet = Nothing was bet.
poker-takes =
    { $player } takes { $chips ->
        [one] { $chips } chip
       *[other] { $chips } chips
    }.
poker-broke = { $player } is out of chips.
poker-level = The stakes go to { $level }.
poker-ending-all-chips = { $player } has all the chips.
poker-ending-rounds = The last hand is played.

## The table

poker-line = { $parts }
poker-game = { $variant } · { $betting }
poker-hand-number = Hand { $round }
poker-hand-of = Hand { $round } of { $rounds }
poker-blinds = blinds { $small }/{ $big }
poker-ante = ante { $chips }
poker-wild = Wild: { $cards }
poker-jokers = jokers
poker-pot = Pot
poker-main-pot = Main pot
poker-side-pot = Side pot { $number }
poker-pot-half =
    { $pot }, { $low ->
        [yes] low
       *[no] high
    }
poker-pot-chips = { $pot }: { $chips }
poker-with-bets = With the bets: { $chips }
poker-note-folded = folded
poker-note-checked = checked
poker-note-all-in = all-in
poker-note-discarded = changed { $count }
poker-note-out = out
poker-note-place = place { $place }
poker-sheet-title = Hand { $round }
poker-sheet-pot = Pot
poker-sheet-winner = Won by
poker-sheet-high = High
poker-sheet-low = Low
poker-sheet-hand = With
poker-sheet-chips = Chips

## Clicks

poker-button-fold = Fold
poker-button-check = Check
poker-button-call =
    { $all ->
        [yes] Call all-in { $chips }
       *[no] Call { $chips }
    }
poker-button-bring-in = Bring in { $chips }
poker-button-bet = Bet { $chips }
poker-button-raise = Raise to { $chips }
poker-button-all-in = All-in { $chips }
poker-button-stand = Stand pat
poker-button-discard = Discard { $count }
poker-button-open = Draw face up
poker-button-swap = Swap { $count }
poker-button-show = Show
poker-button-muck = Muck
poker-size-least =
    Min
    { $chips }
poker-size-half =
    ½ pot
    { $chips }
poker-size-pot =
    Pot
    { $chips }
poker-size-all-in =
    All-in
    { $chips }
poker-size-less = Bet a little less
poker-size-more = Bet a little more
poker-size-slider = Choose the size of the bet
poker-choose = Choose { $card }
poker-put-back = Put { $card } back
poker-prompt-check = Your move: there is nothing to call.
poker-prompt-call = Your move: it is { $chips } to call.
poker-prompt-bring-in = Your up-card makes you open.
poker-prompt-book = Choose 1, 2, 3 or 5 cards to change.
poker-prompt-discard = Choose the cards to change.
poker-prompt-swap = Choose up to three of yours, and as many from the middle.
poker-prompt-show = It is your turn at the showdown.

## Refusals

poker-refused-most = You can go no higher than { $most }.
poker-refused-shared-card = That card is part of every hand, and stays on the board.
poker-refused-down-card-due = The next card goes face down to { $player }.
poker-refused-up-card-due = The next card goes face up to { $player }.
poker-refused-board-card-due = The next card goes to the board.
poker-refused-betting-due = This is a betting round: no cards are exchanged now.
poker-refused-bet-to-call = You cannot check: it is { $chips } to call.
poker-refused-nothing-to-call = There is nothing to call: you may check.
poker-refused-already-opened = A bet of { $chips } stands: raise it to your new total.
poker-refused-nothing-to-raise = Nobody has bet yet, so you may bet, but not raise.
poker-refused-cannot-cover = You have too few chips to raise.
poker-refused-nobody-can-call = You cannot bet or raise: no opponent has the chips to answer it.
poker-refused-capped = The betting is capped at { $cap } in a round, counting the bet and each raise.
poker-refused-not-reopened = You have acted, and nobody has made a full raise since: call or fold.
poker-refused-beyond-stack = You can go only to { $chips }, which is all-in.
poker-refused-too-little = You must go to at least { $chips }.
poker-refused-over-limit = The limit lets you go only to { $chips }.
poker-refused-no-multiple = A raise goes to a whole multiple of the standing bet, { $chips }, unless it is all-in.
poker-refused-fold-without-bet = You may fold only against a bet.
poker-refused-others-all-in = You cannot fold: the others are all-in, and you have nothing to call.
poker-refused-exchange-due = This is the exchange: change some cards, or stand pat.
poker-refused-fold-in-exchange = Nobody folds in the exchange of this game.
poker-refused-all-in = You are all-in, and cannot fold.
poker-refused-discard-count = You cannot discard exactly { $count } cards: put down 1, 2, 3 or all 5, or stand pat.
poker-refused-no-open-card = No card is drawn face up in this game.
poker-refused-one-open-card = A card is drawn face up only for a single discard.
poker-refused-swap-due = Nothing is drawn in this game: swap for face-up cards, or stand pat.
poker-refused-no-swap = There are no face-up cards to swap for: discard, or stand pat.
poker-refused-swap-count = A swap is of one, two or three cards for as many.
poker-refused-not-offered = { $card } is not among the face-up cards.
poker-refused-bring-in-due = Your up-card makes you open: bring in, or bet.
poker-refused-no-bring-in = No bring-in is due.
poker-refused-no-showdown = Hands are shown or mucked only at the showdown, in a game with mucking.
poker-refused-showdown-due = This is the showdown: show or muck.
poker-refused-last-claim = You are the last with a claim to a pot, and must show.
poker-refused-wrong-show = Show all your face-down cards, and no others.

## The terminal

poker-terminal-about = Win chips with the best hand, or by making the others fold. Each row shows a player's chips and cards, and D is the dealer. Any legal amount may be bet, not only those that are listed.
poker-terminal-moves =
    check, call, fold  stay in for nothing, match the bet, or give up
    bet 10  open the betting
    raise 30  raise to 30 in all for this betting round
    all-in  put in all your chips
    bring-in  in seven-card stud and razz, post the forced first bet
    stand  in the exchange of a draw game, keep your cards
    discard 2c 7d  or change these; `discard 2c open` gets one face up
    swap 2c for Ks  or trade with the face-up cards, with exchange=open
    show, muck  at the showdown with muck=on, show or give up

## A scene in words

poker-place-board = Board
poker-place-pot = Pot
poker-place-bet = Bet of { $player }
