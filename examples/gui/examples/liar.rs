//! A game that is not in the box, in the same window.

#[path = "../../../crates/philos-laws/examples/own_game/liar.rs"]
mod liar;
#[path = "../../../crates/philos-laws/examples/own_game/screen.rs"]
mod screen;

impl philos::host::Hostable for liar::Liar {}

fn main() -> std::process::ExitCode {
    philos_gui::run(vec![philos_gui::Entry::own::<liar::Liar>()])
}
