//! The messages of refusals, endings and declarations.

use philos_scene::{Arg, Message, message, shared};

use crate::{Declaration, Ending, Illegal, Position, Wing};

pub(super) fn refusal(illegal: Illegal) -> Message {
    use Illegal::*;
    match illegal {
        Common(refusal) => shared::refusal(refusal),
        NoPiece(square) => message!("board-refused-no-piece", square),
        NotYours { role, from } => message!("chess-refused-not-yours", piece = role.name(), from),
        OwnPiece { role, to } => message!("chess-refused-own-piece", piece = role.name(), to),
        CannotReach { role, from, to } => {
            message!("chess-refused-cannot-reach", piece = role.name(), from, to)
        }
        Blocked { role, from, by } => {
            message!("chess-refused-blocked", piece = role.name(), from, by)
        }
        NothingToCapture(square) => message!("chess-refused-nothing-to-capture", square),
        Pinned { role, from, by } => {
            message!("chess-refused-pinned", piece = role.name(), from, by)
        }
        InCheck { role, by } => message!("chess-refused-in-check", piece = role.name(), by),
        Attacked { square, role, by } => {
            message!("chess-refused-attacked", piece = role.name(), square, by)
        }
        PromotionMissing(square) => message!("chess-refused-promotion-missing", square),
        PromotionNotDue => message!("chess-refused-promotion-not-due"),
        PromotionToKing => message!("chess-refused-promotion-to-king"),
        NoCastlingRight(side) => message!("chess-refused-no-castling-right", wing = wing(side)),
        CastlingBlocked(square) => message!("chess-refused-castling-blocked", square),
        CastlingInCheck => message!("chess-refused-castling-in-check"),
        NoSuchMover { role, to: Some(to) } => {
            message!("chess-refused-no-mover", piece = role.name(), to)
        }
        NoSuchMover { role, to: None } => {
            message!("chess-refused-no-capturer", piece = role.name())
        }
        Ambiguous(one, other) => message!("chess-refused-ambiguous", one, other),
        NullMove => message!("chess-refused-null-move"),
        ClaimOutOfTurn => message!("chess-refused-claim-out-of-turn"),
        NothingToClaim => message!("chess-refused-nothing-to-claim"),
    }
}

pub(super) fn ending(ending: Ending) -> Message {
    match ending {
        Ending::Checkmate(winner) => message!("chess-ending-checkmate", player = winner.player()),
        Ending::Forfeit(forfeit) => shared::forfeit(forfeit),
        Ending::FlagWithoutMate(late) => {
            let (player, opponent) = (late.player(), (!late).player());
            message!("chess-ending-flag-without-mate", player, opponent)
        }
        Ending::Stalemate => message!("chess-ending-stalemate"),
        Ending::DeadMaterial => message!("chess-ending-dead-material"),
        Ending::Agreement => message!("ending-agreement"),
        Ending::ThreefoldRepetition => message!("board-ending-repetition"),
        Ending::FiftyMoves => message!("chess-ending-fifty-moves"),
        Ending::FivefoldRepetition => message!("chess-ending-fivefold-repetition"),
        Ending::SeventyFiveMoves => message!("chess-ending-seventy-five-moves"),
    }
}

pub(super) fn declaration(position: &Position, declaration: Declaration) -> Message {
    match declaration {
        Declaration::Claim(_, None) => message!("chess-declare-claim"),
        Declaration::Claim(_, Some(mv)) => {
            message!("chess-declare-claim-with", notation = Arg::text(position.san(mv)))
        }
        other => shared::declaration_label(other),
    }
}

pub(super) const fn wing(wing: Wing) -> &'static str {
    match wing {
        Wing::Kingside => "kingside",
        Wing::Queenside => "queenside",
    }
}
