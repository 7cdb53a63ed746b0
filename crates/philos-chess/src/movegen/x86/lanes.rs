//! Eight directions at once, one in each 64-bit lane of a vector.
//!
//! All the sliders of one side slide together, by doubling the distance three times. Rays in one
//! direction never overlap, since each ends at the next man, so the bits of a lane count moves.
//! No step depends on how many men there are, which leaves the processor nothing to mispredict.

use core::ops::{BitAnd, BitOr, Sub};

use philos_core::board::{Bitboard, Direction, Rank, Square};

use crate::{
    Position,
    attacks::{self, KNIGHT_LEAPS},
    movegen::{pawns, threats::Threats},
    position::HOME_RANKS,
};

/// Proof that the processor has a set of vector instructions.
pub(super) trait Cpu: Copy {
    type Lanes: Lanes;

    fn splat(self, set: Bitboard) -> Self::Lanes;

    /// `straight` in the even lanes and `slanted` in the odd ones.
    fn alternate(self, straight: Bitboard, slanted: Bitboard) -> Self::Lanes;

    fn load(self, lanes: [u64; 8]) -> Self::Lanes;
}

/// Eight bitboards. `a - b` is what `a` holds and `b` does not.
pub(super) trait Lanes:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + Sub<Output = Self>
{
    /// Lanes 0–3 shifted up, and lanes 4–7 down, by these distances. What comes in is undefined.
    fn shift(self, by: [u64; 4]) -> Self;

    /// Each lane exchanged with the one four away.
    fn reverse(self) -> Self;

    fn is_empty(self) -> bool;

    fn union(self) -> Bitboard;

    /// The bits of both, of which there are fewer than 256 in each lane.
    fn count_with(self, other: Self) -> usize;
}

/// A move in each lane: how far it shifts, and the squares on which it can arrive.
struct Steps {
    by: [u64; 4],
    arrivals: [u64; 8],
}

impl Steps {
    /// From the four moves that raise a square's index. The other lanes get their reverses.
    const fn new(rising: [(i8, i8); 4]) -> Self {
        let mut steps = Self { by: [0; 4], arrivals: [0; 8] };
        let mut i = 0;
        while i < 256 {
            let (lane, from) = (i / 64, Square::ALL[i % 64]);
            if let Some(to) = from.offset(rising[lane].0, rising[lane].1) {
                steps.by[lane] = to as u64 - from as u64;
                steps.arrivals[lane] |= Bitboard::of(to).bits();
                steps.arrivals[lane + 4] |= Bitboard::of(from).bits();
            }
            i += 1;
        }
        steps
    }

    const fn times(&self, n: u64) -> [u64; 4] {
        [self.by[0] * n, self.by[1] * n, self.by[2] * n, self.by[3] * n]
    }

    #[inline(always)]
    fn take<C: Cpu>(&self, cpu: C, from: C::Lanes) -> C::Lanes {
        from.shift(self.by) & cpu.load(self.arrivals)
    }
}

const SLIDE: Steps = Steps::new([
    Direction::North.delta(),
    Direction::NorthEast.delta(),
    Direction::East.delta(),
    Direction::NorthWest.delta(),
]);
const LEAP: Steps =
    Steps::new([KNIGHT_LEAPS[0], KNIGHT_LEAPS[1], KNIGHT_LEAPS[2], KNIGHT_LEAPS[3]]);

/// The squares that end a run of one, two and four empty squares in each direction.
#[derive(Clone, Copy)]
struct Open<C: Cpu>(C, [C::Lanes; 3]);

impl<C: Cpu> Open<C> {
    #[inline(always)]
    fn new(cpu: C, occupied: Bitboard) -> Self {
        let one = cpu.load(SLIDE.arrivals) - cpu.splat(occupied);
        let two = one & one.shift(SLIDE.by);
        Self(cpu, [one, two, two & two.shift(const { SLIDE.times(2) })])
    }

    /// What sliders on `from` attack.
    #[inline(always)]
    fn rays(&self, from: C::Lanes) -> C::Lanes {
        let Self(cpu, [one, two, four]) = *self;
        let reached = from | one & from.shift(SLIDE.by);
        let reached = reached | two & reached.shift(const { SLIDE.times(2) });
        SLIDE.take(cpu, reached | four & reached.shift(const { SLIDE.times(4) }))
    }
}

/// Where the pawns of one colour can arrive, in the lanes of [`SLIDE`].
#[repr(align(64))]
struct PawnLanes {
    captures: [u64; 8],
    steps: [u64; 8],
    /// Where a single step may be followed by a second.
    halfway: [u64; 8],
}

static PAWNS: [PawnLanes; 2] = {
    const fn lanes(forward: usize, halfway: Rank) -> PawnLanes {
        let mut lanes = PawnLanes { captures: [0; 8], steps: [0; 8], halfway: [0; 8] };
        lanes.steps[forward] = SLIDE.arrivals[forward];
        lanes.halfway[forward] = Bitboard::rank(halfway).bits();
        lanes.captures[forward + 1] = SLIDE.arrivals[forward + 1];
        lanes.captures[forward + 3] = SLIDE.arrivals[forward + 3];
        lanes
    }
    [lanes(0, Rank::Third), lanes(4, Rank::Sixth)]
};

pub(super) struct Survey<C: Cpu> {
    /// As if there were no check, until [`look_for_check`](Self::look_for_check).
    pub(super) threats: Threats,
    open: Open<C>,
    /// The sliders of both sides that go each way.
    sliders: C::Lanes,
    king_rays: C::Lanes,
    /// Our men that no pin keeps from going each way.
    free: C::Lanes,
}

impl<C: Cpu> Survey<C> {
    #[inline(always)]
    pub(super) fn of(cpu: C, position: &Position) -> Self {
        let (us, them) = (cpu.splat(position.us), cpu.splat(position.them));
        let open = Open::new(cpu, position.occupied());
        let sliders = cpu.alternate(position.straight, position.slanted);
        let enemy_rays = open.rays(sliders & them);
        let king_rays = open.rays(cpu.splat(position.us - position.all_but_kings()));

        let enemy_pawns = cpu.load(PAWNS[(!position.turn()).index()].captures);
        let danger = enemy_rays
            | LEAP.take(cpu, cpu.splat(position.knights & position.them))
            | cpu.splat(position.pawns & position.them).shift(SLIDE.by) & enemy_pawns;
        let mut threats = Threats {
            king: position.king_among(position.us),
            danger: danger.union() | attacks::king(position.king_among(position.them)),
            targets: !position.us,
            pinned: Bitboard::EMPTY,
        };

        let (pins, mut free) = (king_rays & enemy_rays.reverse() & us, us);
        if !pins.is_empty() {
            threats.pinned = pins.union();
            free = (us - cpu.splat(threats.pinned)) | pins | pins.reverse();
        }
        Self { threats, open, sliders, king_rays, free }
    }

    /// Whether there is neither a check nor a capture en passant, as in most positions.
    #[inline(always)]
    pub(super) fn is_plain(&self, position: &Position) -> bool {
        !self.threats.danger.contains(self.threats.king) && position.en_passant().is_none()
    }

    #[inline(always)]
    pub(super) fn look_for_check(mut self, position: &Position) -> Self {
        if self.threats.danger.contains(self.threats.king) {
            let far = (self.king_rays & self.sliders).union() & position.them;
            self.threats
                .answer(position, far | Threats::near_checkers(position, self.threats.king));
        }
        self
    }

    #[inline(always)]
    pub(super) fn count(self, position: &Position) -> usize {
        self.look_for_check(position).count_plain(position) + pawns::en_passant(position).len()
    }

    /// Counts all but the captures en passant.
    #[inline(always)]
    pub(super) fn count_plain(&self, position: &Position) -> usize {
        let (Open(cpu, [empty, ..]), threats) = (self.open, &self.threats);
        let targets = cpu.splat(threats.targets);
        let leaps = LEAP.take(cpu, cpu.splat((position.knights & position.us) - threats.pinned));

        // A pawn stands in the way of any ray that could share a lane and a square with its moves.
        let lanes = &PAWNS[position.turn().index()];
        let goals =
            cpu.load(lanes.steps) & empty | cpu.load(lanes.captures) & cpu.splat(position.them);
        let single = (cpu.splat(position.pawns) & self.free).shift(SLIDE.by) & goals;
        let double = (single & cpu.load(lanes.halfway)).shift(SLIDE.by) & empty;
        let moves = (self.open.rays(self.sliders & self.free) | single | double) & targets;

        let mut count = moves.count_with(leaps & targets) + threats.count_king_moves(position);
        let promotions = single & targets & cpu.splat(HOME_RANKS);
        if !promotions.is_empty() {
            count += 3 * promotions.count_with(cpu.splat(Bitboard::EMPTY));
        }
        count
    }
}
