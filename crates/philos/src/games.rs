//! The one list of the games.

crate::catalogue::games! {
    "chess": philos_chess as chess, Chess, "Chess and Chess960", |game, depth| game.board().perft(depth);
    "ludo": philos_ludo as ludo, Ludo, "Ludo", crate::explore::perft;
    "dominoes": philos_dominoes as dominoes, Dominoes, "Dominoes", crate::explore::perft;
    "maumau": philos_maumau as maumau, MauMau, "Mau-Mau", crate::explore::perft;
}
