use core::ops::Index;

use philos_core::{Game, PerPlayer, Places, Player};

/// How each player stands: the share of the opponents that they can expect to finish ahead of,
/// with a tie as a half. For two players, that is 1 for a win, 0.5 for a draw and 0 for a loss.
///
/// ```
/// use philos_bots::Prospects;
/// use philos_core::Player;
///
/// let prospects = Prospects::from_points(2, 10.0, |player| [35.0, 25.0][player.index()]);
/// assert_eq!([prospects[Player(0)], prospects[Player(1)]], [0.75, 0.25]);
/// ```
#[derive(Clone, Copy, PartialEq, Debug)]
#[doc(alias("Utilities", "ValueVector", "WinProbability"))]
pub struct Prospects(PerPlayer<f32>);

impl Prospects {
    /// Asks `value` for each player in turn, and keeps it within 0 and 1. NaN counts as 0.
    ///
    /// # Panics
    /// Like the others here, with more than [`MOST_PLAYERS`](philos_core::MOST_PLAYERS).
    pub fn from_fn(players: u8, mut value: impl FnMut(Player) -> f32) -> Self {
        let bounded = |value: f32| if value > 0.0 { value.min(1.0) } else { 0.0 };
        Self(PerPlayer::from_fn(players, |player| bounded(value(player))))
    }

    /// From points of any kind, where a lead of `scale` makes a player the favourite by three to
    /// one. A greater lead always counts for more, however great it is. A lone player is measured
    /// against 0.
    pub fn from_points(players: u8, scale: f32, points: impl FnMut(Player) -> f32) -> Self {
        let points: PerPlayer<f32> = PerPlayer::from_fn(players, points);
        let ahead =
            |own: f32, other: f32| 0.5 + 0.5 * (own - other) / ((own - other).abs() + scale);
        match points[..] {
            [alone] => Self::from_fn(1, |_| ahead(alone, 0.0)),
            _ => Self::by_pairs(&points, ahead),
        }
    }

    /// The prospects of a game that has ended with these `places`.
    pub fn from_places(places: &Places) -> Self {
        Self::by_pairs(places, |own, other| 0.5 * f32::from(other.cmp(&own) as i8 + 1))
    }

    /// The prospects of `game`, if it is over. A partner is no opponent.
    pub(crate) fn at_the_end(game: &impl Game) -> Option<Self> {
        let places = game.places()?;
        Some(Self::from_fn(game.players(), |player| {
            let opponents =
                places.entries().filter(|&(other, _)| game.team(other) != game.team(player));
            let (count, halves) = opponents.fold((0u8, 0), |(count, halves), (_, place)| {
                (count + 1, halves + place.cmp(&places[player]) as i8 + 1)
            });
            0.5 * f32::from(halves) / f32::from(count.max(1))
        }))
    }

    fn by_pairs<T: Copy>(values: &PerPlayer<T>, ahead: impl Fn(T, T) -> f32) -> Self {
        let opponents = values.len().saturating_sub(1).max(1) as f32;
        Self::from_fn(values.len() as u8, |player| {
            let others = values.entries().filter(|&(other, _)| other != player);
            others.map(|(_, value)| ahead(values[player], value)).sum::<f32>() / opponents
        })
    }

    /// These prospects, moved by a `share` of the way to `other`.
    #[must_use]
    pub fn towards(mut self, other: &Self, share: f32) -> Self {
        for (own, other) in self.0.iter_mut().zip(other.0.iter()) {
            *own += (other - *own) * share;
        }
        self
    }

    /// These prospects, moved by a `share` of the way to even chances.
    pub(crate) fn faded(mut self, share: f32) -> Self {
        self.0.iter_mut().for_each(|own| *own += (0.5 - *own) * share);
        self
    }
}

impl Index<Player> for Prospects {
    type Output = f32;

    fn index(&self, player: Player) -> &f32 {
        &self.0[player]
    }
}
