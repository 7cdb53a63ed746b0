//! The one list of the games. The tests, the fuzzers, the benchmarks and the front ends take it from
//! here.

crate::catalogue::games! {
    "chess": philos_chess as chess { chess: Chess, "Chess and Chess960", board; }
    "checkers": philos_checkers as checkers { checkers: Checkers, "English checkers", board; }
    "morris": philos_morris as morris { morris: Morris, "Nine men's morris", board; }
    "carbomorphozis": philos_carbomorphozis as carbomorphozis { carbomorphozis: Carbomorphozis, "Carbomorphozis"; }
    "backgammon": philos_backgammon as backgammon { backgammon: Backgammon, "Backgammon"; }
    "ludo": philos_ludo as ludo { ludo: Ludo, "Ludo"; }
    "dominoes": philos_dominoes as dominoes { dominoes: Dominoes, "Dominoes"; }
    "maumau": philos_maumau as maumau { maumau: MauMau, "Mau-Mau"; }
    "rummy": philos_rummy as rummy { rummy: Rummy, "Rummy"; gin: Gin, "Gin rummy"; }
    "poker": philos_poker as poker { poker: Poker, "Poker"; }
    "mikado": philos_mikado as mikado { mikado: Mikado, "Mikado"; }
    "draughts": philos_draughts as draughts { draughts: Draughts, "International, Brazilian and Russian draughts", board; }
}
