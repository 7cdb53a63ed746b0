//! Morris for a learner. A move is one action, and the removal after a mill is another.

use alloc::string::{String, ToString};

use philos_core::{Event, EventOf, Game, Player};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{
    Color, Ending, Morris, Move, mills,
    movegen::{Origin, each_group},
    moves::NOWHERE,
};

const POINTS: u32 = 24;

/// A placement is a move from `NOWHERE`, so its actions follow those of the moves.
const FIRST_REMOVAL: u32 = (NOWHERE + 1) * POINTS;

/// A move that has closed a mill, and waits for its removal.
#[derive(Clone, Debug)]
pub struct Entered(Option<Move>);

#[inline]
fn move_of(action: u32) -> Move {
    Move::between(action / POINTS, action % POINTS)
}

impl Encode for Morris {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = Entered;

    fn actions(&self, space: &mut Space) {
        let points = POINTS as usize;
        space.add("move", [points, points]).add("place", [points]).add("remove", [points]);
    }

    #[inline]
    fn observe(&self, seat: Player, (): &(), draft: Option<&Entered>, out: &mut impl Observation) {
        let (position, color) = (self.board(), Color::of(seat).unwrap_or(Color::White));
        let (mut own, mut in_hand) = (position.by_color(color).0, position.in_hand(color));
        let entered = draft.and_then(|draft| draft.0);
        if let Some(mv) = entered {
            let [from, to, _] = mv.masks();
            (own, in_hand) = (own ^ from ^ to, in_hand.saturating_sub(1));
        }
        let men = [own, position.by_color(!color).0];
        out.rows("men", [2, POINTS as usize], men.map(u64::from));
        out.part("in-hand", [2], 9).copy_from_slice(&[in_hand, position.in_hand(!color)]);
        out.flag("removing", entered.is_some());
        out.count(
            "plies-left",
            255,
            match Ending::limit(position, self.rules()).0 {
                limit if limit == 0 || position.hands != [0; 2] => usize::MAX,
                limit => (2 * usize::from(limit)).saturating_sub(position.quiet_plies().into()),
            },
        );
        out.flag("to-move", draft.is_some());
    }

    #[inline]
    fn begin_move(&self) -> Entered {
        Entered(None)
    }

    #[inline]
    fn mask(&self, draft: &Entered, mask: &mut Mask) {
        if draft.0.is_some() {
            return mask.allow_bits(FIRST_REMOVAL, mills::removable(self.board().them).into());
        }
        each_group(self.board(), |origin, quiet, closing| match origin {
            Origin::Bit(from) => mask.allow_bits(from * POINTS, quiet | closing),
            Origin::Slide(arrivals) => {
                let mut ends = quiet | closing;
                while ends != 0 {
                    let mv = arrivals[ends.trailing_zeros() as usize % 64];
                    mask.allow(
                        mv.from().map_or(NOWHERE, |from| from.bit()) * POINTS + mv.to().bit(),
                    );
                    ends &= ends - 1;
                }
            }
        });
    }

    #[inline]
    fn act(&self, draft: &mut Entered, action: u32) -> Option<EventOf<Self>> {
        if let Some(mv) = draft.0 {
            return Some(Event::Move(mv.removing_bit(action - FIRST_REMOVAL)));
        }
        let (position, mv) = (self.board(), move_of(action));
        let [from, to, _] = mv.masks();
        if mills::closing(position.us ^ from) & to == 0 || position.them == 0 {
            return Some(Event::Move(mv));
        }
        draft.0 = Some(mv);
        None
    }

    fn action_text(&self, _: &Entered, action: u32) -> Option<String> {
        Some(move_of(action).to_string())
    }
}
