use std::io::Write;

use philos::{
    AnySession, Player,
    bots::{Kind, Level},
    files::{GameFile, player_names, stand_ins},
    host::MoveAnalysis,
    pipe::Ranked,
    scene::{self, Message, message, printable, shared},
    table::Dealer,
};
use rayon::prelude::*;
use serde::Serialize;

use crate::{
    Outcome,
    files::{Files, Place},
    output,
    words::{Language, Voice},
};

/// Go through the games in these files, and list each player's worst moves beside the better ones
///
/// A move is judged by what its player could see at the time. Values are in the game's own units:
/// pawns or men, equity, chances to win, points or chips.
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(flatten)]
    files: Files,

    /// The bot that judges
    #[arg(long, value_name = "NAME", default_value_t = Level::Strong.into())]
    bot: Kind,

    /// How many of each player's moves are listed
    #[arg(long, value_name = "N", default_value_t = 3)]
    worst: usize,

    /// Print one JSON object for each game
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    language: Language,
}

#[derive(Serialize)]
struct Report<'a> {
    #[serde(flatten)]
    place: Place<'a>,
    players: Vec<Account>,
}

/// How one player has played.
#[derive(Serialize)]
struct Account {
    name: Option<String>,
    /// The file does not tell this player's cards, so no move is judged.
    unknown_cards: bool,
    decisions: usize,
    best: usize,
    mean_loss: f32,
    worst: Vec<Mistake>,
}

#[derive(Serialize)]
struct Mistake {
    number: u32,
    event: usize,
    loss: f32,
    played: Ranked,
    best: Ranked,
}

impl Account {
    fn new(
        name: Option<String>,
        judged: Option<Vec<MoveAnalysis<(String, String)>>>,
        listed: usize,
    ) -> Self {
        let (unknown_cards, mut analyses) = (judged.is_none(), judged.unwrap_or_default());
        let is_best = |it: &&MoveAnalysis<_>| it.played.value.number() >= it.best.value.number();
        let best = analyses.iter().filter(is_best).count();
        let (decisions, lost) =
            (analyses.len(), analyses.iter().map(MoveAnalysis::loss).sum::<f32>());
        analyses.retain(|analysis| analysis.loss() > 0.0);
        analyses.sort_by(|a, b| b.loss().total_cmp(&a.loss()));
        let mistake = |analysis: MoveAnalysis<(String, String)>| Mistake {
            number: analysis.number,
            event: analysis.cursor.events(),
            loss: analysis.loss(),
            played: analysis.played.into(),
            best: analysis.best.into(),
        };
        Self {
            name,
            unknown_cards,
            decisions,
            best,
            mean_loss: lost.abs() / decisions.max(1) as f32,
            worst: analyses.into_iter().take(listed).map(mistake).collect(),
        }
    }
}

pub(crate) fn run(args: &Args, out: &mut impl Write) -> Outcome {
    if args.bot == Kind::Random {
        return Err("--bot: `random` does not value moves".into());
    }
    let mut voice = args.language.voice()?;
    let count = args.files.each_game(
        GameFile::record_chunks,
        |record, _| record,
        |place, read| {
            place.report(&read);
            let Ok(record) = read.game else { return Ok(false) };
            let session = AnySession::load(&record, Dealer::Manual)?;
            let names = player_names(&record, session.players());
            let account = |(seat, name): (usize, Option<String>)| {
                let seat = Player(seat as u8);
                let is_known = stand_ins(&record, Some(seat)).is_empty();
                let judged = is_known.then(|| session.analyse(seat, args.bot)).transpose();
                judged.map(|judged| Account::new(name, judged, args.worst))
            };
            let players =
                names.into_par_iter().enumerate().map(account).collect::<Result<_, _>>()?;
            let report = Report { place, players };
            let text = if args.json {
                output::inert_json(&serde_json::to_string(&report)?).to_string()
            } else {
                told(&report, &session, &mut voice)
            };
            place.aside(|| writeln!(out, "{text}"))?;
            Ok(true)
        },
    )?;
    count.verdict("analysed")
}

fn told(report: &Report<'_>, session: &AnySession, voice: &mut Voice) -> String {
    let name = |(side, account): (Message, &Account)| {
        account.name.as_deref().map(printable).map_or(side, Message::plain)
    };
    voice.names = session.names().into_iter().zip(&report.players).map(name).collect();
    let (file, game) = (scene::Arg::text(printable(report.place.file)), report.place.game);
    let mut lines = vec![voice.say(&message!(
        "analysis-game",
        file,
        game,
        title = shared::title(session.game_name())
    ))];
    for (player, account) in Player::all(session.players()).zip(&report.players) {
        let Account { decisions, best, mean_loss, .. } = *account;
        let summary = match decisions {
            0 if account.unknown_cards => message!("analysis-unknown-cards", player),
            0 => message!("analysis-no-choice", player),
            _ => message!(
                "analysis-player",
                player,
                decisions,
                best,
                loss = format!("{mean_loss:.3}")
            ),
        };
        lines.push(format!("  {}", voice.say(&summary)));
        for Mistake { number, played, best, .. } in &account.worst {
            let mistake = message!(
                "analysis-mistake",
                number = *number,
                played = played.notated.clone(),
                value = played.text.clone(),
                better = best.notated.clone(),
                worth = best.text.clone(),
            );
            lines.push(format!("    {}", voice.say(&mistake)));
        }
    }
    lines.join("\n")
}
