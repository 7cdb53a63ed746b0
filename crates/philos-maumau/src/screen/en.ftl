maumau-title = Mau-Mau
maumau-about =
    Be the first to have no cards. In your turn, lay a card of the top card's suit or rank, or draw one. You may lay the card that you have drawn, if it fits.

    A seven makes the next player draw two cards, and an eight makes them miss a turn, unless they answer with the same rank. A jack is wild. The last card is laid with the call “Makaó”.

    The others then lose the value of their cards: a jack 2, a queen 3, a king 4, an ace 11, and any other its number. The penalties count twice if the winner goes out with a wild card.

## Options

maumau-option-players = Players
maumau-option-players-help = How many play.
maumau-option-decks = Packs
maumau-option-decks-help = How many packs are shuffled together.
maumau-option-jack = Jacks
maumau-option-jack-help = Whether play goes on in a wild card's own suit, or in the suit that its player wishes for.
maumau-option-jack-own-suit = Keep their suit
maumau-option-jack-wish = Wish for a suit
maumau-option-drawn-card = Laying a drawn card
maumau-option-drawn-card-help = Whether the card just drawn may be laid at once, or drawing ends the turn.
maumau-option-drawn-card-now = At once
maumau-option-drawn-card-later = In a later turn
maumau-option-stack-sevens = Sevens add up
maumau-option-stack-sevens-help = Whether each answering seven adds two cards to the penalty.
maumau-option-answer = Answering a seven or an eight
maumau-option-answer-help = Whether a seven and an eight of the same suit answer each other too.
maumau-option-answer-same = With the same rank
maumau-option-answer-either = With either
maumau-option-call = The call
maumau-option-call-help = Which card is laid with the call “Makaó”. Whoever forgets it with the last card but one may be caught.
maumau-option-call-last = Last card
maumau-option-call-second-last = Last but one
maumau-option-scoring = Scoring
maumau-option-scoring-help = Whether the others lose the value of their cards, or the winner scores a point for each of those cards.
maumau-option-scoring-penalty = Penalties
maumau-option-scoring-cards = A point a card
maumau-option-target = Target score
maumau-option-target-help = The game ends once a total or a penalty reaches this; 0 for never.
maumau-option-rounds = Rounds
maumau-option-rounds-help = The game ends after so many rounds; 0 for never.
maumau-option-leaving = When a player leaves
maumau-option-leaving-help = Whether the others play on when a player resigns or runs out of time.
maumau-option-leaving-ends = The game ends
maumau-option-leaving-drop-out = The others play on
maumau-option-hand = Cards dealt
maumau-option-hand-help = How many cards each player is dealt.
maumau-option-pack = Cards in a pack
maumau-option-pack-help = 32 cards go from the seven to the ace, and 52 from the two.
maumau-option-jack-on-jack = Jack on jack
maumau-option-jack-on-jack-help = Whether a wild card may be laid on another.
maumau-option-draw-two = Draw two
maumau-option-draw-two-help = The rank that makes the next player draw two cards.
maumau-option-draw-two-none = None
maumau-option-skip = Miss a turn
maumau-option-skip-help = The rank that makes the next player miss a turn.
maumau-option-skip-none = None
maumau-option-wild = Wild card
maumau-option-wild-help = The rank that may be laid without matching.
maumau-option-wild-none = None
maumau-option-reverse = Reverse
maumau-option-reverse-help = The rank that turns the direction of play.
maumau-option-reverse-none = None

## The table

maumau-legend =
    { $rank }: { $effect ->
        [draw-two] draw two
        [skip] miss a turn
        [wild] wild
       *[reverse] reverse
    }
maumau-sign-wish = Wish: { $suit }
maumau-sign-skip = Miss a turn
maumau-sign-direction =
    { $reversed ->
        [yes] Play goes right
       *[no] Play goes left
    }
maumau-uncalled = no call
maumau-lay = Lay { $card }
maumau-wish = Wish for { $suit }
maumau-draw-penalty = Draw { $cards }
maumau-button-call = Makaó!
maumau-declare-catch = Catch!
maumau-prompt-lay = Lay a card.
maumau-prompt-lay-or-draw = Lay a card, or draw.
maumau-prompt-lay-or-pass = Lay a card, or pass.
maumau-prompt-drawn = Lay { $card }, or pass.
maumau-prompt-draw = No card fits: draw one.
maumau-prompt-pass = You can lay no card: pass.
maumau-prompt-called = Lay a card with the call.
maumau-prompt-wish = Which suit is to follow { $card }?
maumau-answer-or-draw = Answer the { $top }, or draw { $cards } cards.
maumau-answer-or-pass = Answer the { $top }, or pass and miss your turn.

## Happenings

maumau-laid = { $player } lays { $card }.
maumau-laid-draw = { $player } lays { $card }: { $next } must answer or draw { $cards } cards.
maumau-laid-skip = { $player } lays { $card }: { $next } must answer or miss a turn.
maumau-laid-wish = { $player } lays { $card } and wishes for { $suit }.
maumau-laid-reverse = { $player } lays { $card }, and play turns round.
maumau-called = { $player } calls “Makaó!”
maumau-took-penalty = { $player } takes the penalty of { $cards } cards.
maumau-skipped = { $player } misses a turn.
maumau-caught = { $player } catches { $offender } without the call.
maumau-doubled = { $player } goes out with { $card }, which doubles the penalties.
maumau-void = The round is void, as nobody could go out.

## Refusals

maumau-refused-no-match = { $card } matches neither the suit nor the rank of { $top }.
maumau-refused-wish = The wish is for { $suit }: lay one of those.
maumau-refused-wish-or-wild = The wish is for { $suit }: lay one of those, or another wild card.
maumau-refused-wild-while-matching = A wild card may be laid only when no card matches, and you hold { $held }.
maumau-refused-not-drawn = After drawing you may lay only the card that you drew, { $card }.
maumau-refused-penalty-card = { $card } came with the penalty. You may lay only a card that you held before.
maumau-refused-already-drawn = You have already drawn: lay a card or pass.
maumau-refused-nothing-to-draw = There is nothing to draw: lay a card, or pass if you cannot.
maumau-refused-must-lay-or-draw = You must lay a card or draw before you may pass.
maumau-refused-must-lay = With nothing to draw you must lay a card if you can, and you hold { $card }.
maumau-refused-wish-missing = With { $card } you must wish for a suit.
maumau-refused-wish-first = Choose a suit, or take the card back.
maumau-refused-wish-not-allowed = No suit can be wished for with this card.
maumau-refused-call-missing = Your last card, { $card }, must be laid with the call “Makaó”.
maumau-refused-call-not-due = The call does not go with this card.
maumau-refused-nothing-to-catch = No other player has just left out the call.
maumau-refused-wild-on-wild = A wild card may not be laid on another, and { $top } is on top.
maumau-refused-pile = Nothing is taken from the pile. Click a card in your hand to lay it there.

## The terminal

maumau-terminal-about = Follow the top card's suit or rank, and be the first to have no cards. A seven makes the next player draw, and an eight miss a turn; a jack is wild. If the options give these effects to other ranks, or name one that reverses the order of play, the line `ranks` lists them. With jack-on-jack=off no wild card goes on another. Each row shows a player's total and cards. With leaving=drop-out the others play on when a player resigns, and that hand is set aside.
maumau-terminal-moves =
    Kh, play Kh  lay the king of hearts
    Kh makao  lay it with the call, which goes with the last card
    Jh wish s  lay a wild card and ask for spades, with jack=wish
    draw  take a card, or a seven's penalty
    pass  lay nothing, after drawing or after an eight
maumau-terminal-declarations =
    catch  catch the player who has left out the call
