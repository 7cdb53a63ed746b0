use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{Game, Record, Viewer, record::MOST_TAGS, rounds::Ending, text::Excerpt};

use super::{
    error::{MOST_BYTES, WriteError},
    lines::plain,
    sheet::{LEAST_PLAY_BYTES, Sheet},
    tags,
};
use crate::{Backgammon, Start, View};

/// GNU Backgammon reads a line in pieces of a little more than so many bytes.
const LINE_BYTES: usize = 1000;

/// The most characters of a name in a game's heading. Its tag has them all.
const NAME_CHARS: usize = 64;

/// The tags that say how the match is played. They are written from the game, never from the record.
const OF_PLAY: [&str; 10] = [
    tags::VARIATION,
    tags::CRAWFORD,
    tags::JACOBY,
    tags::BEAVER,
    tags::RACCOON,
    tags::AUTO_DOUBLES,
    tags::POST_CRAWFORD,
    tags::ROUNDS,
    tags::CUBE_LIMIT,
    tags::FORFEIT,
];

/// A record of backgammon as a match file. Concessions that were rejected are left out.
///
/// Text that would change the file's structure is altered: control characters become spaces, `"`
/// becomes `'`, and `:`, `;`, `#` and `)` in a player's name become `_`. Tags such as `Crawford` and
/// `Jacoby` are written from the options, whatever the record's own say.
///
/// # Errors
/// If the record is wrong or is of another game, if the file would be too long, or if it would not
/// be read back as it was written.
pub fn write(record: &Record) -> Result<String, WriteError> {
    let mut game = record.start::<Backgammon>()?;
    let plays = record.events().filter(|event| event.contains('/') || *event == "pass").count();
    let mut text = own_tags(record)?;
    if text.len() + plays * LEAST_PLAY_BYTES > MOST_BYTES {
        return Err(WriteError::TooLarge);
    }

    let start = game.view(Viewer::All);
    let mut sheet = Sheet::new([0, 1].map(|seat| name(record, seat)), &start)?;
    for event in record.events() {
        let Ok(event) = game.parse(event) else {
            // The record knows the event's line.
            return Err(record.replay::<Backgammon>().expect_err("this event is refused").into());
        };
        let before = game.clone();
        game.advance(event);
        sheet.note(&before, event, &game)?;
    }
    let end = game.view(Viewer::All);
    let (rows, games) = sheet.finish(&end)?;
    for (name, value) in OF_PLAY.into_iter().zip(values_of_play(&start, &end, games)) {
        text.extend(value.map(|value| format!("; [{name} \"{value}\"]\n")));
    }
    text += &format!("\n {} point match\n{rows}\n", start.rules.length);
    if text.len() <= MOST_BYTES { Ok(text) } else { Err(WriteError::TooLarge) }
}

/// `text` as it can stand between quotes, and is read from there.
fn quotable(text: &str) -> String {
    plain(&text.replace(char::is_control, " ")).trim().replace('"', "'")
}

fn name(record: &Record, seat: usize) -> String {
    let name = quotable(record.tag(tags::PLAYERS[seat]).unwrap_or_default());
    let name: String = name.replace([':', ';', '#', ')'], "_").chars().take(NAME_CHARS).collect();
    if name.is_empty() { format!("Player {}", seat + 1) } else { name }
}

/// The lines for the record's own tags.
fn own_tags(record: &Record) -> Result<String, WriteError> {
    let (mut text, mut names) = (String::new(), Vec::<String>::new());
    for (given, value) in record.tags() {
        let refused = |reason| Err(WriteError::Tag { name: Excerpt::new(given), reason });
        let name = quotable(given);
        let is_this = |other: &str| other.eq_ignore_ascii_case(&name);
        if OF_PLAY.into_iter().any(is_this) {
            continue;
        } else if name.is_empty() || names.iter().any(|other| is_this(other)) {
            return refused(
                "without its invisible marks and quotes, its name is empty or another's",
            );
        } else if names.len() + OF_PLAY.len() + tags::PLAYERS.len() >= MOST_TAGS {
            return refused("there are too many tags");
        }
        // Only a space between two words is read as `_`.
        let spaced =
            if name.split('_').any(str::is_empty) { name.clone() } else { name.replace('_', " ") };
        let line = format!("; [{spaced} \"{}\"]\n", quotable(value));
        let rest = line.as_bytes().get(LINE_BYTES..).unwrap_or_default();
        if rest.contains(&b'[') || rest.windows(5).any(|word| word.eq_ignore_ascii_case(b"point")) {
            return refused(
                "GNU Backgammon would read the end of so long a line as a tag or a length",
            );
        }
        text += &line;
        if text.len() > MOST_BYTES {
            return Err(WriteError::TooLarge);
        }
        names.push(name);
    }
    Ok(text)
}

/// The value of each tag in [`OF_PLAY`] that is needed.
fn values_of_play(start: &View, end: &View, games: u32) -> [Option<String>; OF_PLAY.len()] {
    let (rules, switch) = (end.rules, |on| String::from(if on { "On" } else { "Off" }));
    let money = rules.is_money();
    [
        Some(if rules.start == Start::Nackgammon { "NackGammon" } else { "Backgammon" }.into()),
        (!money).then(|| switch(rules.crawford)),
        money.then(|| switch(rules.jacoby)),
        money.then(|| switch(rules.beavers)),
        rules.raccoons.then(|| switch(true)),
        (rules.auto_doubles > 0).then(|| rules.auto_doubles.to_string()),
        start.may_be_crawford_game().then(|| switch(!start.crawford)),
        (money && u32::from(rules.rounds) != games).then(|| rules.rounds.to_string()),
        Some(if rules.cube { rules.cube_limit } else { 1 }.to_string()),
        if let Some(Ending::Forfeit(forfeit)) = end.ending {
            Some(forfeit.to_string())
        } else {
            None
        },
    ]
}
