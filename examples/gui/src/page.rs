//! What the pages share: their size, their buttons and their words.

use philos::scene::{Align, Id, Label, Layout, Mark, Message, Paint, Rect, Scene, Thing};

/// An empty page. It has room for a game's scene and a panel beside or below that.
pub(crate) fn blank(layout: Layout) -> Scene {
    let (width, height) = layout.pick((1600.0, 800.0), (720.0, 1540.0));
    Scene::new(width, height)
}

/// Adds a button. It stands out if it `is_main`.
pub(crate) fn button(
    scene: &mut Scene,
    id: impl Into<Id>,
    text: Message,
    rect: Rect,
    is_main: bool,
) {
    let (id, rect) = (id.into(), rect.inset(5.0));
    scene
        .put(Thing::Button(text.clone()), rect)
        .id(id)
        .mark(Mark::Clickable, true)
        .mark(Mark::Selected, is_main);
    scene.add_target(id, rect, text);
}

/// Adds the buttons of a row. Each is called by its message's key, and the one at `main` stands out.
pub(crate) fn buttons(scene: &mut Scene, texts: &[Message], row: Rect, main: Option<usize>) {
    for (index, text) in texts.iter().enumerate() {
        let (id, rect) = (text.key().unwrap_or_default(), row.cell(index, texts.len(), 0, 1));
        button(scene, id, text.clone(), rect, main == Some(index));
    }
}

/// Adds words that begin at the left.
pub(crate) fn words(scene: &mut Scene, text: Message, size: f32, paint: Paint, rect: Rect) {
    scene.put(Label::new(text, size).align(Align::Start).paint(paint), rect);
}
