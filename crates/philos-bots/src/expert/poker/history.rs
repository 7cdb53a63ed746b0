//! Following a game from its events alone.

use philos_core::{Event, List, Options, PerPlayer, Player, table::Actor};
use philos_poker::{
    CardBag, Chance, Declaration, Held, MOST_PLAYERS, Move, Phase, Rules, Seen, View,
};

use super::{
    cards::{is_in, joined},
    layout::{Family, Layout},
    ledger::Ledger,
    policy::{Action, Style},
    round::{self, Deed, Round},
    style::Habits,
};

/// What all can see of one player's cards.
#[derive(Clone, Copy, Default)]
struct Holder {
    held: usize,
    up: CardBag,
    exchanges: u8,
}

pub(super) struct History {
    rules: Rules,
    finished: u32,
    round: Round,
    holders: PerPlayer<Holder, MOST_PLAYERS>,
    board: usize,
    /// Who has got a first card, in order, until a round's first move tells that this is all.
    dealing: Option<List<Player, MOST_PLAYERS>>,
    habits: PerPlayer<Habits, MOST_PLAYERS>,
    /// The habits before this round. One good hand makes many bets, which are no habit.
    settled: PerPlayer<Habits, MOST_PLAYERS>,
}

impl History {
    /// The history of a game that began with `view`, unless that is plainly no view of a game.
    pub(super) fn new(view: &View) -> Option<Self> {
        let players = view.rules.players;
        let is_seated = [view.seats.len(), view.hands.len()] == [usize::from(players); 2]
            && view.player.0.max(view.dealer.0) < players;
        if view.rules.validate().is_err() || !is_seated {
            return None;
        }
        let exchanges = round::exchanges(view);
        let habits = PerPlayer::from_fn(players, |_| Habits::default());
        Some(Self {
            rules: view.rules,
            finished: view.rounds,
            round: Round::guess(view),
            holders: PerPlayer::from_fn(players, |player| {
                let hand = &view.hands[player];
                let held = hand.down.len() + hand.up.len();
                Holder { held, up: hand.up, exchanges: exchanges[player] }
            }),
            board: view.board.len(),
            dealing: None,
            habits,
            settled: habits,
        })
    }

    pub(super) fn observe(&mut self, actor: Actor, seen: &Seen) {
        let is_seated = |player: Player| player.0 < self.rules.players;
        match (actor, *seen) {
            (_, Event::Chance(Chance::Down(player, _))) if is_seated(player) => {
                self.deal_down(player)
            }
            (_, Event::Chance(Chance::Up(player, card))) if is_seated(player) => {
                self.holders[player].up.insert(card);
                self.deal(player);
            }
            (_, Event::Chance(Chance::Board(_))) => self.deal_board(),
            (Actor::Player(player), Event::Move(mv)) if is_seated(player) => {
                self.dealing = None;
                self.follow(player, mv);
            }
            (_, Event::Declaration(Declaration::Forfeit(forfeit)))
                if is_seated(forfeit.player()) =>
            {
                self.dealing = None;
                self.fold(forfeit.player());
            }
            _ => {}
        }
    }

    /// The round that was followed, with the chips of `view`, if that is where it led.
    pub(super) fn round_at(&self, view: &View) -> Option<Round> {
        let (followed, is_betting) = (&self.round.ledger, view.phase == Phase::Bet);
        let agrees = |(player, seat): (Player, philos_poker::Seat)| {
            let (account, hand) = (followed.accounts[player], &view.hands[player]);
            let is_alike = self.holders[player].held == hand.down.len() + hand.up.len()
                && (!is_betting || account.acted_at.is_some() == seat.acted_at.is_some());
            account.is_in == is_in(&seat) && (is_alike || !account.is_in)
        };
        let is_there = self.rules == view.rules
            && view.seats.entries().all(agrees)
            && (!is_betting || followed.street == view.street)
            && (!is_betting || followed.raises == 0 || followed.standing == view.betting.standing);
        is_there.then(|| {
            let mut ledger = Ledger::of(view);
            ledger.recall(followed);
            Round { ledger, ..self.round.clone() }
        })
    }

    pub(super) fn style(&self, player: Player) -> Style {
        self.settled.get(player.index()).map_or(Style::USUAL, Habits::style)
    }

    fn layout(&self) -> Layout {
        self.round.ledger.stakes.layout
    }

    fn deal_down(&mut self, player: Player) {
        let (ledger, layout) = (&self.round.ledger, self.layout());
        let shared = if matches!(layout.family, Family::Stud { .. }) { self.board } else { 0 };
        let is_over =
            self.dealing.is_none() && (ledger.count_in() < 2 || !ledger.accounts[player].is_in);
        if is_over || self.holders[player].held + shared >= layout.hand_size {
            self.finished = self.finished.saturating_add(1);
            self.settled = self.habits;
            self.holders.fill(Holder::default());
            (self.board, self.dealing) = (0, Some(List::new()));
        }
        if let Some(order) = self.dealing.as_mut().filter(|order| !order.contains(&player)) {
            order.push(player);
            self.round = Round::new(Ledger::dealt(&self.rules, self.finished, order));
        }
        self.deal(player);
    }

    fn deal(&mut self, player: Player) {
        self.holders[player].held += 1;
        if let Family::Stud { down } = self.layout().family {
            self.reach(self.holders[player].held.saturating_sub(down + 1));
        }
    }

    fn deal_board(&mut self) {
        self.board += 1;
        match self.layout().family {
            Family::Community => self.reach(self.board.saturating_sub(2).max(1)),
            Family::Stud { .. } => self.reach(usize::MAX),
            Family::Draw => {}
        }
    }

    fn reach(&mut self, street: usize) {
        let street = street.min(usize::from(self.layout().streets) - 1) as u8;
        if street > self.round.ledger.street {
            self.round.ledger.begin_street(street);
        }
    }

    fn fold(&mut self, player: Player) {
        self.round.ledger.fold(player);
        self.round.folded =
            joined(self.round.folded, core::mem::take(&mut self.holders[player].up));
    }

    fn follow(&mut self, player: Player, mv: Move<Held>) {
        let ledger = &self.round.ledger;
        match mv {
            Move::Fold if ledger.call(player) > 0 => self.bet(player, Action::Fold, 0),
            Move::Fold | Move::Muck => self.fold(player),
            Move::Check | Move::Call => self.bet(player, Action::Call, ledger.standing),
            Move::Bet(to) | Move::Raise(to) => {
                self.bet(player, Action::Raise(ledger.size(player, to)), to)
            }
            Move::BringIn => _ = self.round.ledger.bring_in(player),
            Move::Stand => self.exchange(player, 0),
            Move::Swap { give, .. } => self.exchange(player, give.len()),
            Move::Discard { cards, .. } => {
                self.holders[player].held = self.holders[player].held.saturating_sub(cards.len());
                self.exchange(player, cards.len());
            }
            _ => {}
        }
    }

    fn bet(&mut self, player: Player, action: Action, to: u64) {
        let spot = self.round.ledger.spot(player);
        self.habits[player].note(&spot, action);
        if action == Action::Fold {
            return self.fold(player);
        }
        self.round.note(player, Deed::Bet(spot, action));
        self.round.ledger.put(player, to);
    }

    fn exchange(&mut self, player: Player, count: usize) {
        let exchanges = &mut self.holders[player].exchanges;
        if *exchanges < self.round.ledger.stakes.layout.draws_after(0) {
            *exchanges += 1;
            self.reach(self.holders[player].exchanges.into());
            self.round.note(player, Deed::Draw(count));
        }
    }
}

#[cfg(test)]
mod tests {
    use philos_core::{Game, Rng, Turn, Viewer};
    use philos_poker::Poker;

    use super::*;

    #[test]
    fn events_alone_tell_the_street_the_players_and_the_pot() {
        for options in [
            "variant=holdem players=2",
            "variant=holdem players=5 straddles=4 ante=0,2,0,0,0",
            "variant=holdem players=3 levels=2:1/2,3/6/1 muck=on",
            "variant=short-deck players=4 button-blind=2 ante=1",
            "variant=draw players=4",
            "variant=draw players=3 exchange=open",
            "variant=draw players=2 exchange=none",
            "variant=stud players=3",
            "variant=razz players=8",
            "variant=triple-draw players=6",
        ] {
            let rules = alloc::format!("{options} stacks=1000000 rounds=20").parse().unwrap();
            let (mut game, mut rng) = (Poker::new(rules).unwrap(), Rng::new(3));
            let mut history = History::new(&game.view(Viewer::Public)).unwrap();
            loop {
                let event = match game.turn() {
                    Turn::Over => break,
                    Turn::Chance { outcomes } => {
                        Event::Chance(game.chance(rng.below(outcomes)).unwrap())
                    }
                    Turn::Player(seat) => {
                        let view = game.view(seat.into());
                        let round =
                            history.round_at(&view).unwrap_or_else(|| panic!("{options}: {view}"));
                        assert_eq!(
                            history.round.ledger.pot_for(seat),
                            round.ledger.pot_for(seat),
                            "{view}"
                        );
                        // Mostly a call, so that rounds last, and never all-in.
                        let (moves, place) =
                            (game.moves(), [0, 1, 1, 1, 1, 1, 1, 2][rng.below(8) as usize]);
                        Event::Move(moves[place.min(moves.len() - 1)])
                    }
                };
                history.observe(Actor::of(&game, event), &game.see(event, Viewer::Public));
                game.advance(event);
            }
        }
    }
}
