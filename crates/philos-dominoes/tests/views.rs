//! What a viewer is given, and what can be made of it.

mod setup;

use philos_core::{Game, Player, Rng, Viewer};
use philos_dominoes::{Dominoes, Ending, Phase, View};
use philos_testkit::{Play, Rig};
use setup::{imagined, table, view};

#[test]
fn the_view_has_the_line_as_it_lies() {
    let game = table("", "", "6-3 3-3 1-0 | 6-2 2-5 4-4");
    let view = game.then("lead 6-3, left 6-2, right 3-3, left 2-5").view(Player(0).into());
    assert_eq!((view.line.to_string(), view.lead), ("5-2 2-6 6-3 3-3".into(), 2));
    assert_eq!(
        view.to_string(),
        "round 1   boneyard 22\n[5|2][2|6][6|3][3|3]\n> player 0     0  1-0\n  player 1     0  ??"
    );
}

#[test]
fn all_28_tiles_fit_on_one_side_of_the_lead() {
    let line = "0-0 0-1 1-1 1-2 2-2 2-3 3-3 3-4 4-4 4-5 5-5 5-6 6-6 6-0 \
                0-2 2-4 4-6 6-1 1-3 3-5 5-0 0-3 3-6 6-2 2-5 5-1";
    let game = table("scoring=penalty rounds=1", line, "4-1 | 4-0").then("right 1-4, right 4-0");
    assert_eq!(game.view(Viewer::Public).line.to_string(), format!("{line} 1-4 4-0"));
}

#[test]
fn the_last_rounds_result_stays_in_the_view() {
    let game = table("", "6-3", "6-2 | 5-5 1-0").then("left 6-2, deal 0 4-4");
    assert_eq!(
        game.view(Viewer::Public).to_string(),
        "round 2   boneyard 27\n  player 0    11  ??\n  player 1     0  -\n\
         last round: player 0 went out; pips 0 11; points 11 0"
    );
}

#[test]
fn everyone_sees_the_final_table_and_the_counted_hands_until_the_next_round_ends() {
    let last = |game: &Dominoes, viewer| {
        let table = game.view(viewer).last_table?;
        Some(format!("{} / {} / {:?}", table.line, table.lead, table.hands))
    };
    let game = table("hand=1", "6-3", "6-2 | 5-5 1-0");
    assert_eq!(last(&game, Viewer::All), None);
    let game = game.then("left 6-2, deal 0 4-4, deal 1 2-1");
    for viewer in [Viewer::All, Viewer::Public, Player(0).into()] {
        assert_eq!(last(&game, viewer).unwrap(), "2-6 6-3 / 1 / [-, 1-0 5-5]");
    }
    assert_eq!(last(&game.then("resign 0"), Viewer::Public), last(&game, Viewer::Public));
    assert_eq!(last(&game.then("lead 4-4"), Viewer::Public).unwrap(), "4-4 / 0 / [-, 2-1]");
}

#[test]
fn the_news_of_a_round_names_the_counted_hands() {
    let mut rig = Rig::new(table("rounds=1", "6-3", "6-2 | 5-5 1-0"));
    assert_eq!(
        rig.play("left 6-2").told(Viewer::Public, "en")[1..4],
        [
            "Player 1 is left with 1-0, 5-5.",
            "Player 0 goes out and wins the round.",
            "Player 0 scores 11 points."
        ]
    );
}

#[test]
fn a_final_table_that_does_not_fit_the_edited_view_is_dropped() {
    let view = table("", "6-3", "6-2 | 5-5 1-0").then("left 6-2").view(Viewer::All);
    assert_eq!(imagined(&view).view(Viewer::All), view);
    let edits: [fn(&mut View); 4] = [
        |v| v.last_round = None,
        |v| v.last_round.as_mut().unwrap().pips[1] = 12,
        |v| v.last_table.as_mut().unwrap().line.swap(0, 1),
        |v| v.last_table.as_mut().unwrap().hands[1] = "6-2 3-0".parse().unwrap(),
    ];
    for edit in edits {
        let mut view = view.clone();
        edit(&mut view);
        assert_eq!(imagined(&view).view(Viewer::All).last_table, None);
    }
}

#[test]
fn an_imagined_round_is_never_blocked() {
    let view = table("scoring=penalty", "6-6", "1-1 | 6-1").view(Player(0).into());
    let mut rng = Rng::new(0);
    let mut reply =
        || Dominoes::imagine(&view, &mut rng).unwrap().then("pass").moves()[0].to_string();
    let replies: std::collections::BTreeSet<_> = (0..100).map(|_| reply()).collect();
    assert!(replies.into_iter().eq((0..6).map(|half| format!("left 6-{half}"))));
}

#[test]
fn an_inconsistent_view_is_refused_by_its_field() {
    let edits: [(_, fn(&mut View)); 11] = [
        ("hands: 6-2 is there twice", |v| v.hands[1] = v.hands[0]),
        ("line: 9-6 is not of the double-six set", |v| v.line[0] = "9-6".parse().unwrap()),
        ("boneyard: it makes 29 tiles in all, not 28", |v| v.boneyard.hidden = 1),
        ("line: two neighbours", |v| v.line.swap(0, 1)),
        ("lead:", |v| v.lead = 1),
        ("lead:", |v| v.lead = 2),
        ("starter: there is no player 2", |v| v.starter = Player(2)),
        ("phase: no tile", |v| v.phase = Phase::Deal),
        ("ending:", |v| v.ending = Some(Ending::Target)),
        ("hands: a player", |v| v.boneyard.known |= std::mem::take(&mut v.hands[1].known)),
        ("option `hand`", |v| v.rules.hand = philos_dominoes::HandSize::Tiles(200)),
    ];
    let refusal = |view: &View| Dominoes::imagine(view, &mut Rng::new(0)).unwrap_err().to_string();
    for (start, edit) in edits {
        let mut view = view("", "6-3 3-4", "6-2 | 5-5");
        edit(&mut view);
        assert!(refusal(&view).starts_with(start), "{}", refusal(&view));
    }
    assert_eq!(
        refusal(&view("scoring=penalty", "6-6", "1-1 | 2-2")),
        "hands: nobody can play, so the round would be over"
    );
}
