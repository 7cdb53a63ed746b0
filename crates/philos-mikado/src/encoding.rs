//! Mikado for a learner. Each attempt is one action, and the observation has the odds of each.

use philos_core::{Event, EventOf, Game, Player};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{Attempt, Mikado, Move, STICKS, Stick, Technique};

const TECHNIQUES: usize = Technique::ALL.len();
const RETHROW: u32 = (STICKS * TECHNIQUES) as u32;

fn index_of(attempt: Attempt) -> usize {
    attempt.stick.index() * TECHNIQUES + attempt.technique as usize
}

/// A coordinate from -2000 to 2000 as one from 0 to 250.
fn coarse(coordinate: i16) -> u8 {
    ((coordinate + 2000) / 16) as u8
}

impl Encode for Mikado {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = ();

    fn actions(&self, space: &mut Space) {
        space.add("attempt", [STICKS, TECHNIQUES]).add("rethrow", [1]);
    }

    fn observe(&self, seat: Player, (): &(), _: Option<&()>, out: &mut impl Observation) {
        let (round, players) = (&self.round, self.players());
        out.bits("pile", STICKS, round.pile.sticks().bits());
        let odds = out.part("odds", [STICKS, TECHNIQUES], 250);
        self.odds()
            .iter()
            .for_each(|each| odds[index_of(each.attempt)] = each.steady.div_ceil(4) as u8);

        let mut above = [0; STICKS];
        round.pile.survey().for_each(|(stick, around)| above[stick.index()] = around.above.bits());
        out.rows("above", [STICKS, STICKS], above);
        let places = out.part("places", [STICKS, 3], 250);
        for lying in round.pile.lying() {
            let place = [coarse(lying.at.x), coarse(lying.at.y), lying.at.angle];
            places[3 * lying.stick.index()..][..3].copy_from_slice(&place);
        }

        out.rows(
            "won",
            [players.into(), STICKS],
            seat.onwards(players).map(|player| round.won[player].bits()),
        );
        out.each_player("points", (seat, players), 170, |player| round.won[player].points().into());
        out.flag("rethrow", round.rethrow);
        out.player("to-move", (seat, players), self.turn().player());
        out.standings(seat, &self.sheet.tally, self.rules().limits());
    }

    fn begin_move(&self) {}

    fn mask(&self, (): &(), mask: &mut Mask) {
        mask.allow_all(self.moves().iter().map(|&mv| match mv {
            Move::Attempt(attempt) => index_of(attempt) as u32,
            Move::Rethrow => RETHROW,
        }));
    }

    fn act(&self, (): &mut (), action: u32) -> Option<EventOf<Self>> {
        let technique = Technique::ALL[action as usize % TECHNIQUES];
        let stick = Stick::from_index(action as usize / TECHNIQUES);
        Some(Event::Move(stick.map_or(Move::Rethrow, |stick| technique.on(stick).into())))
    }
}
