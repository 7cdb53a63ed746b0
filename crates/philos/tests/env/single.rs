//! One game as an environment, and its rewards.

use philos::{
    AnyTable, Player, Rng,
    env::{ActionError, AnyEnv, Reward, Settings, Status},
    table::Sender,
};

use crate::{is_at, play, start, variants};

/// Plays at random to the end, and gives each seat's sum of rewards.
fn returns(env: &mut AnyEnv, rng: &mut Rng) -> Vec<f32> {
    let mut sums = env.rewards().to_vec();
    while let Some(&action) = rng.choose(env.legal()) {
        env.step(action).unwrap();
        sums.iter_mut().zip(env.rewards()).for_each(|(sum, reward)| *sum += reward);
    }
    assert_eq!(env.status(), Status::Terminated);
    sums
}

#[test]
fn it_deals_as_a_table_does_and_every_listed_move_has_its_actions() {
    let mut rng = Rng::new(1);
    for (game, rules) in variants() {
        let (mut env, mut table) = (start(game, &rules), AnyTable::new(game, &rules, 7).unwrap());
        for _ in 0..40 {
            let Some(text) = rng.choose(&table.moves()).cloned() else { break };
            table.send(Sender::Host, &text).unwrap();
            play(&mut env, &text);
            assert!(is_at(&env, &table), "{game} {rules}: {text}");
        }
        assert_eq!(env.record(), table.record());
    }
}

#[test]
fn the_seed_and_the_history_give_the_same_game_again_and_so_does_a_copy() {
    let mut env = start("backgammon", "length=1");
    let mut copy = env.clone();
    returns(&mut env, &mut Rng::new(1));
    env.history().iter().for_each(|&action| _ = copy.step(action).unwrap());
    assert_eq!(copy.record(), env.record());

    env.reset(8);
    assert_eq!((env.seed(), env.history(), env.status()), (8.into(), &[][..], Status::Running));
    assert!(is_at(&env, &AnyTable::new("backgammon", "length=1", 8).unwrap()));
}

#[test]
fn places_are_rewarded_from_1_to_minus_1_and_partners_alike() {
    let mut rng = Rng::new(1);
    let mut sorted = |game, rules| {
        let mut rewards = returns(&mut start(game, rules), &mut rng);
        assert!(!rules.contains("teams") || rewards[..2] == rewards[2..]);
        rewards.sort_by(f32::total_cmp);
        rewards
    };
    assert_eq!(sorted("ludo", "finish=all"), [-1.0, -1.0 / 3.0, 1.0 / 3.0, 1.0]);
    assert_eq!(sorted("ludo", "players=3"), [-0.5, -0.5, 1.0]);
    assert_eq!(sorted("ludo", "teams=on"), [-1.0, -1.0, 1.0, 1.0]);

    let mut env = start("chess", "");
    (0..4).for_each(|_| play(&mut env, "Nf3, Nf6, Ng1, Ng8"));
    assert_eq!((env.status(), env.rewards()), (Status::Terminated, &[0.0, 0.0][..]));
}

#[test]
fn the_rewards_for_the_score_add_up_to_it() {
    let settings = Settings::default().with_reward(Reward::Score).with_step_limit(0);
    for (game, rules) in
        [("poker", "rounds=5"), ("all-fives", ""), ("maumau", "rounds=3"), ("holdem", "stacks=1")]
    {
        let mut env = AnyEnv::new(game, rules, 7, settings).unwrap();
        let sums = returns(&mut env, &mut Rng::new(1));
        assert!(sums.iter().any(|&sum| sum != 0.0));
        assert!(
            sums.into_iter().eq(env.table().scores().iter().map(|&score| score as f32)),
            "{game}"
        );
    }
}

#[test]
fn games_for_money_are_rewarded_by_the_score() {
    let usual = |game| start(game, "").spec().reward;
    assert_eq!(["poker", "money-backgammon"].map(usual), [Reward::Score; 2]);
    assert_eq!(["sit-and-go", "backgammon", "gin"].map(usual), [Reward::Place; 3]);
    assert_eq!(("Score".parse(), Reward::Place.to_string()), (Ok(Reward::Score), "place".into()));
    assert!("chips".parse::<Reward>().is_err());
}

#[test]
fn an_end_on_the_last_allowed_step_is_not_cut_short() {
    for (limit, status) in [(4, Status::Terminated), (3, Status::Truncated)] {
        let mut env =
            AnyEnv::new("chess", "", 7, Settings::default().with_step_limit(limit)).unwrap();
        ["f3", "e5", "g4", "Qh4"].iter().take(limit as usize).for_each(|text| play(&mut env, text));
        assert_eq!((env.status(), env.player(), env.legal()), (status, None, &[][..]));
        assert_eq!(env.step(877), Err(ActionError::Finished));
        assert!(env.actions_of("Qh4").is_err());
    }
}

#[test]
fn what_is_refused_changes_nothing() {
    let mut env = start("holdem", "players=2");
    let before = env.observe(Player(1));
    assert_eq!(env.step(6).unwrap_err().code(), "no-such-action");
    assert_eq!(env.action_text(u32::MAX).unwrap_err().code(), "no-such-action");
    assert_eq!(
        env.actions_of("raise 7").unwrap_err().to_string(),
        "no actions lead to `raise 7` from here"
    );
    assert!(env.actions_of("resign 1").is_err() && env.actions_of("check").is_err());
    assert_eq!(
        (env.observe(Player(1)), env.observe(Player(2)), env.history()),
        (before, None, &[][..])
    );
}
