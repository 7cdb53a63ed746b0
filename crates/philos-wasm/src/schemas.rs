//! The JSON Schemas of all plain data, from which the TypeScript types are written.

use philos::{
    Game,
    pipe::{ClockReading, News, Ranked},
    scene::Scene,
};
use schemars::{JsonSchema, Schema, generate::SchemaSettings};

use crate::{equity, files, listing, picture, progress, session, setup};

/// Whose knowledge is meant: a seat's, what everyone knows, or every secret.
#[derive(JsonSchema)]
#[schemars(extend("tsType" = "number | \"public\" | \"all\""))]
pub(crate) struct Viewer;

/// Who acts next: a seat, chance, or nobody.
#[derive(JsonSchema)]
#[schemars(extend("tsType" = "number | \"chance\" | \"over\""))]
struct Turn;

/// The schema of what the module returns.
pub fn results() -> Schema {
    written::<(
        (Scene, News, Ranked, ClockReading, Turn),
        (progress::Entry, progress::Step, progress::Clicked),
        (session::MoveAnalysis, picture::Picture, listing::Listing, equity::Equity),
        (files::ReadGame, files::RecordInfo<'_>, files::WrittenFile),
    )>()
}

/// The schema of the options that the module takes.
pub fn options() -> Schema {
    SchemaSettings::draft07().into_generator().into_root_schema_for::<(
        (setup::TableOptions, setup::SessionOptions, setup::LoadOptions),
        (
            picture::PictureOptions,
            listing::ListingOptions,
            files::ReadOptions,
            equity::EquityOptions,
        ),
    )>()
}

/// Each game's name, and the schema of its view.
pub fn views() -> Vec<(&'static str, Schema)> {
    macro_rules! views {
        ($($name:ident: $game:ty,)+) => {
            vec![$((stringify!($name), written::<<$game as Game>::View>())),+]
        };
    }
    philos::__each_game!(views)
}

fn written<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<T>()
}
