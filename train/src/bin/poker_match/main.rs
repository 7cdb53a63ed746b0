//! Plays duplicate poker between two kinds of players, and tells what the first one wins.

mod luck;
mod styles;

use std::error::Error;

use clap::Parser;
use philos_bots::{Bot, Kind};
use philos_core::{Event, Game, Player, Rng, Seed, Turn, Viewer, table::Actor};
use philos_poker::{Card, Chance, Poker, Rules};

/// Plays duplicate poker. The two kinds of players take turns around the table, each deal is played
/// again with their seats swapped, and every hand starts with full stacks.
#[derive(Parser)]
struct Args {
    /// The player who is measured: a bot, or `caller`, `maniac`, `rock` or `pot-odds`.
    first: String,
    /// The other player.
    second: String,
    /// The options of the game.
    #[arg(long, default_value = "variant=holdem players=2 stacks=200")]
    rules: Rules,
    /// How many deals are played, each of them twice.
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u64).range(2..))]
    deals: u64,
    /// After so many deals the bots forget what they have learned.
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u64).range(1..))]
    sitting: u64,
    /// The seed of the cards and of the players' choices.
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

type Outcome<T> = Result<T, Box<dyn Error>>;
type Seated = Box<dyn Bot<Poker>>;

fn build(name: &str) -> Outcome<Seated> {
    Ok(match styles::Style::named(name) {
        Some(style) => Box::new(style),
        None => name.parse::<Kind>()?.build::<Poker>(0),
    })
}

/// A new game in which the deal has passed on so many `times`.
fn new_game(rules: Rules, times: u64) -> Outcome<Poker> {
    let mut view = Poker::new(rules)?.view(Viewer::All);
    for _ in 0..times % u64::from(rules.players) {
        view.seats.rotate_right(1);
        view.dealer = view.dealer.left(rules.players);
        view.player = view.player.left(rules.players);
    }
    view.pots = Default::default();
    Ok(Poker::imagine(&view, &mut Rng::new(0))?)
}

/// The next card. The board and each player have their own order of the pack, so that they get the
/// same cards however the hand is played.
fn next_card(game: &Poker, orders: &[Vec<Card>]) -> Option<Chance> {
    let (due, stock) = (game.chance(0)?, game.view(Viewer::All).stock.known);
    let first = |place: usize| orders[place].iter().copied().find(|&card| stock.contains(card));
    Some(match due {
        Chance::Down(player, _) => Chance::Down(player, first(player.index())?),
        Chance::Up(player, _) => Chance::Up(player, first(player.index())?),
        _ => Chance::Board(first(orders.len() - 1)?),
    })
}

/// One of the two tables. The first player has the seats whose number is even, or else those that are odd.
struct Table {
    bots: Vec<Seated>,
    parity: usize,
    /// How many moves the first player has made.
    decisions: u64,
}

impl Table {
    /// What the first player wins in a hand, in all their seats together, less their luck.
    fn play(&mut self, mut game: Poker, seed: Seed) -> Outcome<f64> {
        let mut rng = Rng::new(seed);
        let order = |_| game.rules().pack().shuffled(&mut rng).to_vec();
        let orders: Vec<_> = (0..=game.players()).map(order).collect();
        let mut luck = luck::Luck::new(self.parity, rng);
        for events in 0.. {
            let event = match game.turn() {
                _ if game.round() > 0 => break,
                Turn::Over => break,
                Turn::Player(seat) => {
                    let bot = &mut self.bots[seat.index()];
                    bot.reseed(seed.child(events));
                    self.decisions += u64::from(seat.index() % 2 == self.parity);
                    bot.choose(&game.view(seat.into()), seat)?.ok_or("a bot did not move")?
                }
                _ => Event::Chance(next_card(&game, &orders).ok_or("no card is left")?),
            };
            game.check(event)?;
            for (seat, bot) in Player::all(game.players()).zip(&mut self.bots) {
                bot.observe(Actor::of(&game, event), &game.see(event, seat.into()));
            }
            luck.note(&game, event);
            game.advance(event);
        }
        Ok(game.scores().iter().skip(self.parity).step_by(2).sum::<i64>() as f64 - luck.chips)
    }
}

fn main() -> Outcome<()> {
    let Args { first, second, rules, deals, sitting, seed } = &Args::parse();
    let (rules, deals, seed) = (*rules, *deals, Seed::from(*seed));
    let table = |parity| -> Outcome<Table> {
        let name = |seat: Player| if seat.index() % 2 == parity { first } else { second };
        let bots = Player::all(rules.players).map(|seat| build(name(seat)));
        Ok(Table { bots: bots.collect::<Outcome<_>>()?, parity, decisions: 0 })
    };
    let mut tables = [table(0)?, table(1)?];
    let (mut sum, mut squares) = (0.0, 0.0);
    for deal in 0..deals {
        let (game, mut won) = (new_game(rules, deal)?, 0.0);
        for table in &mut tables {
            if deal % sitting == 0 {
                let seated = Player::all(rules.players).zip(&mut table.bots);
                seated.for_each(|(seat, bot)| bot.begin(&game.view(seat.into()), seat));
            }
            won += table.play(game.clone(), seed.child(deal))?;
        }
        let rate = 100.0 * won / (rules.bet * u64::from(rules.players)) as f64;
        (sum, squares) = (sum + rate, squares + rate * rate);
    }
    let (mean, count) = (sum / deals as f64, deals as f64);
    let error = ((squares / count - mean * mean) / (count - 1.0)).sqrt();
    let decisions: u64 = tables.iter().map(|table| table.decisions).sum();
    println!(
        "{first} against {second}: {mean:+.0} ± {error:.0} least bets in 100 hands, \
         of {deals} deals and {decisions} decisions"
    );
    Ok(())
}
