use alloc::vec::Vec;

use crate::BatchError;

/// Where a [`Batch`](crate::Batch) writes. Each buffer has one row for each game, and is never read.
///
/// When a game finishes, its `reward`, `terminated`, `truncated` and `final_observation` tell of that
/// game. Its `observation`, `mask` and `player` are already those of the next one.
#[derive(Debug)]
#[non_exhaustive]
pub struct Buffers<'a> {
    /// The observation of the seat to act.
    pub observation: &'a mut [u8],
    /// For each action, whether that seat may take it.
    pub mask: &'a mut [bool],
    /// The seat to act.
    pub player: &'a mut [u8],
    /// Each seat's reward for the step, by the seats' numbers; against bots, only the learner's.
    pub reward: &'a mut [f32],
    /// Whether the game has ended by its rules in this step.
    pub terminated: &'a mut [bool],
    /// Whether the game was cut short in this step.
    pub truncated: &'a mut [bool],
    /// The last observation of the seat that acted, in a game that finished in this step. The rows of
    /// the other games are left as they were.
    pub final_observation: Option<&'a mut [u8]>,
}

impl<'a> Buffers<'a> {
    /// Borrows the buffers that every step writes. To get the final observations too, set
    /// [`final_observation`](Self::final_observation).
    pub fn new(
        observation: &'a mut [u8],
        mask: &'a mut [bool],
        player: &'a mut [u8],
        reward: &'a mut [f32],
        terminated: &'a mut [bool],
        truncated: &'a mut [bool],
    ) -> Self {
        Self { observation, mask, player, reward, terminated, truncated, final_observation: None }
    }
}

/// [`Buffers`] that own their memory, from [`Batch::arrays`](crate::Batch::arrays).
#[derive(Clone, PartialEq, Debug)]
#[non_exhaustive]
pub struct Arrays {
    /// See [`Buffers::observation`].
    pub observation: Vec<u8>,
    /// See [`Buffers::mask`].
    pub mask: Vec<bool>,
    /// See [`Buffers::player`].
    pub player: Vec<u8>,
    /// See [`Buffers::reward`].
    pub reward: Vec<f32>,
    /// See [`Buffers::terminated`].
    pub terminated: Vec<bool>,
    /// See [`Buffers::truncated`].
    pub truncated: Vec<bool>,
    /// See [`Buffers::final_observation`].
    pub final_observation: Vec<u8>,
}

impl Arrays {
    /// Lends all the arrays to a batch.
    pub fn buffers(&mut self) -> Buffers<'_> {
        Buffers {
            observation: &mut self.observation,
            mask: &mut self.mask,
            player: &mut self.player,
            reward: &mut self.reward,
            terminated: &mut self.terminated,
            truncated: &mut self.truncated,
            final_observation: Some(&mut self.final_observation),
        }
    }
}

/// The lengths of one game's rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Widths {
    pub(super) observation: usize,
    pub(super) mask: usize,
    pub(super) reward: usize,
}

pub(super) fn check_length(
    buffer: &'static str,
    found: usize,
    expected: usize,
) -> Result<(), BatchError> {
    if found == expected { Ok(()) } else { Err(BatchError::Length { buffer, expected, found }) }
}

#[inline(always)]
fn front<'a, T>(slice: &mut &'a mut [T], len: usize) -> &'a mut [T] {
    let (front, rest) = core::mem::take(slice).split_at_mut(len);
    *slice = rest;
    front
}

impl Buffers<'_> {
    pub(super) fn check(&self, games: usize, widths: Widths) -> Result<(), BatchError> {
        check_length("observation", self.observation.len(), games * widths.observation)?;
        check_length("mask", self.mask.len(), games * widths.mask)?;
        check_length("player", self.player.len(), games)?;
        check_length("reward", self.reward.len(), games * widths.reward)?;
        check_length("terminated", self.terminated.len(), games)?;
        check_length("truncated", self.truncated.len(), games)?;
        self.final_observation.as_ref().map_or(Ok(()), |last| {
            check_length("final_observation", last.len(), games * widths.observation)
        })
    }

    /// Splits off the rows of the first `games`.
    #[inline(always)]
    pub(super) fn take(&mut self, games: usize, widths: Widths) -> Self {
        let bytes = games * widths.observation;
        Self {
            observation: front(&mut self.observation, bytes),
            mask: front(&mut self.mask, games * widths.mask),
            player: front(&mut self.player, games),
            reward: front(&mut self.reward, games * widths.reward),
            terminated: front(&mut self.terminated, games),
            truncated: front(&mut self.truncated, games),
            final_observation: self.final_observation.as_mut().map(|last| front(last, bytes)),
        }
    }
}
