//! Dominoes for a learner. Each move is one action: a tile, and the end at which it is laid.

use philos_core::{
    Event, EventOf, Game, Player,
    tiles::{Tile, TileSet},
};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{Dominoes, End, MOST_PLAYERS, Move, Phase, Seen};

const DRAW: u32 = 0;
const PASS: u32 = 1;
const FIRST_LEAD: u32 = 2;

/// What the players have shown in this round.
#[derive(Clone, Default, Debug)]
pub struct Memory {
    /// The tiles that each has laid.
    laid: [TileSet; MOST_PLAYERS],
    /// The numbers that each is known not to hold, a bit for each.
    lacks: [u16; MOST_PLAYERS],
}

impl Dominoes {
    fn tile_count(&self) -> usize {
        self.rules().set.tiles().len()
    }

    fn end_count(&self) -> usize {
        if self.rules().spinner { 4 } else { 2 }
    }

    /// For the left, the right, up and down: the number that it shows, as a set of one or none.
    fn open_numbers(&self) -> [u16; 4] {
        let line = &self.round.line;
        let [left, right] = End::ALL.map(|end| u16::from(!line.is_empty()) << line.open(end));
        let [up, down] = line.open_arms().map_or([0; 2], |arms| arms.map(|open| 1 << open));
        [left, right, up, down]
    }

    fn action_of(&self, mv: Move) -> u32 {
        let (row, tile) = match mv {
            Move::Draw => return DRAW,
            Move::Pass => return PASS,
            Move::Lead(tile) => (0, tile),
            Move::Lay(end, laid) => (1 + end as usize, laid.tile()),
            Move::Branch(arm, laid) => (3 + arm as usize, laid.tile()),
        };
        FIRST_LEAD + (row * self.tile_count() + tile.index()) as u32
    }
}

impl Encode for Dominoes {
    const VERSION: u32 = 1;

    type Memory = Memory;
    type Draft = ();

    fn actions(&self, space: &mut Space) {
        space.add("draw", [1]).add("pass", [1]).add("lead", [self.tile_count()]);
        space.add("lay", [self.end_count(), self.tile_count()]);
    }

    fn observe(&self, seat: Player, memory: &Memory, _: Option<&()>, out: &mut impl Observation) {
        let (rules, round, players) = (self.rules(), &self.round, self.players());
        let (seats, tiles, ends) = ((seat, players), self.tile_count(), self.end_count());
        let numbers = rules.set.tiles().last().map_or(0, |tile: Tile| usize::from(tile.high())) + 1;
        let face_down = round.hands.iter().fold(round.boneyard, |all, &hand| all | hand);
        let around = seat.onwards(players).map(Player::index);

        out.bits("hand", tiles, round.hands[seat.index()].bits());
        out.bits("table", tiles, (rules.set.tiles() - face_down).bits());
        out.rows("laid", [players.into(), tiles], around.clone().map(|at| memory.laid[at].bits()));
        out.rows("lacks", [players.into(), numbers], around.map(|at| memory.lacks[at].into()));
        out.rows("ends", [ends, numbers], self.open_numbers().map(u64::from));
        out.bits("doubles", ends, round.line.doubles_at_ends());
        out.one_hot("spinner", numbers, round.line.spinner_tile().map(|tile| tile.high().into()));
        out.count("count", 72, if round.line.is_empty() { 0 } else { round.line.count().into() });
        out.each_player("hand-sizes", seats, 55, |player| round.hands[player.index()].len());
        out.count("boneyard", 55, round.boneyard.len());
        out.flag("drawn", round.phase == Phase::Drawn);
        out.player("to-move", seats, self.turn().player());
        out.standings(seat, &self.sheet.tally, rules.limits());
    }

    fn begin_move(&self) {}

    fn mask(&self, (): &(), mask: &mut Mask) {
        mask.allow_all(self.moves().iter().map(|&mv| self.action_of(mv)));
    }

    fn act(&self, (): &mut (), action: u32) -> Option<EventOf<Self>> {
        self.moves().into_iter().find(|&mv| self.action_of(mv) == action).map(Event::Move)
    }

    fn remember(&self, _: Player, seen: &Seen, memory: &mut Memory) {
        let (Event::Move(mv), mover) = (*seen, self.round.player.index()) else { return };
        let open = || self.open_numbers().into_iter().fold(0, |all, number| all | number);
        match mv.tile() {
            Some(tile) => _ = memory.laid[mover].insert(tile),
            // The new tile may have a number that the player lacked before.
            None if mv == Move::Draw => memory.lacks[mover] = open(),
            None => memory.lacks[mover] |= open(),
        }
    }
}
