//! A twin is the same game with a hidden chance event changed. It is made without any view.

use philos_core::{
    Event, EventOf, Game, Record, Table, Viewer, explore,
    table::{Cursor, Dealer, Sender},
};

use crate::{
    verdict::{Verdict, audience, ensure},
    walk::Walk,
};

const TWINS_OF_A_GAME: usize = 12;
/// Twins part within the first so many events, and are followed for at most `FOLLOWED_EVENTS`.
const EARLY_EVENTS: usize = 600;
const FOLLOWED_EVENTS: usize = 60;

/// Returns how many pairs of states were compared.
pub(crate) fn twins<G: Game>(walk: &mut Walk<'_, G>) -> Verdict<usize> {
    let mut hidden = Vec::new();
    let mut game = walk.start.clone();
    for (index, &event) in walk.events.iter().enumerate().take(EARLY_EVENTS) {
        for viewer in audience(&game) {
            if is_hidden(walk, &game, event, viewer) {
                hidden.push((index, viewer));
            } else if matches!(event, Event::Chance(_)) {
                let seen = game.see(event, viewer);
                ensure!(
                    seen == game.see(event, Viewer::All),
                    "{viewer} sees `{event}` as `{seen}`, but `secrets` does not hide it"
                );
            }
        }
        game.advance(event);
    }
    walk.rng.shuffle(&mut hidden);
    hidden
        .into_iter()
        .take(TWINS_OF_A_GAME)
        .map(|(index, viewer)| follow(walk, index, viewer))
        .sum()
}

fn is_hidden<G: Game>(walk: &Walk<'_, G>, before: &G, event: EventOf<G>, viewer: Viewer) -> bool {
    matches!((event, &walk.laws.secrets), (Event::Chance(chance), Some(secrets)) if secrets(before, chance, viewer))
}

/// Changes event number `parting`, and compares the two games for as long as they can run alike.
fn follow<G: Game>(walk: &mut Walk<'_, G>, parting: usize, viewer: Viewer) -> Verdict<usize> {
    let shared = Record::new(&walk.start, walk.events[..parting].iter().copied())
        .map_err(|error| error.to_string())?;
    let real = Table::<G>::load(&shared, Dealer::Manual).map_err(|error| error.to_string())?;
    let original = walk.events[parting];
    let mut pair = [real.clone(), real];
    let mut changes = Vec::new();
    let mut learners = walk.laws.encoding.as_ref().map(|encoding| {
        let mut learners = [(); 2].map(|()| (encoding.learner)(&walk.start));
        learners.iter_mut().for_each(|learner| learner.follow(&walk.events[..parting]));
        (learners, encoding.differs)
    });

    for index in (parting..walk.events.len()).take(FOLLOWED_EVENTS) {
        let (event, before) =
            (walk.events[index], pair.each_ref().map(|table| table.game().clone()));
        let mut in_twin =
            Some(event).filter(|&event| index > parting && before[1].check(event).is_ok());
        if in_twin.is_none() && is_hidden(walk, &before[0], event, viewer) {
            let others: Vec<_> =
                (0..8).filter_map(|_| explore::random_event(&before[1], &mut walk.rng)).collect();
            in_twin = others
                .into_iter()
                .find(|&other| other != event && is_hidden(walk, &before[1], other, viewer));
            changes.extend(
                in_twin.map(|other| format!("`{other}` for `{event}` (event {})", index + 1)),
            );
        }
        let Some(in_twin) = in_twin else { return Ok(index - parting) };

        let (since, mut revealed) = (pair[0].cursor(), false);
        for ((table, before), event) in pair.iter_mut().zip(&before).zip([event, in_twin]) {
            table.submit(Sender::Host, event).map_err(|error| format!("`{event}`: {error}"))?;
            revealed |= (walk.laws.reveals)(before, event, table.game());
        }
        if revealed {
            return Ok(index - parting);
        }
        let mut probes = walk.strangers.some(3, &mut walk.rng);
        probes.extend(
            pair.iter().filter_map(|table| explore::random_event(table.game(), &mut walk.rng)),
        );
        probes.extend([original, in_twin]);
        // A scene costs more than all the rest, and a leak shows soon or all along.
        let screen = walk.laws.screen.as_ref().filter(|_| (index - parting + 1).is_power_of_two());
        let compared = compare(&mut pair, viewer, since, &probes).and_then(|()| {
            let Some(screen) = screen else { return Ok(()) };
            let [real, twin] = pair.each_ref().map(|table| (screen.shown)(table, viewer, since));
            let differing = real.lines().zip(twin.lines()).find(|(real, twin)| real != twin);
            ensure!(real == twin, "the screen differs: {differing:#?}");
            Ok(())
        });
        let compared = compared.and_then(|()| {
            let (Some(([real, twin], differs)), Viewer::Player(seat)) = (&mut learners, viewer)
            else {
                return Ok(());
            };
            real.follow(&[event]);
            twin.follow(&[in_twin]);
            differs(&real.told(seat), &twin.told(seat)).map_or(Ok(()), Err)
        });
        if let Err(leak) = compared {
            walk.events.truncate(index + 1);
            return Err(format!(
                "viewer {viewer} can tell this game from one with {}: {leak}",
                changes.join(" and ")
            ));
        }
    }
    Ok(FOLLOWED_EVENTS.min(walk.events.len() - parting))
}

/// The history before `since` has been compared already.
fn compare<G: Game>(
    pair: &mut [Table<G>; 2],
    viewer: Viewer,
    since: Cursor,
    probes: &[EventOf<G>],
) -> Verdict {
    let mut alike = |what: &str, tell: &dyn Fn(&mut Table<G>) -> String| {
        let [real, twin] = pair.each_mut().map(tell);
        ensure!(real == twin, "{what} is\n{real}\nagainst\n{twin}");
        Ok(())
    };
    alike("the view", &|table| format!("{0}\n{0:?}", table.view(viewer)))?;
    alike("the history", &|table| {
        let entries = table.history(viewer, since).into_iter().flatten();
        entries.map(|entry| format!("{} {entry:?}\n", entry.seen)).collect()
    })?;
    alike("what everyone is told", &|table| {
        let game = table.game();
        format!(
            "{:?}",
            (
                game.turn(),
                game.scores(),
                game.round(),
                game.position().map(|text| text.to_string())
            )
        )
    })?;
    if let Viewer::Player(seat) = viewer {
        alike("what the seat may do", &|table| {
            let moves = (table.turn().player() == Some(seat)).then(|| table.game().moves());
            format!("{moves:?} {:?}", table.game().declarations(Some(seat)).collect::<Vec<_>>())
        })?;
        for text in probes.iter().map(ToString::to_string) {
            alike(&format!("the answer to `{text}`"), &|table| {
                let before = table.cursor();
                let answer = table.send(seat, &text).map_err(|error| format!("{error} {error:?}"));
                format!("{answer:?} {:?}", table.rewind(before))
            })?;
        }
    }
    ensure!(
        pair[0].view(viewer) == pair[1].view(viewer),
        "the views print alike, but are not equal"
    );
    Ok(())
}
