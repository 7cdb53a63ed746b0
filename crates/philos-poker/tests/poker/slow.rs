//! The ranking of hands as the rules word it: try every five cards, and every card for a wild one.

use philos_poker::{Card, Category, Rank, Suit};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Slow {
    pub(crate) lowest: Rank,
    pub(crate) wild: Option<Rank>,
    pub(crate) skips: bool,
}

/// The category, and the ranks that decide within it.
pub(crate) type Worth = (Category, Vec<Rank>);

impl Slow {
    pub(crate) fn is_wild(self, card: Card) -> bool {
        card.is_joker() || card.rank() == self.wild
    }

    pub(crate) fn best(self, cards: &[Card]) -> Worth {
        if cards.len() == 5 {
            let plain = cards.iter().filter(|&&card| !self.is_wild(card));
            let mut plain =
                plain.map(|card| (card.rank().unwrap(), card.suit().unwrap())).collect();
            return self.filled(&mut plain, 4 * self.lowest.index()).unwrap();
        }
        (0..cards.len()).map(|i| self.best(&[&cards[..i], &cards[i + 1..]].concat())).max().unwrap()
    }

    /// The best that `cards` become when they are made up to five with cards from index `from` on.
    fn filled(self, cards: &mut Vec<(Rank, Suit)>, from: usize) -> Option<Worth> {
        if cards.len() == 5 {
            let worth = self.five(cards);
            let repeats = (0..5).any(|i| cards[..i].contains(&cards[i]));
            return (!repeats || worth.0 == Category::FiveOfAKind).then_some(worth);
        }
        let with = |index: usize| {
            cards.push((Rank::ALL[index / 4], Suit::ALL[index % 4]));
            let worth = self.filled(cards, index);
            cards.pop();
            worth
        };
        (from..52).filter_map(with).max()
    }

    fn five(self, cards: &[(Rank, Suit)]) -> Worth {
        let count = |rank: Rank| cards.iter().filter(|card| card.0 == rank).count();
        let mut ranks: Vec<_> = cards.iter().map(|card| card.0).collect();
        ranks.sort_by_key(|&rank| std::cmp::Reverse((count(rank), rank)));
        ranks.dedup();
        let falls_by = |ranks: &[Rank], step| {
            ranks.windows(2).all(|pair| pair[0].index() == pair[1].index() + step)
        };
        let flush = cards.iter().all(|card| card.1 == cards[0].1);
        let category = match (count(ranks[0]), ranks.len()) {
            (5, _) => Category::FiveOfAKind,
            (4, _) => Category::FourOfAKind,
            (3, 2) => Category::FullHouse,
            (3, _) => Category::ThreeOfAKind,
            (2, 3) => Category::TwoPair,
            (2, _) => Category::Pair,
            _ => {
                let low_ace = ranks[0] == Rank::Ace && ranks[4] == self.lowest;
                let straight = if flush { Category::StraightFlush } else { Category::Straight };
                if falls_by(&ranks, 1) {
                    return (straight, vec![ranks[0]]);
                } else if low_ace && falls_by(&ranks[1..], 1) {
                    return (straight, vec![ranks[1]]);
                } else if flush {
                    Category::Flush
                } else if self.skips && falls_by(&ranks, 2) {
                    return (Category::SkipStraight, vec![ranks[0]]);
                } else {
                    Category::HighCard
                }
            }
        };
        (category, ranks)
    }
}
