//! Tic-tac-toe in a window, against a bot.

mod game;
mod screen;

use game::TicTacToe;

impl philos::host::Hostable for TicTacToe {}

fn main() -> std::process::ExitCode {
    philos_gui::run(vec![philos_gui::Entry::own::<TicTacToe>()])
}

#[test]
fn it_keeps_the_laws() {
    philos_laws::laws::<TicTacToe>("").with_screen().run();
}

#[test]
fn the_bot_blocks_a_line() -> Result<(), Box<dyn std::error::Error>> {
    use philos::{Player, Session, Table};

    let mut session = Session::new(Table::<TicTacToe>::new(Default::default(), 7)?);
    for (seat, cell) in [(0, "0"), (1, "4"), (0, "1")] {
        session.click(Player(seat), cell)?;
    }
    session.set_seats(&["human".parse()?, "strong".parse()?])?;
    session.run()?;
    assert_eq!(session.game().to_string(), "X X O\n. O .\n. . .\n");
    Ok(())
}
