//! Batches in which bots play all seats but the learner's.

use philos::{
    Player,
    bots::{Kind, Level},
    env::{self, Batch, Settings},
};

use crate::batch::{course, row, step};

fn batch(game: &str, rules: &str, games: usize, bots: Kind, seat: Option<u8>) -> Batch {
    env::batch_against_bots(game, rules, games, 7, Settings::default(), bots, seat.map(Player))
        .unwrap()
}

#[test]
fn the_learner_alone_is_asked_in_every_game() {
    for game in philos::GAMES {
        let mut batch = batch(game, "", 2, Level::Beginner.into(), Some(1));
        let mut arrays = batch.arrays();
        for _ in 0..30 {
            assert_eq!((&arrays.player[..], arrays.reward.len()), (&[1, 1][..], 2), "{game}");
            step(&mut batch, &mut arrays);
        }
    }
}

#[test]
fn without_a_seat_the_learner_goes_round_the_table() {
    let mut batch = batch("maumau", "players=3 rounds=1", 4, Kind::Random, None);
    let (mut arrays, mut games) = (batch.arrays(), 0);
    assert_eq!(arrays.player, [0, 1, 2, 0]);
    while games < 4 {
        step(&mut batch, &mut arrays);
        games += u8::from(arrays.terminated[0]);
        assert_eq!(arrays.player[0], games % 3);
    }
}

#[test]
fn a_random_learner_loses_to_a_bot_and_sees_the_end() {
    let mut batch = batch("morris", "", 8, Level::Beginner.into(), None);
    let (mut arrays, mut rewards) = (batch.arrays(), Vec::new());
    let to_move = batch.spec().observation.part("to-move").unwrap().start;
    while rewards.len() < 16 {
        step(&mut batch, &mut arrays);
        for index in 0..8 {
            assert_eq!(row(&arrays.observation, 8, index)[to_move], 1);
            if arrays.terminated[index] {
                let last = row(&arrays.final_observation, 8, index);
                assert!(last[to_move] == 0 && last[24..48].contains(&1));
                rewards.push(arrays.reward[index]);
            } else {
                assert_eq!(arrays.reward[index], 0.0);
            }
        }
    }
    assert!(rewards.iter().sum::<f32>() <= -10.0, "{rewards:?}");
}

#[test]
fn the_learner_remembers_what_the_bots_did() {
    let mut batch = batch("maumau", "players=2 rounds=1", 16, Kind::Random, Some(1));
    let (arrays, laid) = (batch.arrays(), batch.spec().observation.part("laid").unwrap().range());
    let has_seen_a_card =
        |index| row(&arrays.observation, 16, index)[laid.clone()][32..].contains(&1);
    assert!((0..16).any(has_seen_a_card));
    batch.reset(7).unwrap();
    assert_eq!(batch.arrays(), arrays);
}

#[test]
fn a_game_against_bots_depends_only_on_the_seed_and_its_index() {
    let new = |games| batch("holdem", "players=3 rounds=2", games, Level::Beginner.into(), None);
    let mut shared = new(5);
    shared.set_threads(3).unwrap();
    assert!(course(shared, 2, 40) == course(new(3), 2, 40));
    assert!(new(1).try_clone().is_none());
}

#[test]
fn the_step_limit_counts_the_actions_of_the_learner() {
    let settings = Settings::default().with_step_limit(2);
    let mut batch =
        env::batch_against_bots("chess", "", 1, 7, settings, Kind::Random, None).unwrap();
    let mut arrays = batch.arrays();
    for steps in 1..=4 {
        step(&mut batch, &mut arrays);
        assert_eq!(arrays.truncated, [steps % 2 == 0]);
    }
}

#[test]
fn a_seat_that_does_not_exist_or_never_acts_is_refused() {
    let refusal = |game, rules, seat| {
        let (settings, seat) = (Settings::default(), Some(Player(seat)));
        env::batch_against_bots(game, rules, 1, 7, settings, Kind::Random, seat).unwrap_err().code()
    };
    assert_eq!(refusal("chess", "", 2), "no-such-player");
    assert_eq!(refusal("holdem", "players=3 stacks=1,50,50 rounds=1", 0), "no-decision");
}
