//! What the search needs to know of a game.

use philos_core::{Game, Player};

use super::{
    bag::Bag,
    features::Judge,
    network::Row,
    seats::{Points, Seats},
    standing::Standing,
};

pub(crate) type ViewOf<M> = <<M as Model>::Game as Game>::View;
pub(crate) type MoveOf<M> = <<M as Model>::Game as Game>::Move;

/// The actions that one move stands for.
pub(crate) type Steps<A> = (Option<A>, A);

/// Where the cards are that a view hides.
pub(crate) struct Unseen {
    /// All that are neither face up nor known to be in a hand.
    pub(crate) cards: Bag,
    /// The unseen cards that the stock may hold.
    pub(crate) in_stock: u64,
}

/// What an event means to a seat that follows the game.
pub(crate) enum News<M> {
    Move(M),
    /// A player gets a card from the stock.
    Card(Player),
    /// The model has been set to a new round.
    NewRound,
    Nothing,
}

/// One round of a game in a few words of memory, with a policy's view of it. A card or a tile is an
/// index below 64, and a set of them is a word.
///
/// A rollout fills in all hands. A model that follows the real game has only the cards that are
/// public, so [`play`](Self::play) must do without the others.
pub(crate) trait Model: Copy + Send + Sync + 'static {
    type Game: Game;
    /// A move, or a part of one.
    type Action: Copy + PartialEq + Send + Sync;

    /// The weights of a player who goes by the obvious, and counts no cards.
    const PLAIN: &'static [f32];
    /// The network from self-play.
    const TRAINED: &'static [Row];
    /// How many of each other player's last actions are remembered.
    const MEMORY: usize;
    /// How many actions are chosen and played in a unit of work.
    const ACTIONS_PER_UNIT: u32;
    /// The most units of work in a decision of `strong`.
    const BUDGET: u32;
    /// The options under which the network is trained, all equally often.
    #[cfg(feature = "train")]
    const TRAINING: &'static [&'static str];

    /// The round as far as `view`, which is sound, shows it.
    fn new(view: &ViewOf<Self>) -> Self;

    fn unseen(view: &ViewOf<Self>) -> Unseen;

    /// The score sheet, for the player to move.
    fn standing(view: &ViewOf<Self>) -> Standing;

    fn seats(&self) -> &Seats;

    fn seats_mut(&mut self) -> &mut Seats;

    /// The actions that make up the move `mv`.
    fn steps(&self, mv: MoveOf<Self>) -> Steps<Self::Action>;

    /// Shows `judge` the actions that a sensible player would consider: at least one, and all legal.
    /// It looks at no hand but the mover's.
    fn offer(&self, judge: &mut impl Judge<Self::Action>);

    /// Does `action`, and notes in the seats any cards that are to be drawn.
    fn play(&mut self, action: Self::Action);

    /// The cards that `action` takes from the mover's hand.
    fn gives(action: Self::Action) -> u64;

    /// What the round scores, once it is over.
    fn outcome(&self) -> Option<Points>;

    /// Follows an event of the real game, apart from what the answer leaves to the caller.
    fn hear(&mut self, seen: &<Self::Game as Game>::Seen) -> News<MoveOf<Self>>;

    /// Takes the cards that replace an empty stock off the table.
    fn restock(&mut self) -> Bag {
        Bag::default()
    }

    /// Notes that `card` has come from the stock.
    fn drew(&mut self, card: u64) {
        let _ = card;
    }

    /// Supposes that the mover also has the `older` cards, and the `fresh` ones that came since
    /// their last action.
    fn suppose(&mut self, older: u64, fresh: u64) {
        let seats = self.seats_mut();
        seats.hands[seats.mover].set |= older | fresh;
    }

    /// How many of the mover's cards would make `action` illegal.
    fn misfits(&self, action: Self::Action) -> u32 {
        let _ = action;
        0
    }

    /// Takes over what no view shows from a model that has `followed` the game.
    fn recall(&mut self, followed: &Self) {
        let _ = followed;
    }

    /// Whether another listed move is better than `mv`, whatever the deal.
    fn is_blunder(&self, mv: MoveOf<Self>) -> bool {
        let _ = mv;
        false
    }

    /// The legal move that comes of `mv` when the player's mind wanders.
    fn absent_minded(&self, mv: MoveOf<Self>) -> MoveOf<Self> {
        mv
    }

    /// Whether the round has gone on for so long that the bots keep to the policy, which never
    /// plays for time.
    fn is_dragging(&self) -> bool {
        false
    }

    fn is_worth_saying(declaration: <Self::Game as Game>::Declaration) -> bool {
        let _ = declaration;
        false
    }
}

/// The actions of `steps`, in order.
pub(crate) fn in_order<A>((first, last): Steps<A>) -> impl Iterator<Item = A> {
    first.into_iter().chain([last])
}
