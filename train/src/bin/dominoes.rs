//! Trains the rollout policy of dominoes.

use philos_dominoes::Dominoes;
use philos_train::policy_iteration::PolicyIteration;

fn main() -> std::process::ExitCode {
    philos_train::main::<PolicyIteration<Dominoes, 500>>()
}
