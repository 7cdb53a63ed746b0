use alloc::{
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};

use philos_core::{
    Event, EventOf, Game, Player, Record, Secret, Viewer,
    cards::{Card, CardSet, Pack},
    text,
};

use super::{UNKNOWN_TAG, WriteError, tags};
use crate::{Chance, Move, Poker, RoundResult, Rules, Status, Structure, Variant, View};

/// Each round of a record of hold'em as a hand history. To put several in one `.phhs` file, head
/// them `[1]`, `[2]` and so on.
///
/// In each hand `p1` is on the dealer's left. A round that is not finished is written as far as it
/// goes. The cards in the tag [`UNKNOWN_TAG`] are written `??`.
///
/// # Errors
/// If the record is wrong, or is not of no-limit or fixed-limit hold'em with a plain pack.
pub fn write(record: &Record) -> Result<Vec<String>, WriteError> {
    let start: Poker = record.start()?;
    let rules = *start.rules();
    let needed = [
        ("variant", rules.variant == Variant::Holdem),
        ("betting", matches!(rules.betting, Structure::NoLimit | Structure::FixedLimit)),
        ("jokers", rules.jokers == 0),
        ("deck", rules.pack() == Pack::STANDARD),
        ("wild", rules.wild.0.is_none()),
        ("skip-straights", !rules.skip_straights),
    ];
    if let Some((option, _)) = needed.into_iter().find(|need| !need.1) {
        return Err(WriteError::Option(option));
    }
    let unknown =
        record.tag(UNKNOWN_TAG).and_then(|cards| cards.parse().ok()).filter(|_| rules.rounds == 1);

    let mut hands = vec![History::begin(&start.view(Viewer::All))];
    record.replay_with(|game: &Poker, event| {
        if game.round() as usize == hands.len() {
            hands.push(History::begin(&game.view(Viewer::All)));
        }
        hands.last_mut().into_iter().for_each(|hand| hand.note(game, event));
    })?;
    let tags = tags::write(record, hands.len() == 1);
    Ok(hands.iter().map(|hand| hand.text(&rules, unknown.unwrap_or_default()) + &tags).collect())
}

enum Step {
    Board(Vec<Card>),
    Move(Player, Move),
}

/// One round.
struct History {
    /// Those who are dealt in, from the dealer's left, with their chips and cards.
    seats: Vec<(Player, u64, Vec<Card>)>,
    steps: Vec<Step>,
    board_cards: usize,
    result: Option<RoundResult>,
}

impl History {
    fn begin(view: &View) -> Self {
        let order = view.dealer.left(view.rules.players).onwards(view.rules.players);
        let dealt_in = order.filter(|&player| view.seats[player].status != Status::Out);
        let seats =
            dealt_in.map(|player| (player, view.seats[player].chips(), Vec::new())).collect();
        Self { seats, steps: Vec::new(), board_cards: 0, result: None }
    }

    fn note(&mut self, game: &Poker, event: EventOf<Poker>) {
        match (event, self.steps.last_mut()) {
            (Event::Chance(Chance::Down(to, card)), _) => {
                self.seats.iter_mut().filter(|seat| seat.0 == to).for_each(|seat| seat.2.push(card))
            }
            (Event::Chance(dealt), Some(Step::Board(flop))) if self.board_cards < 3 => {
                flop.push(dealt.card())
            }
            (Event::Chance(dealt), _) => self.steps.push(Step::Board(vec![dealt.card()])),
            // Other programs do not ask for a check that is forced.
            (Event::Move(Move::Check), _) if game.moves().len() == 1 => {}
            (Event::Move(mv), _) => {
                self.steps.extend(game.turn().player().map(|by| Step::Move(by, mv)))
            }
            (Event::Declaration(_), _) => {}
        }
        self.board_cards += usize::from(matches!(event, Event::Chance(Chance::Board(_))));
        let mut next = game.clone();
        next.advance(event);
        if next.round() > game.round() {
            self.result = next.view(Viewer::All).last_round;
        }
    }

    fn actions(&self, unknown: CardSet) -> Vec<String> {
        let cards = |cards: &[Card]| {
            text::join(
                cards.iter().map(|&card| Secret((!unknown.contains(card)).then_some(card))),
                "",
            )
            .to_string()
        };
        let numbered = || (1..).zip(&self.seats);
        let step = |step: &Step| match *step {
            Step::Board(ref board) => format!("d db {}", cards(board)),
            Step::Move(by, mv) => {
                let number = self.seats.iter().take_while(|seat| seat.0 != by).count() + 1;
                match mv {
                    Move::Fold => format!("p{number} f"),
                    Move::Bet(amount) | Move::Raise(amount) => format!("p{number} cbr {amount}"),
                    _ => format!("p{number} cc"),
                }
            }
        };
        let holes = numbered()
            .filter(|(_, seat)| !seat.2.is_empty())
            .map(|(number, seat)| format!("d dh p{number} {}", cards(&seat.2)));
        let showing = numbered().filter(|(_, seat)| {
            self.result.as_ref().is_some_and(|result| result.shown[seat.0].is_some())
        });
        let shows =
            showing.map(|(number, seat)| match seat.2.iter().any(|&card| unknown.contains(card)) {
                true => format!("p{number} sm"),
                false => format!("p{number} sm {}", cards(&seat.2)),
            });
        // Hands are shown as soon as the betting is over, which may be before the last of the board.
        let last_move = self.steps.iter().rposition(|step| matches!(step, Step::Move(..)));
        let (betting, run_out) = self.steps.split_at(last_move.map_or(0, |index| index + 1));
        holes.chain(betting.iter().map(step)).chain(shows).chain(run_out.iter().map(step)).collect()
    }

    fn text(&self, rules: &Rules, unknown: CardSet) -> String {
        let list = |amount: &dyn Fn(usize) -> u64| {
            format!("[{}]", text::join((0..self.seats.len()).map(amount), ", "))
        };
        let (variant, bets) = match rules.betting {
            Structure::FixedLimit => {
                ("FT", format!("small_bet = {}\nbig_bet = {}", rules.bet, 2 * rules.bet))
            }
            _ => ("NT", format!("min_bet = {}", rules.bet)),
        };
        format!(
            "variant = '{variant}'\nante_trimming_status = {}\nantes = {}\nblinds_or_straddles = {}\n{bets}\nstarting_stacks = {}\nactions = [\n{}]\n",
            !rules.has_dead_antes(),
            list(&|index| rules.ante.get(index)),
            list(&|index| [rules.blinds.small, rules.blinds.big].get(index).copied().unwrap_or(0)),
            list(&|index| self.seats[index].1),
            self.actions(unknown)
                .iter()
                .map(|action| format!("  '{action}',\n"))
                .collect::<String>(),
        )
    }
}
