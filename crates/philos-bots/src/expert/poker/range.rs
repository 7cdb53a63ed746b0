//! The hands that one player may hold, weighted by how well they fit what that player did.

use alloc::vec::Vec;

use philos_core::{Player, Rng};
use philos_poker::{CardBag, DealingOrder, Exchange, Phase, Rules};

use super::{
    cards::{deal, joined, uniform, without},
    draws::{CLASSES, Sorted, draw_out},
    layout::Family,
    policy::Policy,
    round::Deed,
    situation::Situation,
};

/// The weight of a hand that drew another number of cards than is usual for it.
const ODD_DRAW: f32 = 0.04;

#[derive(Clone, Copy)]
pub(super) struct Holding {
    /// The face-down cards.
    pub(super) hidden: CardBag,
    pub(super) weight: f32,
    /// Whether it is a maniac's, so that the bets say nothing about it.
    is_maniacs: bool,
    /// The sum over its runouts of its squared place among all hands. The square favours draws.
    squares: f32,
    runouts: f32,
}

impl Holding {
    /// Counts a runout in which it beat this part of all hands.
    pub(super) fn note(&mut self, place: f32) {
        (self.squares, self.runouts) = (self.squares + place * place, self.runouts + 1.0);
    }

    pub(super) fn clear_score(&mut self) {
        (self.squares, self.runouts) = (0.0, 0.0);
    }

    fn score(&self) -> f32 {
        libm::sqrtf((self.squares + 0.003) / (self.runouts + 0.01))
    }
}

pub(super) struct Range {
    pub(super) player: Player,
    /// The face-up cards.
    pub(super) up: CardBag,
    /// Once a street's bets are read, the best come first. Their weights add up to 1.
    pub(super) holdings: Vec<Holding>,
    /// How far its equity was ahead of the others' when the street began.
    pub(super) edge: f32,
    /// How many draws it has yet to make.
    draws: u8,
}

impl Range {
    /// A sample of `count` holdings of `player`, before any card is dealt.
    pub(super) fn new(situation: &Situation, player: Player, count: usize) -> Self {
        let maniacs = (situation.round.ledger.accounts[player].maniac * count as f32) as usize;
        let holding = |index| Holding {
            hidden: CardBag::EMPTY,
            weight: 1.0 / count as f32,
            is_maniacs: index < maniacs,
            squares: 0.0,
            runouts: 0.0,
        };
        let (holdings, draws) =
            ((0..count).map(holding).collect(), situation.layout().draws_after(0));
        Self { player, up: CardBag::EMPTY, holdings, edge: 0.0, draws }
    }

    /// The hand with these `hidden` cards, and all that it gets from `stock` until the showdown.
    pub(super) fn complete(
        &self,
        situation: &Situation,
        hidden: CardBag,
        mut stock: CardBag,
        rng: &mut Rng,
    ) -> CardBag {
        let held = joined(hidden, self.up);
        let missing = situation.hand_size().saturating_sub(held.len());
        let held = joined(held, deal(&mut stock, missing, rng));
        draw_out(&situation.view.rules, held, self.draws, &mut stock, rng)
    }

    /// Indices of holdings that cut the range's part between `from` and `to` into `count` even parts.
    pub(super) fn spread(&self, from: f32, to: f32, count: usize) -> impl Iterator<Item = usize> {
        let (mut index, mut before) = (0, 0.0);
        (0..count).map(move |part| {
            let wanted = from + (to - from) * (part as f32 + 0.5) / count as f32;
            while index + 1 < self.holdings.len() && before + self.holdings[index].weight < wanted {
                (before, index) = (before + self.holdings[index].weight, index + 1);
            }
            index
        })
    }

    fn normalise(&mut self) {
        let sum: f32 = self.holdings.iter().map(|holding| holding.weight).sum();
        self.holdings.iter_mut().for_each(|holding| holding.weight /= sum);
    }

    /// Keeps at most `count` holdings, by systematic resampling.
    pub(super) fn thin(&mut self, count: usize) {
        let mut kept: Vec<(usize, Holding)> = Vec::new();
        for index in self.spread(0.0, 1.0, count) {
            match kept.last_mut() {
                Some((last, holding)) if *last == index => holding.weight += 1.0,
                _ => kept.push((index, Holding { weight: 1.0, ..self.holdings[index] })),
            }
        }
        self.holdings = kept.into_iter().map(|(_, holding)| holding).collect();
        self.normalise();
    }

    pub(super) fn mean_score(&self) -> f32 {
        self.holdings.iter().map(|holding| holding.weight * holding.score()).sum()
    }

    /// Gives each holding the cards of `street`.
    pub(super) fn deal(&mut self, situation: &Situation, street: u8, rng: &mut Rng) {
        let (view, layout) = (&situation.view, situation.layout());
        let hand = &view.hands[self.player];
        if view.phase == Phase::Showdown && hand.down.is_empty() {
            (self.up, self.draws) = (hand.up, 0);
            return;
        }
        let hidden = match layout.family {
            Family::Stud { down } => {
                self.up = first(hand.up, hand.up_order, usize::from(street) + 1);
                if street == view.street { hand.down.len() } else { down }
            }
            Family::Draw if street > 0 => return self.exchange(situation, street, rng),
            _ => layout.hand_size,
        };
        for holding in &mut self.holdings {
            let mut stock = without(situation.unseen, holding.hidden);
            let missing = hidden.saturating_sub(holding.hidden.len());
            holding.hidden = joined(holding.hidden, deal(&mut stock, missing, rng));
        }
    }

    /// Has each holding draw as many cards as its player did on `street`.
    fn exchange(&mut self, situation: &Situation, street: u8, rng: &mut Rng) {
        let (rules, trust) = (&situation.view.rules, situation.skill.reading);
        let mut deeds = situation.round.deeds(self.player, street);
        let Some(Deed::Draw(count)) = deeds.find(|deed| matches!(deed, Deed::Draw(_))) else {
            return;
        };
        self.up = situation.view.hands[self.player].up;
        let hidden = situation.layout().hand_size.saturating_sub(self.up.len());
        for holding in &mut self.holdings {
            let mut sorted = Sorted::new(rules, holding.hidden, self.draws);
            if sorted.count() != count && rules.exchange != Exchange::Open {
                holding.weight *= 1.0 - trust * (1.0 - ODD_DRAW);
                // Too few samples would stand pat, so most are improved until they do. The rest snow.
                let tries = if uniform(rng) < 0.85 * trust { 24 } else { 0 };
                for _ in 0..tries {
                    if sorted.count() <= count {
                        break;
                    }
                    let kept = sorted.keep(sorted.count());
                    let new = deal(&mut without(situation.unseen, kept), sorted.count(), rng);
                    let better = Sorted::new(rules, joined(kept, new), self.draws);
                    if better.count() >= count {
                        sorted = better;
                    }
                }
            }
            holding.hidden = sorted.keep(0);
        }
        // Without this, a few draws would leave all the weight on a handful of holdings.
        self.normalise();
        let total = self.holdings.len();
        let copy = |index: usize| Holding { weight: 1.0 / total as f32, ..self.holdings[index] };
        self.holdings = self.spread(0.0, 1.0, total).map(copy).collect();

        for holding in &mut self.holdings {
            let kept =
                Sorted::new(rules, holding.hidden, self.draws).keep(count.max(self.up.len()));
            let mut stock = without(situation.unseen, holding.hidden);
            holding.hidden = joined(kept, deal(&mut stock, hidden.saturating_sub(kept.len()), rng));
        }
        self.draws = self.draws.saturating_sub(1);
    }

    /// Has drawing hands of one class share their runouts, as a few each would hardly order them.
    fn pool_scores(&mut self, rules: &Rules) {
        let class = |holding: &Holding| Sorted::new(rules, holding.hidden, self.draws).class();
        let classes: Vec<_> = self.holdings.iter().map(class).collect();
        let drawing = self.holdings.iter_mut().zip(classes);
        let drawing: Vec<_> = drawing.filter_map(|(one, class)| Some((one, class?))).collect();
        let mut pools = [(0.0, 0.0); CLASSES];
        for (holding, class) in &drawing {
            pools[*class].0 += holding.squares;
            pools[*class].1 += holding.runouts;
        }
        for (holding, class) in drawing {
            holding.squares += pools[class].0;
            holding.runouts += pools[class].1;
        }
    }

    /// Sorts the holdings, and weighs them by their player's bets on `street`.
    pub(super) fn read(&mut self, situation: &Situation, street: u8) {
        let style = &situation.styles[self.player];
        if self.draws > 0 {
            self.pool_scores(&situation.view.rules);
        }
        // The bits of a positive number are in its order.
        self.holdings.sort_by_cached_key(|holding| !holding.score().to_bits());
        let is_read = |holding: &&mut Holding| !holding.is_maniacs;
        let part: f32 = self.holdings.iter_mut().filter(is_read).map(|one| one.weight).sum();
        let mut weights: Vec<f32> =
            self.holdings.iter_mut().filter(is_read).map(|one| one.weight / part).collect();
        for deed in situation.round.deeds(self.player, street) {
            let Deed::Bet(spot, action) = deed else { continue };
            let policy = Policy::new(&spot, style, self.edge, action.size(style));
            policy.narrow(action, situation.skill.reading, weights.iter_mut());
        }
        let read = self.holdings.iter_mut().filter(is_read).zip(weights);
        read.for_each(|(holding, weight)| holding.weight = part * weight);
        self.normalise();
    }
}

/// The first `count` of some face-up `cards`.
pub(super) fn first(cards: CardBag, order: DealingOrder, count: usize) -> CardBag {
    if order.iter().copied().collect::<CardBag>() == cards {
        order.iter().copied().take(count).collect()
    } else {
        cards.iter().take(count).collect()
    }
}
