//! The game on a screen.

mod draw;
mod entry;
mod report;
mod taken;
mod words;

use alloc::vec::Vec;

use philos_core::{Event, Player};
use philos_scene::{
    Canvas, Change, Chessman, Click, Happening, Message, PlayerColor, Screen, Thing, shared,
};

use self::entry::Entry;
use crate::{Chess, Color, Declaration, Ending, Illegal, Move, Piece, View};

impl Screen for Chess {
    type Input = Entry;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, entry: &Entry, canvas: &mut Canvas<'_>) {
        draw::draw(self, view, *entry, canvas);
    }

    fn on_click(&self, _: &View, entry: &mut Entry, click: Click) -> Result<Option<Move>, Message> {
        entry.click(self.board(), click.id)
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        let position = &change.before.position;
        match *change.seen {
            Event::Move(mv) => report::moved(position, mv, happenings),
            Event::Declaration(Declaration::Claim(player, mv)) => {
                happenings.push(report::claimed(position, player, mv));
            }
            _ => {}
        }
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        words::refusal(*illegal)
    }

    fn ending_message(ending: &Ending) -> Message {
        words::ending(*ending)
    }

    fn declaration_label(&self, declaration: Declaration) -> Message {
        words::declaration(self.board(), declaration)
    }

    fn side(&self, player: Player) -> Message {
        shared::side(player, self.player_color(player))
    }

    fn player_color(&self, player: Player) -> PlayerColor {
        player_color(Color::of(player).unwrap_or(Color::Black))
    }
}

const fn player_color(color: Color) -> PlayerColor {
    color.pick(PlayerColor::White, PlayerColor::Black)
}

const fn thing(Piece { color, role }: Piece) -> Thing {
    use Chessman::*;
    Thing::Chessman(player_color(color), [Pawn, Knight, Bishop, Rook, Queen, King][role.index()])
}
