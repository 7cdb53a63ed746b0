//! From a hand's fields to the options of its game.

use alloc::string::String;
use core::fmt::Write;

use philos_core::{List, options::Each, text::Excerpt};

use super::{
    amount::{Amount, Unit},
    code::{self, CODES},
    error::{Fault, Placed},
    fields::{Amounts, Fields},
    notes::Notes,
};
use crate::{
    Bets, Blinds, DeadAntes, Exchange, MOST_PLAYERS, Reshuffle, Rules, Rulings, Structure, Variant,
    rules::{Description, Forced},
};

type Chips = List<u64, MOST_PLAYERS>;

/// The fields that are played with, but for the actions.
pub(super) struct Setup {
    pub(super) code: &'static str,
    pub(super) variant: Variant,
    pub(super) stacks: Amounts,
    /// From `p1`, heads-up too.
    antes: Amounts,
    blinds: Amounts,
    trims_antes: bool,
    bring_in: Amount,
    bet: Amount,
    big_bet: Amount,
}

/// What the fields leave open.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    pub(super) betting: Structure,
    pub(super) rulings: Rulings,
    pub(super) unit: Unit,
    pub(super) reshuffles: bool,
}

impl Setup {
    pub(super) fn read(fields: &Fields<'_>, notes: &mut Notes) -> Placed<Self> {
        let name = fields.get("variant").and_then(|field| field.value.string);
        let name = name.ok_or_else(|| fields.wrong("variant", "a string such as 'NT'"))?;
        let &(code, variant, _) = (CODES.iter().find(|known| known.0 == name))
            .ok_or_else(|| (fields.place("variant"), Fault::Variant(Excerpt::new(name))))?;
        let brings_in = variant.description(Exchange::Book).forced == Forced::BringIn;
        let (bet, big_bet) = match code::has_two_bets(code) {
            true => (fields.amount("small_bet")?, fields.amount("big_bet")?),
            false => (fields.amount("min_bet")?, Amount::default()),
        };
        let stacks = fields.stakes("starting_stacks", |stack| !stack.is_negative())?;
        let by_seat = |name, allowed| {
            let mut list = fields.stakes(name, allowed)?;
            if list.len() != stacks.len() {
                return Err(fields.wrong(name, "as long as `starting_stacks`"));
            } else if list.len() == 2 {
                list.reverse();
            }
            Ok(list)
        };
        let antes = by_seat("antes", Amount::is_plain)?;
        let (bring_in, blinds) = match brings_in {
            true => (fields.amount("bring_in")?, Amounts::new()),
            false => {
                (Amount::default(), by_seat("blinds_or_straddles", |blind| !blind.is_unknown())?)
            }
        };
        let trims_antes =
            match fields.get("ante_trimming_status").map(|field| &*field.value.written) {
                Some("true") => true,
                Some("false") | None => false,
                Some(_) => return Err(fields.wrong("ante_trimming_status", "true or false")),
            };
        for field in &fields.all {
            let is_unused = match field.name {
                "min_bet" => code::has_two_bets(code),
                "small_bet" | "big_bet" => !code::has_two_bets(code),
                "bring_in" => !brings_in,
                "blinds_or_straddles" => brings_in,
                _ => false,
            };
            if is_unused {
                let name = field.name;
                notes.add(
                    field.value.at,
                    format_args!("{code} has no `{name}`, so it is passed over"),
                );
            }
        }
        Ok(Self { code, variant, stacks, antes, blinds, trims_antes, bring_in, bet, big_bet })
    }

    pub(super) fn description(&self) -> &'static Description {
        self.variant.description(Exchange::Book)
    }

    pub(super) fn has_fraction(&self) -> bool {
        let lists =
            [&self.stacks[..], &self.antes, &self.blinds, &[self.bring_in, self.bet, self.big_bet]];
        lists.into_iter().flatten().any(|amount| amount.has_fraction())
    }

    /// The options of its game, which are still to be checked.
    pub(super) fn rules(&self, Reading { betting, rulings, unit, reshuffles }: Reading) -> Rules {
        let chips = |amounts: &[Amount], posted: bool| -> Chips {
            let of = |one: &Amount| if one.is_negative() == posted { one.chips(unit) } else { 0 };
            amounts.iter().map(of).collect()
        };
        let [bet, big_bet, bring_in] =
            [self.bet, self.big_bet, self.bring_in].map(|one| one.chips(unit));
        let (mut antes, mut others) = (chips(&self.antes, false), chips(&self.blinds, false));
        // The options list both from the small blind, which heads-up is the dealer.
        let (blinds, posting) = match others[..] {
            [big, small] if small <= big && big > 0 => {
                antes.reverse();
                (Blinds { small, big }, 2)
            }
            [small, big, _, ..] if small <= big && big > 0 => (Blinds { small, big }, 2),
            _ => (Blinds { small: 0, big: 0 }, 0),
        };
        let is_button = posting == 0 && others.iter().rev().skip(1).all(|&blind| blind == 0);
        let (ante, is_fixed) = (each(&antes), betting == Structure::FixedLimit);
        let book = Rules::default();
        Rules {
            players: self.stacks.len() as u8,
            variant: self.variant,
            betting,
            cap: if is_fixed { 0 } else { book.cap },
            stacks: each(&chips(&self.stacks, false)),
            ante,
            bet,
            blinds,
            deck: self.description().deck.unwrap_or(book.deck),
            rounds: 1,
            bring_in,
            big_bet: if big_bet == bet << u8::from(is_fixed) { 0 } else { big_bet },
            button_blind: if is_button { others.pop().unwrap_or(0) } else { 0 },
            straddles: Bets::new(&others[posting..]).unwrap_or_default(),
            posts: Bets::new(&chips(&self.blinds, true)).unwrap_or_default(),
            muck: true,
            dead_antes: match (self.trims_antes, ante.values()) {
                (true, [_, _, ..]) => DeadAntes::Never,
                (false, &[each]) if each > 0 => DeadAntes::Always,
                _ => DeadAntes::Unequal,
            },
            reshuffle: if reshuffles { Reshuffle::Always } else { Reshuffle::WhenShort },
            rulings,
            ..book
        }
    }
}

/// The amounts, or one for all if they are equal.
fn each(amounts: &[u64]) -> Each<u64, MOST_PLAYERS> {
    let differing = Each::new(amounts).filter(|_| amounts.iter().any(|&one| one != amounts[0]));
    differing.unwrap_or_else(|| Each::all(amounts.first().copied().unwrap_or(0)))
}

/// Appends a hand's options just as `Rules` would write them, which takes longer than the hand, and
/// tells where it has put the option `muck`.
pub(super) fn write_options(rules: &Rules, muck: &str, text: &mut String) -> usize {
    let Rules { bet, blinds, button_blind, betting, .. } = *rules;
    let brings_in = rules.description().forced == Forced::BringIn;
    let usual_bet = [blinds.big, button_blind].into_iter().find(|&big| big > 0).unwrap_or(2);
    let usual_blinds = if brings_in || button_blind > 0 { [0, 0] } else { [1, 2] };
    let mut options = Options(text);
    options.numbers("players", &[rules.players.into()], &[4]);
    options.word("variant", rules.variant, true);
    options.word("betting", betting, betting != rules.description().betting);
    options.numbers("cap", &[rules.cap.into()], &[4]);
    options.numbers("stacks", rules.stacks.values(), &[100]);
    options.numbers("ante", rules.ante.values(), &[brings_in.into()]);
    options.numbers("bet", &[bet], &[usual_bet]);
    options.numbers("blinds", &[blinds.small, blinds.big], &usual_blinds);
    options.word("rounds", "1", true);
    options.numbers("bring-in", &[rules.bring_in], &[if brings_in { bet / 2 } else { 0 }]);
    options.numbers("big-bet", &[rules.big_bet], &[0]);
    options.numbers("straddles", rules.straddles.amounts(), &[]);
    options.numbers("button-blind", &[button_blind], &[0]);
    options.numbers("posts", rules.posts.amounts(), &[]);
    let muck_at = options.0.len();
    options.0.push_str(muck);
    options.word("dead-antes", rules.dead_antes, rules.dead_antes != DeadAntes::Unequal);
    options.word("reshuffle", rules.reshuffle, rules.reshuffle != Reshuffle::WhenShort);
    options.word("rulings", rules.rulings, rules.rulings != Rulings::Standard);
    muck_at
}

/// Text to which options are added, each after a space. Writing to a `String` cannot fail.
struct Options<'a>(&'a mut String);

impl Options<'_> {
    fn word(&mut self, name: &str, value: impl core::fmt::Display, is_needed: bool) {
        if is_needed {
            self.0.extend([" ", name, "="]);
            let _ = write!(self.0, "{value}");
        }
    }

    fn numbers(&mut self, name: &str, numbers: &[u64], default: &[u64]) {
        if let Some((first, rest)) = numbers.split_first().filter(|_| numbers != default) {
            self.word(name, first, true);
            rest.iter().for_each(|number| _ = write!(self.0, ",{number}"));
        }
    }
}
