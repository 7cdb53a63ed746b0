//! Carbomorphozis for a learner: a stack of planes, an action for the move, and where the piece can
//! then capture, another for its victim.
//!
//! Player 1 sees the board with its ranks flipped, so each side's home is the first rank.

use alloc::{format, string::String};

use philos_core::{
    Event, EventOf, Game, Player,
    board::{Bitboard, Square},
};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{Action, Army, Carbomorphozis, Mark, Move, Phase, setup};

const FIRST_CAPTURE: u32 = 64 * 64;
const END: u32 = FIRST_CAPTURE + 64;
const FIRST_PLACE: u32 = END + 1;

/// The start and the stop of a piece that may yet capture. They are equal if it has not moved.
#[derive(Clone, Debug)]
pub struct Entered(Option<[usize; 2]>);

impl Carbomorphozis {
    /// The number of the square with this `index`, as the player to move sees the board.
    fn seen(&self, index: usize) -> u32 {
        index as u32 ^ (56 * u32::from(self.player.0))
    }

    /// The action that leads on from `draft` to `mv`, if one does.
    fn action_of(&self, draft: &Entered, mv: Move) -> Option<u32> {
        let [from, stop, victim] = mv.path();
        match (mv.action(), draft.0) {
            (Action::Gap(file), _) => Some(
                FIRST_PLACE + self.seen(Square::new(file, setup::home_rank(self.player)).index()),
            ),
            (Action::Place(square), _) => Some(FIRST_PLACE + self.seen(square.index())),
            (_, None) => Some(self.seen(from) * 64 + self.seen(stop)),
            (_, Some(entered)) if entered != [from, stop] => None,
            _ => Some(if mv.is_capture() { FIRST_CAPTURE + self.seen(victim) } else { END }),
        }
    }
}

impl Encode for Carbomorphozis {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = Entered;

    fn actions(&self, space: &mut Space) {
        space.add("move", [64, 64]).add("capture", [64]).add("end", [1]).add("set-up", [64]);
    }

    fn observe(&self, seat: Player, (): &(), draft: Option<&Entered>, out: &mut impl Observation) {
        let seen = |set: Bitboard| if seat.0 == 0 { set } else { set.flip_ranks() }.bits();
        let forms = |army: Army| [army.coal, army.graphite, army.diamond];
        let (armies, mut stopped) = (self.armies(), Bitboard::EMPTY);
        let mut own = forms(armies[seat.index()]);
        if let Some(&Entered(Some(path))) = draft
            && let [from, stop] = path.map(|index| Square::ALL[index])
            && let Some(form) = self.board.form_at(from)
        {
            let arrived = if from == stop { form } else { self.board.changed(form, stop) };
            own[form as usize - 1].remove(from);
            own[arrived as usize - 1].insert(stop);
            stopped.insert(stop);
        }
        out.rows("own", [3, 8, 8], own.map(seen));
        out.rows("opposing", [3, 8, 8], forms(armies[1 - seat.index()]).map(seen));
        let marks = self.marks();
        out.rows(
            "marks",
            [4, 8, 8],
            Mark::ALL.map(|mark| seen(Bitboard::from_bits(marks.squares(mark)))),
        );
        out.rows("capturing", [1, 8, 8], [seen(stopped)]);
        out.part("setting-up", [1, 8, 8], 1).fill((self.phase != Phase::Play).into());
        out.part("plies-left", [1, 8, 8], 255).fill(match self.rules().quiet_limit {
            0 => 255,
            limit => (2 * u16::from(limit)).saturating_sub(self.quiet_plies).min(255) as u8,
        });
        out.part("to-move", [1, 8, 8], 1).fill(draft.is_some().into());
    }

    fn begin_move(&self) -> Entered {
        Entered(None)
    }

    fn mask(&self, draft: &Entered, mask: &mut Mask) {
        for &mv in self.moves().iter() {
            let [from, stop, _] = mv.path();
            match self.action_of(draft, mv) {
                // The same move without its capture is listed too.
                Some(_) if draft.0.is_none() && mv.is_capture() && from != stop => {}
                Some(action) if mv.is_capture() => mask.allow_once(action),
                action => mask.allow_all(action),
            }
        }
    }

    fn act(&self, draft: &mut Entered, action: u32) -> Option<EventOf<Self>> {
        let moves = self.moves();
        let meant = moves.iter().copied().filter(|&mv| self.action_of(draft, mv) == Some(action));
        let mv = meant.max_by_key(|mv| mv.is_capture())?;
        if draft.0.is_some() || !mv.is_capture() {
            return Some(Event::Move(mv));
        }
        let [from, stop, _] = mv.path();
        draft.0 = Some([from, stop]);
        None
    }

    fn action_text(&self, _: &Entered, action: u32) -> Option<String> {
        let square = |seen: u32| Square::from_index(self.seen(seen as usize) as usize);
        let (from, to) = (square(action / 64)?, square(action % 64)?);
        Some(if from == to { format!("{from}") } else { format!("{from}-{to}") })
    }
}
