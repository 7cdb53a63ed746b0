use alloc::{
    boxed::Box,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt;

use philos_core::{ChanceStream, Event, EventOf, Player, Turn};

use crate::{Encode, Mask, Reward, Settings, Spec, observation::Writer};

/// Whether an episode goes on.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Status {
    /// It goes on.
    Running,
    /// The game has ended by its rules.
    Terminated,
    /// The game was cut short at the step limit.
    Truncated,
}

/// A state together with each seat's memory and the move that is partly entered.
///
/// It checks nothing, plays no chance by itself and keeps no history, so it suits a tree search. It
/// can also [`follow`](Self::follow) a game that is hosted elsewhere, to seat a trained policy there.
/// For a checked environment, use [`Env`](crate::Env).
#[derive(Clone)]
pub struct Episode<G: Encode> {
    game: G,
    memories: Box<[G::Memory]>,
    /// The player to move, and their move so far.
    mover: Option<(Player, G::Draft)>,
    steps_left: u64,
    reward: Reward,
    /// Each seat's score when it was last rewarded. It is empty unless scores are rewarded.
    paid: Box<[i64]>,
}

impl<G: Encode> Episode<G> {
    /// An episode that begins in `game`, of whose past no seat remembers anything.
    pub fn new(game: G, settings: Settings) -> Self {
        let reward = settings.reward.unwrap_or_else(|| game.reward());
        let mut episode = Self {
            memories: vec![G::Memory::default(); game.players().into()].into(),
            mover: None,
            steps_left: steps(settings),
            reward,
            paid: if reward == Reward::Score { game.scores()[..].into() } else { [].into() },
            game,
        };
        episode.begin_move();
        episode
    }

    /// Begins again in `start`, with the same options and `settings`. It does not allocate.
    pub(crate) fn restart(&mut self, start: &G, settings: Settings) {
        self.game.clone_from(start);
        self.memories.fill_with(G::Memory::default);
        self.steps_left = steps(settings);
        if self.reward == Reward::Score {
            self.paid.copy_from_slice(&start.scores());
        }
    }

    /// The state, with all its secrets.
    #[inline]
    pub fn game(&self) -> &G {
        &self.game
    }

    /// The player to move, unless chance is to act or the game has ended.
    #[inline]
    pub fn player(&self) -> Option<Player> {
        self.mover.as_ref().map(|&(player, _)| player)
    }

    /// Whether the episode goes on.
    #[inline]
    pub fn status(&self) -> Status {
        if self.mover.is_none() && self.game.turn() == Turn::Over {
            Status::Terminated
        } else if self.steps_left == 0 {
            Status::Truncated
        } else {
            Status::Running
        }
    }

    /// Writes the observation of `seat` to `out`.
    ///
    /// # Panics
    /// If there is no such seat, or `out` is shorter than the [`Spec`] says.
    #[inline]
    pub fn observe(&self, seat: Player, out: &mut [u8]) {
        let draft = self.mover.as_ref().filter(|(mover, _)| *mover == seat).map(|(_, draft)| draft);
        out.fill(0);
        self.game.observe(seat, &self.memories[seat.index()], draft, &mut Writer(out));
    }

    /// Makes `mask` hold the legal actions of the player to move; none if nobody is.
    #[inline]
    pub fn mask(&self, mask: &mut Mask) {
        mask.clear();
        if let Some((_, draft)) = &self.mover {
            self.game.mask(draft, mask);
        }
    }

    /// Takes a legal action, and gives the event that it completes, if any. That event is not played
    /// yet: [`follow`](Self::follow) it. An illegal action may panic or leave nonsense.
    #[inline]
    pub fn act(&mut self, action: u32) -> Option<EventOf<G>> {
        self.steps_left = self.steps_left.saturating_sub(1);
        self.game.act(&mut self.mover.as_mut()?.1, action)
    }

    /// Plays legal `events` of any kind, unchecked, and has each seat remember what it sees. If there
    /// is any, a move that is partly entered is dropped.
    pub fn follow(&mut self, events: &[EventOf<G>]) {
        if !events.is_empty() {
            events.iter().for_each(|&event| self.advance(event));
            self.begin_move();
        }
    }

    #[inline]
    pub(crate) fn advance(&mut self, event: EventOf<G>) {
        if size_of::<G::Memory>() == 0 {
            return self.game.advance(event);
        }
        for (seat, memory) in (0..).map(Player).zip(&mut self.memories) {
            self.game.remember(seat, &self.game.see(event, seat.into()), memory);
        }
        let round = self.game.round();
        self.game.advance(event);
        if self.game.round() != round {
            self.memories.iter_mut().for_each(G::end_round);
        }
    }

    /// Plays chance from `stream` until a player is to move or the game is over.
    #[inline]
    pub(crate) fn settle(&mut self, stream: &mut ChanceStream) {
        while let Turn::Chance { outcomes } = self.game.turn() {
            let chance = self.game.chance(stream.pick(outcomes));
            self.advance(Event::Chance(chance.expect("each outcome that is counted exists")));
        }
        self.begin_move();
    }

    #[inline]
    fn begin_move(&mut self) {
        self.mover = self.game.turn().player().map(|player| (player, self.game.begin_move()));
    }

    /// Writes each seat's reward to `out`: for [`Reward::Score`] what has come since the last call,
    /// and for [`Reward::Place`] 0 until the game has ended.
    #[inline]
    pub fn take_rewards(&mut self, out: &mut [f32]) {
        if self.reward == Reward::Score {
            for ((out, paid), &score) in
                out.iter_mut().zip(&mut self.paid).zip(&self.game.scores()[..])
            {
                *out = score.saturating_sub(core::mem::replace(paid, score)) as f32;
            }
        } else if self.mover.is_some() {
            out.fill(0.0);
        } else {
            place_rewards(&self.game, out);
        }
    }

    /// The text of a legal action: the event that it completes, as people write it, or else the part
    /// of a move that it is.
    pub fn action_text(&self, action: u32) -> Option<String> {
        let (_, draft) = self.mover.as_ref()?;
        match self.game.act(&mut draft.clone(), action) {
            Some(Event::Move(mv)) => Some(self.game.notate(mv).to_string()),
            Some(event) => Some(event.to_string()),
            None => (self.game.action_text(draft, action))
                .or_else(|| Spec::of(&self.game).actions.name_of(action as usize)),
        }
    }

    /// Actions that lead from here to `event`. There are none if it is illegal, or the encoding leaves
    /// it out, as it does resigning.
    pub fn actions_of(&self, event: EventOf<G>) -> Option<Vec<u32>> {
        let mut path = Vec::new();
        self.search(&self.mover.as_ref()?.1, event, &mut path).then_some(path)
    }

    fn search(&self, draft: &G::Draft, wanted: EventOf<G>, path: &mut Vec<u32>) -> bool {
        let mut mask = Mask::default();
        self.game.mask(draft, &mut mask);
        for &action in mask.legal() {
            let mut next = draft.clone();
            path.push(action);
            match self.game.act(&mut next, action) {
                Some(event) if event == wanted => return true,
                None if self.search(&next, wanted, path) => return true,
                _ => path.pop(),
            };
        }
        false
    }
}

fn steps(settings: Settings) -> u64 {
    if settings.step_limit == 0 { u64::MAX } else { settings.step_limit.into() }
}

fn place_rewards<G: Encode>(game: &G, out: &mut [f32]) {
    let Some(places) = game.places() else { return out.fill(0.0) };
    for (out, (seat, place)) in out.iter_mut().zip(places.entries()) {
        let opponents = places.entries().filter(|&(other, _)| game.team(other) != game.team(seat));
        let lead: i32 = opponents.clone().map(|(_, theirs)| theirs.cmp(&place) as i32).sum();
        *out = lead as f32 / opponents.count().max(1) as f32;
    }
}

/// It prints no card.
impl<G: Encode> fmt::Debug for Episode<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (f.debug_struct("Episode").field("game", &G::NAME).field("rules", self.game.rules()))
            .field("turn", &self.game.turn())
            .finish_non_exhaustive()
    }
}
