//! Dominoes as the information-set search sees it.

use philos_core::{Event, rounds::Limits};
use philos_dominoes::{
    Chance, Declaration, Dominoes, Drawing, Move, Rules, Scoring, Seen, Tile, View,
};

use super::{
    layout::Layout,
    policy,
    round::{Action, Round},
};
use crate::information_set::{
    Bag, INPUTS, Judge, Model, News, Points, Row, Seats, Standing, Steps, Unseen, decode,
};

impl Model for Round {
    type Game = Dominoes;
    type Action = Action;

    const PLAIN: &[f32] = &policy::PLAIN;
    const TRAINED: &[Row] = &decode::<{ INPUTS + policy::FEATURES }>(include_bytes!("weights.bin"));
    const MEMORY: usize = 64;
    const ACTIONS_PER_UNIT: u32 = 100;
    const BUDGET: u32 = 1200;
    #[cfg(feature = "train")]
    const TRAINING: &[&str] = &[
        "",
        "scoring=fives draw=until spinner=on",
        "",
        "players=4 teams=on",
        "",
        "players=3 draw=until",
        "",
        "scoring=penalty",
        "",
        "scoring=penalty play-on=off",
        "",
        "set=9 hand=10",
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
            lacked: [0; 4],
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
        self.offer_tiles(judge);
    }

    #[inline]
    fn play(&mut self, action: Action) {
        let mover = self.seats.mover;
        if action == Action::Stuck {
            self.lacked[mover] |= self.layout.fitting();
        }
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
                (self.lacks, self.lacked) = ([0; 4], [0; 4]);
                (self.scored, self.has_drawn) = ([0; 4], false);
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
            (self.lacks, self.lacked) = (followed.lacks, followed.lacked);
        }
    }
}
