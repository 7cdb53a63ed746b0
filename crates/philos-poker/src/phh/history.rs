//! One round of a game, as the fields and actions of a hand history.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{
    Event, EventOf, Game, Player, Secret,
    cards::{Card, CardSet},
    text,
};

use super::{amount::Unit, code, replay::is_formality};
use crate::{
    Chance, Move, Phase, Poker, Status, Structure,
    rules::{Forced, street::Draw, values::MAX_CHIPS},
    stakes::Stakes,
};

/// PokerKit allows so many bets and raises in a betting round of a fixed-limit game.
const POKERKIT_CAP: u8 = 4;

/// How the cards and chips of a record stand for those of the file that it was read from.
#[derive(Clone, Copy)]
pub(super) struct Style {
    pub(super) unknown: CardSet,
    pub(super) unit: Unit,
    /// A bit for each player whose stack is `inf`.
    pub(super) unknown_stacks: u16,
    /// A bit for each player who mucked, although the game has them show.
    pub(super) mucked: u16,
}

struct Seat {
    player: Player,
    stack: u64,
    ante: u64,
    /// A newcomer's is negative.
    blind: i64,
    /// Whether the player was in when the betting ended with a showdown.
    shows_down: bool,
    has_mucked: bool,
}

enum Step {
    /// The cards of one street, for each seat and last for the board.
    Deal(Vec<Vec<Card>>),
    Move(usize, Move),
}

pub(super) struct History {
    /// The players who are dealt in, from the dealer's left.
    seats: Vec<Seat>,
    stakes: Stakes,
    has_dead_antes: bool,
    brings_in: bool,
    draws: bool,
    steps: Vec<Step>,
    street: u8,
    raises: Raises,
    /// What each seat won or lost, once the round is over.
    pub(super) points: Option<Vec<i64>>,
    /// What happened that PokerKit does not allow, although its rulings here do.
    pub(super) objection: Option<&'static str>,
}

/// The bets and raises of one betting round, as far as PokerKit limits them.
#[derive(Default)]
struct Raises {
    count: u8,
    greatest: u64,
    /// What the latest all-ins add up to, while that is less than the `greatest`.
    short: u64,
    /// A bit for each seat that has acted since the last full raise.
    acted: u16,
}

impl History {
    pub(super) fn begin(game: &Poker) -> Self {
        let (rules, round) = (game.rules(), game.current());
        let (stakes, players) =
            (round.stakes, round.dealer.left(rules.players).onwards(rules.players));
        let seat = |player: Player| {
            let place = stakes.order(&round.seats, round.dealer).position(|one| one == player)?;
            let mut blind = 0;
            stakes.each_blind(rules, &round.seats, round.dealer, |by, amount| {
                blind = blind.max(if by == player { amount as i64 } else { 0 });
            });
            let post = stakes.posts(rules).get(player.index()).map_or(0, |&post| post as i64);
            Some(Seat {
                player,
                stack: round.seats[player].chips(),
                ante: stakes.antes(rules).get(place),
                blind: if blind > 0 { blind.max(post) } else { -post },
                shows_down: false,
                has_mucked: false,
            })
        };
        let seats: Vec<_> = players.filter_map(seat).collect();
        let is_forced =
            stakes.bring_in > 0 || seats.iter().any(|seat| seat.ante > 0 || seat.blind != 0);
        Self {
            seats,
            stakes,
            has_dead_antes: stakes.has_dead_antes(rules),
            brings_in: rules.description().forced == Forced::BringIn,
            draws: rules.description().last_street().draw != Draw::None,
            steps: Vec::new(),
            street: 0,
            raises: Raises::default(),
            points: None,
            objection: (!is_forced).then_some("it has no ante, blind or bring-in"),
        }
    }

    fn index_of(&self, player: Player) -> usize {
        self.seats.iter().take_while(|seat| seat.player != player).count()
    }

    /// Takes in an `event`, and the `game` before it.
    pub(super) fn note(&mut self, game: &Poker, event: EventOf<Poker>) {
        let (round, mut next) = (game.current(), game.clone());
        next.advance(event);
        let is_over = next.round() > game.round();
        match event {
            Event::Chance(chance) => {
                let to = if let Chance::Board(_) = chance {
                    self.seats.len()
                } else {
                    self.index_of(round.player)
                };
                if self.street != round.street || !matches!(self.steps.last(), Some(Step::Deal(_)))
                {
                    self.steps.push(Step::Deal(alloc::vec![Vec::new(); self.seats.len() + 1]));
                }
                if let Some(Step::Deal(cards)) = self.steps.last_mut() {
                    cards[to].push(chance.card());
                }
            }
            Event::Move(mv) => self.note_move(game, mv),
            Event::Declaration(declaration) => {
                let leaver = declaration.forfeit().player();
                let goes_on = is_over || next.ending().is_none();
                match round.phase {
                    _ if !goes_on || !round.seats[leaver].is_in() => {}
                    Phase::Bet if leaver == round.player => self.note_move(game, Move::Fold),
                    _ => self.objection = Some("a player leaves out of turn"),
                }
            }
        }
        if round.street != next.current().street {
            self.raises = Raises::default();
        }
        self.street = round.street;
        let result = next.last_round().filter(|_| is_over);
        for seat in &mut self.seats {
            seat.shows_down |= result.is_some_and(|result| result.shown[seat.player].is_some())
                || next.current().phase == Phase::Showdown
                    && next.current().seats[seat.player].status == Status::In;
        }
        self.points =
            result.map(|result| self.seats.iter().map(|seat| result.points[seat.player]).collect());
    }

    fn note_move(&mut self, game: &Poker, mv: Move) {
        let round = game.current();
        let (index, seat) = (self.index_of(round.player), round.seats[round.player]);
        let highest = round.seats.iter().map(|seat| seat.bet).fold(0, u64::max);
        let total = seat.bet + game.effect(mv).map_or(0, |effect| effect.cost);
        let mv = match mv {
            Move::Show(_) => return,
            Move::Muck => return self.seats[index].has_mucked = true,
            Move::Check if is_formality(game) => return,
            Move::Fold if is_formality(game) => {
                return self.objection = Some("a player folds whom nobody can bet against");
            }
            // A short big blind counts only for what was posted, so calling it in full is a raise.
            Move::Call if total > highest => {
                if game.rules().betting != Structure::FixedLimit {
                    self.stakes.bet = self.stakes.bet.min(total - highest);
                }
                Move::Raise(total)
            }
            other => other,
        };
        let raises = &mut self.raises;
        if let Move::Bet(_) | Move::Raise(_) = mv {
            let is_capped = game.rules().betting == Structure::FixedLimit
                && game.rules().variant != crate::Variant::OmahaHiLo;
            if is_capped && raises.count == POKERKIT_CAP {
                self.objection = Some("a betting round has more than four bets and raises");
            } else if raises.short > 0 && raises.acted >> index & 1 != 0 {
                self.objection = Some("a player who has acted raises after a short all-in");
            }
            let by = total - highest;
            raises.acted = if by >= raises.greatest { 0 } else { raises.acted };
            (raises.count, raises.greatest) =
                (raises.count.saturating_add(1), raises.greatest.max(by));
            let short = raises.short + by;
            raises.short = if total == seat.reach() && short < raises.greatest { short } else { 0 };
        }
        raises.acted |= 1 << index;
        self.steps.push(Step::Move(index, mv));
    }

    fn actions(&self, style: Style) -> Vec<String> {
        let written = |cards: &[Card]| {
            let secret = |&card: &Card| Secret((!style.unknown.contains(card)).then_some(card));
            text::join(cards.iter().map(secret), "").to_string()
        };
        // Hands are shown as soon as the betting is over, which may be before the last cards.
        let last_move = self.steps.iter().rposition(|step| matches!(step, Step::Move(..)));
        let run_out = last_move.unwrap_or(0) + 1;
        let mucks = |seat: &Seat| seat.has_mucked || style.mucked >> seat.player.0 & 1 != 0;
        let shows = |seat: &Seat| seat.shows_down && !mucks(seat) && self.points.is_some();
        let shows_early = run_out < self.steps.len() && !self.draws;

        let (mut actions, mut hands) = (Vec::new(), alloc::vec![Vec::new(); self.seats.len()]);
        for (index, step) in self.steps.iter().enumerate() {
            if shows_early && index == run_out {
                let showing = (1..).zip(&hands).zip(&self.seats).filter(|(_, seat)| shows(seat));
                actions.extend(showing.map(|((p, hand), _): ((u8, &Vec<_>), _)| {
                    format!("p{p} sm {}", written(hand))
                }));
            }
            match *step {
                Step::Deal(ref dealt) => {
                    for (to, cards) in
                        dealt.iter().enumerate().filter(|(_, cards)| !cards.is_empty())
                    {
                        hands.get_mut(to).into_iter().for_each(|hand| hand.extend(cards));
                        let place =
                            if to < hands.len() { format!("dh p{}", to + 1) } else { "db".into() };
                        actions.push(format!("d {place} {}", written(cards)));
                    }
                }
                Step::Move(by, mv) => {
                    let action = match mv {
                        Move::Fold => "f".into(),
                        Move::BringIn => "pb".into(),
                        Move::Bet(to) | Move::Raise(to) => {
                            format!("cbr {}", style.unit.written(to))
                        }
                        Move::Stand => "sd".into(),
                        Move::Discard { cards, .. } => {
                            hands[by].retain(|&card| !cards.contains(card));
                            format!("sd {}", written(&cards.iter().collect::<Vec<_>>()))
                        }
                        _ => "cc".into(),
                    };
                    actions.push(format!("p{} {action}", by + 1));
                }
            }
        }
        for ((p, hand), seat) in
            (1..).zip(&hands).zip(&self.seats).filter(|(_, seat)| seat.shows_down)
        {
            let is_unknown = hand.iter().any(|&card| style.unknown.contains(card));
            actions.extend(match self.points {
                // A showdown that is not over stays unsettled.
                None => Some(format!("p{p} sm {}", "??".repeat(hand.len()))),
                Some(_) if mucks(seat) || is_unknown && self.has_lost(p - 1) => {
                    Some(format!("p{p} sm"))
                }
                Some(_) if shows_early && !self.brings_in => None,
                Some(_) => Some(format!("p{p} sm {}", written(hand))),
            });
        }
        actions
    }

    fn has_lost(&self, seat: usize) -> bool {
        self.points.as_ref().is_some_and(|points| points[seat] < 0)
    }

    /// The list of each seat's stack, after it has won or lost these `points`.
    pub(super) fn stacks(&self, points: &[i64], style: Style) -> String {
        let stacks = self.seats.iter().enumerate().map(|(index, seat)| {
            match seat.stack == MAX_CHIPS && style.unknown_stacks >> seat.player.0 & 1 != 0 {
                true => "inf".into(),
                false => style
                    .unit
                    .written(seat.stack.saturating_add_signed(*points.get(index).unwrap_or(&0)))
                    .to_string(),
            }
        });
        format!("[{}]", text::join(stacks, ", "))
    }

    /// The fields that are played.
    pub(super) fn text(&self, code: &str, style: Style) -> String {
        let Stakes { bet, big_bet, bring_in, .. } = self.stakes;
        let [bet, big_bet, bring_in] =
            [bet, big_bet, bring_in].map(|chips| style.unit.written(chips));
        let forced = |amount: fn(&Seat) -> i64| {
            let signed = |chips: i64| {
                format!(
                    "{}{}",
                    if chips < 0 { "-" } else { "" },
                    style.unit.written(chips.unsigned_abs())
                )
            };
            let mut amounts: Vec<_> = self.seats.iter().map(amount).map(signed).collect();
            if amounts.len() == 2 {
                amounts.reverse();
            }
            amounts.join(", ")
        };
        let lines = [
            format!("variant = '{code}'\nante_trimming_status = {}", !self.has_dead_antes),
            format!("antes = [{}]", forced(|seat| seat.ante as i64)),
            match self.brings_in {
                true => format!("bring_in = {bring_in}"),
                false => format!("blinds_or_straddles = [{}]", forced(|seat| seat.blind)),
            },
            match code::has_two_bets(code) {
                true => format!("small_bet = {bet}\nbig_bet = {big_bet}"),
                false => format!("min_bet = {bet}"),
            },
            format!("starting_stacks = {}\nactions = [", self.stacks(&[], style)),
        ];
        let actions = self.actions(style).into_iter().map(|action| format!("  '{action}',"));
        lines.into_iter().chain(actions).chain(["]".into()]).map(|line| line + "\n").collect()
    }
}
