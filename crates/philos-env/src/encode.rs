use alloc::string::String;

use philos_core::{EventOf, Game, Player};

use crate::{Mask, Observation, Reward, Space};

/// A game that can be learned: it has observations in bytes, and a fixed set of numbered actions.
///
/// A long move, such as a multiple jump, takes several actions by the same seat. The crate
/// `philos-laws` tests what the methods here promise.
pub trait Encode: Game {
    /// The version of the encoding. It rises with each change to what a byte or an action means.
    const VERSION: u32;

    /// What one seat has seen that the state forgets, such as the betting so far; or `()`.
    type Memory: Clone + Default + Send + Sync;

    /// A move that is partly entered; `()` if every move is one action.
    type Draft: Clone + Send + Sync;

    /// Names the actions, in the order of their numbers. They depend only on the options.
    fn actions(&self, space: &mut Space);

    /// Writes what `seat` knows. That must follow from its view, its `memory` and its `draft`, which
    /// only the seat to move has. The parts must be the same in every state with the same options,
    /// also before the deal and after the end.
    fn observe(
        &self,
        seat: Player,
        memory: &Self::Memory,
        draft: Option<&Self::Draft>,
        out: &mut impl Observation,
    );

    /// The draft of the player to move, before their first action.
    fn begin_move(&self) -> Self::Draft;

    /// Allows each action that leads on from `draft` to a legal event. There is at least one.
    fn mask(&self, draft: &Self::Draft, mask: &mut Mask);

    /// Takes an action that the mask allows. It gives the event that the action completes, or else
    /// notes the action in `draft`. Any other action may panic or give nonsense.
    fn act(&self, draft: &mut Self::Draft, action: u32) -> Option<EventOf<Self>>;

    /// The text of an allowed action that completes no event, such as one step of a longer move.
    /// Without one, it goes by its place in the [`Space`].
    fn action_text(&self, draft: &Self::Draft, action: u32) -> Option<String> {
        let _ = (draft, action);
        None
    }

    /// Notes in the `memory` of `seat` what it has `seen` of an event, asked of the state before it.
    #[inline]
    fn remember(&self, seat: Player, seen: &Self::Seen, memory: &mut Self::Memory) {
        let _ = (seat, seen, memory);
    }

    /// Called on each seat's `memory` when a round has ended. By default all is forgotten.
    #[inline]
    fn end_round(memory: &mut Self::Memory) {
        *memory = Self::Memory::default();
    }

    /// What is rewarded with these options, unless the [`Settings`](crate::Settings) say otherwise.
    fn reward(&self) -> Reward {
        Reward::Place
    }
}
