//! The game on a screen.

use philos_scene::{Canvas, Click, Label, Message, Screen, message};

use crate::MauMau;

impl Screen for MauMau {
    type Input = ();

    fn draw(&self, view: &Self::View, (): &(), canvas: &mut Canvas<'_>) {
        canvas.put(Label::new(Message::plain(view), canvas.font_size()), canvas.stage());
    }

    fn on_click(
        &self,
        _: &Self::View,
        (): &mut (),
        _: Click,
    ) -> Result<Option<Self::Move>, Message> {
        Err(message!("refused-no-target"))
    }
}
