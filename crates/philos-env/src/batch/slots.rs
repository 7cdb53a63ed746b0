//! The games of a batch, behind a trait that hides their type.

use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec::Vec,
};
use core::any::Any;

use philos_core::{Game, Player, Rng, Seed, Viewer};

use super::{
    Driver,
    buffers::{Buffers, Widths},
    threads::Threads,
};
use crate::{BatchError, Mask, Status};

/// One place in a batch.
pub(super) struct Slot<D> {
    driver: D,
    /// The batch's own copy of the mask, since the caller may change the buffer.
    mask: Mask,
    sampler: Rng,
}

impl<D: Driver> Slot<D> {
    pub(super) fn new(driver: D, actions: usize) -> Self {
        Self { driver, mask: Mask::for_actions(actions), sampler: Rng::new(0) }
    }

    fn reset(&mut self, start: &D::Game, seed: Seed) -> Result<(), BatchError> {
        self.sampler = Rng::new(seed);
        self.mask.clear();
        self.driver.reseed(seed);
        self.driver.restart(start)?;
        self.driver.episode().mask(&mut self.mask);
        Ok(())
    }

    #[inline]
    fn seat(&self) -> Player {
        self.driver.episode().player().unwrap_or(Player(0))
    }

    /// After an error the mask is empty, so that every action is refused until a reset.
    #[inline]
    fn step(
        &mut self,
        start: &D::Game,
        action: u32,
        mut row: Buffers<'_>,
    ) -> Result<(), BatchError> {
        let seat = self.seat();
        self.mask.clear();
        let status = self.driver.step(action, row.reward)?;
        if status != Status::Running {
            if let Some(last) = &mut row.final_observation {
                self.driver.episode().observe(seat, last);
            }
            self.driver.restart(start)?;
        }
        self.driver.episode().mask(&mut self.mask);
        self.write(status, row);
        Ok(())
    }

    #[inline]
    fn write(&self, status: Status, row: Buffers<'_>) {
        let seat = self.seat();
        self.driver.episode().observe(seat, row.observation);
        self.mask.write(row.mask);
        row.player[0] = seat.0;
        row.terminated[0] = status == Status::Terminated;
        row.truncated[0] = status == Status::Truncated;
    }
}

/// Some neighbouring games of a batch, with their actions and their rows.
struct Work<'a, D> {
    first: usize,
    slots: &'a mut [Slot<D>],
    actions: &'a [u32],
    rows: Buffers<'a>,
}

impl<D: Driver> Work<'_, D> {
    /// Halves the work until each piece has at most `grain` games.
    fn run(self, start: &D::Game, widths: Widths, grain: usize) -> Result<(), BatchError> {
        let Self { first, slots, actions, mut rows } = self;
        if slots.len() > grain {
            let half = slots.len() / 2;
            let (front, back) = slots.split_at_mut(half);
            let front = Self {
                first,
                slots: front,
                actions: &actions[..half],
                rows: rows.take(half, widths),
            };
            let back = Self { first: first + half, slots: back, actions: &actions[half..], rows };
            let (front, back) = Threads::join(
                || front.run(start, widths, grain),
                || back.run(start, widths, grain),
            );
            return front.and(back);
        }
        for (index, (slot, &action)) in slots.iter_mut().zip(actions).enumerate() {
            slot.step(start, action, rows.take(1, widths))
                .map_err(|error| in_game(first + index, error))?;
        }
        Ok(())
    }
}

fn in_game(game: usize, error: BatchError) -> BatchError {
    match error {
        BatchError::Host { reason, .. } => BatchError::Host { game, reason },
        other => other,
    }
}

/// What a batch asks of its games. All lengths have been checked.
pub(super) trait Slots: Send + Sync {
    fn reset(&mut self, seed: Seed) -> Result<(), BatchError>;
    fn observe(&self, rows: Buffers<'_>, widths: Widths);
    fn first_illegal(&self, actions: &[u32]) -> Option<usize>;
    fn step(
        &mut self,
        actions: &[u32],
        rows: Buffers<'_>,
        widths: Widths,
        threads: &Threads,
    ) -> Result<(), BatchError>;
    fn sample(&mut self, actions: &mut [u32]);
    fn game(&self, index: usize) -> Option<&dyn Any>;
    fn view(&self, index: usize, viewer: Viewer) -> Option<String>;
    fn try_clone(&self) -> Option<Box<dyn Slots>>;
}

/// The slots, and the state in which each of their games begins.
pub(super) struct Typed<D: Driver> {
    pub(super) start: D::Game,
    pub(super) slots: Vec<Slot<D>>,
}

impl<D: Driver> Slots for Typed<D> {
    fn reset(&mut self, seed: Seed) -> Result<(), BatchError> {
        self.slots.iter_mut().enumerate().try_for_each(|(index, slot)| {
            slot.reset(&self.start, seed.child(index as u64)).map_err(|error| in_game(index, error))
        })
    }

    fn observe(&self, mut rows: Buffers<'_>, widths: Widths) {
        rows.reward.fill(0.0);
        self.slots.iter().for_each(|slot| slot.write(Status::Running, rows.take(1, widths)));
    }

    fn first_illegal(&self, actions: &[u32]) -> Option<usize> {
        self.slots.iter().zip(actions).position(|(slot, &action)| !slot.mask.contains(action))
    }

    fn step(
        &mut self,
        actions: &[u32],
        rows: Buffers<'_>,
        widths: Widths,
        threads: &Threads,
    ) -> Result<(), BatchError> {
        let grain = threads.grain(self.slots.len());
        let work = Work { first: 0, slots: &mut self.slots, actions, rows };
        threads.install(|| work.run(&self.start, widths, grain))
    }

    fn sample(&mut self, actions: &mut [u32]) {
        for (slot, action) in self.slots.iter_mut().zip(actions) {
            *action = slot.sampler.choose(slot.mask.legal()).copied().unwrap_or(0);
        }
    }

    fn game(&self, index: usize) -> Option<&dyn Any> {
        Some(self.slots.get(index)?.driver.episode().game())
    }

    fn view(&self, index: usize, viewer: Viewer) -> Option<String> {
        Some(self.slots.get(index)?.driver.episode().game().view(viewer).to_string())
    }

    fn try_clone(&self) -> Option<Box<dyn Slots>> {
        let copy = |slot: &Slot<D>| {
            let (mask, sampler) = (slot.mask.clone(), slot.sampler.clone());
            Some(Slot { driver: slot.driver.try_clone()?, mask, sampler })
        };
        let slots = self.slots.iter().map(copy).collect::<Option<_>>()?;
        Some(Box::new(Self { start: self.start.clone(), slots }))
    }
}
