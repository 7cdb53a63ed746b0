//! Every game of the box, in a window.

fn main() -> std::process::ExitCode {
    philos_gui::run(philos_gui::Entry::all())
}
