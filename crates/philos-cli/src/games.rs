use std::io::Write;

use philos::{Builtin, GAMES, Options, Visitor};
use serde::Serialize;

use crate::Outcome;

/// List the games, their options and the values of those
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this game
    game: Option<String>,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Listing {
    game: &'static str,
    title: &'static str,
    options: Vec<Setting>,
}

#[derive(Serialize)]
struct Setting {
    name: &'static str,
    default: String,
    values: String,
    words: &'static [&'static str],
    range: Option<(u64, u64)>,
    help: &'static str,
}

struct Describe;

impl Visitor for Describe {
    type Output = Listing;

    fn visit<G: Builtin>(self) -> Listing {
        let book = G::Rules::default();
        let options = G::Rules::list().iter().map(|option| Setting {
            name: option.name(),
            default: book.value(option.name()).map(|value| value.to_string()).unwrap_or_default(),
            values: option.values().to_string(),
            words: option.values().words,
            range: option.values().range,
            help: option.help(),
        });
        Listing { game: G::NAME, title: G::TITLE, options: options.collect() }
    }
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let names = args.game.as_deref().map_or(GAMES.to_vec(), |name| vec![name]);
    for (index, name) in names.into_iter().enumerate() {
        let listing = philos::with_game(name, Describe)?;
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&listing)?)?;
            continue;
        }
        writeln!(out, "{}{}: {}", if index > 0 { "\n" } else { "" }, listing.game, listing.title)?;
        for Setting { name, default, values, help, .. } in listing.options {
            writeln!(out, "  {name}={default}  ({values})")?;
            wrapped(help, 74).try_for_each(|line| writeln!(out, "      {line}"))?;
        }
    }
    Ok(())
}

/// `text` in lines of at most `width` bytes, as far as its words allow.
pub(crate) fn wrapped(mut text: &str, width: usize) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let breaks = text.match_indices(' ').map(|(at, _)| at).chain([text.len()]);
        let end = breaks.reduce(|fitting, at| if at <= width { at } else { fitting })?;
        let line = &text[..end];
        text = text[end..].trim_start();
        Some(line).filter(|line| !line.is_empty())
    })
}
