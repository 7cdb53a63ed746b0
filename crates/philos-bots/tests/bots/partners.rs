//! Teams and dropouts in Ludo and dominoes.

use philos::{
    Game, Player, Rng, Viewer,
    dominoes::{self, Dominoes, TileSet},
    ludo::{self, Ludo, Tokens},
};
use philos_bots::{Bot, Evaluation, Expert, Search};
use philos_testkit::{Play, start};

use crate::expert;

/// Player 0 is to roll. Each player has these tokens `out`, and the rest in the yard.
fn board(rules: &str, out: [&str; 4]) -> Ludo {
    let mut view = start::<Ludo>(rules).view(Viewer::All);
    view.phase = ludo::Phase::Rolling;
    for (tokens, out) in view.tokens.iter_mut().zip(out) {
        let yard = 4 - out.split_whitespace().count() as u8;
        *tokens = Tokens {
            yard,
            out: out.split_whitespace().map(|at| at.parse().unwrap()).collect(),
            house: 0,
        };
    }
    Ludo::imagine(&view, &mut Rng::new(0)).unwrap()
}

/// Player 0 is to add to a line of one tile, 6-3. Player 1 holds all that the others do not.
fn table(rules: &str, [first, third, fourth]: [&str; 3]) -> dominoes::View {
    let mut view = start::<Dominoes>(&format!("players=4 {rules}")).view(Viewer::All);
    (view.line, view.phase) = ("6-3".parse().unwrap(), dominoes::Phase::Play);
    let mut rest = std::mem::take(&mut view.boneyard).known - "6-3".parse().unwrap();
    for (seat, hand) in [(0, first), (2, third), (3, fourth)] {
        view.hands[seat] = hand.parse::<TileSet>().unwrap().into();
        rest -= view.hands[seat].known;
    }
    view.hands[1] = rest.into();
    view
}

#[test]
fn a_ludo_player_captures_the_token_that_threatens_the_partner() {
    // Each token can capture, and player 3's is a little further on. Player 1's stands just behind
    // the partner's, which is nearly home.
    let out = ["12 36", "5", "37", "9"];
    assert_eq!(expert(&board("teams=on", out).then("die 3"), 0), "12+3");
    assert_eq!(expert(&board("", out).then("die 3"), 0), "36+3");
}

#[test]
fn a_partners_progress_is_a_ludo_players_own() {
    let prospects = |rules, partner| Expert.evaluate(&board(rules, ["5", "", partner, ""]));
    assert!(prospects("teams=on", "41")[Player(0)] > prospects("teams=on", "")[Player(0)]);
    assert!(prospects("", "41")[Player(0)] < prospects("", "")[Player(0)]);
}

#[test]
fn a_dominoes_player_lets_the_partner_go_out_but_not_an_opponent() {
    // Player 1 holds no two and no three, so must pass after `left 6-2`, and player 2 goes out.
    let hands = ["6-2 6-1 2-2 3-3 3-2", "2-0", "2-1 4-2 5-2 3-0 3-1 4-3 5-3"];
    let choice = |rules| {
        let mut bot = Search::<Dominoes>::new(1);
        let chosen = bot.choose(&table(rules, hands), Player(0));
        chosen.unwrap().unwrap().to_string()
    };
    assert!(["left 6-2", "right 3-2"].contains(&choice("teams=on").as_str()));
    assert_ne!(choice(""), "left 6-2");
}

#[test]
fn a_team_that_is_far_behind_does_not_resign() {
    let ludo = board("teams=on", ["", "40 41 42 43", "", "40 41 42 43"]).then("die 1");
    assert_eq!(expert(&ludo, 0), "pass");
    let mut view = table("teams=on target=5000", ["6-2", "2-0", "2-1"]);
    (view.tally.totals[1], view.tally.totals[3]) = (4000, 4000);
    assert_eq!(expert(&Dominoes::imagine(&view, &mut Rng::new(0)).unwrap(), 0), "left 6-2");
}

#[test]
fn a_player_who_has_dropped_out_is_behind_everyone() {
    let ludo = board("leaving=drop-out", ["", "", "", ""]).then("resign 1");
    let dominoes = start::<Dominoes>("players=3 leaving=drop-out").then("resign 1");
    for prospects in [Expert.evaluate(&ludo), Expert.evaluate(&dominoes)] {
        assert!(prospects[Player(1)] < 0.01, "{prospects:?}");
    }
}
