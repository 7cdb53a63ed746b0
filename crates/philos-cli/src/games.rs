use std::io::Write;

use philos::{GAMES, Listing, host::form::Field};

use crate::Outcome;

/// List the games with their options and presets, or check some options
#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only this game or preset
    game: Option<String>,

    /// List it with these options set
    #[arg(value_name = "NAME=VALUE")]
    options: Vec<String>,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let names = args.game.as_deref().map_or(GAMES.to_vec(), |name| vec![name]);
    for (index, name) in names.into_iter().enumerate() {
        let listing = Listing::new(name, &args.options.join(" "))?;
        if args.json {
            writeln!(out, "{}", serde_json::to_string(&listing)?)?;
            continue;
        }
        writeln!(out, "{}{}: {}", if index > 0 { "\n" } else { "" }, listing.game, listing.title)?;
        for Field { name, value, values, help, needs, .. } in &listing.options {
            let needs = needs.iter().map(|need| format!("; needs {need}")).collect::<String>();
            writeln!(out, "  {name}={value}  ({values}{needs})")?;
            wrapped(help, 74).try_for_each(|line| writeln!(out, "      {line}"))?;
        }
        for preset in &listing.presets {
            writeln!(out, "  preset {}: {}", preset.name, preset.title)?;
            wrapped(preset.rules, 74).try_for_each(|line| writeln!(out, "      {line}"))?;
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
