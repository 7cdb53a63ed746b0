use philos::{
    Game,
    scene::{Canvas, Click, Id, Message, NamePlate, Paint, Screen, Shape, Thing},
};

use crate::game::TicTacToe;

impl Screen for TicTacToe {
    type Input = (); // A move is one click, so there is nothing to remember between clicks.

    fn draw(&self, view: &Self, _: &(), canvas: &mut Canvas<'_>) {
        let layout = canvas.duel_layout();
        for (player, room) in layout.players.into_iter().zip(layout.plates) {
            canvas.name_plate(NamePlate::new(player), room);
        }
        for (cell, owner) in view.cells.into_iter().enumerate() {
            let square = layout.board.cell(cell % 3, 3, cell / 3, 3).inset(6.0);
            canvas.put(Shape::rect(12.0).fill(Paint::Panel).stroke(Paint::PanelEdge, 2.0), square);
            if let Some(player) = owner {
                canvas.put(Thing::Man(self.player_color(player)), square.inset(30.0));
            } else {
                canvas.target(Id::new(cell), square, format!("Take cell {cell}").into());
            }
        }
    }

    fn on_click(&self, _: &Self, _: &mut (), click: Click) -> Result<Option<u8>, Message> {
        let cell = self.moves().into_iter().find(|&cell| click.id == Id::new(cell));
        cell.map(Some).ok_or("Click an empty cell.".into())
    }
}
