//! Plays two bots against each other in backgammon, Ludo or Mikado, and takes out the luck.
//!
//! The luck of a chance event is the value of what came, less the mean value of all that could have
//! come. It averages 0 however roughly the values are judged, so the result stays unbiased.

use std::error::Error;

use clap::{Parser, ValueEnum};
use philos_backgammon::Backgammon;
use philos_bots::{
    Kind, Studied,
    train::{backgammon::Evaluator, ludo::Network, mikado::points_to_come},
};
use philos_core::{Event, Game, Player, Rng, Seed, Turn, Viewer};
use philos_ludo::Ludo;
use philos_mikado::Mikado;

/// The luck of a chance event with more outcomes than this is left in.
const MAX_OUTCOMES: u64 = 1000;

/// Plays each seed twice with the seats swapped, and tells how the first bot does.
#[derive(Parser)]
struct Arguments {
    game: Name,
    /// The bot that is measured, which has every other seat
    first: Kind,
    /// The first bot's opponent
    second: Kind,
    /// The options of the game, such as `length=0 rounds=1`
    #[arg(long, default_value = "")]
    rules: String,
    /// How many pairs of games are played
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(2..))]
    pairs: u64,
    /// The seed of the dice and of the bots
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Name {
    Backgammon,
    Ludo,
    Mikado,
}

type Outcome<T> = Result<T, Box<dyn Error>>;

/// The mean of the `values` of the even seats, less that of the odd ones.
fn lead(players: u8, value: impl Fn(Player) -> f32) -> f32 {
    let mean = |first: u8| {
        let seats = (first..players).step_by(2);
        seats.clone().map(|seat| value(Player(seat))).sum::<f32>() / seats.len() as f32
    };
    mean(0) - mean(1)
}

/// The lead in points, with the equity of a roll that is to be played.
fn backgammon_lead(evaluator: &Evaluator, game: &Backgammon) -> f32 {
    let (view, mut least) = (game.view(Viewer::All), None::<f32>);
    evaluator.for_each_play(&view.position, game.roll().as_slice(), |_, _, _, outcomes| {
        least = Some(least.unwrap_or(f32::MAX).min(outcomes.equity()));
    });
    let coming = -least.unwrap_or(0.0) * f32::from(view.cube.value);
    lead(2, |seat| view.tally.totals[seat] as f32 + if seat == view.player { coming } else { 0.0 })
}

/// The lead in the share of the opponents that a player finishes ahead of.
fn ludo_lead(network: &Network, game: &Ludo) -> f32 {
    let (shares, _) = network.best_play(game.clone());
    lead(game.players(), |seat| shares[seat.index()])
}

/// The lead in points.
fn mikado_lead(game: &Mikado) -> f32 {
    let (view, coming) = (game.view(Viewer::All), points_to_come(game));
    lead(game.players(), |seat| {
        let held = if game.turn().player().is_some() { view.won[seat].points() } else { 0 };
        view.tally.totals[seat] as f32 + f32::from(held) + coming[seat.index()]
    })
}

/// The mean `value` after the chance event that is due, which has so many `outcomes`.
fn expectation<G: Game>(game: &G, outcomes: u64, value: &impl Fn(&G) -> f32) -> f32 {
    let events: Vec<_> = (0..outcomes).filter_map(|k| game.chance(k)).collect();
    let term = |same: &[G::Chance]| {
        let mut next = game.clone();
        next.advance(Event::Chance(same[0]));
        value(&next) * same.len() as f32 / outcomes as f32
    };
    events.chunk_by(|a, b| a == b).map(term).sum()
}

/// Plays a game with the first of the `kinds` on the even seats, and counts each kind's
/// `decisions`. Returns the even seats' lead in first places, and their lead without the luck.
fn play<G: Studied>(
    mut game: G,
    kinds: [Kind; 2],
    seed: Seed,
    value: &impl Fn(&G) -> f32,
    decisions: &mut [u64; 2],
) -> Outcome<[f32; 2]> {
    let (mut dice, mut luck) = (Rng::new(seed), 0.0);
    let mut bots = kinds.map(|kind| kind.build::<G>(seed.child(0)));
    loop {
        match game.turn() {
            Turn::Over => break,
            Turn::Player(seat) => {
                let side = seat.index() % 2;
                decisions[side] += u64::from(game.moves().into_iter().count() > 1);
                let event = bots[side].choose(&game.view(seat.into()), seat)?;
                let event = event.ok_or("a bot did not move")?;
                game.check(event)?;
                game.advance(event);
            }
            Turn::Chance { outcomes } => {
                let mean = (outcomes <= MAX_OUTCOMES).then(|| expectation(&game, outcomes, value));
                let event = game.chance(dice.below(outcomes)).ok_or("chance has no outcome")?;
                game.advance(Event::Chance(event));
                luck += mean.map_or(0.0, |mean| value(&game) - mean);
            }
        }
    }
    let places = game.places().ok_or("the game has no result")?;
    Ok([lead(game.players(), |seat| f32::from(places[seat] == 1)), value(&game) - luck])
}

/// The mean of `samples`, and its standard error.
fn estimate(samples: &[f32]) -> String {
    let count = samples.len() as f32;
    let mean = samples.iter().sum::<f32>() / count;
    let squares: f32 = samples.iter().map(|sample| (sample - mean).powi(2)).sum();
    format!("{mean:+.4} ± {:.4}", (squares / (count - 1.0) / count).sqrt())
}

fn measure<G: Studied>(arguments: &Arguments, value: impl Fn(&G) -> f32) -> Outcome<()> {
    let &Arguments { first, second, pairs, seed, .. } = arguments;
    let game = G::new(arguments.rules.parse()?)?;
    let (mut samples, mut decisions) = ([Vec::new(), Vec::new()], [0; 2]);
    for seed in (0..pairs).map(|pair| Seed::from(seed).child(pair)) {
        let even = play(game.clone(), [first, second], seed, &value, &mut decisions)?;
        decisions.reverse();
        let odd = play(game.clone(), [second, first], seed, &value, &mut decisions)?;
        decisions.reverse();
        (0..2).for_each(|figure| samples[figure].push((even[figure] - odd[figure]) / 2.0));
    }
    let [wins, lead] = samples.map(|samples| estimate(&samples));
    println!(
        "{first} against {second}: wins less losses {wins}, lead without luck {lead}, \
         in {pairs} pairs with {} and {} decisions",
        decisions[0], decisions[1]
    );
    Ok(())
}

fn main() -> std::process::ExitCode {
    let (arguments, evaluator, network) =
        (Arguments::parse(), Evaluator::trained(), Network::trained());
    philos_train::exit_code(match arguments.game {
        Name::Backgammon => measure(&arguments, |game| backgammon_lead(&evaluator, game)),
        Name::Ludo => measure(&arguments, |game| ludo_lead(&network, game)),
        Name::Mikado => measure(&arguments, mikado_lead),
    })
}
