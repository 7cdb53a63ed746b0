//! Between a tree and a record.

use alloc::{format, string::ToString, vec::Vec};

use super::{Dialect, MOST_GAME_BYTES, Outcome, Tags, Tree, WriteError, place::Place};
use crate::{Event, EventOf, Game, Player, Record, Turn};

/// With its spaces and its share of the move numbers, no ply of so long a game has under six bytes.
const MAX_PLIES: usize = MOST_GAME_BYTES / 6;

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

impl<D: Dialect> Tree<D> {
    /// The tags and the main line as a record, in which no draw is automatic. A result that is not
    /// reached on the board becomes `resign`, or `offer` and `accept`. If the main line has a
    /// set-up, the record begins at the last one.
    ///
    /// # Errors
    /// If a move is illegal or null, the tags give no position, or a tag is too long for a record.
    pub fn to_record(&self) -> Result<Record, WriteError> {
        let mut here = Place::<D> { position: self.start()?, plies: 0 };
        let (mut start, mut moves) = (here.position, Vec::new());
        for ply in &self.main.plies {
            let next = here.after(ply, &self.tags)?;
            match ply.mv {
                Some(mv) => moves.push(Event::Move(mv)),
                None if next.plies > here.plies => return Err(WriteError::NullMove(here.number())),
                None => (start, moves) = (next.position, Vec::new()),
            }
            here = next;
        }
        let no_game = || WriteError::Start("the position gives no game".into());
        let start = D::game(&start).ok_or_else(no_game)?;
        let end = D::game(&here.position).ok_or_else(no_game)?;
        let result = self.settled_result();
        let ending = declarations(&end, Player((!here.turn().0).into()), result);

        let mut record = Record::of(&start, moves.into_iter().chain(ending));
        self.tags.iter().try_for_each(|(name, value)| record.set_tag(name, value))?;
        if self.tags.get("Result").is_some() && Outcome::of_tag::<D>(&self.tags) != result {
            record.set_tag("Result", &D::result_tag(result, &self.tags).to_string())?;
        }
        Ok(record)
    }

    /// A record's tags, moves and result. The tags that the format asks for are added.
    ///
    /// # Errors
    /// If the record is wrong, is of another game, has options that the format cannot tell, or has
    /// more moves than one game's text could hold.
    pub fn from_record(record: &Record) -> Result<Self, WriteError> {
        // A declaration has a space in it.
        if record.events().filter(|event| !event.contains(' ')).nth(MAX_PLIES).is_some() {
            return Err(WriteError::TooLarge);
        }
        let mut moves = Vec::new();
        let end = record.replay_with::<D::Game>(|_, event| {
            if let Event::Move(mv) = event {
                moves.push(mv);
            }
        })?;
        let mut tags: Tags = D::ROSTER.iter().copied().collect();
        record.tags().for_each(|(name, value)| tags.set(name, value));
        D::set_start(&record.start()?, &mut tags)?;

        let result = Outcome::of_game(&end);
        tags.set("Result", &D::result_tag(result, &tags).to_string());
        Ok(Self::read(Vec::new(), tags, moves.into_iter().collect(), result))
    }
}
