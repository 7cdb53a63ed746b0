//! Runs the examples of the README and the manual as tests.

macro_rules! pages {
    ($($name:ident $path:literal)+) => {$(
        #[cfg(doctest)]
        #[doc = include_str!(concat!("../../../", $path))]
        struct $name;
    )+};
}

pages! {
    Readme "README.md"
    Bots "docs/bots.md"
    Hosting "docs/hosting.md"
    Learning "docs/learning.md"
    FileFormats "docs/file-formats.md"
    Options "docs/options.md"
    Pgn "docs/formats/pgn.md"
    Poker "docs/games/poker.md"
    Screens "docs/screens.md"
    Sessions "docs/sessions.md"
    OwnGame "docs/own-game.md"
}
