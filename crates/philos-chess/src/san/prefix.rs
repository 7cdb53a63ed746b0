//! What stands before the target square in plain SAN, such as `Nbx` in `Nbxd2`, and what it says
//! of the man that moves.

use philos_core::board::{Bitboard, File, Rank, Square};

use crate::{Role, position::HOME_RANKS};

/// A kind of move: the step or the capture of a pawn of one colour, or any move of one piece.
#[derive(Clone, Copy)]
pub(super) struct Kind {
    pub(super) role: Role,
    /// For the position's pawns, knights, slanted and straight sets: no square if the mover is in
    /// that set, and else all.
    pub(super) inversions: [u64; 4],
    /// From where it could reach each square on an empty board. Promotions are left out.
    pub(super) origins: [Bitboard; 64],
    /// Whether it may go to an empty square, and whether to an enemy's.
    pub(super) may_land: [bool; 2],
}

/// The pawns' kinds come first: a white step, a black step, a white capture and a black capture.
const PAWN_KINDS: usize = 4;
const PIECES: &[u8; 5] = b"NBRQK";

static KINDS: [Kind; PAWN_KINDS + PIECES.len()] = {
    const fn kind(role: Role, sets: u8) -> Kind {
        let (mut inversions, mut i) = ([0; 4], 0);
        while i < 4 {
            inversions[i] = ((sets >> i & 1) as u64).wrapping_sub(1);
            i += 1;
        }
        Kind { role, inversions, origins: [Bitboard::EMPTY; 64], may_land: [true; 2] }
    }
    let step = Kind { may_land: [true, false], ..kind(Role::Pawn, 0b0001) };
    let capture = Kind { may_land: [false, true], ..step };
    let mut kinds = [
        step,
        step,
        capture,
        capture,
        kind(Role::Knight, 0b0010),
        kind(Role::Bishop, 0b0100),
        kind(Role::Rook, 0b1000),
        kind(Role::Queen, 0b1100),
        kind(Role::King, 0),
    ];
    let mut i = 0;
    while i < 64 * 64 {
        let (from, to) = (Square::ALL[i / 64], Square::ALL[i % 64]);
        let files = (to.file() as i8 - from.file() as i8).abs();
        let ranks = to.rank() as i8 - from.rank() as i8;
        let (slanted, straight) = (files == ranks.abs(), files == 0 || ranks == 0);
        let stays_pawn = !HOME_RANKS.contains(to);
        let reaches = [
            stays_pawn && files == 0 && (ranks == 1 || ranks == 2 && from.rank() as u8 == 1),
            stays_pawn && files == 0 && (ranks == -1 || ranks == -2 && from.rank() as u8 == 6),
            stays_pawn && files == 1 && ranks == 1,
            stays_pawn && files == 1 && ranks == -1,
            files * ranks.abs() == 2,
            slanted,
            straight,
            slanted || straight,
            files <= 1 && ranks.abs() <= 1,
        ];
        let mut kind = 0;
        while kind < reaches.len() {
            if reaches[kind] {
                kinds[kind].origins[to.index()].insert(from);
            }
            kind += 1;
        }
        i += 1;
    }
    kinds
};

/// One prefix, and what it means.
#[derive(Clone, Copy)]
pub(super) struct Prefix {
    /// The prefix's bytes, the first one lowest, and then a byte 1.
    key: u32,
    /// The kind of move if White makes it, and if Black does.
    pub(super) kinds: [&'static Kind; 2],
    /// The file or rank that it names; else every square.
    pub(super) from: Bitboard,
}

const COUNT: usize = 1 + 8 + PIECES.len() * 17 * 2;

static PREFIXES: [Prefix; COUNT] = {
    let step = Prefix { key: 1, kinds: [&KINDS[0], &KINDS[1]], from: Bitboard::FULL };
    let (mut prefixes, mut i) = ([step; COUNT], 0);
    while i < 8 {
        let key = u32::from_le_bytes([b'a' + i as u8, b'x', 1, 0]);
        prefixes[1 + i] =
            Prefix { key, kinds: [&KINDS[2], &KINDS[3]], from: Bitboard::file(File::ALL[i]) };
        i += 1;
    }
    i = 0;
    while 9 + i < COUNT {
        let (piece, line) = (i / 34, i / 2 % 17);
        let end = if i % 2 == 0 { 1 } else { 1 << 8 | b'x' as u32 };
        let (rest, from) = match line {
            0..8 => (end << 8 | (b'a' as u32 + line as u32), Bitboard::file(File::ALL[line])),
            8..16 => {
                (end << 8 | (b'1' as u32 + line as u32 - 8), Bitboard::rank(Rank::ALL[line - 8]))
            }
            _ => (end, Bitboard::FULL),
        };
        let key = rest << 8 | PIECES[piece] as u32;
        prefixes[9 + i] = Prefix { key, kinds: [&KINDS[PAWN_KINDS + piece]; 2], from };
        i += 1;
    }
    prefixes
};

/// A perfect hash of the keys. Its factor was found by trying random ones.
const fn slot(key: u32) -> usize {
    (key.wrapping_mul(0x355a_7b9b) >> 23) as usize
}

/// The index of the prefix in each slot, and 0 in the empty ones.
static SLOTS: [u8; 512] = {
    let (mut slots, mut i) = ([0; 512], 1);
    while i < COUNT {
        let at = slot(PREFIXES[i].key);
        assert!(slots[at] == 0 && at != slot(PREFIXES[0].key), "two prefixes share a slot");
        slots[at] = i as u8;
        i += 1;
    }
    slots
};

/// The prefix that the lowest `bits` of `word` spell, if they are one. `bits` counts modulo 64.
#[inline(always)]
pub(super) fn find(word: u64, bits: u32) -> Option<&'static Prefix> {
    let end = 1u64.wrapping_shl(bits);
    let key = word & (end - 1) | end;
    PREFIXES.get(usize::from(SLOTS[slot(key as u32)])).filter(|prefix| u64::from(prefix.key) == key)
}
