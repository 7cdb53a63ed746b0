//! From the text of one hand to its record.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{Player, Record, cards::CardSet, record::RecordError};
use toml::de::DeTable;

use super::{
    action::{Action, Entry, refused},
    amount::Unit,
    attempt::Attempt,
    cards::Dealt,
    code::CODES,
    error::{Fault, Placed},
    fields::Fields,
    notes::Notes,
    plain,
    settle::{Outcome, Players},
    setup::{Reading, Setup},
    tags::{self, CHIP_UNIT_TAG, HUNDREDTH, MUCKED_TAG, UNKNOWN_STACKS_TAG, UNKNOWN_TAG},
};
use crate::{Poker, Rulings, rules::street::Draw};

/// What comes of a hand's text. Places are bytes of that text.
#[derive(Default)]
pub(super) struct Hand {
    /// The game as far as it is sound.
    pub(super) record: Option<Record>,
    pub(super) fault: Option<(usize, Fault)>,
    /// Why its showdown is not settled.
    pub(super) unsettled: Option<(usize, Fault)>,
    pub(super) notes: Notes,
    /// Whether it has fields, but none that a hand must have.
    pub(super) is_preamble: bool,
}

impl Hand {
    /// Reads a hand by the first of these `rulings` under which it is sound.
    pub(super) fn read(source: &str, is_headed: bool, rulings: &[Rulings]) -> Self {
        let mut notes = Notes::default();
        let read = match plain::fields(source, is_headed) {
            Some(fields) => Self::of(&fields, rulings, &mut notes),
            None => DeTable::parse(source)
                .map_err(|error| {
                    (error.span().map_or(0, |span| span.start), Fault::Toml(error.message().into()))
                })
                .and_then(|root| {
                    Self::of(&Fields::of(source, root.get_ref(), is_headed), rulings, &mut notes)
                }),
        };
        let mut hand = read.unwrap_or_else(|fault| Self { fault: Some(fault), ..Self::default() });
        hand.notes.0.append(&mut notes.0);
        hand
    }

    fn of(fields: &Fields<'_>, rulings: &[Rulings], notes: &mut Notes) -> Placed<Self> {
        let setup = match Setup::read(fields, notes) {
            Err(fault) if !fields.all.iter().any(|field| tags::PLAYED.contains(&field.name)) => {
                return Ok(Self { fault: Some(fault), is_preamble: true, ..Self::default() });
            }
            setup => setup?,
        };
        let (mut entries, mut fault) = entries(fields, setup.stacks.len(), notes)?;
        let mut dealt = Dealt::default();
        if let Some(index) = dealt.follow(&entries, setup.variant.hand_size()) {
            let Entry { at, text, .. } = entries[index];
            fault =
                Some((at, refused(text, "these cards are too many, or are not the ones dealt")));
            entries.truncate(index);
        }
        let finishing_stacks = (fields.get("finishing_stacks"))
            .map(|_| fields.amounts("finishing_stacks", |stack| !stack.is_negative()))
            .transpose()
            .unwrap_or_else(|wrong| {
                fault.get_or_insert(wrong);
                None
            });
        let has_fraction = setup.has_fraction()
            || finishing_stacks.iter().flatten().any(|stack| stack.has_fraction())
            || (entries.iter()).any(
                |entry| matches!(entry.action, Action::BetOrRaise(_, to) if to.has_fraction()),
            );
        let unit = if has_fraction { Unit::Hundredth } else { Unit::Whole };
        // A dealer burns a card on each later street, and so runs short sooner than these rules.
        let (streets, last) = (setup.description().streets, setup.description().last_street());
        let reshuffles = (last.may_share || last.draw == Draw::Together)
            && dealt.cards.len() + streets.len() - 1 > CardSet::STANDARD.len();
        let outcome = Outcome {
            fields,
            finishing_stacks,
            starting_stacks: setup.stacks,
            said: dealt.said,
            unit,
        };

        let mut best = None::<Attempt>;
        let structures = CODES.iter().filter(|known| known.0 == setup.code).map(|known| known.2);
        for (&rulings, betting) in
            rulings.iter().flat_map(|one| structures.clone().map(move |other| (one, other)))
        {
            let reading = Reading { betting, rulings, unit, reshuffles };
            let attempt =
                Attempt::play(setup.rules(reading), &entries, &dealt, &outcome, fault.is_none())
                    .map_err(|error| (fields.offset, Fault::Setup(error)))?;
            let is_sound = attempt.fault.is_none();
            if is_sound || best.as_ref().is_none_or(|best| attempt.reached > best.reached) {
                best = Some(attempt);
            }
            if is_sound {
                if rulings == Rulings::Standard {
                    let message = "PokerKit would not play or pay this hand so; it is read by the standard rulings";
                    notes.add(fields.offset, message);
                }
                break;
            }
        }
        let Attempt {
            rules,
            text,
            stand_ins,
            mucked,
            unsettled,
            fault: first,
            notes: own_notes,
            ..
        } = best.unwrap_or_default();

        let refusal = |error: RecordError| (fields.offset, Fault::Setup(error.to_string()));
        let mut record = Record::__of_text::<Poker>(rules, text);
        let listed = |players: Players| (!players.is_empty()).then(|| players.to_string());
        let players = Player::all(setup.stacks.len() as u8);
        let own = [
            (UNKNOWN_TAG, (!stand_ins.is_empty()).then(|| spaced(stand_ins))),
            (MUCKED_TAG, listed(mucked)),
            (CHIP_UNIT_TAG, has_fraction.then(|| HUNDREDTH.into())),
            (
                UNKNOWN_STACKS_TAG,
                listed(players.filter(|one| setup.stacks[one.index()].is_unknown()).collect()),
            ),
        ];
        tags::read(fields, &mut record, notes);
        for (name, value) in own {
            value.map_or(Ok(()), |value| record.set_tag(name, &value)).map_err(refusal)?;
        }
        Ok(Self {
            record: Some(record),
            fault: first.or(fault),
            unsettled,
            notes: own_notes,
            is_preamble: false,
        })
    }
}

fn spaced(cards: CardSet) -> String {
    let mut text = String::with_capacity(3 * cards.len());
    for (rank, suit) in cards.iter().filter_map(|card| card.rank().zip(card.suit())) {
        text.extend([rank.to_char(), suit.to_char(), ' ']);
    }
    text
}

/// The actions up to the first that cannot be read, and what is wrong with that.
#[expect(clippy::type_complexity, reason = "it is used once")]
fn entries<'a>(
    fields: &Fields<'a>,
    players: usize,
    notes: &mut Notes,
) -> Placed<(Vec<Entry<'a>>, Option<(usize, Fault)>)> {
    let wrong = || fields.wrong("actions", "a list of strings");
    let items = fields.list("actions").ok_or_else(wrong)?;
    let mut entries = Vec::with_capacity(items.len());
    for item in items {
        let Some(text) = item.string else { return Ok((entries, Some((item.at, wrong().1)))) };
        match Action::read(text, players) {
            Ok((action, has_commentary)) => {
                if has_commentary {
                    notes.add(
                        item.at,
                        "a record has no place for an action's commentary, so it is left out",
                    );
                }
                entries.push(Entry { at: item.at, text, action });
            }
            Err(fault) => return Ok((entries, Some((item.at, fault)))),
        }
    }
    Ok((entries, None))
}
