//! Playing a hand's actions through, up to the showdown.

use alloc::{
    format,
    string::{String, ToString},
};

use philos_core::{
    Event, EventOf, Game, List, Player,
    cards::{Card, CardBag, CardSet},
};

use super::{
    action::{Action, Entry},
    amount::Unit,
    cards::Dealt,
};
use crate::{Chance, Illegal, MOST_PLAYERS, Move, Phase, Place, Poker, canonical, round};

/// Why an action is refused.
type Step = Result<(), String>;

pub(super) struct Replay<'a> {
    pub(super) game: Poker,
    /// The text of the record.
    pub(super) text: String,
    pub(super) stand_ins: CardSet,
    unit: Unit,
    dealt: &'a Dealt,
    known: CardSet,
    /// Each card that the actions have named so far. It is `None` until its stand-in is chosen.
    cards: List<Option<Card>, 128>,
    discarded: usize,
    /// The numbers of the cards that wait to be dealt to each player, since a file gives a player
    /// several at once.
    waiting: [List<u8, 7>; MOST_PLAYERS],
    last_receiver: Player,
    has_mucked: [bool; MOST_PLAYERS],
}

/// Whether the player to move has nothing to call, and nobody to bet against. Other programs do not
/// ask for a move there.
pub(super) fn is_formality(game: &Poker) -> bool {
    game.current().phase == Phase::Bet
        && game.check(Event::Move(Move::Check)).is_ok()
        && game.check(Event::Move(Move::Raise(0))) == Err(Illegal::NobodyCanCall)
}

impl<'a> Replay<'a> {
    pub(super) fn new(game: Poker, text: String, unit: Unit, dealt: &'a Dealt) -> Self {
        Self {
            game,
            text,
            stand_ins: CardSet::EMPTY,
            unit,
            dealt,
            known: dealt.known(),
            cards: List::new(),
            discarded: 0,
            waiting: Default::default(),
            last_receiver: Player(0),
            has_mucked: [false; _],
        }
    }

    /// Plays `action`, which the `later` ones follow.
    pub(super) fn act(&mut self, action: &Action, later: &[Entry<'_>]) -> Step {
        if matches!(action, Action::Nothing) {
            return Ok(());
        }
        let bettor = action.bettor();
        while Some(self.game.current().player) != bettor && is_formality(&self.game) {
            self.apply(Event::Move(Move::Check))?;
        }
        let (by, mv) = match *action {
            Action::Hole(to, ref cards) => {
                if !matches!(self.game.current().due(), Some(Place::Down | Place::Up)) {
                    return Err(
                        "no player's card is due: each deal comes before the betting".into()
                    );
                }
                for _ in cards {
                    let number = self.name_next_card();
                    self.waiting[to.index()]
                        .try_push(number)
                        .map_err(|_| "these cards are too many")?;
                }
                self.last_receiver = to;
                return self.deal_waiting(later);
            }
            Action::Board(ref cards) => {
                self.check_dealt()?;
                return cards.iter().try_for_each(|_| {
                    let number = self.name_next_card();
                    let card = self.reveal(Some(number), later)?;
                    self.apply(Event::Chance(Chance::Board(card)))
                });
            }
            Action::Muck(by) => {
                self.has_mucked[by.index()] = true;
                return Ok(());
            }
            Action::Show(..) | Action::Nothing => return Ok(()),
            Action::Fold(by) => (by, Move::Fold),
            Action::BringIn(by) => (by, Move::BringIn),
            Action::CheckOrCall(by) => {
                let is_free = self.game.check(Event::Move(Move::Check)).is_ok();
                (by, if is_free { Move::Check } else { Move::Call })
            }
            Action::BetOrRaise(by, amount) => match self.game.current().betting.standing {
                0 => (by, Move::Bet(amount.chips(self.unit))),
                _ => (by, Move::Raise(amount.chips(self.unit))),
            },
            Action::Discard(by, ref cards) => {
                let numbers = &self.dealt.discards[self.discarded..][..cards.len()];
                self.discarded += cards.len();
                let cards: CardBag =
                    numbers.iter().filter_map(|&number| self.cards[usize::from(number)]).collect();
                (by, if numbers.is_empty() { Move::Stand } else { Move::discard(cards) })
            }
        };
        self.check_dealt()?;
        match self.game.turn().player() {
            Some(_) if self.game.current().phase == Phase::Showdown => {
                Err("the betting is over".into())
            }
            Some(due) if due != by => Err(format!("it is p{}'s turn", due.0 + 1)),
            _ if self.has_mucked[by.index()] => Err("that player has mucked".into()),
            _ => self.apply(Event::Move(mv)),
        }
    }

    /// After the last action: how many cards are left over because the hand stops within a deal.
    pub(super) fn undealt(&self) -> Result<usize, String> {
        let (round, left) =
            (self.game.current(), self.waiting.iter().map(|cards| cards.len()).sum());
        if left > 0 && (round.due().is_none() || round.player < self.last_receiver) {
            self.check_dealt()?;
        }
        Ok(left)
    }

    pub(super) fn apply(&mut self, event: EventOf<Poker>) -> Step {
        self.game.check(event).map_err(|illegal| self.explain(illegal))?;
        self.game.advance(event);
        canonical::write(event, &mut self.text);
        self.text.push('\n');
        Ok(())
    }

    fn explain(&self, illegal: Illegal) -> String {
        let has_amount = matches!(
            illegal,
            Illegal::TooLittle(_) | Illegal::OverLimit(_) | Illegal::BeyondStack(_)
        );
        match illegal {
            _ if has_amount && self.unit == Unit::Hundredth => format!("{illegal} hundredths"),
            Illegal::Common(philos_core::Refusal::MoveDue(due)) => {
                format!("it is p{}'s turn", due.0 + 1)
            }
            _ => illegal.to_string(),
        }
    }

    fn name_next_card(&mut self) -> u8 {
        self.cards.push(self.dealt.cards[self.cards.len()]);
        self.cards.len() as u8 - 1
    }

    /// Checks that the players have been dealt just the cards that they should have by now.
    fn check_dealt(&self) -> Step {
        let round = self.game.current();
        if matches!(round.due(), Some(Place::Down | Place::Up)) {
            return Err(format!(
                "p{} is not dealt their cards before the betting",
                round.player.0 + 1
            ));
        }
        match self.waiting.iter().position(|cards| !cards.is_empty()) {
            Some(index) => Err(format!("p{} is dealt too many cards", index + 1)),
            None => Ok(()),
        }
    }

    /// Deals one card at a time for as long as the actions have named it. A player who has mucked
    /// before the last cards gets stand-ins.
    fn deal_waiting(&mut self, later: &[Entry<'_>]) -> Step {
        while let Some(place @ (Place::Down | Place::Up)) = self.game.current().due() {
            let to = self.game.current().player;
            let number = self.waiting[to.index()].remove(0);
            if number.is_none() && !self.has_mucked[to.index()] {
                break;
            }
            let card = self.reveal(number, later)?;
            self.apply(Event::Chance(Chance::new(place, to, card)))?;
        }
        Ok(())
    }

    /// The card with that `number`, or a stand-in.
    fn reveal(&mut self, number: Option<u8>, later: &[Entry<'_>]) -> Result<Card, String> {
        if let Some(card) = number.and_then(|number| self.cards[usize::from(number)]) {
            return Ok(card);
        }
        let card = self.stand_in(later).ok_or("no card is left to stand in for `??`")?;
        self.stand_ins.insert(card);
        number.into_iter().for_each(|number| self.cards[usize::from(number)] = Some(card));
        Ok(card)
    }

    /// An unused card. If it is dealt face up, it has its player open only if the actions do.
    fn stand_in(&self, later: &[Entry<'_>]) -> Option<Card> {
        let (rules, round) = (self.game.rules(), self.game.current());
        let mut unused = (round.stock.distinct() - self.known).iter();
        if round.due() != Some(Place::Up) {
            return unused.next();
        }
        let opens = later.iter().find_map(|entry| entry.action.bettor()) == Some(round.player);
        let rule = rules.streets()[usize::from(round.street)].opener;
        let with =
            |card: Card| CardBag::from(round.hands[round.player].up.distinct() | card.into());
        unused.reduce(|first, second| {
            let showing = [(Player(0), with(first)), (Player(1), with(second))];
            let first_opens = round::opener(rules, rule, showing.into_iter()) == Some(Player(0));
            if first_opens == opens { first } else { second }
        })
    }
}
