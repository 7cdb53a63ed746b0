//! Seeds from a golden record, and from random games with its options.

use philos::{Event, Game, Options, Player, Record, Rng, explore};
use philos_subjects::Subject;
use serde_json::json;

use crate::{Outcome, corpus::Corpus, files};

/// After so many events a state is taken for a seed.
const DEPTHS: [usize; 5] = [0, 25, 70, 160, 400];

pub(crate) fn add<G: Subject>(corpus: &mut Corpus, number: u8, golden: &Record) -> Outcome {
    let (start, rules): (G, _) = (golden.start()?, golden.rules());
    corpus.add_for("options", number, rules);
    for option in G::Rules::list() {
        let (name, values) = (option.name(), option.values());
        let ends = values.range.into_iter().flat_map(<[u64; 2]>::from).map(|end| end.to_string());
        let words = values.words.iter().chain(values.examples).map(ToString::to_string);
        ends.chain(words)
            .for_each(|value| corpus.add_for("options", number, format!("{name}={value}")));
    }

    let steps = (0..=u8::MAX).flat_map(|step| [step, step.wrapping_mul(7)]);
    for (control, pacing) in [(0, 0), (1, 1), (3, 130)] {
        corpus.add_for(
            "sessions",
            number,
            Vec::from_iter([control, pacing].into_iter().chain(steps.clone())),
        );
    }

    let mut events = Vec::new();
    golden.replay_with::<G>(|_, event| events.push(event))?;
    for len in [12, 40, 120] {
        let mut record = Record::new(&start, events.iter().copied().take(len))?;
        record.set_seed(golden.seed().filter(|_| len > 12));
        record.set_tag("Event", "Two\nlines")?;
        corpus.add("records", record.to_string());
        files::add_exported(corpus, &record)?;
    }
    files::add_exported(corpus, golden)?;

    // The target `moves` skips ahead with this same generator.
    let (mut game, mut rng) = (start.clone(), Rng::new(0));
    for depth in 0..=DEPTHS[DEPTHS.len() - 1] {
        let event = explore::random_event(&game, &mut rng);
        if DEPTHS.contains(&depth) || event.is_none() {
            add_state(corpus, number, &game, depth)?;
        }
        let Some(event) = event else { break };
        game.advance(event);
    }

    let (seed, name) = (golden.seed().ok_or("a golden record has a seed")?, G::NAME);
    let first_move = events.iter().position(|event| matches!(event, Event::Move(_))).unwrap_or(0);
    let texts: Vec<_> = golden.events().take(first_move + 1).collect();
    let sessions = [
        vec![
            json!({"game": name, "rules": rules, "seed": seed}),
            json!({"as": 0, "play": texts[first_move], "since": 0}),
            json!({"bot": "search:2"}),
            json!({"undo": true, "bot": "random"}),
            json!({"play": ["resign 0"]}),
        ],
        vec![json!({"game": name, "rules": rules, "play": texts}), json!({"as": "public"})],
        vec![json!({"load": Record::new(&start, events.iter().copied().take(8))?, "seed": 7})],
    ];
    for requests in sessions {
        corpus.add("pipe", requests.iter().map(|line| format!("{line}\n")).collect::<String>());
    }
    Ok(())
}

fn add_state<G: Subject>(corpus: &mut Corpus, number: u8, game: &G, depth: usize) -> Outcome {
    corpus.add_for("saved", number, serde_json::to_vec(game)?);
    corpus.add_for("saved", number, postcard::to_allocvec(game)?);

    let (rules, typed) = (game.rules(), typed(game));
    corpus.add_for("moves", number, format!("{rules}\n+{depth}\n{typed}"));
    let ahead = [format!("{rules}\n").into_bytes(), vec![199; depth / 32]].concat();
    for steps in
        [&b"\x01\xd0\x00\xc2"[..], b"\xf0\x00\x09\x00\x8e\xc2", b"\xf6\x00\x14\x00\x04\x10\0\xc2"]
    {
        corpus.add_for("laws", number, [&ahead, steps].concat());
    }
    let line = typed.lines().next().unwrap_or_default();
    corpus.add_for("laws", number, [&ahead[..], b"\xe0", line.as_bytes(), b"\n\xc0"].concat());

    if let Some(position) = game.position() {
        files::add_position(corpus, G::NAME, &format!("{rules}\n{position}"));
        let request = json!({"game": G::NAME, "position": position.to_string(), "seed": 1});
        corpus.add("pipe", format!("{request}\n{}", json!({"bot": "random"})));
    }
    Ok(())
}

/// A few events as people type them, and then the declarations that are open.
fn typed<G: Game>(game: &G) -> String {
    let (mut game, mut rng, mut lines) = (game.clone(), Rng::new(1), String::new());
    for step in 0..5 {
        let Some(event) = explore::random_event(&game, &mut rng) else { break };
        lines += &match (event, game.turn().player()) {
            (Event::Move(mv), Some(seat)) if step % 2 == 1 => {
                format!("@{seat} {}\n", game.notate(mv))
            }
            _ => format!("{event}\n"),
        };
        game.advance(event);
    }
    let declarers = Player::all(game.players().min(2)).map(Some).chain([None]);
    let mut open: Vec<_> = declarers.flat_map(|by| game.declarations(by)).collect();
    rng.shuffle(&mut open);
    open.iter().take(3).fold(lines, |lines, said| format!("{lines}{said}\n"))
}
