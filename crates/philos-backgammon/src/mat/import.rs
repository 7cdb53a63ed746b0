//! From a match as it is written to its record.

use alloc::{borrow::Cow, format};

use philos_core::{Record, import::Import};

use super::{
    error::{Fault, ReadError},
    lines::Heading,
    reading::Reading,
    setup,
    tags::{self, Tags},
    transcript::Transcript,
};

pub(super) fn record(mut text: Transcript) -> Import<Record, ReadError> {
    let mut warnings = core::mem::take(&mut text.warnings);
    let reading = (setup::rules(&text, &mut warnings))
        .map_err(|fault| ReadError::in_head(text.line, fault))
        .and_then(|rules| Reading::best(&text, rules));
    let Reading { start, events, error, warnings: later, .. } = match reading {
        Ok(reading) => reading,
        Err(error) => return Import::failed(error, None, warnings),
    };
    warnings.append(later);
    let record = Record::new(&start, events)
        .map_err(|error| ReadError::in_head(text.line, Fault::setup(error)))
        .and_then(|record| with_tags(record, &text));
    match (error, record) {
        (None, Ok(record)) => Import::whole(record, warnings),
        (Some(error), record) => Import::failed(error, record.ok(), warnings),
        (None, Err(error)) => Import::failed(error, None, warnings),
    }
}

fn with_tags(mut record: Record, text: &Transcript) -> Result<Record, ReadError> {
    let heading = text.first_heading();
    let names = tags::PLAYERS.into_iter().zip(heading.into_iter().flatten());
    let names = names.map(|(name, side)| (text.line, Cow::from(name), &side.0));
    let is_crossed = heading.is_some_and(|heading| is_crossed(&text.tags, heading));
    let others = (text.tags.iter().filter(|tag| !tag.name.eq_ignore_ascii_case(tags::FORFEIT)))
        .map(|tag| {
            (
                tag.line,
                if is_crossed { of_other_player(&tag.name) } else { tag.name.as_str().into() },
                &tag.value,
            )
        });
    for (line, name, value) in names.chain(others) {
        record
            .set_tag(&name, value)
            .map_err(|error| ReadError::in_head(line, Fault::setup(error)))?;
    }
    Ok(record)
}

/// Whether the tags' `Player 1` has the right column, as is common with eXtreme Gammon.
fn is_crossed(tags: &Tags, heading: &Heading) -> bool {
    let is_in = |seat: usize, column: usize| {
        tags.get(tags::PLAYERS[seat]).is_some_and(|tag| tag.value == heading[column].0)
    };
    (is_in(0, 1) || is_in(1, 0)) && !is_in(0, 0) && !is_in(1, 1)
}

/// `Player_2_Elo` for `Player_1_Elo`, and so on.
fn of_other_player(name: &str) -> Cow<'_, str> {
    let [first, second] = tags::PLAYERS;
    match name
        .split_at_checked(first.len())
        .filter(|(_, rest)| rest.is_empty() || rest.starts_with('_'))
    {
        Some((player, rest)) if player.eq_ignore_ascii_case(first) => {
            format!("{second}{rest}").into()
        }
        Some((player, rest)) if player.eq_ignore_ascii_case(second) => {
            format!("{first}{rest}").into()
        }
        _ => name.into(),
    }
}
