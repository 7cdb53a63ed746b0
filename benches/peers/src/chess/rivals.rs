//! Perft on each of the other libraries, by the fastest calls that it offers. `bulk` counts the
//! moves of the last ply; `full` makes each of them and hands the child to `black_box`.

use std::hint::black_box;

pub mod shak {
    use super::black_box;
    use shakmaty::{CastlingMode, Chess, Position, fen::Fen};

    pub fn parse(fen: &str) -> Option<Chess> {
        let fen: Fen = fen.parse().ok()?;
        fen.into_position(CastlingMode::Chess960).ok()
    }

    pub fn full(position: &Chess, depth: u32) -> u64 {
        let mut nodes = 0;
        for &mv in &position.legal_moves() {
            let mut child = position.clone();
            child.play_unchecked(mv);
            if depth == 1 {
                black_box(&child);
                nodes += 1;
            } else {
                nodes += full(&child, depth - 1);
            }
        }
        nodes
    }
}

pub mod cozy {
    use super::black_box;
    use cozy_chess::Board;

    pub fn parse(fen: &str) -> Option<Board> {
        Board::from_fen(fen, false).or_else(|_| Board::from_fen(fen, true)).ok()
    }

    pub fn bulk(board: &Board, depth: u32) -> u64 {
        let mut nodes = 0;
        if depth == 1 {
            board.generate_moves(|group| {
                nodes += group.len() as u64;
                false
            });
        } else {
            children(board, |child| nodes += bulk(child, depth - 1));
        }
        nodes
    }

    pub fn full(board: &Board, depth: u32) -> u64 {
        let mut nodes = 0;
        if depth == 1 {
            children(board, |child| {
                black_box(child);
                nodes += 1;
            });
        } else {
            children(board, |child| nodes += full(child, depth - 1));
        }
        nodes
    }

    #[inline(always)]
    fn children(board: &Board, mut visit: impl FnMut(&Board)) {
        board.generate_moves(|group| {
            for mv in group {
                let mut child = board.clone();
                child.play_unchecked(mv);
                visit(&child);
            }
            false
        });
    }
}

pub mod bray {
    use super::black_box;
    use chess::{Board, MoveGen};

    pub fn bulk(board: &Board, depth: u32) -> u64 {
        MoveGen::movegen_perft_test(board, depth as usize) as u64
    }

    pub fn full(board: &Board, depth: u32) -> u64 {
        let mut nodes = 0;
        let mut child = *board;
        for mv in MoveGen::new_legal(board) {
            board.make_move(mv, &mut child);
            if depth == 1 {
                black_box(&child);
                nodes += 1;
            } else {
                nodes += full(&child, depth - 1);
            }
        }
        nodes
    }
}

pub mod giga {
    use super::black_box;
    use gigachess::{Board, movegen::MoveList};

    pub fn parse(fen: &str) -> Option<Board> {
        gigachess::fen::parse_fen(fen).ok()
    }

    pub fn full(board: &mut Board, depth: u32) -> u64 {
        let mut nodes = 0;
        let mut moves = MoveList::new();
        board.generate_moves_into(&mut moves);
        for &mv in moves.as_slice() {
            let mut child = *board;
            child.make_move_unchecked(mv);
            if depth == 1 {
                black_box(&child);
                nodes += 1;
            } else {
                nodes += full(&mut child, depth - 1);
            }
        }
        nodes
    }
}

pub mod shah {
    use super::black_box;
    use shahmat::{
        board::Board,
        movegen::{MoveList, count_legal, generate_legal, make},
    };

    pub fn parse(fen: &str) -> Option<Board> {
        shahmat::fen::parse(fen).ok()
    }

    pub fn bulk(board: &mut Board, depth: u32) -> u64 {
        if depth == 1 {
            return count_legal(board).into();
        }
        let mut nodes = 0;
        children(board, |child| nodes += bulk(child, depth - 1));
        nodes
    }

    pub fn full(board: &mut Board, depth: u32) -> u64 {
        let mut nodes = 0;
        if depth == 1 {
            children(board, |child| {
                black_box(&*child);
                nodes += 1;
            });
        } else {
            children(board, |child| nodes += full(child, depth - 1));
        }
        nodes
    }

    #[inline(always)]
    fn children(board: &mut Board, mut visit: impl FnMut(&mut Board)) {
        let mut moves = MoveList::new();
        generate_legal(board, &mut moves);
        for &mv in &moves.moves[..moves.len] {
            let mut child = *board;
            make(&mut child, mv);
            visit(&mut child);
        }
    }
}
