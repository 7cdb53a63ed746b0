//! The choices in a turn of Mau-Mau, and their features.

use philos_maumau::{Jack, Phase, Scoring};

use super::round::{Action, Round, of_suit, penalty};
use crate::information_set::{Judge, bits, count, exp, of_rank, weights};

/// Where the features of laying a card, and of keeping a wild one back, begin.
const LAY: usize = 0;
const KEEP: usize = LAY + 26;
pub(super) const FEATURES: usize = KEEP + 5;

/// It attacks at once, saves the wild cards, and sheds its long suit and its dear cards.
pub(super) const PLAIN: [f32; FEATURES] =
    weights(&[(LAY, &[-0.05, 0.03, 0.03, 0.01, 0.001]), (KEEP, &[-0.2])]);

impl Round {
    /// Offers each of the `layable` cards, a wild one with each suit that it can name.
    #[inline]
    pub(super) fn offer_cards(&self, layable: u64, judge: &mut impl Judge<Action>) {
        let (hand, next) =
            (self.seats.hands[self.seats.mover], self.seats.after(self.seats.mover, self.reversed));
        let theirs = (self.unplayed.set & !hand.set | self.unplayed.twice) & !self.lacks[next];
        let their_size = f32::from(self.seats.sizes[next].max(1));
        let (density, urgency) = (-1.2 * their_size / (count(theirs) + 0.1), 1.0 / their_size);
        let nearness = 1.0 / f32::from(self.seats.size().max(2) - 1);
        let plays_again = f32::from(self.seats.after(next, self.reversed) == self.seats.mover);
        for card in bits(layable) {
            let rest = hand.set & !(1 << card) | hand.twice;
            let is = |special: u64| f32::from(special >> card & 1 == 1);
            let (is_wild, draws, skips) = (is(self.wild), is(self.draw_two), is(self.skip));
            let wishes = is_wild > 0.0 && self.rules.jack == Jack::Wish;
            let points =
                f32::from(penalty(card) * u8::from(self.rules.scoring == Scoring::Penalty));
            let (tame, same_rank) = (rest & !self.wild, if wishes { 0 } else { of_rank(card) });
            for suit in if wishes { 0..4 } else { card % 4..card % 4 + 1 } {
                let (in_suit, matching) = (count(tame & of_suit(suit)), of_suit(suit) | same_rank);
                let follows = f32::from(rest & (matching | self.wild) != 0);
                let answers = if draws + skips > 0.0 { same_rank } else { matching | self.wild };
                let unanswered = exp(density * count(theirs & answers));
                let blocks = unanswered * (1.0 - draws - skips);
                let (has_twin, has_suit) = (f32::from(rest & same_rank != 0), in_suit.min(1.0));
                let features = [
                    is_wild,
                    draws,
                    skips,
                    in_suit,
                    points,
                    urgency,
                    nearness,
                    plays_again,
                    points * urgency,
                    is_wild * nearness,
                    is_wild * urgency,
                    draws * urgency,
                    draws * unanswered,
                    skips * follows * plays_again,
                    follows,
                    unanswered,
                    has_suit,
                    has_twin,
                    blocks,
                    blocks * urgency,
                    f32::from(rest & self.wild != 0),
                    f32::from(rest & self.draw_two != 0),
                    f32::from(rest & self.skip != 0),
                    f32::from(rest & of_suit(suit) & self.draw_two != 0),
                    f32::from(rest & of_suit(suit) & self.skip != 0),
                    count(theirs & of_suit(suit)),
                ];
                judge.offer(Action::Lay { card, suit }, LAY, features);
            }
        }
        if layable & !self.wild == 0 && !self.must_lay() {
            let is_free = f32::from(self.phase != Phase::Play);
            judge.offer(Action::Decline, KEEP, [1.0, is_free, urgency, nearness, plays_again]);
        }
    }
}
