//! What an observation is written to.

use alloc::vec::Vec;

use philos_core::{
    Player,
    cards::CardBag,
    rounds::{Limits, Tally},
};

use crate::Space;

/// The eight bits of each byte, from the lowest, as eight bytes.
static SPREAD: [[u8; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut index = 0;
    while index < 256 * 8 {
        table[index / 8][index % 8] = ((index / 8) >> (index % 8)) as u8 & 1;
        index += 1;
    }
    table
};

/// Writes bit `n` of `bits` to byte `n` of `out`, which has at most 64.
#[inline(always)]
fn spread(mut bits: u64, out: &mut [u8]) {
    let (words, rest) = out.as_chunks_mut::<8>();
    for word in words {
        *word = SPREAD[usize::from(bits as u8)];
        bits >>= 8;
    }
    for (index, byte) in rest.iter_mut().enumerate() {
        *byte = (bits >> index) as u8 & 1;
    }
}

/// What [`Encode::observe`](crate::Encode::observe) writes to, one named part after another.
///
/// The same calls give the bytes and their [`Space`], so the two cannot disagree.
pub trait Observation: Sealed {
    /// The bytes of the next part, all 0. It is an array of these `dims`, with the last one varying
    /// fastest, and no byte of it may exceed `max`. A part without bytes is left out of the layout.
    fn part<const N: usize>(&mut self, name: &'static str, dims: [usize; N], max: u8) -> &mut [u8];

    /// One byte: 1 if `value` holds, and else 0.
    #[inline(always)]
    fn flag(&mut self, name: &'static str, value: bool) {
        self.part(name, [1], 1)[0] = value.into();
    }

    /// One byte: `value`, or `max` if that is less.
    #[inline(always)]
    fn count(&mut self, name: &'static str, max: u8, value: usize) {
        self.part(name, [1], max)[0] = value.min(max.into()) as u8;
    }

    /// `len` bytes, with a 1 at `index` if there is one.
    #[inline(always)]
    fn one_hot(&mut self, name: &'static str, len: usize, index: Option<usize>) {
        let bytes = self.part(name, [len], 1);
        if let Some(index) = index {
            bytes[index] = 1;
        }
    }

    /// `len` bytes, at most 64: the bits of `set`, from the lowest.
    #[inline(always)]
    fn bits(&mut self, name: &'static str, len: usize, set: u64) {
        spread(set, self.part(name, [len], 1));
    }

    /// A row of [`bits`](Self::bits) for each of the `sets`. The first of the `dims` counts the rows,
    /// and the others make up a row of 1 to 64 bytes.
    #[inline(always)]
    fn rows<const N: usize>(
        &mut self,
        name: &'static str,
        dims: [usize; N],
        sets: impl IntoIterator<Item = u64>,
    ) {
        let width = dims[1..].iter().product();
        for (row, set) in self.part(name, dims, 1).chunks_exact_mut(width).zip(sets) {
            spread(set, row);
        }
    }

    /// A row for each of the `bags`, with a byte for each card from the index `lowest` up: how many
    /// copies the bag holds, or 2 if that is less. The last of the `dims` is the length of a row.
    #[inline(always)]
    fn cards<const N: usize>(
        &mut self,
        name: &'static str,
        dims: [usize; N],
        lowest: usize,
        bags: impl IntoIterator<Item = CardBag>,
    ) {
        for (row, bag) in self.part(name, dims, 2).chunks_exact_mut(dims[N - 1]).zip(bags) {
            spread(bag.distinct().bits() >> lowest, row);
            if bag != bag.distinct().into() {
                let twice = bag.distinct().iter().filter(|&card| bag.count(card) > 1);
                twice.for_each(|card| row[card.index() - lowest] = 2);
            }
        }
    }

    /// The three parts that tell how a game of rounds stands for `seat`. `lead` has for each player
    /// 128 plus their total less the seat's, `to-target` what each lacks of the target, and
    /// `rounds-left` the rounds to come. Each stops at 0 and 255, and is 255 without its limit.
    #[inline(always)]
    fn standings<const N: usize>(&mut self, seat: Player, tally: &Tally<N>, limits: Limits) {
        let (totals, seats) = (&tally.totals, (seat, tally.totals.len() as u8));
        let left = |limit: u16, done: u64| match limit {
            0 => usize::MAX,
            _ => u64::from(limit).saturating_sub(done) as usize,
        };
        self.each_player("lead", seats, 255, |player| {
            (totals[player].saturating_sub(totals[seat]).clamp(-128, 127) + 128) as usize
        });
        self.each_player("to-target", seats, 255, |player| {
            left(limits.target, totals[player].unsigned_abs())
        });
        self.count("rounds-left", 255, left(limits.rounds, tally.rounds.into()));
    }

    /// A byte for each player, going round the table from `seat`: their `value`, or `max` if that is
    /// less.
    #[inline(always)]
    fn each_player(
        &mut self,
        name: &'static str,
        (seat, players): (Player, u8),
        max: u8,
        mut value: impl FnMut(Player) -> usize,
    ) {
        let mut player = seat;
        for byte in self.part(name, [players.into()], max) {
            *byte = value(player).min(max.into()) as u8;
            player = player.left(players);
        }
    }

    /// A byte for each player, going round the table from `seat`, with a 1 for `player` if there is
    /// one.
    #[inline(always)]
    fn player(&mut self, name: &'static str, seats: (Player, u8), player: Option<Player>) {
        self.each_player(name, seats, 1, |each| (Some(each) == player).into());
    }
}

/// Public in a private module, so that no other crate can name it.
pub trait Sealed {}

/// Hands out the parts of a buffer that is all 0.
pub(crate) struct Writer<'a>(pub(crate) &'a mut [u8]);

impl Sealed for Writer<'_> {}

impl Observation for Writer<'_> {
    #[inline(always)]
    fn part<const N: usize>(&mut self, _: &'static str, dims: [usize; N], _: u8) -> &mut [u8] {
        let (part, rest) = core::mem::take(&mut self.0).split_at_mut(dims.iter().product());
        self.0 = rest;
        part
    }
}

/// Notes the layout of what is written.
#[derive(Default)]
pub(crate) struct Recorder {
    pub(crate) space: Space,
    scratch: Vec<u8>,
}

impl Sealed for Recorder {}

impl Observation for Recorder {
    fn part<const N: usize>(&mut self, name: &'static str, dims: [usize; N], max: u8) -> &mut [u8] {
        self.space.push(name, &dims, max);
        self.scratch.clear();
        self.scratch.resize(dims.iter().product(), 0);
        &mut self.scratch
    }
}
