//! Trains the rollout policy of Mau-Mau.

use philos_maumau::MauMau;
use philos_train::policy_iteration::PolicyIteration;

fn main() -> std::process::ExitCode {
    philos_train::main::<PolicyIteration<MauMau, 500>>()
}
