use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Game, Record,
    cards::{CardSet, Pack},
};

use super::{
    amount::Unit,
    code::CODES,
    error::{Fault, MOST_BYTES, WriteError},
    hand::Hand,
    history::{History, Style},
    tags::{self, CHIP_UNIT_TAG, HUNDREDTH, MUCKED_TAG, UNKNOWN_STACKS_TAG, UNKNOWN_TAG},
};
use crate::{Poker, Rules, Rulings};

/// Each round of a record as a hand history. To put several in one `.phhs` file, head them `[1]`,
/// `[2]` and so on.
///
/// In each hand `p1` is on the dealer's left. A round that is not finished is written as far as it
/// goes. The cards in the tag [`UNKNOWN_TAG`] are written `??`, and a tag `finishing_stacks` that is
/// not true of the hand is corrected.
///
/// # Errors
/// If the record is wrong, PHH has no variant for its options, or PokerKit would play or pay a round
/// otherwise. A game with `rulings=pokerkit` is paid alike.
pub fn write(record: &Record) -> Result<Vec<String>, WriteError> {
    let start: Poker = record.start()?;
    let code = code_of(start.rules())?;
    let of_one_hand =
        |name| record.tag(name).filter(|_| start.rules().rounds == 1).unwrap_or_default();
    let players = |name| {
        let numbers = of_one_hand(name).split(' ').filter_map(|player| player.parse().ok());
        numbers.fold(0, |set, player: u32| set | 1u16.checked_shl(player).unwrap_or(0))
    };
    let style = Style {
        unknown: of_one_hand(UNKNOWN_TAG).parse().unwrap_or_default(),
        unit: if record.tag(CHIP_UNIT_TAG) == Some(HUNDREDTH) {
            Unit::Hundredth
        } else {
            Unit::Whole
        },
        unknown_stacks: players(UNKNOWN_STACKS_TAG),
        mucked: players(MUCKED_TAG),
    };

    let (mut game, mut history, mut hands) = (start.clone(), History::begin(&start), Vec::new());
    let shared_tags = tags::write(record, |_, _| None);
    let mut finish = |history: &History, is_only: bool| {
        let round = hands.len() as u32 + 1;
        let hand = Writer { history, code, style }.hand(record, &shared_tags, is_only);
        hand.map(|hand| hands.push(hand)).map_err(|reason| WriteError::Differs { round, reason })
    };
    for text in record.events() {
        // The record knows the line of an event that is wrong.
        let Ok(event) = game.parse(text) else {
            return Ok(record.replay::<Poker>().map(|_| Vec::new())?);
        };
        if history.points.is_some() {
            finish(&history, false)?;
            history = History::begin(&game);
        }
        history.note(&game, event);
        game.advance(event);
    }
    finish(&history, game.round() == u32::from(history.points.is_some()))?;
    Ok(hands)
}

fn code_of(rules: &Rules) -> Result<&'static str, WriteError> {
    let mut codes = CODES.iter().filter(|known| known.1 == rules.variant).peekable();
    codes.peek().ok_or(WriteError::Option("variant"))?;
    let code = codes.find(|known| known.2 == rules.betting).ok_or(WriteError::Option("betting"))?;
    let needed = [
        ("jokers", rules.jokers == 0),
        ("deck", rules.pack() == Pack::STANDARD || rules.description().deck.is_some()),
        ("wild", rules.wild.0.is_none()),
        ("skip-straights", !rules.skip_straights),
    ];
    needed
        .into_iter()
        .find(|need| !need.1)
        .map_or(Ok(code.0), |need| Err(WriteError::Option(need.0)))
}

#[derive(Clone, Copy)]
struct Writer<'a> {
    history: &'a History,
    code: &'static str,
    style: Style,
}

impl Writer<'_> {
    /// The hand with its tags, once it has been read back. Only the only hand of a `record` has those
    /// that go with its seats. Tags that misdescribe it give way, one kind after the other.
    fn hand(mut self, record: &Record, shared_tags: &str, is_only: bool) -> Result<String, String> {
        if let Some(objection) = self.history.objection {
            return Err(objection.into());
        } else if !is_only {
            return self.checked(shared_tags);
        }
        let with_tags = |writer: Self, are_true: bool| {
            let tags = tags::write(record, |name, value| match name {
                "finishing_stacks" if !are_true => {
                    Some(writer.history.stacks(writer.history.points.as_ref()?, writer.style))
                }
                "winnings" if !are_true => None,
                _ => Some(value.into()),
            });
            writer.checked(&tags)
        };
        with_tags(self, true).or_else(|_| with_tags(self, false)).or_else(|_| {
            self.style =
                Style { unknown: CardSet::EMPTY, unknown_stacks: 0, mucked: 0, ..self.style };
            with_tags(self, true).or_else(|_| with_tags(self, false))
        })
    }

    /// The hand with these `tags`, if it reads back by PokerKit's rulings with the same points.
    fn checked(self, tags: &str) -> Result<String, String> {
        let text = self.history.text(self.code, self.style) + tags;
        if text.len() + "[4294967295]\n\n".len() > MOST_BYTES {
            return Err(Fault::TooLarge.to_string());
        }
        let hand = Hand::read(&text, false, &[Rulings::PokerKit]);
        let record = match (hand.fault, hand.record) {
            (None, Some(record)) => record,
            (fault, _) => return Err(fault.map(|fault| fault.1.to_string()).unwrap_or_default()),
        };
        let game: Poker = record.replay().map_err(|error| error.to_string())?;
        let unit = if record.tag(CHIP_UNIT_TAG).is_some() { Unit::Hundredth } else { Unit::Whole };
        let in_hundredths = |points: &[i64], unit: Unit| -> Vec<i64> {
            points.iter().map(|points| points * unit.in_hundredths()).collect()
        };
        let read = game.last_round().map(|result| in_hundredths(&result.points, unit));
        let played =
            self.history.points.as_ref().map(|points| in_hundredths(points, self.style.unit));
        match (read, played) {
            (read, played) if read == played => Ok(text),
            (Some(_), Some(_)) => Err(format!("it would score {}", game.scores())),
            _ => Err("it would end at another point".into()),
        }
    }
}
