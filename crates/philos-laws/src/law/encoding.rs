//! Law 10, and what law 8 compares of an encoding.

use std::collections::{HashMap, HashSet};

use philos_core::{Event, EventOf, Player, Rng};
use philos_env::{Encode, Episode, Mask, Settings, Spec};

use crate::{
    settings::{Learner, Told},
    verdict::{Verdict, ensure},
};

/// No move takes more actions.
const MAX_ACTIONS: usize = 64;

/// Checks the state after `events`, and about so many `states` before it. An error tells after how
/// many events the law is broken.
pub(crate) fn check<G: Encode>(
    start: &G,
    events: &[EventOf<G>],
    states: u64,
    rng: &mut Rng,
) -> Result<(), (usize, String)> {
    let (spec, mut episode) = (Spec::of(start), Episode::new(start.clone(), Settings::default()));
    let mut followed = 0;
    for len in 0..=events.len() {
        if len == events.len() || rng.below(events.len() as u64) < states {
            episode.follow(&events[followed..len]);
            followed = len;
            examine(&episode, &spec, rng).map_err(|why| (len, why))?;
        }
    }
    Ok(())
}

fn examine<G: Encode>(episode: &Episode<G>, spec: &Spec, rng: &mut Rng) -> Verdict {
    let game = episode.game();
    ensure!(Spec::of(game) == *spec, "the spec began as {spec:?}, and is {:?}", Spec::of(game));
    for seat in Player::all(game.players()) {
        observe(episode, spec, seat)?;
        // Both begin without memories, so that only the states can make a difference.
        let imagined = G::imagine(&game.view(seat.into()), rng).map_err(|why| why.to_string())?;
        let [real, other] = [game.clone(), imagined].map(|game| learner(&game).told(seat));
        differs(&real, &other).map_or(Ok(()), |difference| {
            Err(format!(
                "player {seat} can tell the state from another with the same view: {difference}"
            ))
        })?;
    }

    let Some(mover) = episode.player() else { return Ok(()) };
    let mut search =
        Search { spec, mover, masks: HashMap::new(), path: Vec::new(), reached: HashSet::new() };
    search.visit(episode)?;
    // The search goes on only once from equal observations, though two routes to one may be two moves.
    let is_reached = |event| search.reached.contains(&event) || episode.actions_of(event).is_some();
    let unreached = game.moves().into_iter().find(|&mv| !is_reached(Event::Move(mv)));
    unreached.map_or(Ok(()), |mv| Err(format!("no actions lead to `{mv}`")))
}

/// The observation of `seat`, which must keep within its bounds.
fn observe<G: Encode>(episode: &Episode<G>, spec: &Spec, seat: Player) -> Verdict<Vec<u8>> {
    let mut bytes = vec![0; spec.observation.len()];
    episode.observe(seat, &mut bytes);
    for part in spec.observation.parts() {
        let greatest = bytes[part.range()].iter().max().copied().unwrap_or(0);
        ensure!(
            greatest <= part.max,
            "`{}` holds {greatest}, and its most is {}",
            part.name,
            part.max
        );
    }
    Ok(bytes)
}

fn legal<G: Encode>(episode: &Episode<G>) -> Vec<u32> {
    let mut mask = Mask::default();
    episode.mask(&mut mask);
    let mut actions = mask.legal().to_vec();
    actions.sort_unstable();
    actions
}

/// Tries every sequence of actions that the masks allow, up to the first event.
struct Search<'a, G: Encode> {
    spec: &'a Spec,
    mover: Player,
    /// The legal actions with each observation so far. `None` while they are being tried.
    masks: HashMap<Vec<u8>, Option<Vec<u32>>>,
    path: Vec<u32>,
    reached: HashSet<EventOf<G>>,
}

impl<G: Encode> Search<'_, G> {
    fn visit(&mut self, episode: &Episode<G>) -> Verdict {
        let (bytes, actions, path) =
            (observe(episode, self.spec, self.mover)?, legal(episode), &self.path);
        if let Some(known) = self.masks.get(&bytes) {
            ensure!(
                known.as_ref() == Some(&actions),
                "the observation does not show the actions {path:?}"
            );
            return Ok(());
        }
        ensure!(!actions.is_empty(), "the actions {path:?} are a dead end");
        ensure!(path.len() < MAX_ACTIONS, "the actions {path:?} have still made no move");
        ensure!(
            actions.is_sorted_by(|a, b| a < b),
            "after {path:?}, an action is allowed twice in {actions:?}"
        );
        ensure!(
            actions.iter().all(|&action| (action as usize) < self.spec.actions.len()),
            "after {path:?}, {actions:?} go past the last action"
        );

        self.masks.insert(bytes.clone(), None);
        for &action in &actions {
            let mut next = episode.clone();
            self.path.push(action);
            match next.act(action) {
                Some(event) => self.reach(episode.game(), event)?,
                None => {
                    let text = episode.action_text(action).unwrap_or_default();
                    ensure!(
                        !text.is_empty(),
                        "the last of the actions {:?} has no text",
                        self.path
                    );
                    self.visit(&next)?;
                }
            }
            self.path.pop();
        }
        self.masks.insert(bytes, Some(actions));
        Ok(())
    }

    fn reach(&mut self, game: &G, event: EventOf<G>) -> Verdict {
        if !self.reached.insert(event) {
            return Ok(());
        }
        let path = &self.path;
        let is_own = match event {
            Event::Move(_) => true,
            Event::Chance(_) => false,
            Event::Declaration(said) => G::declarer(said) == Some(self.mover),
        };
        ensure!(is_own, "the actions {path:?} give `{event}`, which is not the player's to make");
        game.check(event)
            .map_err(|why| format!("the actions {path:?} give `{event}`, which is refused: {why}"))
    }
}

/// Names the first thing that is not the same in two of what [`Learner::told`] gives.
pub(crate) fn differs(real: &[Told], other: &[Told]) -> Option<String> {
    let (real, other) = real.iter().zip(other).find(|(real, other)| real != other)?;
    Some(format!("`{}` is {:?} against {:?}", real.0, real.1, other.1))
}

pub(crate) fn learner<G: Encode>(start: &G) -> Box<dyn Learner<G>> {
    Box::new(Episode::new(start.clone(), Settings::default()))
}

impl<G: Encode> Learner<G> for Episode<G> {
    fn follow(&mut self, events: &[EventOf<G>]) {
        Episode::follow(self, events);
    }

    fn told(&self, seat: Player) -> Vec<Told> {
        // The spec is that of this state, which leaves one that changes to law 10.
        let Spec { observation, .. } = Spec::of(self.game());
        let mut bytes = vec![0; observation.len()];
        self.observe(seat, &mut bytes);
        let widened = |bytes: &[u8]| bytes.iter().copied().map(u32::from).collect();
        let parts =
            observation.parts().iter().map(|part| (part.name, widened(&bytes[part.range()])));
        let mask = if self.player() == Some(seat) { legal(self) } else { Vec::new() };
        parts.chain([("the mask", mask)]).collect()
    }
}
