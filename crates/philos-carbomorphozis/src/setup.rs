//! How the pieces come on to the board, and which views can arise.

use philos_core::{
    Invalid, Player,
    board::{Bitboard, Rank, Square},
};

use crate::{Action, Army, MAX_PIECES, Phase, Setup, Turning, View};

/// How many pieces each player places with `setup=free`.
pub(crate) const PLACED_PIECES: usize = 6;

impl Setup {
    /// The phase that follows once the quarters are turned.
    pub(crate) fn first_phase(self) -> Phase {
        match self {
            Self::Full | Self::Shifted => Phase::Play,
            Self::Tactical => Phase::Gap,
            Self::Free => Phase::Place,
        }
    }

    /// What stands on the board before anyone acts.
    pub(crate) fn armies(self) -> [Army; 2] {
        let [near, far] = [Rank::First, Rank::Eighth].map(Bitboard::rank);
        match self {
            Self::Full => [near, far],
            Self::Shifted => [near - Square::H1.into(), far - Square::A8.into()],
            Self::Tactical | Self::Free => [Bitboard::EMPTY; 2],
        }
        .map(|coal| Army { coal, ..Army::default() })
    }
}

pub(crate) fn home_rank(player: Player) -> Rank {
    if player == Player(0) { Rank::First } else { Rank::Eighth }
}

/// The squares on which `action` sets up coal for `player`.
pub(crate) fn placed(action: Action, player: Player) -> Bitboard {
    match action {
        Action::Gap(file) => Bitboard::rank(home_rank(player)) - Bitboard::file(file),
        Action::Place(square) => square.into(),
        _ => Bitboard::EMPTY,
    }
}

/// Checks all of a view but its offer and its ending.
pub(crate) fn check(view: &View) -> Result<(), Invalid> {
    let View { rules, turns, marks, phase, armies, player, quiet_plies, .. } = *view;
    let turns_fit = match rules.turns {
        Turning::Fixed(fixed) => turns == Some(fixed) && phase != Phase::Turns,
        Turning::Random => turns.is_none() == (phase == Phase::Turns),
    };
    Invalid::unless(turns_fit, "turns: they do not fit the option `turns` and the phase")?;
    Invalid::unless(
        marks == rules.board.turned(turns.unwrap_or_default()),
        "marks: they are not the option `board` with these turns",
    )?;
    Invalid::unless(player.index() < 2, format_args!("player: there is no player {player}"))?;

    let mut taken = Bitboard::EMPTY;
    for set in armies.iter().flat_map(|army| [army.coal, army.graphite, army.diamond]) {
        let twice = taken & set;
        Invalid::unless(twice.is_empty(), format_args!("armies: two pieces stand on {twice}"))?;
        taken |= set;
    }
    let sizes = armies.map(|army| army.squares().len());
    Invalid::unless(
        sizes.iter().all(|&size| size <= MAX_PIECES),
        "armies: a side has more than eight pieces",
    )?;
    if phase == Phase::Play {
        return Invalid::unless(
            sizes[1 - player.index()] > 0,
            "player: a player without pieces is the one to move",
        );
    }

    Invalid::unless(
        phase == Phase::Turns || phase == rules.setup.first_phase(),
        "phase: the option `setup` has no such phase",
    )?;
    Invalid::unless(quiet_plies == 0, "quiet_plies: the set-up does not count")?;
    let fits = match phase {
        Phase::Gap if player == Player(1) => {
            sizes == [7, 0] && taken.is_subset(Bitboard::rank(Rank::First))
        }
        Phase::Place => sizes[0] == sizes[1] + player.index() && sizes[1] < PLACED_PIECES,
        _ => player == Player(0) && armies == rules.setup.armies(),
    };
    Invalid::unless(
        fits && taken == armies[0].coal | armies[1].coal,
        "armies: they do not fit this point of the set-up",
    )
}
