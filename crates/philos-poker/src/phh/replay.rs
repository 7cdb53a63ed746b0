//! Playing a hand's actions through.

use alloc::{format, string::ToString, vec, vec::Vec};

use philos_core::{
    Event, EventOf, Game, Player, Record, Viewer,
    cards::{Card, CardSet},
    text,
};

use super::{
    Fault, Placed, UNKNOWN_TAG,
    action::{Action, Cards, refused},
    antes,
    fields::Fields,
    tags,
};
use crate::{Chance, Hand, Move, Poker};

pub(super) fn record(fields: &Fields<'_>) -> Placed<Record> {
    let setup = |error: &dyn ToString| (fields.offset, Fault::Setup(error.to_string()));
    let start = Poker::new(fields.rules()?).map_err(|error| setup(&error))?;
    let read = |(at, text)| {
        Ok((at, text, Action::read(text, start.players()).map_err(|fault| (at, fault))?))
    };
    let actions: Vec<_> = fields.actions()?.into_iter().map(read).collect::<Placed<_>>()?;

    let mut replay = Replay {
        game: start.clone(),
        events: Vec::new(),
        deal: Deal::of(&actions, start.players())?,
    };
    for (at, text, action) in &actions {
        replay.act(action).map_err(|reason| (*at, refused(text, reason)))?;
    }
    replay.catch_up(None).map_err(|reason| (fields.place("actions"), refused("d dh", reason)))?;
    if replay.deal.holes.iter().any(|left| !left.is_empty()) {
        return Err((
            fields.place("actions"),
            refused("d dh", "a player is not dealt their cards"),
        ));
    }
    check_payout(fields, &replay)?;

    let mut record = Record::new(&start, replay.events).map_err(|error| setup(&error))?;
    let stand_ins = (!replay.deal.stand_ins.is_empty()).then(|| replay.deal.stand_ins.to_string());
    for (name, value) in tags::read(fields)
        .iter()
        .map(|tag| (tag.0.as_str(), tag.1.as_str()))
        .chain(stand_ins.as_deref().map(|cards| (UNKNOWN_TAG, cards)))
    {
        record.set_tag(name, value).map_err(|error| setup(&error))?;
    }
    Ok(record)
}

fn check_payout(fields: &Fields<'_>, replay: &Replay) -> Placed<()> {
    let (view, trimmed) = (replay.game.view(Viewer::All), fields.trims_antes()?);
    let stand_ins = replay.deal.stand_ins;
    if let Some(result) = &view.last_round {
        for (player, shown) in result.shown.entries() {
            let known = |shown: crate::Shown| !shown.cards.distinct().intersects(stand_ins);
            if shown.is_some() && result.board.distinct().intersects(stand_ins) {
                return Err((fields.place("actions"), Fault::UnknownBoard));
            }
            if result.payouts[player] > 0
                && shown.is_some_and(|shown| !known(shown) || replay.deal.mucked[player.index()])
            {
                return Err((fields.place("actions"), Fault::UnshownWinner(player.0 + 1)));
            }
        }
        if !antes::pays_alike(&view.rules, trimmed, result) {
            return Err((fields.place("ante_trimming_status"), Fault::AnteTrimming));
        }
    }
    let stacks = || view.seats.iter().map(|seat| seat.stack);
    if fields.table.contains_key("finishing_stacks")
        && !fields.amounts("finishing_stacks")?.into_iter().eq(stacks())
    {
        return Err((
            fields.place("finishing_stacks"),
            Fault::FinishingStacks(text::join(stacks(), ", ").to_string()),
        ));
    }
    Ok(())
}

/// Every card of the hand, with the unknown ones filled in.
struct Deal {
    /// Those still to be dealt to each player, and to the board; the next one last.
    holes: Vec<Vec<Card>>,
    board: Vec<Card>,
    stand_ins: CardSet,
    mucked: Vec<bool>,
}

impl Deal {
    fn of(actions: &[(usize, &str, Action)], players: u8) -> Placed<Self> {
        let (mut holes, mut board) = (vec![Cards::new(); players.into()], Cards::new());
        let mut mucked = vec![false; players.into()];
        for (at, text, action) in actions {
            let fits = match action {
                Action::Hole(to, cards) => {
                    holes[to.index()].extend(cards);
                    holes[to.index()].len() <= 2
                }
                Action::Board(cards) => {
                    board.extend(cards);
                    board.len() <= 5
                }
                Action::Show(by, cards) => cards.iter().flatten().all(|&card| {
                    let hole = &mut holes[by.index()];
                    hole.contains(&Some(card))
                        || hole
                            .iter_mut()
                            .find(|place| place.is_none())
                            .map(|place| *place = Some(card))
                            .is_some()
                }),
                Action::Muck(by) => {
                    mucked[by.index()] = true;
                    true
                }
                _ => true,
            };
            if !fits {
                return Err((
                    *at,
                    refused(text, "these cards are too many, or are not the ones dealt"),
                ));
            }
        }

        let known: CardSet = holes.iter().flatten().chain(&board).flatten().copied().collect();
        let mut unused = CardSet::STANDARD - known;
        let mut fill = |cards: &mut Cards, with: &[Card]| {
            let mut weakest = weakest(cards, with, unused).into_iter();
            let filled: Vec<_> =
                cards.iter().rev().filter_map(|card| card.or_else(|| weakest.next())).collect();
            unused -= filled.iter().copied().collect();
            filled
        };
        let board = fill(&mut board, &[]);
        // Those who fold take what is left after those who may have to lose a showdown.
        let folds = |seat: usize| {
            actions
                .iter()
                .any(|(.., action)| matches!(action, Action::Fold(by) if by.index() == seat))
        };
        let mut order: Vec<_> = (0..holes.len()).collect();
        order.sort_by_key(|&seat| folds(seat));
        let mut filled = vec![Vec::new(); holes.len()];
        order.into_iter().for_each(|seat| filled[seat] = fill(&mut holes[seat], &board));
        Ok(Self { holes: filled, board, stand_ins: CardSet::STANDARD - known - unused, mucked })
    }
}

/// Cards from `unused` for the unknown ones among `cards`: those that make least of a whole `board`.
fn weakest(cards: &Cards, board: &[Card], unused: CardSet) -> Vec<Card> {
    let missing = cards.iter().filter(|card| card.is_none()).count();
    let known: CardSet = cards.iter().flatten().chain(board).copied().collect();
    if missing == 0 || board.len() < 5 || known.contains(Card::JOKER) {
        return unused.iter().take(missing).collect();
    }
    let choices = unused.iter().flat_map(|a| unused.iter().map(move |b| CardSet::of(a) | b.into()));
    let value = |more: &CardSet| Hand::from_iter(known | *more).value();
    choices
        .filter(|more| more.len() == missing)
        .min_by_key(value)
        .unwrap_or_default()
        .iter()
        .collect()
}

struct Replay {
    game: Poker,
    events: Vec<EventOf<Poker>>,
    deal: Deal,
}

/// Why an action is refused.
type Step = Result<(), alloc::string::String>;

impl Replay {
    fn apply(&mut self, event: EventOf<Poker>) -> Step {
        self.game = self.game.apply(event).map_err(|illegal| illegal.to_string())?;
        self.events.push(event);
        Ok(())
    }

    /// Deals the hole cards one at a time, and makes the checks that are forced and so may be
    /// missing, unless the `next` to act is about to make one.
    fn catch_up(&mut self, next: Option<Player>) -> Step {
        loop {
            let event = match self.game.chance(0) {
                Some(Chance::Down(to, _)) => self.deal.holes[to.index()]
                    .pop()
                    .map(|card| Event::Chance(Chance::Down(to, card))),
                _ => (self.game.moves()[..] == [Move::Check] && self.game.turn().player() != next)
                    .then_some(Event::Move(Move::Check)),
            };
            let Some(event) = event else { return Ok(()) };
            self.apply(event)?;
        }
    }

    fn act(&mut self, action: &Action) -> Step {
        let by = match *action {
            Action::Fold(by) | Action::CheckOrCall(by) | Action::BetOrRaise(by, _) => by,
            Action::Board(ref cards) => {
                self.catch_up(None)?;
                let dealt: Vec<_> = cards.iter().filter_map(|_| self.deal.board.pop()).collect();
                return dealt
                    .into_iter()
                    .try_for_each(|card| self.apply(Event::Chance(Chance::Board(card))));
            }
            // The first move or board card has had every hole card dealt.
            Action::Hole(..) if !self.events.is_empty() => {
                return Err("hole cards are dealt before the betting".into());
            }
            _ => return Ok(()),
        };
        self.catch_up(Some(by))?;
        if let Some(due) = self.game.turn().player().filter(|&due| due != by) {
            return Err(format!("it is p{}'s turn", due.0 + 1));
        }
        self.apply(Event::Move(match *action {
            Action::BetOrRaise(_, amount)
                if self.game.view(Viewer::Public).betting.standing == 0 =>
            {
                Move::Bet(amount)
            }
            Action::BetOrRaise(_, amount) => Move::Raise(amount),
            Action::Fold(_) => Move::Fold,
            _ if self.game.choices().is_some_and(|choices| choices.call > 0) => Move::Call,
            _ => Move::Check,
        }))
    }
}
