//! From the text of one hand to its record.

use alloc::{
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{Game, Player, Record, cards::CardSet, text};
use toml::de::DeTable;

use super::{
    action::{Action, Entry, refused},
    amount::Unit,
    cards::Dealt,
    code::CODES,
    error::{Fault, Placed},
    fields::Fields,
    notes::Notes,
    plain,
    replay::Replay,
    settle::Outcome,
    setup::{self, Reading, Setup},
    tags::{self, CHIP_UNIT_TAG, HUNDREDTH, UNKNOWN_STACKS_TAG, UNKNOWN_TAG},
};
use crate::{Phase, Poker, Rulings, rules::street::Draw};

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

/// One way of playing the actions.
struct Attempt {
    text: String,
    stand_ins: CardSet,
    /// How many actions were sound.
    reached: usize,
    hand: Hand,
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
            let attempt = Attempt::play(
                &setup,
                reading,
                &entries,
                &dealt,
                fault.is_none().then_some(&outcome),
            )
            .map_err(|error| (fields.offset, Fault::Setup(error)))?;
            let is_sound = attempt.hand.fault.is_none();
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
        let Some(Attempt { text, stand_ins, mut hand, .. }) = best else {
            return Ok(Self::default());
        };
        hand.fault = hand.fault.or(fault);

        let too_long = |error: philos_core::record::RecordError| Fault::Setup(error.to_string());
        let record =
            hand.record.insert(text.parse().map_err(|error| (fields.offset, too_long(error)))?);
        let unknown_stacks = Player::all(setup.stacks.len() as u8)
            .filter(|one| setup.stacks[one.index()].is_unknown());
        let own = [
            (!stand_ins.is_empty()).then(|| (UNKNOWN_TAG, spaced(stand_ins))),
            has_fraction.then(|| (CHIP_UNIT_TAG, HUNDREDTH.into())),
            unknown_stacks
                .clone()
                .next()
                .map(|_| (UNKNOWN_STACKS_TAG, text::join(unknown_stacks, " ").to_string())),
        ];
        tags::read(fields, record, notes);
        for (name, value) in own.into_iter().flatten() {
            record.set_tag(name, &value).map_err(|error| (fields.offset, too_long(error)))?;
        }
        Ok(hand)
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

impl Attempt {
    /// Plays the `entries`, and if they are all that the hand has, goes on to its `outcome`.
    fn play(
        setup: &Setup,
        reading: Reading,
        entries: &[Entry<'_>],
        dealt: &Dealt,
        outcome: Option<&Outcome<'_>>,
    ) -> Result<Self, String> {
        let game = Poker::new(setup.rules(reading)).map_err(|error| error.to_string())?;
        let mut text = String::with_capacity(256 + 16 * (entries.len() + dealt.cards.len()));
        text.push_str("philos 1\ngame poker\nrules");
        setup::write_options(game.rules(), &mut text);
        text.push('\n');

        let (mut replay, mut hand) =
            (Replay::new(game, text, reading.unit, dealt), Hand::default());
        let mut reached = 0;
        for Entry { at, text, action } in entries {
            if let Err(reason) = replay.act(action, &entries[reached + 1..]) {
                hand.fault = Some((*at, refused(text, reason)));
                break;
            }
            reached += 1;
        }
        if let Some(outcome) = outcome.filter(|_| hand.fault.is_none()) {
            hand.fault = finish(&mut replay, outcome, &mut hand).err();
        }
        Ok(Self { text: replay.text, stand_ins: replay.stand_ins, reached, hand })
    }
}

fn finish(replay: &mut Replay<'_>, outcome: &Outcome<'_>, hand: &mut Hand) -> Placed<()> {
    let at = outcome.fields.place("actions");
    let undealt = replay.undealt().map_err(|reason| (at, refused("d dh", reason)))?;
    if undealt > 0 {
        hand.notes.add(
            at,
            format_args!("the hand stops within a deal, and {undealt} of its cards are left out"),
        );
    }
    match replay.game.current().phase {
        Phase::Over => {}
        Phase::Showdown => {
            if let Err(fault) = outcome.settle(replay, &mut hand.notes) {
                hand.notes.add(at, outcome.report(&fault));
                hand.unsettled = Some((at, fault));
            }
        }
        _ => hand.notes.add(at, "the hand stops before its end, so it is not paid out"),
    }
    outcome.check_stacks(&replay.game, &mut hand.notes)
}
