//! The board's lines, as shifts of sets of points. Each square is a byte, with its corners in the
//! even bits.

pub(crate) const BOARD: u32 = 0xff_ffff;
pub(crate) const MIDDLES: u32 = 0xaa_aaaa;

#[inline]
pub(crate) const fn clockwise(set: u32) -> u32 {
    set << 1 & 0xfe_fefe | set >> 7 & 0x01_0101
}

#[inline]
pub(crate) const fn anticlockwise(set: u32) -> u32 {
    set >> 1 & 0x7f_7f7f | set << 7 & 0x80_8080
}

#[inline]
pub(crate) const fn inward(set: u32) -> u32 {
    set << 8 & MIDDLES
}

#[inline]
pub(crate) const fn outward(set: u32) -> u32 {
    set >> 8 & MIDDLES
}

#[inline]
pub(crate) const fn neighbours(set: u32) -> u32 {
    clockwise(set) | anticlockwise(set) | inward(set) | outward(set)
}

/// The points that have two of some men in a line with them, by where those two stand.
#[derive(Clone, Copy)]
pub(crate) struct Pairs {
    /// Corners, with the two further clockwise.
    pub(crate) ahead: u32,
    /// Corners, with the two further anticlockwise.
    pub(crate) behind: u32,
    /// Middles, with the two on either side.
    pub(crate) beside: u32,
    /// Middles, with the two on the other squares.
    pub(crate) across: u32,
}

impl Pairs {
    #[inline]
    pub(crate) const fn of(men: u32) -> Self {
        let (next, previous) = (anticlockwise(men), clockwise(men));
        Self {
            ahead: (men & next & MIDDLES) >> 1,
            behind: clockwise(men & previous & MIDDLES),
            beside: next & previous & MIDDLES,
            across: (men << 8 | men >> 16) & (men >> 8 | men << 16) & MIDDLES,
        }
    }
}

/// The points on which a man is in a mill with two of `men`.
#[inline]
pub(crate) const fn closing(men: u32) -> u32 {
    let Pairs { ahead, behind, beside, across } = Pairs::of(men);
    ahead | behind | beside | across
}

/// The members of `men` that stand in a mill.
#[inline]
pub(crate) const fn in_mills(men: u32) -> u32 {
    men & closing(men)
}

/// The members of `men` that the enemy's mill may remove.
#[inline]
pub(crate) const fn removable(men: u32) -> u32 {
    let free = men & !closing(men);
    if free == 0 { men } else { free }
}
