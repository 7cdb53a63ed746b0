//! Batches for self-play.

use philos::{
    Player, Seed, Viewer,
    chess::Chess,
    env::{self, AnyEnv, Arrays, Batch, BatchError, Settings, SetupError, Status},
    poker::Poker,
};

use crate::variants;

fn batch(game: &str, rules: &str, games: usize) -> Batch {
    env::batch(game, rules, games, 7, Settings::default()).unwrap()
}

/// Takes a random action in each game, and gives those.
pub(crate) fn step(batch: &mut Batch, arrays: &mut Arrays) -> Vec<u32> {
    let mut actions = vec![0; batch.len()];
    batch.sample(&mut actions).unwrap();
    batch.step(&actions, arrays.buffers()).unwrap();
    actions
}

pub(crate) fn row<T>(items: &[T], games: usize, index: usize) -> &[T] {
    items.chunks(items.len() / games).nth(index).unwrap()
}

/// All that is written for the game at `index`, over so many random `steps`.
pub(crate) fn course(mut batch: Batch, index: usize, steps: usize) -> Vec<impl PartialEq + use<>> {
    let (mut arrays, games) = (batch.arrays(), batch.len());
    let next = |_| {
        let action = step(&mut batch, &mut arrays)[index];
        let observations = [&arrays.observation, &arrays.final_observation]
            .map(|bytes| row(bytes, games, index).to_vec());
        let flags = (arrays.player[index], arrays.terminated[index], arrays.truncated[index]);
        (
            action,
            observations,
            row(&arrays.mask, games, index).to_vec(),
            row(&arrays.reward, games, index).to_vec(),
            flags,
        )
    };
    (0..steps).map(next).collect()
}

#[test]
fn each_first_game_is_that_of_a_single_environment_with_the_child_seed() {
    let (settings, mut endings) = (Settings::default().with_step_limit(150), Vec::new());
    for (game, rules) in variants() {
        let mut batch = env::batch(game, &rules, 3, 7, settings).unwrap();
        let mut single = AnyEnv::new(game, &rules, Seed::from(7).child(2), settings).unwrap();
        let mut arrays = batch.arrays();
        while let Some(seat) = single.player() {
            assert_eq!(arrays.player[2], seat.0, "{game} {rules}");
            assert_eq!(
                row(&arrays.observation, 3, 2),
                single.observe(seat).unwrap(),
                "{game} {rules}"
            );
            assert_eq!(row(&arrays.mask, 3, 2), single.mask(), "{game} {rules}");

            let status = single.step(step(&mut batch, &mut arrays)[2]).unwrap();
            assert_eq!(row(&arrays.reward, 3, 2), single.rewards(), "{game} {rules}");
            assert_eq!(arrays.terminated[2], status == Status::Terminated);
            assert_eq!(arrays.truncated[2], status == Status::Truncated);
            if status != Status::Running {
                assert_eq!(row(&arrays.final_observation, 3, 2), single.observe(seat).unwrap());
                endings.push(status);
            }
        }
    }
    assert!(endings.contains(&Status::Terminated) && endings.contains(&Status::Truncated));
}

#[test]
fn a_game_depends_only_on_the_seed_and_its_index() {
    for (game, rules) in
        [("holdem", "players=3 rounds=1"), ("backgammon", "length=1"), ("checkers", "")]
    {
        let alone = course(batch(game, rules, 6), 5, 300);
        for (games, threads) in [(6, 2), (6, 16), (37, 1), (37, 3), (37, 0)] {
            let mut batch = batch(game, rules, games);
            batch.set_threads(threads).unwrap();
            assert!(threads == 0 || batch.threads() == threads);
            assert!(course(batch, 5, 300) == alone, "{game}: {games} games on {threads} threads");
        }
        assert!(course(batch(game, rules, 6), 4, 300) != alone);
        assert!(
            course(env::batch(game, rules, 6, 8, Settings::default()).unwrap(), 5, 300) != alone
        );
    }
}

#[test]
fn a_reset_begins_as_a_new_batch_and_a_copy_goes_on_alike() {
    let mut used = env::batch("maumau", "", 4, 1, Settings::default()).unwrap();
    let mut arrays = used.arrays();
    (0..50).for_each(|_| _ = step(&mut used, &mut arrays));
    assert!(course(used.try_clone().unwrap(), 3, 200) == course(used.try_clone().unwrap(), 3, 200));
    assert_eq!(used.try_clone().unwrap().arrays().observation, arrays.observation);

    used.reset(7).unwrap();
    used.observe(arrays.buffers()).unwrap();
    assert_eq!(arrays, batch("maumau", "", 4).arrays());
    assert!(course(used, 3, 200) == course(batch("maumau", "", 4), 3, 200));
}

#[test]
fn a_finished_game_is_followed_by_a_new_deal_in_the_same_step() {
    let mut batch = batch("holdem", "players=2 rounds=1", 1);
    let (mut arrays, mut hands) = (batch.arrays(), Vec::new());
    for _ in 0..20 {
        hands.push(arrays.observation[..53].to_vec());
        batch.step(&[0], arrays.buffers()).unwrap();
        // Player 1 deals, has posted the small blind, and folds it.
        assert_eq!(
            (arrays.terminated[0], arrays.player[0], &arrays.reward[..]),
            (true, 1, &[1.0, -1.0][..])
        );
        assert_eq!(arrays.mask, [true, true, true, false, true, true]);
    }
    hands.dedup();
    assert_eq!(hands.len(), 20);
}

#[test]
fn a_game_is_cut_short_at_the_step_limit_without_a_reward() {
    let mut batch = env::batch("chess", "", 2, 7, Settings::default().with_step_limit(3)).unwrap();
    let (fresh, mut arrays) = (batch.arrays(), batch.arrays());
    for steps in 1..=9 {
        step(&mut batch, &mut arrays);
        assert_eq!((arrays.truncated[1], arrays.terminated[1]), (steps % 3 == 0, false));
        assert_eq!(arrays.observation == fresh.observation, steps % 3 == 0);
        assert_eq!(arrays.reward, [0.0; 4]);
    }
}

#[test]
fn an_illegal_action_names_its_game_and_changes_nothing() {
    let mut batch = batch("chess", "", 3);
    let (before, mut arrays) = (batch.arrays(), batch.arrays());
    let mut refusal = |actions: &[u32]| {
        let error = batch.step(actions, arrays.buffers()).unwrap_err();
        assert_eq!((&arrays, &batch.arrays()), (&before, &before));
        format!("{}: {error}", error.code())
    };
    assert_eq!(
        refusal(&[877, 877, 878]),
        "illegal-action: game 2: action 878, `move[1,4,2]`, is not legal now"
    );
    assert_eq!(
        refusal(&[877, 4672, 0]),
        "no-such-action: game 1: there is no action 4672: the game has 4672, numbered from 0"
    );
    assert_eq!(refusal(&[877, 877]), "bad-length: `actions` has 2 items, and must have 3");
}

#[test]
fn a_changed_mask_allows_nothing_more() {
    let mut batch = batch("morris", "", 1);
    let mut arrays = batch.arrays();
    arrays.mask.fill(true);
    assert!(matches!(batch.step(&[0], arrays.buffers()), Err(BatchError::Action { game: 0, .. })));
    step(&mut batch, &mut arrays);
    assert_eq!(arrays.mask.iter().filter(|&&legal| legal).count(), 23);
}

#[test]
fn each_buffer_of_a_wrong_length_is_named() {
    let mut batch = batch("checkers", "", 2);
    let (before, mut actions) = (batch.arrays(), [0; 2]);
    batch.sample(&mut actions).unwrap();
    type Spoil = fn(&mut Arrays);
    let spoilers: [(&str, Spoil); 7] = [
        ("observation", |arrays| arrays.observation.push(0)),
        ("mask", |arrays| arrays.mask.clear()),
        ("player", |arrays| arrays.player.push(0)),
        ("reward", |arrays| arrays.reward.truncate(2)),
        ("terminated", |arrays| arrays.terminated.push(false)),
        ("truncated", |arrays| arrays.truncated.clear()),
        ("final_observation", |arrays| arrays.final_observation.push(0)),
    ];
    for (name, spoil) in spoilers {
        let mut arrays = before.clone();
        spoil(&mut arrays);
        for refused in [batch.observe(arrays.buffers()), batch.step(&actions, arrays.buffers())] {
            assert!(matches!(refused, Err(BatchError::Length { buffer, .. }) if buffer == name));
        }
    }
    assert!(batch.sample(&mut [0; 3]).is_err());
    assert_eq!(batch.arrays(), before);
}

#[test]
fn the_sampler_takes_each_legal_action_equally_often() {
    let (mut batch, mut actions, mut counts) = (batch("chess", "", 100), [0; 100], vec![0; 4672]);
    for _ in 0..200 {
        batch.sample(&mut actions).unwrap();
        actions.iter().for_each(|&action| counts[action as usize] += 1);
    }
    // Each of the 20 moves is expected 1,000 times, with a standard deviation of 31.
    for (count, legal) in counts.into_iter().zip(batch.arrays().mask) {
        assert!(if legal { (870..1130).contains(&count) } else { count == 0 }, "{count}");
    }
}

#[test]
fn a_batch_that_cannot_be_made_says_why() {
    let refusal = |game, rules, games| {
        let error: SetupError = env::batch(game, rules, games, 7, Settings::default()).unwrap_err();
        (error.code(), error.to_string())
    };
    assert_eq!(
        refusal("chess", "", 0),
        ("bad-size", "a batch has 1 to 1048576 games, not 0".into())
    );
    assert_eq!(refusal("chess", "", usize::MAX).0, "bad-size");
    assert_eq!(refusal("go", "", 1).0, "unknown-game");
    assert_eq!(refusal("ludo", "players=9", 1).0, "bad-rules");
    assert_eq!(refusal("holdem", "players=2 stacks=1", 1).0, "no-decision");
    let error = batch("chess", "", 1).set_threads(5000).unwrap_err();
    assert_eq!(error.to_string(), "cannot start 5000 threads: the most is 1024");
}

#[test]
fn a_game_of_the_batch_can_be_looked_at() {
    let batch = batch("holdem", "players=2", 2);
    assert!(batch.game::<Poker>(1).is_some() && batch.game::<Poker>(2).is_none());
    assert!(batch.game::<Chess>(0).is_none());
    assert!(batch.diagram(0, Player(0)).unwrap().contains("?? ??"));
    assert!(!batch.diagram(0, Viewer::All).unwrap().contains("??"));
    assert_eq!(batch.diagram(2, Viewer::All), None);
}
