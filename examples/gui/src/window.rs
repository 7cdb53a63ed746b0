//! The frame loop, the pointer and the keys.

use std::{
    thread,
    time::{Duration, Instant},
};

use macroquad::prelude::*;
use philos::scene::{self, Click, Id, Layout, Mark, Point, Scene, Thing};

use crate::{
    app::App,
    render::{self, Renderer},
};

const FRAME: Duration = Duration::from_millis(16);

/// The part of a frame in which bots think.
const THINKING: Duration = Duration::from_millis(9);

/// A pointer that has moved so far with its button down drags what it was pressed on.
const DRAG: f32 = 14.0;

pub(crate) fn show(app: App) {
    let window = Conf {
        window_title: "Philos".into(),
        window_width: 1360,
        window_height: 680,
        high_dpi: true,
        sample_count: 4,
        ..Conf::default()
    };
    macroquad::Window::from_config(window, run(app));
}

async fn run(mut app: App) {
    let (mut renderer, opened) = (Renderer::new(), Instant::now());
    let (mut hovered, mut pressed) = (None, None);
    loop {
        let now = opened.elapsed();
        while opened.elapsed() < now + THINKING
            && app.table.as_mut().is_some_and(|table| table.work(now))
        {}

        let screen = scene::Rect::new(0.0, 0.0, screen_width(), screen_height());
        let (mut scene, pictures) =
            app.frame(now, Layout::fitting(screen.width, screen.height), hovered);
        let to_screen = render::fit(scene.bounds, screen);
        let at = to_screen.inverse().transform_point2(mouse_position().into());
        hovered = point(&mut app, &mut scene, Point::new(at.x, at.y), &mut pressed);
        keys(&mut app);

        let drawing = app.theme().draw(&scene);
        clear_background(render::color(drawing.background, 1.0));
        renderer.draw(&drawing, to_screen);
        for (picture, room) in pictures {
            renderer
                .draw(&app.theme().draw(&picture), to_screen * render::fit(picture.bounds, room));
        }
        thread::sleep((now + FRAME).saturating_sub(opened.elapsed()));
        next_frame().await;
    }
}

/// Lets the pointer act `at` a point of the scene, and returns what it is over. A press is a click.
/// If that selects a piece, the piece can be dragged, and letting go on a target is a click too.
fn point(
    app: &mut App,
    scene: &mut Scene,
    at: Point,
    pressed: &mut Option<(Click, Point)>,
) -> Option<Id> {
    let under = scene.click_at(at);
    if is_mouse_button_pressed(MouseButton::Left) {
        *pressed = under.map(|click| (click, at));
        under.into_iter().for_each(|click| app.click(click));
    } else if is_mouse_button_pressed(MouseButton::Right) && scene.target("back").is_some() {
        app.click("back".into());
    } else if let Some((first, from)) = *pressed {
        let is_held = |item: &scene::Item| {
            let is_there =
                item.id.is_some_and(|id| id == first.id || id.parent() == Some(first.id));
            is_there
                && item.marks.contains(Mark::Selected)
                && !matches!(item.thing, Thing::Button(_) | Thing::Shape(_))
        };
        let held = scene.items.iter().rposition(is_held).filter(|_| (at - from).length() > DRAG);
        let is_dropped = held.is_some() && is_mouse_button_released(MouseButton::Left);
        if let Some(mut item) = held.map(|index| scene.items.remove(index)) {
            item.rect = item.rect.moved(at.x - item.rect.center().x, at.y - item.rect.center().y);
            scene.items.push(item);
        }
        match under {
            Some(click) if is_dropped && click.id != first.id => app.click(click),
            Some(click) if click.id == first.id && click.amount != first.amount => {
                *pressed = Some((click, from));
                app.click(click);
            }
            _ => {}
        }
    }
    pressed.take_if(|_| !is_mouse_button_down(MouseButton::Left));
    under.map(|click| click.id)
}

fn keys(app: &mut App) {
    let mut keys: Vec<_> =
        std::iter::from_fn(get_char_pressed).filter(|key| !key.is_control()).collect();
    keys.extend(is_key_pressed(KeyCode::Backspace).then_some('\u{8}'));
    keys.extend(is_key_pressed(KeyCode::Enter).then_some('\r'));
    if let Some(form) = &mut app.form {
        keys.into_iter().for_each(|key| form.type_in(key));
    }
}
