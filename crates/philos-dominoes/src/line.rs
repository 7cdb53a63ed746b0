//! The tiles on the table: the line, and the arms of its spinner.

use philos_core::{
    List,
    tiles::{Tile, TileSet},
};

use crate::{Arm, End, MAX_TILES, Oriented, Spinner, chain::Chain};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Line {
    /// Both begin with the lead, and are closed before it.
    ends: [Chain; 2],
    /// Closed until the spinner is covered on both sides.
    arms: [Chain; 2],
    spinner: Option<Tile>,
}

impl Line {
    pub(crate) const EMPTY: Self =
        Self { ends: [Chain::CLOSED; 2], arms: [Chain::CLOSED; 2], spinner: None };

    /// Lays the first tile of an empty line.
    #[inline]
    pub(crate) fn begin(&mut self, tile: Tile) {
        for (end, inner, outer) in
            [(End::Left, tile.low(), tile.high()), (End::Right, tile.high(), tile.low())]
        {
            self.extend(end, inner);
            self.extend(end, outer);
        }
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.ends[0].is_closed()
    }

    /// The number that an end shows, once there is a lead.
    #[inline]
    pub(crate) fn open(&self, end: End) -> u8 {
        self.ends[end as usize].open()
    }

    /// The numbers that the arms show, once they are open.
    #[inline]
    pub(crate) fn open_arms(&self) -> Option<[u8; 2]> {
        (!self.arms[0].is_closed()).then(|| [self.arms[0].open(), self.arms[1].open()])
    }

    pub(crate) fn spinner_tile(&self) -> Option<Tile> {
        self.spinner
    }

    /// The members of `tiles` that may be laid: before the lead, all.
    #[inline]
    pub(crate) fn fitting(&self, tiles: TileSet) -> TileSet {
        if self.is_empty() {
            return tiles;
        }
        let showing = |[one, other]: [u8; 2]| tiles.showing(one) | tiles.showing(other);
        showing([self.open(End::Left), self.open(End::Right)])
            | self.open_arms().map_or(TileSet::EMPTY, showing)
    }

    /// Adds the tile that leaves this `end` showing `open`.
    #[inline]
    pub(crate) fn extend(&mut self, end: End, open: u8) {
        self.ends[end as usize].push(open);
    }

    /// Adds the tile that leaves this `arm` showing `open`.
    pub(crate) fn branch(&mut self, arm: Arm, open: u8) {
        self.arms[arm as usize].push(open);
    }

    /// Makes `laid` the spinner if it is the first double, and opens the arms once the spinner lies
    /// at neither end.
    pub(crate) fn track_spinner(&mut self, laid: Tile) {
        self.spinner = self.spinner.or(laid.is_double().then_some(laid));
        if let (Some(spinner), None) = (self.spinner, self.open_arms())
            && self.ends.iter().all(|end| end.last_tile() != Some(spinner))
        {
            self.arms.iter_mut().for_each(|arm| arm.push(spinner.high()));
        }
    }

    /// The sum of the open ends, as All Fives counts it.
    pub(crate) fn count(&self) -> u8 {
        if self.ends.iter().all(|end| end.tile_count() == 1) {
            return self.open(End::Left) + self.open(End::Right);
        }
        let worth = |chain: &Chain| match chain.last_tile() {
            Some(tile) if tile.is_double() => tile.pips(),
            Some(_) => chain.open(),
            None => 0,
        };
        self.ends.iter().chain(&self.arms).map(worth).sum()
    }

    /// For the left, the right, up and down, a bit that tells whether its last tile is a double.
    #[cfg(feature = "env")]
    pub(crate) fn doubles_at_ends(&self) -> u64 {
        let is_double = |chain: &Chain| chain.last_tile().is_some_and(Tile::is_double);
        self.ends
            .iter()
            .chain(&self.arms)
            .rfold(0, |bits, chain| 2 * bits + u64::from(is_double(chain)))
    }

    /// How many tiles lie to the left of the lead.
    pub(crate) fn lead(&self) -> u8 {
        self.ends[0].tile_count().saturating_sub(1)
    }

    /// The tiles from left to right.
    pub(crate) fn tiles(&self) -> List<Oriented, MAX_TILES> {
        let [left, right] = &self.ends;
        left.tiles().rev().map(Oriented::reversed).chain(right.tiles().skip(1)).collect()
    }

    pub(crate) fn spinner(&self) -> Option<Spinner> {
        let tiles = |arm: Arm| self.arms[arm as usize].tiles().collect();
        self.spinner.map(|tile| Spinner { tile, up: tiles(Arm::Up), down: tiles(Arm::Down) })
    }

    /// The line that these tiles make, if they match and `lead` lies higher half left.
    pub(crate) fn from_tiles(
        tiles: &[Oriented],
        lead: u8,
        spinner: Option<&Spinner>,
    ) -> Result<Self, &'static str> {
        if !tiles.is_sorted_by(|left, right| left.second() == right.first()) {
            return Err("line: two neighbours do not touch with the same number");
        }
        let mut line = Self::EMPTY;
        match tiles.split_at_checked(lead.into()) {
            Some(([], [])) => {}
            Some((left, [first, right @ ..])) if first.first() >= first.second() => {
                line.begin(first.tile());
                left.iter().rev().for_each(|laid| line.extend(End::Left, laid.first()));
                right.iter().for_each(|laid| line.extend(End::Right, laid.second()));
            }
            _ => return Err("lead: the line has no tile there with its higher half to the left"),
        }
        spinner.map_or(Ok(()), |spinner| line.add_spinner(spinner)).map(|()| line)
    }

    fn add_spinner(&mut self, spinner: &Spinner) -> Result<(), &'static str> {
        let first_double =
            |end: &Chain| end.tiles().map(Oriented::tile).find(|tile| tile.is_double());
        if !self.ends.iter().any(|end| first_double(end) == Some(spinner.tile)) {
            return Err("spinner: it is not the first double of the line");
        }
        self.track_spinner(spinner.tile);
        for arm in Arm::ALL {
            for laid in spinner.arm(arm) {
                if self.open_arms().map(|open| open[arm as usize]) != Some(laid.first()) {
                    return Err("spinner: a tile lies on an arm that is closed, or does not match");
                }
                self.branch(arm, laid.second());
            }
        }
        Ok(())
    }
}
