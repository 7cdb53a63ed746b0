//! How a [`Game`](philos_core::Game) draws itself, takes clicks, and tells what happened.
//!
//! A game implements [`Screen`]. A [`ViewModel`] is one viewer's place at it: it gives the [`Scene`],
//! and turns clicks into events. A [`Theme`] lowers a scene to paths and text, which
//! [`Drawing::svg`] or any 2D renderer draws. Nothing here is given more than its viewer may see.
//!
//! ```
//! use philos_core::{Table, Turn};
//! use philos_scene::{Clicked, Context, Screen, Theme, ViewModel};
//!
//! /// Clicks the first target until that makes a move, and returns a picture of the result.
//! fn click_a_move<G: Screen>(table: &mut Table<G>) -> Option<String> {
//!     let Turn::Player(seat) = table.turn() else { return None };
//!     let (mut model, context) = (ViewModel::new(table, seat), Context::default());
//!     loop {
//!         let first = model.scene(&context).targets.first()?.id;
//!         if let Clicked::Event(event) = model.click(&context, first).ok()? {
//!             table.submit(seat, event).ok()?;
//!             model.follow(table);
//!             return Some(Theme::LIGHT.draw(&model.scene(&context)).svg());
//!         }
//!     }
//! }
//! ```
//!
//! What an event did is a list of [`Happening`]s, which an [`Animation`] plays between two scenes.
//! All words are [`Message`]s, a key and its arguments, which a `Catalogue` puts into sentences.
//!
//! # Features
//! The crate needs an allocator, and not `std`. None of these is on by default.
//!
//! | feature | gives |
//! |---|---|
//! | `fluent` | `Catalogue`; it needs `std` |
//! | `serde` | `Serialize` and `Deserialize` for messages, happenings, scenes and drawings |
//! | `schema` | `JsonSchema` of schemars 1 for what a client is sent; implies `serde` |
#![no_std]

extern crate alloc;

// The layers, from the lowest. Each uses only those before it.
mod words;

mod picture;

#[cfg(feature = "fluent")]
mod description;

mod theme;

mod canvas;

mod screen;

#[doc(hidden)]
pub use self::screen::Jumping;
#[cfg(feature = "fluent")]
pub use self::words::catalogue::{Catalogue, CatalogueError};
pub use self::{
    canvas::{
        Button, Canvas, Chequerboard, Choice, Context, DuelLayout, Felt, Layout, NamePlate,
        ScoreSheet, Spread, fan,
    },
    picture::{
        animation::Animation,
        geometry::{Point, Rect},
        happening::{Action, Happening, Motion, condense},
        id::Id,
        label::{Align, Label},
        marks::{Mark, Marks},
        paint::{Paint, PlayerColor},
        scene::{Amounts, Click, Item, Place, Scene, Target},
        shape::{Outline, Segment, Shape},
        thing::{Chessman, Thing},
    },
    screen::{Change, Clicked, Screen, ViewModel, happenings, names},
    theme::{
        Theme, ThemeName,
        color::Color,
        drawing::{Drawing, Group, Primitive},
    },
    words::{
        message::{Arg, Message},
        printable::printable,
        shared,
    },
};
