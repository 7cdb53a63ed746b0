//! Draughts for a learner: a stack of planes, and an action for each step or single jump.
//!
//! Each seat sees the board from its own side, so its men go towards the higher ranks.

use alloc::{format, string::String};

use philos_core::{Event, EventOf, Game, Player};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{
    bitboard::singles, game::Draughts, moves::Chain, piece::Color, route::Route, square::Square,
};

/// The start and the landings of a capture that is not finished; empty before its first jump.
#[derive(Clone, Debug)]
pub struct Entered(Route);

impl Entered {
    fn chain(&self) -> Option<Chain> {
        let (&from, landings) = self.0.split_first()?;
        landings.iter().try_fold(Chain::new(from), |chain, &to| {
            chain.at.line_to(to).map(|(direction, distance)| chain.jump(direction, distance))
        })
    }
}

/// The index of `square` in a plane, by rank and then file, as `color` sees the board.
fn cell(square: Square, color: Color) -> usize {
    let ((file, rank), size) = (square.coordinates(), usize::from(square.board_size()));
    let cell = usize::from(rank) * size + usize::from(file);
    if color == Color::White { cell } else { size * size - 1 - cell }
}

impl Draughts {
    fn dark_squares(&self) -> usize {
        usize::from(self.rules().variant.size()).pow(2) / 2
    }

    /// For each legal move that begins with `draft`: its next action, and the route up to its end.
    fn continuations(
        &self,
        draft: &Entered,
    ) -> impl Iterator<Item = (u32, Route, Option<EventOf<Self>>)> {
        let (color, squares, made) =
            (self.board().turn(), self.dark_squares(), draft.0.len().max(1));
        self.board().moves().into_iter().filter_map(move |mv| {
            let mut route = mv.route();
            let is_whole = route.len() == made + 1;
            let (&from, &to) = route.get(made - 1).zip(route.get(made))?;
            let action = cell(from, color) / 2 * squares + cell(to, color) / 2;
            route.truncate(made + 1);
            route.starts_with(&draft.0).then_some((
                action as u32,
                route,
                is_whole.then_some(Event::Move(mv)),
            ))
        })
    }
}

impl Encode for Draughts {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = Entered;

    fn actions(&self, space: &mut Space) {
        space.add("move", [self.dark_squares(); 2]);
    }

    fn observe(&self, seat: Player, (): &(), draft: Option<&Entered>, out: &mut impl Observation) {
        let (position, color) = (self.board(), Color::of(seat).unwrap_or(Color::White));
        let size = usize::from(position.variant().size());
        let (mut movers, mut kings) = (position.own, position.kings);
        let (mut jumping, mut jumped) = (0, 0);
        if let Some(Chain { from, at, swept, .. }) = draft.and_then(Entered::chain) {
            let is_king = kings & from.mask() | swept & position.crowning_row() != 0;
            movers ^= from.mask() ^ at.mask();
            kings = kings & !from.mask() | if is_king { at.mask() } else { 0 };
            (jumping, jumped) = (at.mask(), swept & position.enemy);
        }
        let sides = [movers, position.enemy];
        let [own, opposing] = if color == position.turn() { sides } else { [sides[1], sides[0]] };
        let draw = |planes: &mut [u8], sets: &[u64]| {
            for (plane, &set) in planes.chunks_exact_mut(size * size).zip(sets) {
                singles(set).for_each(|single| plane[cell(position.square(single), color)] = 1);
            }
        };
        let pieces = [own & !kings, own & kings, opposing & !kings, opposing & kings];
        draw(out.part("pieces", [4, size, size], 1), &pieces);
        draw(out.part("jumping", [1, size, size], 1), &[jumping]);
        draw(out.part("jumped", [1, size, size], 1), &[jumped]);

        let limit = self.endgame_plies.nearest_limit(position).filter(|_| self.rules().auto_draws);
        out.part("repetitions", [1, size, size], 2)
            .fill((self.king_steps.occurrences(position) - 1).min(2));
        out.part("clock", [1, size, size], 50).fill(self.king_steps.len() as u8);
        out.part("endgame", [1, size, size], 120).fill(limit.map_or(0, |(_, plies)| plies));
        out.part("to-move", [1, size, size], 1).fill(draft.is_some().into());
    }

    fn begin_move(&self) -> Entered {
        Entered(Route::new())
    }

    fn mask(&self, draft: &Entered, mask: &mut Mask) {
        self.continuations(draft).for_each(|(action, ..)| mask.allow_once(action));
    }

    /// A capture must be finished, so no legal route is the beginning of another.
    fn act(&self, draft: &mut Entered, action: u32) -> Option<EventOf<Self>> {
        let (_, route, event) = self.continuations(draft).find(|next| next.0 == action)?;
        draft.0 = route;
        event
    }

    fn action_text(&self, draft: &Entered, action: u32) -> Option<String> {
        let (_, route, _) = self.continuations(draft).find(|next| next.0 == action)?;
        route.last_chunk().map(|[from, to]| format!("{from}x{to}"))
    }
}
