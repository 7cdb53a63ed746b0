//! A round of dominoes for the information-set search.

use philos_core::{Event, rounds::Limits};
use philos_dominoes::{
    Chance, Declaration, Dominoes, Drawing, Move, Rules, Scoring, Seen, Tile, View,
};

use super::layout::{Layout, SHOWING, halves};
use crate::information_set::{
    Bag, Judge, Model, News, Points, Seats, Standing, Steps, Unseen, bits, decode, exp, weights,
};

const FEATURES: usize = 18;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Lay {
        tile: u8,
        end: u8,
    },
    /// Drawing or passing, whichever is due.
    Stuck,
}

#[derive(Clone, Copy)]
pub(crate) struct Round {
    seats: Seats,
    rules: Rules,
    layout: Layout,
    /// The tiles that are not on the table.
    unplayed: u64,
    /// The tiles that each player has shown to be without.
    lacks: [u64; 4],
    has_drawn: bool,
    /// What has been scored in the round, and what would reach the target.
    scored: [i32; 4],
    to_target: [i32; 4],
    /// Who has ended the round by a tile.
    finisher: Option<usize>,
}

impl Round {
    fn are_allied(&self, one: usize, other: usize) -> bool {
        one == other || self.rules.teams && one ^ other == 2
    }

    fn can_draw(&self) -> bool {
        self.rules.scoring != Scoring::Penalty && self.seats.stock > 0
    }

    /// The next player who has tiles.
    #[inline]
    fn next(&self) -> usize {
        let mut next = self.seats.after(self.seats.mover, false);
        for _ in 1..self.seats.players {
            if self.seats.sizes[next] > 0 {
                break;
            }
            next = self.seats.after(next, false);
        }
        next
    }

    #[inline]
    fn lay(&mut self, tile: u8, end: u8) {
        let mover = self.seats.mover;
        self.seats.give_up(1 << tile, 1);
        self.unplayed &= !(1 << tile);
        let points = self.layout.lay(tile, end);
        if points > 0 {
            self.scored[mover] += points;
            self.scored[mover ^ 2] += if self.rules.teams { points } else { 0 };
        }
        let plays_on = self.rules.scoring == Scoring::Penalty && self.rules.play_on;
        if self.seats.size() == 0 && !plays_on || self.scored[mover] >= self.to_target[mover] {
            self.finisher = Some(mover);
        }
        (self.seats.mover, self.has_drawn) = (self.next(), false);
    }

    /// What the hands score at the end of the round.
    fn count(&self) -> Points {
        let (mut points, mut pips) = (Points::default(), [0; 4]);
        points[..4].copy_from_slice(&self.scored);
        if self.finisher.is_some_and(|seat| self.scored[seat] >= self.to_target[seat]) {
            return points;
        }
        for seat in self.seats.playing() {
            let tiles = bits(self.seats.hands[seat].set).map(halves);
            pips[seat] = tiles.map(|[high, low]| i32::from(high + low)).sum();
        }
        let weight = |seat: usize| pips[seat] + if self.rules.teams { pips[seat ^ 2] } else { 0 };
        let is_lightest = |&seat: &usize| {
            self.seats
                .playing()
                .all(|other| self.are_allied(seat, other) || weight(seat) < weight(other))
        };
        let winner = self.finisher.or_else(|| self.seats.playing().find(is_lightest));
        for seat in self.seats.playing() {
            let others = pips.iter().sum::<i32>() - weight(seat);
            points[seat] += match self.rules.scoring {
                Scoring::Penalty => -weight(seat),
                _ if winner.is_none_or(|winner| !self.are_allied(winner, seat)) => 0,
                Scoring::Fives => (others + 2) / 5 * 5,
                _ => others,
            };
        }
        points
    }

    #[inline]
    fn features(&self, tile: u8, end: u8, next: usize) -> [f32; FEATURES] {
        let count = |tiles: u64| tiles.count_ones() as f32;
        let (hand, mut layout) = (self.seats.hand(), self.layout);
        let (rest, points) = (hand & !(1 << tile), layout.lay(tile, end));
        let ([high, low], fitting) = (halves(tile), layout.fitting());
        let (pips, is_double) = (f32::from(high + low), f32::from(high == low));
        let opened = SHOWING[usize::from(layout.open(end))];
        let unseen = self.unplayed & !hand;
        let (theirs, their_size) =
            (unseen & !self.lacks[next], f32::from(self.seats.sizes[next].max(1)));
        let answers = count(theirs & fitting);
        let blocks = exp(-1.3 * their_size * answers / (count(theirs) + 0.1));
        let (urgency, nearness) = (1.0 / their_size, 1.0 / f32::from(self.seats.size().max(2) - 1));
        let is_lost = |number: u8| f32::from(rest & SHOWING[usize::from(number)] == 0);
        let numbers_lost = is_lost(high) + is_lost(low) * (1.0 - is_double);
        let (follow_ups, is_stuck) = (count(rest & fitting), f32::from(rest & fitting == 0));
        let partner_lacks = if self.rules.teams { self.lacks[self.seats.mover ^ 2] } else { 0 };
        let keeps_double = f32::from(rest & opened & Layout::DOUBLES != 0);
        [
            pips,
            is_double,
            points as f32,
            pips * urgency,
            is_double * nearness,
            follow_ups,
            follow_ups * nearness,
            is_stuck,
            is_stuck * nearness,
            f32::from(rest & opened != 0),
            keeps_double,
            numbers_lost,
            numbers_lost * nearness,
            answers,
            blocks,
            blocks * urgency,
            blocks * (1.0 - is_stuck),
            f32::from(opened & !partner_lacks == 0),
        ]
    }
}

impl Model for Round {
    type Game = Dominoes;
    type Action = Action;

    /// Heavy tiles, doubles and tiles that score.
    const PLAIN: &[f32] = &weights::<FEATURES>(&[(0, &[0.005, 0.03, 0.01])]);
    const TRAINED: &[f32] = &decode::<FEATURES>(include_bytes!("weights.bin"));
    const MEMORY: usize = 64;
    const ACTIONS_PER_UNIT: u32 = 100;
    const BUDGET: u32 = 600;
    #[cfg(feature = "train")]
    const TRAINING: &[&str] = &[
        "",
        "scoring=fives spinner=on",
        "",
        "players=4 teams=on",
        "",
        "players=3 draw=until",
        "",
        "scoring=penalty",
    ];

    fn new(view: &View) -> Self {
        let hands = view.hands.iter().map(|hand| (Bag::of(hand.known.bits()), hand.len()));
        let arms = view.spinner.iter().flat_map(|spinner| spinner.up.iter().chain(&spinner.down));
        let laid = view.line.iter().chain(arms.filter(|_| view.rules.spinner));
        let to_target = |seat: usize| match view.tally.totals.get(seat) {
            Some(&total) if view.rules.target > 0 && view.rules.scoring == Scoring::Fives => {
                i64::from(view.rules.target).saturating_sub(total).clamp(1, i32::MAX.into()) as i32
            }
            _ => i32::MAX,
        };
        let stock = view.boneyard.len() + view.lots.len();
        Self {
            seats: Seats::new(hands, view.player, stock).without(&view.dropouts),
            rules: view.rules,
            layout: Layout::of(view),
            unplayed: laid.fold(view.rules.set.tiles().bits(), |rest, laid| {
                rest & !(1 << laid.tile().index())
            }),
            lacks: [0; 4],
            has_drawn: view.phase == philos_dominoes::Phase::Drawn,
            scored: [0; 4],
            to_target: core::array::from_fn(to_target),
            finisher: None,
        }
    }

    fn unseen(view: &View) -> Unseen {
        let known = view.hands.iter().fold(0, |all, hand| all | hand.known.bits());
        Unseen { cards: Bag::of(Self::new(view).unplayed & !known), in_stock: u64::MAX }
    }

    fn standing(view: &View) -> Standing {
        let Rules { rounds, target, teams, set, scoring, .. } = view.rules;
        let spread = if scoring == Scoring::Fives { 30.0 } else { 18.0 };
        let spread = spread * if set.tiles().len() > 28 { 1.8 } else { 1.0 };
        Standing::new(&Self::new(view).seats, &view.tally, Limits { rounds, target }, teams, spread)
    }

    fn seats(&self) -> &Seats {
        &self.seats
    }

    fn seats_mut(&mut self) -> &mut Seats {
        &mut self.seats
    }

    fn steps(&self, mv: Move) -> Steps<Action> {
        let end = match mv {
            Move::Lay(end, _) => end as u8,
            Move::Branch(arm, _) => 2 + arm as u8,
            _ => 0,
        };
        let lay =
            |tile: Tile| Action::Lay { tile: tile.index() as u8, end: self.layout.first_like(end) };
        (None, mv.tile().map_or(Action::Stuck, lay))
    }

    #[inline]
    fn offer(&self, judge: &mut impl Judge<Action>) {
        let playable = self.seats.hand() & self.layout.fitting();
        if playable == 0 {
            return judge.offer_bare(Action::Stuck);
        }
        let choices = self.layout.places(playable);
        let mut filled = (0..).zip(choices).filter(|&(_, tiles)| tiles != 0);
        if let (true, Some((end, _)), None) =
            (playable.is_power_of_two(), filled.next(), filled.next())
        {
            return judge.offer_bare(Action::Lay { tile: playable.trailing_zeros() as u8, end });
        }
        let next = self.next();
        for (end, tiles) in (0..).zip(choices) {
            for tile in bits(tiles) {
                judge.offer(Action::Lay { tile, end }, 0, self.features(tile, end, next));
            }
        }
    }

    #[inline]
    fn play(&mut self, action: Action) {
        let mover = self.seats.mover;
        match action {
            Action::Lay { tile, end } => self.lay(tile, end),
            Action::Stuck if self.can_draw() && !self.has_drawn => {
                self.lacks[mover] = self.layout.fitting();
                (self.seats.owed, self.has_drawn) = ((mover, 1), self.rules.draw == Drawing::One);
            }
            Action::Stuck => {
                self.lacks[mover] |= self.layout.fitting();
                (self.seats.mover, self.has_drawn) = (self.next(), false);
            }
        }
    }

    fn gives(action: Action) -> u64 {
        if let Action::Lay { tile, .. } = action { 1 << tile } else { 0 }
    }

    #[inline]
    fn outcome(&self) -> Option<Points> {
        let held = || self.seats.playing().fold(0, |all, seat| all | self.seats.hands[seat].set);
        let is_blocked = || !self.can_draw() && held() & self.layout.fitting() == 0;
        (self.finisher.is_some() || is_blocked()).then(|| self.count())
    }

    fn hear(&mut self, seen: &Seen) -> News<Move> {
        match *seen {
            Event::Move(mv) => News::Move(mv),
            Event::Chance(Chance::Deal(to, _))
                if self.seats.owed.1 > 0 || self.layout.is_empty() =>
            {
                News::Card(to)
            }
            Event::Chance(Chance::Deal(to, _)) => {
                let tiles = self.rules.set.tiles();
                self.seats = self.seats.redealt(0, tiles.len() as u8 - 1);
                self.seats.receive(to.index() % self.seats.players, 0);
                (self.layout, self.unplayed) = (Layout::new(&self.rules), tiles.bits());
                (self.lacks, self.scored, self.has_drawn) = ([0; 4], [0; 4], false);
                News::NewRound
            }
            Event::Declaration(Declaration::Forfeit(forfeit)) => {
                let leaver = forfeit.player();
                if leaver.index() == self.seats.mover {
                    (self.seats.owed, self.has_drawn) = ((0, 0), false);
                }
                self.seats.leave(leaver);
                News::Nothing
            }
            _ => News::Nothing,
        }
    }

    fn misfits(&self, action: Action) -> u32 {
        match action {
            Action::Stuck => (self.seats.hand() & self.layout.fitting()).count_ones(),
            Action::Lay { .. } => 0,
        }
    }

    fn recall(&mut self, followed: &Self) {
        if followed.unplayed == self.unplayed {
            self.lacks = followed.lacks;
        }
    }
}
