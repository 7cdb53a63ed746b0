//! What the laws are told about poker.

use philos::{Game, Viewer};
use philos_laws::Laws;
use philos::poker::{Card, Chance, Move, Poker};

pub(crate) fn laws(rules: &str) -> Laws<Poker> {
    philos_laws::laws::<Poker>(rules)
        .close_events(80)
        .conserves(all_cards)
        .conserves(all_chips)
        .unlisted(is_legal_amount)
        .endless(|rules| rules.rounds == 0)
        .secrets(|_, chance, viewer| matches!(chance, Chance::Down(owner, _) if viewer != Viewer::Player(owner)))
        .with_serde().with_encoding()
}

fn all_chips(game: &Poker) -> u64 {
    let seats = game.view(Viewer::Public).seats;
    seats.iter().map(|seat| seat.stack + seat.bet + seat.staked + seat.dead).sum()
}

fn all_cards(game: &Poker) -> Vec<Card> {
    let view = game.view(Viewer::All);
    let held = view.hands.iter().flat_map(|hand| [hand.down.known, hand.up, hand.discards.known]);
    let mut all: Vec<_> = held.chain([view.stock.known, view.board]).flatten().collect();
    all.sort();
    all
}

fn is_legal_amount(game: &Poker, mv: Move) -> bool {
    let view = game.view(Viewer::Public);
    let ((Move::Bet(amount), 0) | (Move::Raise(amount), 1..)) = (mv, view.betting.standing) else {
        return false;
    };
    view.choices.and_then(|choices| choices.raise).is_some_and(|legal| {
        amount == legal.most
            || (legal.least..legal.most).contains(&amount) && amount % legal.step == 0
    })
}

#[test]
fn the_laws_hold_in_draw() {
    laws("variant=draw").games(28).run();
}

#[test]
fn the_laws_hold_in_stud() {
    laws("variant=stud").games(14).run();
}

#[test]
fn the_laws_hold_in_holdem() {
    laws("variant=holdem").games(14).run();
}

#[test]
fn the_laws_hold_in_short_deck_and_omaha() {
    for variant in ["short-deck", "omaha", "omaha-hi-lo"] {
        laws(&format!("variant={variant}")).games(5).run();
    }
}

#[test]
fn the_laws_hold_in_seven_card_stud_and_razz() {
    for variant in ["seven-stud", "seven-stud-hi-lo", "razz"] {
        laws(&format!("variant={variant}")).games(5).run();
    }
}

#[test]
fn the_laws_hold_in_the_lowball_draw_games() {
    for variant in ["single-draw", "triple-draw", "badugi"] {
        laws(&format!("variant={variant}")).games(5).run();
    }
}
