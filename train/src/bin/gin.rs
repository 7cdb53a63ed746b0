//! Trains the rollout policy of gin rummy.

use philos_rummy::Gin;
use philos_train::policy_iteration::PolicyIteration;

fn main() -> std::process::ExitCode {
    philos_train::main::<PolicyIteration<Gin, 150>>()
}
