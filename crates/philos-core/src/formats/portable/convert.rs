//! Between a tree and a record.

use alloc::{format, string::ToString, vec::Vec};

use super::{Dialect, MainLine, Outcome, Tags, Tree, WriteError, movetext::Place, write};
use crate::{Event, EventOf, Game, Player, Record, Scores, Turn};

/// The declarations that give `game` this result, unless it is over already.
fn declarations<G: Game>(
    game: &G,
    mover: Player,
    result: Outcome,
) -> impl Iterator<Item = EventOf<G>> {
    let texts = match result {
        _ if game.turn() == Turn::Over => Vec::new(),
        Outcome::Win(winner) => [format!("resign {}", winner.left(2))].into(),
        Outcome::Draw => [format!("offer {}", mover.left(2)), format!("accept {mover}")].into(),
        Outcome::Unknown => Vec::new(),
    };
    texts.into_iter().filter_map(|text| text.parse().ok())
}

impl<D: Dialect> MainLine<D> {
    /// The final scores: those of the board if the game is over there, else those of the result.
    pub fn scores(&self) -> Scores {
        let over = D::game(&self.position).filter(|game| game.turn() == Turn::Over);
        let winner = if let Outcome::Win(winner) = self.result { Some(winner) } else { None };
        over.map_or_else(|| Scores::won_by(winner, 2), |game| game.scores())
    }
}

impl<D: Dialect> Tree<D> {
    /// The tags and the main line as a record, in which no draw is automatic. A result that is not
    /// reached on the board becomes `resign`, or `offer` and `accept`.
    ///
    /// # Errors
    /// If a move is illegal, the tags give no position, or a tag is too long for a record.
    pub fn to_record(&self) -> Result<Record, WriteError> {
        let mut here = Place::<D> { position: self.start()?, plies: 0 };
        let no_game = || WriteError::Start("the position gives no game".into());
        let start = D::game(&here.position).ok_or_else(no_game)?;
        for ply in &self.main.plies {
            here = Place { position: write::step(&here, ply.mv, false)?.1, plies: here.plies + 1 };
        }
        let end = D::game(&here.position).ok_or_else(no_game)?;
        let ending = declarations(
            &end,
            Player((!here.turn().0).into()),
            self.result.or_tag::<D>(&self.tags),
        );
        let moves = self.main.plies.iter().filter_map(|ply| ply.mv.map(Event::Move));

        let mut record = Record::of(&start, moves.chain(ending));
        self.tags.iter().try_for_each(|(name, value)| record.set_tag(name, value))?;
        Ok(record)
    }

    /// A record's tags, moves and result. The tags that the format asks for are added.
    ///
    /// # Errors
    /// If the record is wrong, is of another game, or has options that the format cannot tell.
    pub fn from_record(record: &Record) -> Result<Self, WriteError> {
        let mut moves = Vec::new();
        let end = record.replay_with::<D::Game>(|_, event| {
            if let Event::Move(mv) = event {
                moves.push(mv);
            }
        })?;
        let mut tags: Tags = D::ROSTER.iter().copied().collect();
        record.tags().for_each(|(name, value)| tags.set(name, value));
        D::set_start(&record.start()?, &mut tags)?;

        let result = match end.places().as_deref() {
            Some([1, 1]) => Outcome::Draw,
            Some([first, ..]) => Outcome::Win(Player((*first != 1).into())),
            _ => Outcome::Unknown,
        };
        tags.set("Result", &result.to_string());
        Ok(Self { tags, main: moves.into_iter().collect(), result, ..Self::default() })
    }
}
