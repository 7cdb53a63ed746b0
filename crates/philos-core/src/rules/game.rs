use core::{
    error::Error,
    fmt::{Debug, Display},
    hash::Hash,
    ops::DerefMut,
};

use crate::{
    ChanceSource, Data, Event, Invalid, Options, ParseError, Places, Player, Rng, RulesError,
    Scores, Text, Turn, Viewer,
};

/// An event of the game `G`.
pub type EventOf<G> = Event<<G as Game>::Move, <G as Game>::Chance, <G as Game>::Declaration>;

/// The state of a game, and its rules: state → moves → state.
///
/// A state holds no generator and no shuffled deck. When [`turn`](Self::turn) says that chance is
/// to act, whoever runs the game picks one of the equally likely outcomes and applies it. So a
/// search can weigh outcomes, a host can feed in real dice, and no state knows the future. A
/// `Table` does that picking for you.
///
/// A state holds every secret of the game. What a player, a screen or a bot is given is a
/// [`view`](Self::view). The crate `philos-laws` tests what the methods here promise.
///
/// ```
/// use philos_core::{Event, Game, Rng, Turn};
///
/// fn play_at_random<G: Game>(game: &mut G, rng: &mut Rng) {
///     loop {
///         let event = match game.turn() {
///             Turn::Player(_) => Event::Move(*rng.choose(&game.moves()).unwrap()),
///             Turn::Chance { outcomes } => Event::Chance(game.chance(rng.below(outcomes)).unwrap()),
///             Turn::Over => return,
///         };
///         game.advance(event);
///     }
/// }
/// ```
#[doc(alias = "GameState")]
pub trait Game: Clone + Eq + Hash + Debug + Send + Sync + 'static {
    /// The game's name in records and on command lines: one word, in small letters.
    const NAME: &'static str;

    /// The game's options, as [`options!`](crate::options!) defines them.
    type Rules: Options;
    /// What the player to move does.
    type Move: Text;
    /// One roll, one card or one tile; [`Never`](crate::Never) in a game without chance.
    type Chance: Text;
    /// What may be said out of turn. It names its author.
    type Declaration: Text;
    /// A list of moves, such as a [`List`](crate::List) or a `Vec`.
    type Moves: DerefMut<Target = [Self::Move]>
        + IntoIterator<Item = Self::Move>
        + Clone
        + Debug
        + Send
        + Sync;
    /// The rule that an event breaks.
    type Illegal: Data + Error;
    /// Why the game ended.
    type Ending: Data;
    /// What one viewer knows, as plain data. `Display` draws the table.
    type View: Data;
    /// An event as one viewer sees it; [`EventOf<Self>`] where nothing is hidden.
    type Seen: Data;

    /// The game before anything has happened, the deal included.
    ///
    /// # Errors
    /// If an option is out of range, or the options cannot be played together.
    fn new(rules: Self::Rules) -> Result<Self, RulesError>;

    /// The options in force.
    fn rules(&self) -> &Self::Rules;

    /// How many play: at most [`MOST_PLAYERS`](crate::MOST_PLAYERS).
    fn players(&self) -> u8;

    /// Who acts next.
    #[doc(alias("current_player", "side_to_move"))]
    fn turn(&self) -> Turn;

    /// The legal moves, each once and always in the same order. There is at least one if a player
    /// is to move, and none otherwise. Only in poker are there legal moves beyond these: it lists a
    /// few of the amounts that may be bet.
    #[doc(alias("legal_moves", "legal_actions"))]
    fn moves(&self) -> Self::Moves;

    /// Whether `event` is legal. It does not ask who sent it; a `Table` does.
    ///
    /// # Errors
    /// The rule that it breaks. For a move, that tells nothing that the player to move may not see.
    #[doc(alias("is_legal", "validate"))]
    fn check(&self, event: EventOf<Self>) -> Result<(), Self::Illegal>;

    /// Applies `event` in place, unchecked: the path for a search. An illegal event may panic or
    /// leave nonsense.
    #[doc(alias("make_move", "apply_action", "play_unchecked"))]
    fn advance(&mut self, event: EventOf<Self>);

    /// Each player's score so far, which is final once the game is over.
    #[doc(alias("returns", "payoffs"))]
    fn scores(&self) -> Scores;

    /// Why the game ended, once it has.
    #[doc(alias("is_terminal", "game_over", "termination"))]
    fn ending(&self) -> Option<Self::Ending>;

    /// What `viewer` knows. The view for [`Viewer::All`] holds the whole state.
    #[doc(alias("observation", "player_view"))]
    fn view(&self, viewer: Viewer) -> Self::View;

    /// What `viewer` sees of `event`, asked of the state before it.
    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen;

    /// A state that has this view, with what the view hides filled in at random. It draws no
    /// inferences from the play so far. To set a game up, edit the view for [`Viewer::All`];
    /// `Table::from_state` hosts the result.
    ///
    /// # Errors
    /// If no state has this view.
    #[doc(alias("determinize", "determinization", "resample_from_infostate"))]
    fn imagine(view: &Self::View, rng: &mut Rng) -> Result<Self, Invalid>;

    /// The state after `event`.
    ///
    /// # Errors
    /// The rule that it breaks.
    fn apply(&self, event: EventOf<Self>) -> Result<Self, Self::Illegal> {
        self.check(event)?;
        let mut next = self.clone();
        next.advance(event);
        Ok(next)
    }

    /// The state after `mv`.
    ///
    /// # Errors
    /// The rule that it breaks.
    fn play(&self, mv: Self::Move) -> Result<Self, Self::Illegal> {
        self.apply(Event::Move(mv))
    }

    /// Outcome number `k`, from 0, of those that [`Turn::Chance`] counts; `None` past them. Equal
    /// outcomes have neighbouring numbers.
    #[doc(alias = "chance_outcomes")]
    fn chance(&self, k: u64) -> Option<Self::Chance> {
        let _ = k;
        None
    }

    /// Why chance is to act, when it is: whose roll it is, or whose move it belongs to. A host
    /// learns from this whom to give the dice, and whose turn is still going on.
    fn chance_source(&self) -> ChanceSource {
        ChanceSource::Deal
    }

    /// The declarations that are open to a player; or with `None`, to the host.
    ///
    /// An implementor writes `use<>` in place of `use<Self>`, here and below.
    fn declarations(
        &self,
        by: Option<Player>,
    ) -> impl Iterator<Item = Self::Declaration> + use<Self> {
        let _ = by;
        core::iter::empty()
    }

    /// The player who makes `declaration`; `None` if the host does.
    fn declarer(declaration: Self::Declaration) -> Option<Player> {
        let _ = declaration;
        None
    }

    /// Whether `declaration` answers what another player has just done, and lapses if play goes on,
    /// as accepting a draw does. A host lets people make such a one before its bots move.
    fn is_reply(declaration: Self::Declaration) -> bool {
        let _ = declaration;
        false
    }

    /// The team of `player`. Partners have the same number, and share their place. By default each
    /// player is a team alone.
    fn team(&self, player: Player) -> u8 {
        player.0
    }

    /// Each player's place, once the game is over: 1 is best, and ties share a place. By default the
    /// places follow the scores; a game in which one can resign puts that player last.
    #[doc(alias("ranking", "standings", "winner"))]
    fn places(&self) -> Option<Places> {
        (self.turn() == Turn::Over).then(|| self.scores().places(None))
    }

    /// How many rounds are finished. It stays 0 in a game without rounds.
    fn round(&self) -> u32 {
        0
    }

    /// Reads an event as people type it, and checks it.
    ///
    /// # Errors
    /// If the text is no event, or no legal one.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Self::Illegal>> {
        let event = text.parse()?;
        self.check(event).map_err(ParseError::Illegal)?;
        Ok(event)
    }

    /// A legal move as people write it, such as `Nf3`. [`parse`](Self::parse) reads it back.
    #[doc(alias("san", "action_to_string"))]
    fn notate(&self, mv: Self::Move) -> impl Display + use<Self> {
        mv
    }

    /// The game from a position's text, such as a FEN. The text may settle some of the options.
    ///
    /// # Errors
    /// If the text or the options are wrong, or the game has no text for its positions.
    #[doc(alias = "from_fen")]
    fn from_position(rules: Self::Rules, text: &str) -> Result<Self, Invalid> {
        let _ = (rules, text);
        Err(Invalid::new(format_args!("{} has no text for its positions", Self::NAME)))
    }

    /// The position as one line of text, in the games that have such a text. Everyone may see it.
    #[doc(alias = "fen")]
    fn position(&self) -> Option<impl Display + use<Self>> {
        None::<&'static str>
    }
}
