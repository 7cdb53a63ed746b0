//! Mau-Mau for a learner. Each move is one action, with its wish and its call. The player to move may
//! also catch another who has left out the call.

use philos_core::{
    Event, EventOf, Game, Player,
    cards::{CardBag, CardSet, Suit},
};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{Declaration, Demand, MOST_PLAYERS, MauMau, Move, Phase, Seen};

const DRAW: u32 = 0;
const PASS: u32 = 1;
const CATCH: u32 = 2;
const FIRST_WISH: u32 = 3;
const FIRST_PLAY: u32 = FIRST_WISH + 2 * 4 * 4;

/// What the players have shown in this round.
#[derive(Clone, Default, Debug)]
pub struct Memory {
    /// The cards that each has laid.
    laid: [CardSet; MOST_PLAYERS],
    /// The suit that each was to follow when they last chose to draw.
    drew_on: [Option<Suit>; MOST_PLAYERS],
}

impl MauMau {
    /// The index of the pack's lowest card.
    fn lowest(&self) -> usize {
        4 * self.rules().pack().lowest().index()
    }

    fn action_of(&self, mv: Move) -> u32 {
        match mv {
            Move::Draw => DRAW,
            Move::Pass => PASS,
            Move::Play { card, wish: Some(wish), call } => {
                FIRST_WISH + (16 * usize::from(call) + 4 * (card.index() % 4) + wish.index()) as u32
            }
            Move::Play { card, wish: None, call } => {
                let row = usize::from(call) * (52 - self.lowest());
                FIRST_PLAY + (row + card.index() - self.lowest()) as u32
            }
        }
    }

    fn wish(&self) -> Option<Suit> {
        if let Some(Demand::Wish(suit)) = self.round.demand { Some(suit) } else { None }
    }
}

impl Encode for MauMau {
    const VERSION: u32 = 1;

    type Memory = Memory;
    type Draft = ();

    fn actions(&self, space: &mut Space) {
        space.add("draw", [1]).add("pass", [1]).add("catch", [1]);
        space.add("wish", [2, 4, 4]).add("play", [2, 52 - self.lowest()]);
    }

    fn observe(&self, seat: Player, memory: &Memory, _: Option<&()>, out: &mut impl Observation) {
        let (round, players, lowest) = (&self.round, self.players(), self.lowest());
        let (seats, cards) = ((seat, players), 52 - lowest);
        let around = seat.onwards(players).map(Player::index);
        let drawn = if round.player == seat { round.drawn } else { CardBag::EMPTY };

        out.cards("hand", [cards], lowest, [round.hands[seat.index()]]);
        out.cards("drawn", [cards], lowest, [drawn]);
        out.one_hot("top", cards, round.top.map(|top| top.index() - lowest));
        out.cards("pile", [cards], lowest, [round.pile]);
        out.cards("recycled", [cards], lowest, [round.recycled]);
        out.rows(
            "laid",
            [players.into(), cards],
            around.clone().map(|at| memory.laid[at].bits() >> lowest),
        );
        out.rows(
            "drew-on",
            [players.into(), 4],
            around.map(|at| memory.drew_on[at].map_or(0, |suit| 1 << suit.index())),
        );
        out.one_hot("wish", 4, self.wish().map(Suit::index));
        out.count(
            "penalty",
            104,
            if let Some(Demand::Draw(cards)) = round.demand { cards.into() } else { 0 },
        );
        out.flag("skip", round.demand == Some(Demand::Skip));
        out.one_hot(
            "phase",
            3,
            [Phase::Play, Phase::Drawn, Phase::Penalised]
                .iter()
                .position(|&phase| phase == round.phase),
        );
        out.flag("reversed", round.seating.reversed);
        out.each_player("hand-sizes", seats, 104, |player| round.hands[player.index()].len());
        out.count("stock", 104, round.stock.len());
        out.player("uncalled", seats, round.uncalled);
        out.player("to-move", seats, self.turn().player());
        out.standings(seat, &self.sheet.tally, self.rules().limits());
    }

    fn begin_move(&self) {}

    fn mask(&self, (): &(), mask: &mut Mask) {
        mask.allow_all(self.moves().iter().map(|&mv| self.action_of(mv)));
        mask.allow_if(
            CATCH,
            self.round.uncalled.is_some_and(|offender| offender != self.round.player),
        );
    }

    fn act(&self, (): &mut (), action: u32) -> Option<EventOf<Self>> {
        if action == CATCH {
            return Some(Event::Declaration(Declaration::Catch(self.round.player)));
        }
        self.moves().into_iter().find(|&mv| self.action_of(mv) == action).map(Event::Move)
    }

    fn remember(&self, _: Player, seen: &Seen, memory: &mut Memory) {
        let mover = self.round.player.index();
        match *seen {
            Event::Move(Move::Play { card, .. }) => _ = memory.laid[mover].insert(card),
            Event::Move(Move::Draw) if !matches!(self.round.demand, Some(Demand::Draw(_))) => {
                memory.drew_on[mover] = self.wish().or(self.round.top.and_then(|top| top.suit()));
            }
            _ => {}
        }
    }
}
