//! A game of a user's own passes the laws, and each law catches a fault that is planted in it.

mod encoding;
mod high_card;
mod screen;

use philos_core::{Game, Viewer, cards::Dealt};
use philos_laws::{Failure, Law, Laws, laws};

use crate::high_card::{ACE, Fault, HighCard};

fn with(fault: &str) -> Laws<HighCard> {
    laws::<HighCard>(&format!("fault={fault}"))
        .games(100)
        .most_events(500)
        .conserves(|game| game.hands[0].len() + game.hands[1].len() + game.stock.len() + game.laid.len())
        .secrets(|_, dealt, viewer| !matches!(dealt, Dealt::To(owner, _) if viewer == Viewer::Player(owner)))
}

#[track_caller]
fn caught(laws: Laws<HighCard>, law: Law, words: &str) -> Failure {
    let failure = laws.try_run().expect_err("the fault should be caught");
    assert!(failure.law() == law && failure.message().contains(words), "{failure}");
    failure
}

#[test]
fn the_game_without_a_fault_passes() {
    with("none").run();
}

#[test]
fn law_1_catches_a_move_listed_twice_and_a_game_without_end() {
    caught(with("lists-twice"), Law::Progress, "is listed twice");
    caught(with("never-ends"), Law::Progress, "has not ended after 500 events");
    with("never-ends").games(2).endless(|_| true).run();
}

#[test]
fn law_2_catches_a_move_accepted_but_not_listed() {
    caught(with("accepts-any-card"), Law::Legality, "is accepted, but not listed");
}

#[test]
fn law_3_catches_an_outcome_too_many() {
    caught(with("extra-outcome"), Law::Chance, "chance(20) is `Some`");
}

#[test]
fn law_4_catches_a_panic_at_a_text_and_at_an_edited_view() {
    caught(with("panics-at-text"), Law::Robustness, "panic: ");
    caught(with("trusts-view").with_serde(), Law::Robustness, "given `{");
}

#[test]
fn law_5_catches_a_lost_card_and_a_broken_invariant() {
    caught(with("loses-card"), Law::Conservation, "began with 20, and now has 19");
    caught(
        with("none").also(|game| assert!(game.tricks[0] < 2, "two tricks")),
        Law::Conservation,
        "two tricks",
    );
}

#[test]
fn law_6_catches_notation_that_reads_as_another_move() {
    caught(with("wrong-notation"), Law::RoundTrip, "which is parsed as");
}

#[test]
fn law_7_catches_what_imagine_forgets() {
    caught(with("forgets-tricks"), Law::Imagination, "the state imagined from it");
}

#[test]
fn law_8_catches_a_leak_in_a_view_in_what_is_seen_and_in_an_error() {
    caught(with("leak-in-view"), Law::Secrecy, "the view is");
    caught(with("leak-in-seen"), Law::Secrecy, "the history is");
    caught(with("leak-in-error"), Law::Secrecy, "your opponent holds that card");
}

#[test]
fn law_8_cannot_pass_for_want_of_secrets() {
    caught(laws("fault=none"), Law::Secrecy, "`secrets` does not hide it");
    caught(with("none").reveals(|_, _, _| true), Law::Secrecy, "hid no event");
}

#[test]
fn law_9_catches_clicks_that_are_not_the_legal_moves() {
    with("none").games(20).with_screen().run();
    caught(with("hides-target").with_screen(), Law::Screen, "no clicks make");
    caught(with("dead-end").with_screen(), Law::Screen, "is a dead end");
    caught(with("covers-target").with_screen(), Law::Screen, "later targets cover all of");
    caught(with("clicks-stranger").with_screen(), Law::Screen, "clicks make `As`");
}

#[test]
fn law_9_catches_a_message_without_a_sentence_and_a_motion_without_a_place() {
    caught(with("lacks-sentence").with_screen(), Law::Screen, "`highcard-lay` cannot be said");
    caught(with("flies-nowhere").with_screen(), Law::Screen, "names the place `moon`");
}

#[test]
fn law_8_catches_a_leak_in_an_observation_and_in_a_memory() {
    caught(with("leak-in-observation").with_encoding(), Law::Secrecy, "`hand` is");
    caught(with("leak-in-memory").with_encoding(), Law::Secrecy, "`dealt` is");
}

#[test]
fn law_10_catches_a_leak_where_there_are_no_twins() {
    let laws = with("leak-in-observation").with_encoding().reveals(|_, _, _| true);
    caught(laws, Law::Encoding, "from another with the same view: `hand` is");
}

#[test]
fn law_10_catches_masks_that_are_not_the_legal_moves() {
    with("none").games(20).with_encoding().run();
    caught(with("mask-hides-move").with_encoding(), Law::Encoding, "no actions lead to");
    caught(with("mask-allows-stranger").with_encoding(), Law::Encoding, "`As`, which is refused");
    caught(with("mask-allows-twice").with_encoding(), Law::Encoding, "is allowed twice");
    caught(with("mask-ends-dead").with_encoding(), Law::Encoding, "are a dead end");
}

#[test]
fn law_10_catches_an_observation_that_breaks_its_shape_or_hides_the_draft() {
    caught(with("changes-shape").with_encoding(), Law::Encoding, "the spec began as");
    caught(with("exceeds-bound").with_encoding(), Law::Encoding, "and its most is 1");
    caught(with("hides-draft").with_encoding(), Law::Encoding, "does not show the actions");
}

#[test]
fn a_failure_is_shrunk_repeats_and_prints_a_record_that_leads_to_it() {
    let failure = caught(with("lists-twice"), Law::Progress, "");
    assert_eq!(with("lists-twice").try_run(), Err(failure.clone()));
    let printed = failure.to_string();
    let record: philos_core::Record = printed[printed.find("philos 1").unwrap()..].parse().unwrap();
    assert_eq!(record.rules(), "fault=lists-twice");
    assert_eq!(record.replay::<HighCard>().unwrap().moves().len(), 4);
}

#[test]
fn a_summary_counts_what_was_checked() {
    let full = with("none hand=3").games(10).run();
    assert_eq!((full.games, full.ended, full.events, full.close_states), (10, 10, 120, 130));
    let sampled = with("none hand=3").games(10).sample(5).run();
    assert_eq!((sampled.events, sampled.close_states), (120, 2 * 13 + 8));
    assert!(0 < sampled.twins && sampled.twins < full.twins);
}

#[test]
fn games_that_are_played_at_speed_catch_faults_too() {
    // Each of these faults needs luck to show in so short a game, and the first has none.
    let at_speed = |fault: &str| with(&format!("{fault} hand=1")).sample(u32::MAX);
    at_speed("refuses-ace").games(1).run();
    caught(at_speed("refuses-ace"), Law::Legality, "`As` is listed, but refused");

    let ace_leads = |game: &HighCard| game.led == Some(ACE);
    let ace_is_laid = |game: &HighCard| game.laid.contains(ACE);
    let watched = || at_speed("none").games(1000);
    caught(watched().conserves(ace_is_laid), Law::Conservation, "now has true");
    caught(watched().also(move |game| assert!(!ace_leads(game))), Law::Conservation, "ace_leads");
}

#[test]
fn the_laws_are_checked_along_given_events() {
    let along = |fault: &str, events: &str| {
        let start = HighCard::new(format!("fault={fault} hand=1").parse().unwrap()).unwrap();
        let events: Vec<_> = events.split(',').map(|text| text.parse().unwrap()).collect();
        with(fault).close_events(0).try_along(&start, &events).map_err(|failure| failure.law())
    };
    assert_eq!(along("none", "deal 0 As,deal 1 Kh,Kh,As,Kh,Kh"), Ok(()));
    assert_eq!(along("refuses-ace", "deal 0 Qs,deal 1 Kh,Qs,Kh"), Ok(()));
    assert_eq!(along("refuses-ace", "deal 0 As,deal 1 Kh,As"), Err(Law::Legality));
    assert_eq!(along("loses-card", "deal 0 As,deal 1 Kh,As,Kh"), Err(Law::Conservation));
}

#[test]
fn a_given_game_may_start_where_no_record_can() {
    let mut start = HighCard::new("fault=lists-twice hand=2".parse().unwrap()).unwrap();
    let deal =
        ["deal 0 As", "deal 1 Kh", "deal 0 Qs", "deal 1 Jh"].map(|text| text.parse().unwrap());
    start.advance(deal[0]);
    let failure = with("none").try_along(&start, &deal[1..]).unwrap_err();
    start.rules.fault = Fault::None;
    assert_eq!(with("none").try_along(&start, &deal[1..]), Ok(()));
    assert!(failure.record().is_none() && failure.message().contains("The state is"), "{failure}");
}
