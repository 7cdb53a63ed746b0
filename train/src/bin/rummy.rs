//! Trains the rollout policy of rummy.

use philos_rummy::Rummy;
use philos_train::policy_iteration::PolicyIteration;

fn main() -> std::process::ExitCode {
    philos_train::main::<PolicyIteration<Rummy, 100>>()
}
