//! Trains the rollout policy of Mau-Mau.

use philos_bots::train::MauMau;
use philos_train::policy_iteration::PolicyIteration;

fn main() -> std::process::ExitCode {
    philos_train::main::<PolicyIteration<MauMau, 60_000>>()
}
