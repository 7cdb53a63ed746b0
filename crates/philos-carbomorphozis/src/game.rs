use philos_core::{
    Event, EventOf, Game, Invalid, List, ParseError, Player, Rng, RulesError, Scores, Turn, Viewer,
    board::{Bitboard, File, Square},
    declarations::Duel,
};

use crate::{
    Action, Army, Chance, Declaration, Effect, Ending, Illegal, Layout, Move, Moves, Phase, Piece,
    Rules, Turning, Turns, View, board::Board, movegen, setup,
};

/// A turn that is being entered: the piece, the square to which it moves if it does, and its victim
/// if it captures. In the set-up it is one click, on the gap or on the square to place on.
pub type Draft = philos_core::draft::Draft<Carbomorphozis>;

/// A game of Carbomorphozis. Player 0 starts from rank 1, and moves first.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Carbomorphozis {
    rules: Rules,
    turns: Option<Turns>,
    pub(crate) board: Board,
    pub(crate) phase: Phase,
    pub(crate) player: Player,
    pub(crate) quiet_plies: u16,
    duel: Duel<Ending>,
}

impl Carbomorphozis {
    /// The marks, with the quarters turned.
    pub fn marks(&self) -> Layout {
        self.rules.board.turned(self.turns.unwrap_or_default())
    }

    /// Each player's pieces.
    pub fn armies(&self) -> [Army; 2] {
        let [us, them] = [self.board.us, self.board.them].map(|side| self.board.army(side));
        if self.player == Player(0) { [us, them] } else { [them, us] }
    }

    /// What stands on `square`.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let is_movers = Bitboard::from_bits(self.board.us).contains(square);
        let owner = if is_movers { self.player } else { self.player.left(2) };
        Some(Piece { owner, form: self.board.form_at(square)? })
    }

    /// What `mv` would do.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv))?;
        let (placed, mut route) = (setup::placed(mv.action(), self.player), List::new());
        let [from, stop, end] = mv.path().map(|index| Square::ALL[index]);
        if let Some(mut form) = self.board.form_at(from).filter(|_| placed.is_empty()) {
            route.push((from, form));
            for (_, to) in [(from, stop), (stop, end)].into_iter().filter(|(from, to)| from != to) {
                form = self.board.changed(form, to);
                route.push((to, form));
            }
        }
        let victim = self.board.form_at(end).filter(|_| mv.is_capture());
        Ok(Effect { route, capture: victim.map(|form| (end, form)), placed })
    }

    /// Begins to enter a turn click by click.
    ///
    /// ```
    /// use philos_carbomorphozis::{Carbomorphozis, Rules, Square};
    /// use philos_core::Game;
    ///
    /// let game = Carbomorphozis::new(Rules::default())?.play("g1-g2".parse()?)?;
    /// let mut draft = game.play("a8-a7".parse()?)?.draft();
    /// draft.push(Square::G2)?;
    /// draft.push(Square::B7)?;
    /// // The turn may end here, or go on with a capture.
    /// assert_eq!(draft.finish(), Some("g2-b7".parse()?));
    /// assert!(draft.choices().eq([Square::B8, Square::A7]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn draft(&self) -> Draft {
        Draft::new(self)
    }

    /// The game before any player has acted, where `turns` may still be open.
    fn opening(rules: Rules, turns: Option<Turns>) -> Self {
        let [first, second] = rules.setup.armies();
        Self {
            rules,
            turns,
            board: Board::new(&rules.board.turned(turns.unwrap_or_default()), &first, &second),
            phase: turns.map_or(Phase::Turns, |_| rules.setup.first_phase()),
            player: Player(0),
            quiet_plies: 0,
            duel: Duel::new(None),
        }
    }

    #[inline]
    pub(crate) fn fill(&self, moves: &mut Moves) {
        match self.phase {
            _ if self.duel.ending().is_some() => {}
            Phase::Play => movegen::fill(&self.board, moves),
            _ => self.fill_for_setup(moves),
        }
    }

    #[cold]
    fn fill_for_setup(&self, moves: &mut Moves) {
        let vacant = Bitboard::from_bits(!self.board.occupied());
        match self.phase {
            Phase::Gap => moves.extend(File::ALL.map(Move::gap)),
            Phase::Place => moves.extend(vacant.iter().map(Move::place)),
            Phase::Turns | Phase::Play => {}
        }
    }

    #[cold]
    fn set_up(&mut self, mv: Move) {
        self.board.set_up(setup::placed(mv.action(), self.player));
        // Player 1 acts last, and after a gap has more pieces than are ever placed.
        if self.player == Player(1) && self.board.them.count_ones() as usize >= setup::PLACED_PIECES
        {
            self.phase = Phase::Play;
        }
    }

    #[inline]
    fn ending_on_the_board(&self) -> Option<Ending> {
        let limit = 2 * u16::from(self.rules.quiet_limit);
        if self.phase != Phase::Play {
            None
        } else if self.board.can_act() {
            (self.quiet_plies >= limit && limit > 0).then_some(Ending::QuietLimit)
        } else if self.board.us == 0 {
            Some(Ending::NoPieces(self.player))
        } else {
            Some(Ending::Blocked(self.player))
        }
    }
}

impl Game for Carbomorphozis {
    const NAME: &'static str = "carbomorphozis";

    type Rules = Rules;
    type Move = Move;
    type Chance = Chance;
    type Declaration = Declaration;
    type Moves = Moves;
    type Illegal = Illegal;
    type Ending = Ending;
    type View = View;
    type Seen = EventOf<Self>;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        let turns = if let Turning::Fixed(turns) = rules.turns { Some(turns) } else { None };
        Ok(Self::opening(rules, turns))
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        2
    }

    #[inline]
    fn turn(&self) -> Turn {
        self.duel.turn(match self.phase {
            Phase::Turns => Turn::Chance { outcomes: 256 },
            _ => Turn::Player(self.player),
        })
    }

    #[inline]
    fn moves(&self) -> Moves {
        Moves::build(|moves| self.fill(moves))
    }

    fn chance(&self, k: u64) -> Option<Chance> {
        let is_due = matches!(self.turn(), Turn::Chance { .. });
        u8::try_from(k).ok().filter(|_| is_due).map(|k| Chance(Turns(k)))
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.check_move(mv),
            Event::Chance(_) => Ok(()),
            Event::Declaration(declaration) => Ok(self.duel.check(declaration)?),
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        match event {
            Event::Move(mv) => {
                if self.phase == Phase::Play {
                    self.board.advance(mv);
                    self.quiet_plies =
                        self.quiet_plies.saturating_add(1) * u16::from(!mv.is_capture());
                } else {
                    self.set_up(mv);
                }
                let mover = self.player;
                self.player = Player(mover.0 ^ 1);
                self.duel.moved(mover, self.ending_on_the_board());
            }
            Event::Chance(Chance(turns)) => {
                *self = Self { duel: self.duel, ..Self::opening(self.rules, Some(turns)) }
            }
            Event::Declaration(declaration) => self.duel.declare(declaration),
        }
    }

    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        // An action that is no move breaks a rule, and is told so.
        let event = match text.parse::<Action>() {
            Ok(action) => Event::Move(action.try_into().map_err(ParseError::Illegal)?),
            Err(_) => text.parse()?,
        };
        self.check(event).map_err(ParseError::Illegal).and(Ok(event))
    }

    fn ending(&self) -> Option<Ending> {
        self.duel.ending()
    }

    fn scores(&self) -> Scores {
        self.duel.scores()
    }

    fn is_reply(declaration: Declaration) -> bool {
        declaration.is_reply()
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.declarer()
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        self.duel.open_to(by)
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> EventOf<Self> {
        event
    }

    fn view(&self, _: Viewer) -> View {
        let Self { rules, turns, phase, player, quiet_plies, duel, .. } = *self;
        let (marks, armies, offer, ending) =
            (self.marks(), self.armies(), duel.offer(), duel.ending());
        View { rules, turns, marks, phase, armies, player, quiet_plies, offer, ending }
    }

    fn imagine(view: &View, _: &mut Rng) -> Result<Self, Invalid> {
        setup::check(view)?;
        let View { rules, turns, marks, phase, armies, player, quiet_plies, offer, ending } = *view;
        let board = Board::new(&marks, &armies[player.index()], &armies[1 - player.index()]);
        let game = Self { rules, turns, board, phase, player, quiet_plies, duel: Duel::new(None) };
        Ok(Self { duel: Duel::restore(offer, ending, game.ending_on_the_board())?, ..game })
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Carbomorphozis);
