//! One round: the lots, the deal, and what each move does.

use philos_core::{
    List, Player,
    declarations::Dropouts,
    tiles::{Tile, TileSet},
};

use crate::{Chance, Drawing, MOST_PLAYERS, Move, Rules, line::Line};

/// How far the round, or the turn, has got.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "kebab-case")
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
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
    /// A player who has left keeps their tiles until the round ends, but those do not count.
    pub(crate) hands: [TileSet; MOST_PLAYERS],
    pub(crate) boneyard: TileSet,
    /// Empty once all have drawn theirs.
    pub(crate) lots: List<Tile, MOST_PLAYERS>,
    /// Who is to move, or gets the next tile.
    pub(crate) player: Player,
    /// Player 0 until the lots have decided.
    pub(crate) starter: Player,
    pub(crate) phase: Phase,
    pub(crate) dropouts: Dropouts<MOST_PLAYERS>,
}

impl Round {
    /// The first round, before the lots.
    pub(crate) fn new(rules: &Rules) -> Self {
        Self {
            line: Line::EMPTY,
            hands: [TileSet::EMPTY; MOST_PLAYERS],
            boneyard: rules.set.tiles(),
            lots: List::new(),
            player: Player(0),
            starter: Player(0),
            phase: Phase::Lots,
            dropouts: Dropouts::default(),
        }
    }

    /// Puts all the tiles back for a deal, after which `starter` leads.
    pub(crate) fn redeal(&mut self, rules: &Rules, starter: Player) {
        let (dropouts, player) = (self.dropouts, self.dropouts.first_in(Player(0), rules.players));
        *self = Self { phase: Phase::Deal, player, starter, dropouts, ..Self::new(rules) };
    }

    #[inline]
    pub(crate) fn hand(&self) -> TileSet {
        self.hands[self.player.index()]
    }

    /// The hands, without those that are set aside.
    #[inline]
    pub(crate) fn counted_hands(&self) -> [TileSet; MOST_PLAYERS] {
        let mut hands = self.hands;
        for forfeit in self.dropouts.forfeits() {
            hands[forfeit.player().index()] = TileSet::EMPTY;
        }
        hands
    }

    /// The players who have not left, going round the table from `first`.
    pub(crate) fn playing_from(
        &self,
        first: Player,
        rules: &Rules,
    ) -> impl Iterator<Item = Player> {
        first.onwards(rules.players).filter(|&player| !self.dropouts.contains(player))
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
            self.lots.push(tile);
            self.go_on_with_lots(rules);
            return false;
        }
        self.hands[self.player.index()].insert(tile);
        if self.phase == Phase::Drawing {
            self.phase = if rules.draw == Drawing::One { Phase::Drawn } else { Phase::Play };
            return self.is_blocked(rules);
        }
        let dealt_to = self.player;
        self.player = self.next_player(rules);
        if self.player < dealt_to {
            self.lead_if_dealt(rules);
        }
        false
    }

    /// On to whoever has no lot yet, or else to the deal.
    fn go_on_with_lots(&mut self, rules: &Rules) {
        let next = self.playing_from(Player(0), rules).nth(self.lots.len());
        if let Some(next) = next {
            self.player = next;
        } else {
            let rank = |&(_, lot): &(Player, Tile)| (lot.is_double(), lot.pips(), lot.high());
            let best = self.playing_from(Player(0), rules).zip(self.lots).max_by_key(rank);
            self.redeal(rules, best.map_or(Player(0), |(starter, _)| starter));
        }
    }

    /// The deal is over when it comes round to a full hand.
    #[inline]
    fn lead_if_dealt(&mut self, rules: &Rules) {
        if self.hand().len() == usize::from(rules.hand_size()) {
            (self.phase, self.player) = (Phase::Play, self.starter);
        }
    }

    /// Makes a move, and gives the tile that it lays. After a tile, the turn has yet to be ended.
    #[inline]
    pub(crate) fn make(&mut self, rules: &Rules, mv: Move) -> Option<Tile> {
        self.phase = Phase::Play;
        let tile = match mv {
            Move::Lead(tile) => {
                self.line.begin(tile);
                tile
            }
            Move::Lay(end, laid) => {
                self.line.extend(end, laid.second());
                laid.tile()
            }
            Move::Branch(arm, laid) => {
                self.line.branch(arm, laid.second());
                laid.tile()
            }
            Move::Draw => {
                self.phase = Phase::Drawing;
                return None;
            }
            Move::Pass => {
                self.pass_turn(rules);
                return None;
            }
        };
        self.hands[self.player.index()].remove(tile);
        if rules.spinner {
            self.line.track_spinner(tile);
        }
        Some(tile)
    }

    /// Passes the turn on after a tile, unless the round is over. Tells whether it is.
    #[inline]
    pub(crate) fn end_turn(&mut self, rules: &Rules) -> bool {
        let over = self.has_gone_out(rules) || self.is_blocked(rules);
        if !over {
            self.pass_turn(rules);
        }
        over
    }

    /// Goes on without `leaver`, who has just joined the dropouts. Tells whether the round is over.
    pub(crate) fn go_on_without(&mut self, rules: &Rules, leaver: Player) -> bool {
        if self.phase == Phase::Lots {
            let before =
                self.playing_from(Player(0), rules).filter(|&other| other < leaver).count();
            self.boneyard |= self.lots.remove(before).into_iter().collect();
            self.go_on_with_lots(rules);
            return false;
        }
        if self.line.is_empty() {
            self.starter = self.dropouts.first_in(self.starter, rules.players);
            self.player = self.dropouts.first_in(self.player, rules.players);
            if self.phase == Phase::Deal {
                self.lead_if_dealt(rules);
            }
            return false;
        }
        if self.player == leaver {
            self.phase = Phase::Play;
            return self.end_turn(rules);
        }
        self.is_blocked(rules)
    }

    #[inline]
    fn next_player(&self, rules: &Rules) -> Player {
        let next = self.player.left(rules.players);
        if self.dropouts.forfeits().is_empty() { next } else { self.skip_dropouts(rules, next) }
    }

    #[cold]
    fn skip_dropouts(&self, rules: &Rules, from: Player) -> Player {
        self.dropouts.first_in(from, rules.players)
    }

    /// On to the next player who has tiles. Someone has, or the round would be over.
    #[inline]
    fn pass_turn(&mut self, rules: &Rules) {
        for _ in 0..MOST_PLAYERS {
            self.player = self.next_player(rules);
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
        let held = || self.counted_hands().iter().fold(TileSet::EMPTY, |all, &hand| all | hand);
        (!rules.draws() || self.boneyard.is_empty()) && self.line.fitting(held()).is_empty()
    }
}
