//! Files of games, and records.

use std::{cell::RefCell, collections::BTreeMap, io};

use philos::{
    AnySession, Places, Record, Scores,
    files::{FileError, GameFile, Hints, Writer, player_names},
    import::Import,
    table::Dealer,
};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::*;

use crate::{
    failure::{Failure, Outcome},
    glue, value,
};

/// A file is held in the module's memory, which never shrinks.
const MAX_FILE_BYTES: usize = 1 << 28;

/// What is known of a file besides its bytes.
#[derive(Default, Deserialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, expecting = "an object of options")]
pub(crate) struct ReadOptions {
    /// The file's name, whose extension helps to tell the format.
    name: Option<String>,
    /// `record`, `pgn`, `pdn`, `mat` or `phh`. By default it is told from the name and the contents.
    format: Option<String>,
    /// The encoding of its bytes, such as `windows-1250`. By default it is told from the contents.
    encoding: Option<String>,
    /// The game of PDN without the tag `GameType`: `english`, `international`, `brazilian` or `russian`.
    variant: Option<String>,
}

/// One game of a file.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub(crate) struct ReadGame {
    /// The game as a record's text, unless it has an error.
    record: Option<String>,
    /// What is wrong with it.
    error: Option<Failure>,
    /// The record of the part before the error, if there is one.
    partial: Option<String>,
    /// What was guessed or passed over.
    warnings: Vec<String>,
}

/// What a record holds.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub(crate) struct RecordInfo<'a> {
    /// The game's name.
    game: &'static str,
    /// The game's options, as text.
    rules: String,
    /// The record's tags.
    tags: BTreeMap<&'a str, &'a str>,
    /// What the tags call each player.
    names: Vec<Option<String>>,
    /// Who sits in each seat: `human`, or a bot's name.
    seats: Vec<String>,
    /// How many moves it has. Chance and declarations do not count.
    moves: usize,
    /// Each player's score.
    scores: Scores,
    /// Each player's place, if the game is over.
    places: Option<Places>,
    /// Whether it has its seed, and so goes on as it would have.
    seeded: bool,
}

/// Games as the text of one file.
#[derive(Serialize)]
#[cfg_attr(feature = "bindgen", derive(schemars::JsonSchema))]
pub(crate) struct WrittenFile {
    /// The extension that the file's name should have, without a dot.
    extension: &'static str,
    /// The file's contents.
    text: String,
}

/// The games of a file, one by one. `readGames` makes an iterator of it.
#[wasm_bindgen]
pub struct GameReader(RefCell<Box<dyn Iterator<Item = Import<Record, FileError>>>>);

#[wasm_bindgen]
impl GameReader {
    /// Tells the format of `data`.
    #[wasm_bindgen(constructor)]
    pub fn new(data: &JsValue, options: &JsValue) -> Outcome<Self> {
        let options: ReadOptions = value::options(options)?;
        let mut hints = Hints::default().with_name(options.name.as_deref().unwrap_or_default());
        let encoding = if data.is_string() { Some("utf-8") } else { options.encoding.as_deref() };
        hints.format = value::parse_some("options.format", options.format.as_deref())?;
        hints.encoding = value::parse_some("options.encoding", encoding)?;
        hints.variant = value::parse_some("options.variant", options.variant.as_deref())?;
        let size = glue::size_of(data);
        if size < 0.0 {
            return Err(Failure::argument(
                "data",
                &"expected a string, an ArrayBuffer or a Uint8Array",
            ));
        } else if size > MAX_FILE_BYTES as f64 {
            return Err(Failure::new(
                "too-large",
                &format_args!("a file may have at most {MAX_FILE_BYTES} bytes"),
            ));
        }
        let file = GameFile::open(io::Cursor::new(glue::bytes_of(data)), &hints)?;
        Ok(Self(RefCell::new(Box::new(file.records()))))
    }

    /// The next game, or `null`.
    #[wasm_bindgen(unchecked_return_type = "ReadGame | null")]
    pub fn read(&self) -> JsValue {
        value::write(&self.0.borrow_mut().next().map(|read| ReadGame {
            record: read.game.as_ref().ok().map(Record::to_string),
            partial: read.partial.as_ref().map(Record::to_string),
            warnings: read.warnings.iter().map(ToString::to_string).collect(),
            error: read.game.err().map(Failure::from),
        }))
    }
}

/// Plays a record through, and tells what it holds.
#[wasm_bindgen(js_name = recordInfo, unchecked_return_type = "RecordInfo")]
pub fn record_info(#[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue) -> Outcome {
    let record = value::record(record)?;
    let session = AnySession::load(&record, Dealer::Manual)?;
    Ok(value::write(&RecordInfo {
        game: session.game_name(),
        rules: session.rules(),
        tags: record.tags().collect(),
        names: player_names(&record, session.players()),
        seats: session.seats().iter().map(ToString::to_string).collect(),
        moves: session.move_cursors().len(),
        scores: session.scores(),
        places: session.places(),
        seeded: record.seed().is_some(),
    }))
}

/// Writes `records` into one file, in the format that their players use: PGN, PDN, a backgammon match
/// or PHH. A game that has none throws the code `no-format`.
#[wasm_bindgen(js_name = writeGames, unchecked_return_type = "WrittenFile")]
pub fn write_games(
    #[wasm_bindgen(unchecked_param_type = "readonly string[]")] records: &JsValue,
) -> Outcome {
    let mut writer = Writer::new(Vec::new());
    for text in value::read::<Vec<String>>("records", records)? {
        writer.export(&value::whole_record(&text)?)?;
    }
    let extension =
        writer.extension().ok_or_else(|| Failure::argument("records", &"there is no game"))?;
    let text = String::from_utf8_lossy(&writer.finish()?).into_owned();
    Ok(value::write(&WrittenFile { extension, text }))
}
