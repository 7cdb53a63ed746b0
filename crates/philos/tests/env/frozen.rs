//! An encoding never changes unless its version rises.
//!
//! `digests.txt` has a line for a game, its version, a digest and some options. When a version rises,
//! add that game's lines for it, as the failure prints them. No line is ever changed.

use philos::{
    Player, Rng,
    env::{AnyEnv, Settings, Status},
};

const STEPS: usize = 600;

/// FNV-1a over every seat's observation, the mask, the rewards and the meaning of each action taken,
/// along seeded random games.
fn digest(mut env: AnyEnv) -> u64 {
    let mut hash = 0xcbf2_9ce4_8422_2325_u64;
    let mut add = |bytes: &[u8]| {
        bytes
            .iter()
            .for_each(|&byte| hash = (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3));
    };
    let mut rng = Rng::new(1);
    for _ in 0..STEPS {
        let mut legal = env.legal().to_vec();
        legal.sort_unstable();
        legal.iter().for_each(|action| add(&action.to_le_bytes()));
        let status = env.step(*rng.choose(&legal).unwrap()).unwrap();
        Player::all(env.spec().players).for_each(|seat| add(&env.observe(seat).unwrap()));
        env.rewards().iter().for_each(|reward| add(&reward.to_le_bytes()));
        if status != Status::Running {
            env.record().events().for_each(|event| add(event.as_bytes()));
            env.reset(rng.next_u64());
        }
    }
    env.record().events().for_each(|event| add(event.as_bytes()));
    hash
}

#[test]
fn frozen_versions_give_these_digests() {
    let stored: Vec<_> = include_str!("digests.txt").lines().collect();
    let mut variants: Vec<_> = stored
        .iter()
        .map(|line| line.splitn(4, ' ').collect::<Vec<_>>())
        .map(|words| (words[0], words.get(3).copied().unwrap_or("")))
        .chain(philos::GAMES.iter().map(|&game| (game, "")))
        .collect();
    variants.sort_unstable();
    variants.dedup();

    let line = |(game, rules): (&str, &str)| {
        let env = AnyEnv::new(game, rules, 7, Settings::default()).unwrap();
        let version = env.spec().version;
        format!("{game} {version} {:016x} {rules}", digest(env)).trim_end().to_owned()
    };
    let missing: Vec<_> =
        variants.into_iter().map(line).filter(|line| !stored.contains(&&**line)).collect();
    assert!(
        missing.is_empty(),
        "an encoding has changed, so its version must rise:\n{}\n",
        missing.join("\n")
    );
}
