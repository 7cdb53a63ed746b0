use std::{io::Write, path::Path};

use indicatif::ProgressBar;
use philos::{
    AnySession, Player, Seed, Viewer,
    files::Playback,
    scene::{Id, Layout, PlayerColor, Scene, Theme, ThemeName},
    table::{Dealer, Sender},
    text::Excerpt,
};

use crate::{Outcome, files::Reading, output, setup::Setup, words::Language};

/// Draw a position, or any point of a game in a file, as SVG on standard output
#[derive(clap::Args)]
pub(crate) struct Args {
    /// The name of a game or a preset; or else a file, as `philos replay` reads it
    #[arg(value_name = "GAME|FILE")]
    source: String,

    #[command(flatten)]
    setup: Setup,

    /// Fixes the dice and the cards of a new game
    #[arg(long, value_name = "N", default_value = "0")]
    seed: Seed,

    /// Which game of the file, from 1
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    game: Option<u64>,

    /// Draw the file's game after so many moves of all players together [default: at its end]
    #[arg(long, value_name = "N")]
    moves: Option<usize>,

    #[command(flatten)]
    reading: Reading,

    /// Play these moves first, with commas between them
    #[arg(long, value_name = "MOVES", value_delimiter = ',')]
    play: Vec<String>,

    /// Whose cards are shown: a player's number, public or all [default: 0, and all for a file]
    #[arg(long = "as", value_name = "VIEWER")]
    viewer: Option<Viewer>,

    /// The player who sits at the bottom [default: the viewer, or else White or player 0]
    #[arg(long, value_name = "PLAYER")]
    side: Option<Player>,

    /// The board alone, as a diagram for a book
    #[arg(long)]
    board: bool,

    /// Arrows between places, such as e2-e4 or 32-28:red
    #[arg(long, value_name = "FROM-TO[:COLOUR]", value_delimiter = ',')]
    arrow: Vec<String>,

    /// Rings on places, such as e4 or 28:blue
    #[arg(long, value_name = "PLACE[:COLOUR]", value_delimiter = ',')]
    highlight: Vec<String>,

    /// wide or tall
    #[arg(long, value_name = "NAME", default_value_t)]
    layout: Layout,

    /// light or dark
    #[arg(long, value_name = "NAME", default_value = "light")]
    theme: ThemeName,

    #[command(flatten)]
    language: Language,
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    let voice = args.language.voice()?;
    let is_game = philos::Listing::new(&args.source, "").is_ok();
    let is_file = !is_game
        && (args.source.contains(['.', '/'])
            || args.source == "-"
            || Path::new(&args.source).exists());
    let mut session = if is_file { from_file(args)? } else { new_game(args)? };
    for event in &args.play {
        let quoted = Excerpt::<30>::new(event);
        session
            .send(Sender::Host, event)
            .map_err(|error| format!("--play: `{quoted}`: {error}"))?;
    }

    let viewer = args.viewer.unwrap_or(if is_file { Viewer::All } else { Player(0).into() });
    let seated = if let Viewer::Player(seat) = viewer { Some(seat) } else { None };
    for player in seated.into_iter().chain(args.side) {
        player.among(session.players())?;
    }
    let mut playback = Playback::new(&session.save())?;
    playback.seek(playback.moves());
    let mut scene = playback.scene(viewer, args.layout, args.side);
    if args.board {
        scene.board.ok_or_else(|| format!("--board: {} has no board", session.game_name()))?;
        scene.crop();
    }
    annotate(&mut scene, args)?;
    scene.translate(|message, names| voice.catalogue.text(message, names));
    Ok(out.write_all(Theme::from(args.theme).draw(&scene).svg().as_bytes())?)
}

fn new_game(args: &Args) -> Outcome<AnySession> {
    let table = args.setup.table(&args.source, args.seed)?;
    if args.game.is_some() || args.moves.is_some() {
        return Err("--game and --moves go with a file; --play makes moves in a new game".into());
    }
    Ok(table.into())
}

fn from_file(args: &Args) -> Outcome<AnySession> {
    let (file, number) = (&args.source, args.game.unwrap_or(1));
    if !args.setup.is_empty() {
        return Err("options and --position go with a game's name, and not with a file".into());
    }
    let opened = args.reading.open(Path::new(file), &mut ProgressBar::hidden());
    let read = (1..)
        .zip(opened.map_err(|error| format!("{file}: {error}"))?.records())
        .take_while(|(game, _)| *game <= number)
        .last();
    let read = match read {
        Some((game, read)) if game == number => read,
        other => {
            let count = other.map_or(0, |last| last.0);
            return Err(format!(
                "--game: {file} has {count} game{}",
                if count == 1 { "" } else { "s" }
            )
            .into());
        }
    };
    for warning in read.warnings.iter() {
        output::complain(format_args!("{file}: game {number}: warning: {warning}"));
    }
    let record = read.game.map_err(|error| format!("{file}: game {number}: {error}"))?;
    let mut session = AnySession::load(&record, Dealer::Manual)?;
    if let Some(moves) = args.moves {
        let mut playback = Playback::new(&record)?;
        if moves > playback.moves() {
            return Err(format!("--moves: the game has {} moves", playback.moves()).into());
        }
        playback.seek(moves);
        session
            .rewind(session.cursor_at(playback.session().cursor().events()).unwrap_or_default())?;
    }
    Ok(session)
}

fn annotate(scene: &mut Scene, args: &Args) -> Outcome {
    let unknown = |flag: &str, id: Id| format!("--{flag}: the picture has no place `{id}`");
    for ring in &args.highlight {
        let (place, color) = colored(ring, PlayerColor::Red)?;
        scene.highlight(place, color).map_err(|id| unknown("highlight", id))?;
    }
    for arrow in &args.arrow {
        let (places, color) = colored(arrow, PlayerColor::Green)?;
        // Chess players write `e2e4` too.
        let joined = || {
            places
                .split_at_checked(2)
                .filter(|_| places.len() == 4 && places.starts_with(char::is_alphabetic))
        };
        let (from, to) = places.split_once(['-', 'x', '/']).or_else(joined).ok_or_else(|| {
            format!(
                "--arrow: expected two places, as in `e2-e4`, and found `{}`",
                Excerpt::<30>::new(places)
            )
        })?;
        scene.arrow(from, to, color).map_err(|id| unknown("arrow", id))?;
    }
    Ok(())
}

fn colored(text: &str, default: PlayerColor) -> Outcome<(&str, PlayerColor)> {
    Ok(match text.trim().split_once(':') {
        Some((places, colour)) => (places, colour.parse()?),
        None => (text.trim(), default),
    })
}
