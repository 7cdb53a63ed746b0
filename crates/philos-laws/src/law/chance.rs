use philos_core::{Event, EventOf, Game, Rng, Turn, explore};

use super::progress::repeated;
use crate::{
    listed::Listed,
    verdict::{Verdict, ensure},
    walk::Walk,
};

/// More outcomes than this are sampled.
const LISTED: u64 = 128;

pub(crate) fn check<G: Game>(walk: &mut Walk<'_, G>, listed: &Listed<G>) -> Verdict {
    let Walk { game, rng, strangers, .. } = walk;
    let mut events = outcomes(game, rng)?;
    if events.is_empty() {
        for event in
            strangers.some(8, rng).into_iter().filter(|event| matches!(event, Event::Chance(_)))
        {
            ensure!(
                game.check(event).is_err(),
                "`{event}` is accepted, although chance is not to act"
            );
        }
    }
    events.extend(listed.events());
    rng.shuffle(&mut events);
    for text in events.iter().take(24).map(ToString::to_string) {
        let kinds = [
            text.parse::<G::Move>().is_ok(),
            text.parse::<G::Chance>().is_ok(),
            text.parse::<G::Declaration>().is_ok(),
        ];
        ensure!(
            kinds.iter().filter(|&&reads| reads).count() <= 1,
            "`{text}` reads as two kinds of event"
        );
    }
    Ok(())
}

/// Checks the outcomes of chance, and returns all or some of them.
pub(super) fn outcomes<G: Game>(game: &G, rng: &mut Rng) -> Verdict<Vec<EventOf<G>>> {
    let count = if let Turn::Chance { outcomes } = game.turn() { outcomes } else { 0 };
    for k in [count, count.saturating_add(1), count.max(1 << 32), u64::MAX] {
        ensure!(game.chance(k).is_none(), "there are {count} outcomes, but chance({k}) is `Some`");
    }
    let tried: Vec<_> = if count <= LISTED {
        (0..count).collect()
    } else {
        (0..16).map(|_| rng.below(count)).chain([0, count - 1]).collect()
    };
    let mut events = Vec::new();
    for k in tried {
        let chance = game
            .chance(k)
            .ok_or_else(|| format!("there are {count} outcomes, but chance({k}) is `None`"))?;
        game.check(Event::Chance(chance))
            .map_err(|illegal| format!("chance({k}), `{chance}`, is refused: {illegal}"))?;
        events.push(Event::Chance(chance));
    }
    if count <= LISTED {
        let distinct: Vec<_> = explore::outcomes(game).map(|(chance, _)| chance).collect();
        if let Some(chance) = repeated(&distinct) {
            return Err(format!("the outcomes that give `{chance}` are not neighbours"));
        }
    }
    Ok(events)
}
