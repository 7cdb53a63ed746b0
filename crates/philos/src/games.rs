//! The one list of the games.

crate::catalogue::games! {
    "chess": philos_chess as chess, Chess, "Chess and Chess960", |game, depth| game.board().perft(depth);
    "checkers": philos_checkers as checkers, Checkers, "English checkers", |game, depth| game.board().perft(depth);
    "morris": philos_morris as morris, Morris, "Nine men's morris", |game, depth| game.board().perft(depth);
    "carbomorphozis": philos_carbomorphozis as carbomorphozis, Carbomorphozis, "Carbomorphozis", crate::explore::perft;
    "backgammon": philos_backgammon as backgammon, Backgammon, "Backgammon", crate::explore::perft;
    "ludo": philos_ludo as ludo, Ludo, "Ludo", crate::explore::perft;
    "dominoes": philos_dominoes as dominoes, Dominoes, "Dominoes", crate::explore::perft;
    "maumau": philos_maumau as maumau, MauMau, "Mau-Mau", crate::explore::perft;
    "rummy": philos_rummy as rummy, Rummy, "Rummy", crate::explore::perft;
    "poker": philos_poker as poker, Poker, "Poker", crate::explore::perft;
    "mikado": philos_mikado as mikado, Mikado, "Mikado", crate::explore::perft;
}
