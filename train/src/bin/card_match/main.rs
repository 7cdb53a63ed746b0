//! Plays duplicate matches of the card and tile games, and tells how the first player does.

mod dealer;
mod thumb;

use std::error::Error;

use clap::{Parser, ValueEnum};
use philos_bots::{Bot, Kind, Studied};
use philos_core::{Event, Player, Seed, Turn, table::Actor};
use philos_dominoes::Dominoes;
use philos_maumau::MauMau;
use philos_rummy::{Gin, Rummy};

use self::{
    dealer::{Dealer, Pack},
    thumb::{RuleOfThumb, Thumb},
};

/// Plays duplicate matches. On the cards of each seed, the first player takes every seat or team in
/// turn, and the second player takes the others.
#[derive(Parser)]
struct Args {
    /// The game.
    game: Name,
    /// The player who is measured: a bot, or `thumb` for the rules of thumb.
    first: String,
    /// The other player.
    second: String,
    /// The options of the game.
    #[arg(long, default_value = "")]
    rules: String,
    /// How many seeds are played.
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(2..))]
    deals: u64,
    /// The seed of the cards and of the players' choices.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, ValueEnum)]
enum Name {
    Dominoes,
    Maumau,
    Rummy,
    Gin,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

fn build<G: Studied + RuleOfThumb>(name: &str) -> Outcome<Box<dyn Bot<G>>> {
    Ok(if name == "thumb" { Box::new(Thumb) } else { name.parse::<Kind>()?.build::<G>(0) })
}

/// Plays `game` to its end, and counts each seat's unforced moves in `decisions`.
fn play<G: Pack>(
    mut game: G,
    bots: &mut [Box<dyn Bot<G>>],
    seed: Seed,
    decisions: &mut [u64],
) -> Outcome<G> {
    let (players, mut dealer) = (game.players(), Dealer::new(seed.child(0)));
    for (seat, bot) in Player::all(players).zip(&mut *bots) {
        bot.begin(&game.view(seat.into()), seat);
    }
    for events in 1.. {
        let event = match game.turn() {
            Turn::Over => break,
            Turn::Chance { .. } => Event::Chance(dealer.deal(&game)),
            Turn::Player(mover) => {
                // The others come first, as they may catch a missing call.
                let mut answers = mover.left(players).onwards(players).filter_map(|seat| {
                    let bot = &mut bots[seat.index()];
                    bot.reseed(seed.child(events));
                    bot.choose(&game.view(seat.into()), seat).transpose()
                });
                let event = answers.next().ok_or("a bot did not move")??;
                decisions[mover.index()] += u64::from(game.moves().len() > 1);
                event
            }
        };
        for (seat, bot) in Player::all(players).zip(&mut *bots) {
            bot.observe(Actor::of(&game, event), &game.see(event, seat.into()));
        }
        game = game.apply(event)?;
    }
    Ok(game)
}

/// The mean of `shares` and its standard error, in per cent.
fn percentage(shares: &[f64]) -> String {
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    let variance = shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
    format!("{:.1}% ± {:.1}", 100.0 * mean, 100.0 * (variance / count).sqrt())
}

fn run<G: Studied + Pack + RuleOfThumb>(args: &Args) -> Outcome<()> {
    let start = G::new(args.rules.parse()?)?;
    let seats = || Player::all(start.players());
    let sides: Vec<_> = seats().filter(|&seat| start.team(seat) == seat.0).collect();
    let (mut wins, mut scores, mut decisions) = (Vec::new(), Vec::new(), 0);
    for deal in 0..args.deals {
        let (mut won, mut score) = (0.0, 0.0);
        for &side in &sides {
            let is_first = |seat| start.team(seat) == side.0;
            let name = |seat| if is_first(seat) { &args.first } else { &args.second };
            let mut bots: Vec<_> = seats().map(|seat| build(name(seat))).collect::<Outcome<_>>()?;
            let (seed, mut made) = (Seed::from(args.seed).child(deal), vec![0; bots.len()]);
            let end = play(start.clone(), &mut bots, seed, &mut made)?;
            let places = end.places().ok_or("the game is not over")?;
            let rivals = sides.iter().filter(|&&rival| rival != side);
            let leads = rivals.map(|&rival| f64::from(places[rival].cmp(&places[side]) as i8));
            won += f64::from(leads.clone().all(|lead| lead > 0.0));
            score += 0.5 + 0.5 * leads.sum::<f64>() / (sides.len() - 1) as f64;
            decisions += seats().filter(|&s| is_first(s)).map(|s| made[s.index()]).sum::<u64>();
        }
        wins.push(won / sides.len() as f64);
        scores.push(score / sides.len() as f64);
    }
    let (wins, score, games) = (percentage(&wins), percentage(&scores), wins.len() * sides.len());
    println!(
        "{} against {}: wins {wins}, scores {score}, in {games} games and {decisions} decisions",
        args.first, args.second
    );
    Ok(())
}

fn main() -> std::process::ExitCode {
    let args = Args::parse();
    let outcome = match args.game {
        Name::Dominoes => run::<Dominoes>(&args),
        Name::Maumau => run::<MauMau>(&args),
        Name::Rummy => run::<Rummy>(&args),
        Name::Gin => run::<Gin>(&args),
    };
    u8::from(outcome.inspect_err(|error| eprintln!("error: {error}")).is_err()).into()
}
