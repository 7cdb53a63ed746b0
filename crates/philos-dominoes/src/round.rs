//! One round: the lots, the deal, and what each move does.

use philos_core::{
    List, Player,
    tiles::{Tile, TileSet},
};

use crate::{Chance, Drawing, MOST_PLAYERS, Move, Rules, Scoring, TILES, line::Line};

/// How far the round, or the turn, has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[non_exhaustive]
pub enum Phase {
    /// The players are drawing lots for the start of the first round.
    Lots,
    /// The hands are being dealt.
    Deal,
    /// The player has said `draw`, and waits for the tile.
    Drawing,
    /// The player is to move.
    Play,
    /// The player is to move, and has had the one tile that `draw=one` allows.
    Drawn,
}

impl Phase {
    #[inline]
    pub(crate) const fn awaits_tile(self) -> bool {
        matches!(self, Self::Lots | Self::Deal | Self::Drawing)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub(crate) struct Round {
    pub(crate) line: Line,
    pub(crate) hands: [TileSet; MOST_PLAYERS],
    pub(crate) boneyard: TileSet,
    /// Empty once all have drawn theirs.
    pub(crate) lots: List<Tile, MOST_PLAYERS>,
    /// Who is to move, or gets the next tile.
    pub(crate) player: Player,
    /// Player 0 until the lots have decided.
    pub(crate) starter: Player,
    pub(crate) phase: Phase,
}

impl Round {
    #[inline]
    pub(crate) fn new(phase: Phase, starter: Player) -> Self {
        Self {
            line: Line::EMPTY,
            hands: [TileSet::EMPTY; MOST_PLAYERS],
            boneyard: TileSet::DOUBLE_SIX,
            lots: List::new(),
            player: Player(0),
            starter,
            phase,
        }
    }

    #[inline]
    pub(crate) fn hand(&self) -> TileSet {
        self.hands[self.player.index()]
    }

    /// What it is for `tile` to come from the boneyard now.
    #[inline]
    pub(crate) fn chance_of(&self, tile: Tile) -> Chance {
        match self.phase {
            Phase::Lots => Chance::Lot(self.player, tile),
            _ => Chance::Deal(self.player, tile),
        }
    }

    /// Takes `tile` from the boneyard, and tells whether that ends the round.
    #[inline]
    pub(crate) fn take(&mut self, rules: &Rules, tile: Tile) -> bool {
        self.boneyard.remove(tile);
        if self.phase == Phase::Lots {
            self.add_lot(rules, tile);
            return false;
        }
        self.hands[self.player.index()].insert(tile);
        if self.phase == Phase::Drawing {
            self.phase = if rules.draw == Drawing::One { Phase::Drawn } else { Phase::Play };
            return self.is_blocked(rules);
        }
        self.player = self.player.left(rules.players);
        if TILES - self.boneyard.len() == usize::from(rules.players * rules.hand_size()) {
            (self.phase, self.player) = (Phase::Play, self.starter);
        }
        false
    }

    fn add_lot(&mut self, rules: &Rules, tile: Tile) {
        self.lots.push(tile);
        self.player = self.player.left(rules.players);
        if self.player == Player(0) {
            let rank = |&(_, lot): &(Player, Tile)| (lot.is_double(), lot.pips(), lot.high());
            let best = Player::all(rules.players).zip(self.lots).max_by_key(rank);
            *self = Self::new(Phase::Deal, best.map_or(Player(0), |(starter, _)| starter));
        }
    }

    /// Makes a move, and tells whether that ends the round. If so, the turn does not pass on.
    #[inline]
    pub(crate) fn make(&mut self, rules: &Rules, mv: Move) -> bool {
        let tile = match mv {
            Move::Lead(tile) => {
                self.line = Line::led_by(tile);
                tile
            }
            Move::Lay(end, laid) => {
                self.line.extend(end, laid.second());
                laid.tile()
            }
            Move::Draw => {
                self.phase = Phase::Drawing;
                return false;
            }
            Move::Pass => {
                self.phase = Phase::Play;
                self.pass_turn(rules);
                return false;
            }
        };
        self.hands[self.player.index()].remove(tile);
        self.phase = Phase::Play;
        let over = self.has_gone_out(rules) || self.is_blocked(rules);
        if !over {
            self.pass_turn(rules);
        }
        over
    }

    /// On to the next player who has tiles. Someone has, or the round would be over.
    #[inline]
    fn pass_turn(&mut self, rules: &Rules) {
        for _ in 0..MOST_PLAYERS {
            self.player = self.player.left(rules.players);
            if !self.hand().is_empty() {
                break;
            }
        }
    }

    /// Whether the player has won the round by laying their last tile.
    #[inline]
    pub(crate) fn has_gone_out(&self, rules: &Rules) -> bool {
        self.hand().is_empty() && rules.ends_on_last_tile()
    }

    /// Whether nobody can lay a tile or draw one.
    #[inline]
    pub(crate) fn is_blocked(&self, rules: &Rules) -> bool {
        let held = || self.hands.iter().fold(TileSet::EMPTY, |all, &hand| all | hand);
        (rules.scoring == Scoring::Penalty || self.boneyard.is_empty())
            && self.line.fitting(held()).is_empty()
    }
}
