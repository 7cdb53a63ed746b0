use std::fmt;

use philos::{
    Event, EventOf, Game, Invalid, Never, Player, Rng, RulesError, Scores, Turn, Viewer,
    options::NoOptions,
};

const LINES: [[usize; 3]; 8] =
    [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];

/// The state of a game: who has taken each cell, row by row.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub(crate) struct TicTacToe {
    rules: NoOptions,
    pub(crate) cells: [Option<Player>; 9],
}

impl TicTacToe {
    fn mover(&self) -> Player {
        Player(self.cells.iter().flatten().count() as u8 % 2)
    }

    fn winner(&self) -> Option<Player> {
        let owners = LINES.map(|line| line.map(|cell| self.cells[cell]));
        owners.into_iter().find_map(|[a, b, c]| a.filter(|_| a == b && b == c))
    }
}

impl Game for TicTacToe {
    const NAME: &'static str = "tictactoe";
    type Rules = NoOptions;
    type Move = u8; // The number of a cell, from 0 to 8.
    type Moves = Vec<u8>;
    type Illegal = Invalid; // Why a move is refused.
    type Ending = &'static str; // Why the game is over.
    type Chance = Never; // There are no dice or cards,
    type Declaration = Never; // nothing is said out of turn,
    type View = Self; // and nothing is hidden.
    type Seen = EventOf<Self>;

    fn new(rules: NoOptions) -> Result<Self, RulesError> {
        Ok(Self { rules, cells: [None; 9] })
    }

    fn turn(&self) -> Turn {
        if self.ending().is_some() { Turn::Over } else { Turn::Player(self.mover()) }
    }

    fn moves(&self) -> Vec<u8> {
        (0..9).filter(|&cell| self.check(Event::Move(cell)).is_ok()).collect()
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Invalid> {
        self.turn().admits(&event)?;
        let Event::Move(cell) = event;
        let owner =
            self.cells.get(usize::from(cell)).ok_or(Invalid::new("there is no such cell"))?;
        Invalid::unless(owner.is_none(), "that cell is taken")
    }

    fn advance(&mut self, event: EventOf<Self>) {
        let Event::Move(cell) = event;
        self.cells[usize::from(cell)] = Some(self.mover());
    }

    fn ending(&self) -> Option<&'static str> {
        match self.winner() {
            Some(_) => Some("three in a row"),
            None => self.cells.iter().all(Option::is_some).then_some("the board is full"),
        }
    }

    fn scores(&self) -> Scores {
        Scores::won_by(self.winner(), 2)
    }

    fn rules(&self) -> &NoOptions {
        &self.rules
    }

    fn players(&self) -> u8 {
        2
    }

    fn view(&self, _: Viewer) -> Self {
        self.clone()
    }

    fn see(&self, event: EventOf<Self>, _: Viewer) -> EventOf<Self> {
        event
    }

    fn imagine(view: &Self, _: &mut Rng) -> Result<Self, Invalid> {
        Ok(view.clone())
    }
}

impl fmt::Display for TicTacToe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let signs = self.cells.map(|cell| cell.map_or(".", |player| ["X", "O"][player.index()]));
        signs.chunks(3).try_for_each(|row| writeln!(f, "{}", row.join(" ")))
    }
}
