//! The page that sets up a game. Its rows come from the game's list of options.

use philos::{
    bots::Level,
    host::{Occupant, form::Field},
    presets,
    scene::{Catalogue, Id, Layout, Message, Paint, Scene, id, message, shared},
};

use crate::{
    Entry, Outcome,
    entry::{Opened, Setup},
    page,
};

const CLOCKS: &[&str] = &["off", "180+2", "300", "600+5", "1800+20"];

/// The numbers that the arrows stop at in a long range. Any other can be typed.
const ROUND: [u64; 6] = [10, 15, 20, 25, 50, 75];

pub(crate) struct Form {
    entry: Entry,
    setup: Setup,
    error: Option<String>,
    opened: Opened,
    sheet: usize,
    /// The row whose value is being typed, and the text so far.
    typing: Option<(usize, String)>,
}

/// One thing to choose: what it is called, what it is now, and what the arrows offer.
struct Row {
    subject: Subject,
    label: Message,
    value: String,
    choices: Vec<String>,
}

#[derive(Clone, Copy)]
enum Subject {
    Preset,
    Clock,
    Seat(usize),
    Option(&'static str),
}

/// The `message`, or for a game that has no sentence for it, this `text`.
pub(crate) fn or(catalogue: &Catalogue, message: Message, text: &str) -> Message {
    if message.key().is_none_or(|key| catalogue.has(key)) { message } else { text.into() }
}

impl Form {
    pub(crate) fn new(entry: Entry, setup: Setup) -> Outcome<Self> {
        Ok(Self { entry, opened: entry.open(&setup)?, setup, error: None, sheet: 0, typing: None })
    }

    fn presets(&self) -> impl Iterator<Item = presets::Preset> {
        presets::all().filter(|preset| preset.game == self.entry.name)
    }

    fn rows(&self) -> Vec<Row> {
        let row = |subject, label, value: &str, choices: &[&str]| Row {
            subject,
            label,
            value: value.into(),
            choices: choices.iter().map(|&choice| choice.into()).collect(),
        };
        let names: Vec<_> =
            [self.entry.name].into_iter().chain(self.presets().map(|preset| preset.name)).collect();
        let preset = self
            .presets()
            .find(|preset| preset.rules == self.setup.rules)
            .map(|preset| preset.name);
        let preset = preset.unwrap_or(if self.setup.rules.is_empty() {
            names[0]
        } else {
            "gui-house-rules"
        });
        let clock = self.setup.clock.map_or("off".into(), |control| control.to_string());
        let mut rows = vec![
            row(Subject::Preset, message!("gui-rules"), preset, &names),
            row(Subject::Clock, message!("gui-clock"), &clock, CLOCKS),
        ];

        let occupants: Vec<_> =
            ["human"].into_iter().chain(Level::ALL.iter().map(|level| level.name())).collect();
        for (number, occupant) in self.opened.seats.iter().enumerate() {
            rows.push(row(
                Subject::Seat(number),
                message!("gui-seat", number),
                &occupant.to_string(),
                &occupants,
            ));
        }
        for field in self.opened.fields.iter().filter(|field| field.applies) {
            let mut row = row(
                Subject::Option(field.name),
                shared::option(self.entry.name, field.name),
                &field.value,
                field.words,
            );
            row.choices.extend(numbers(field).iter().map(u64::to_string));
            rows.push(row);
        }
        rows
    }

    /// `hovered` is the target under the pointer, whose option is explained.
    pub(crate) fn scene(
        &self,
        layout: Layout,
        catalogue: &Catalogue,
        hovered: Option<Id>,
    ) -> Scene {
        let (mut scene, game) = (page::blank(layout), self.entry.name);
        let room = scene.bounds.inset(24.0);
        let (side, grid) = layout.pick(room.split_left(460.0), room.split_top(620.0));
        let (title, rest) = side.resized(side.width - 16.0, side.height - 8.0).split_top(60.0);
        let (about, rest) = rest.split_top(rest.height - 200.0);
        let (help, buttons) = rest.split_top(124.0);
        page::words(&mut scene, or(catalogue, shared::title(game), game), 40.0, Paint::Text, title);
        page::words(&mut scene, or(catalogue, shared::about(game), ""), 21.0, Paint::Text, about);

        let (rows, (columns, lines)) = (self.rows(), layout.pick((2, 12), (1, 12)));
        let (first, mut explained) =
            (self.sheet % rows.len().div_ceil(columns * lines) * columns * lines, None);
        for (place, (index, row)) in
            rows.iter().enumerate().skip(first).take(columns * lines).enumerate()
        {
            let (label, value, help) = self.words(row, catalogue);
            let typed = self
                .typing
                .as_ref()
                .filter(|(row, _)| *row == index)
                .map(|(_, text)| format!("{text}▏").into());
            let cell = grid.cell(place / lines, columns, place % lines, lines);
            let (name, control) = cell.split_left(cell.width - 330.0);
            let (less, (shown, more)) =
                (control.split_left(58.0).0, control.split_left(58.0).1.split_left(214.0));
            page::words(
                &mut scene,
                label,
                21.0,
                Paint::Text,
                name.resized(name.width - 24.0, name.height),
            );
            page::button(&mut scene, id!("less.{index}"), "◀".into(), less, false);
            page::button(
                &mut scene,
                id!("value.{index}"),
                typed.clone().unwrap_or(value),
                shown,
                typed.is_some(),
            );
            page::button(&mut scene, id!("more.{index}"), "▶".into(), more, false);
            explained = explained.or(help.filter(|_| hovered.and_then(row_of) == Some(index)));
        }
        match (&self.error, explained) {
            (Some(error), _) => {
                page::words(&mut scene, error.as_str().into(), 19.0, Paint::Alert, help)
            }
            (None, text) => {
                page::words(&mut scene, text.unwrap_or("".into()), 19.0, Paint::Muted, help)
            }
        }
        let texts = [message!("gui-games"), message!("gui-play"), message!("gui-more")];
        page::buttons(
            &mut scene,
            &texts[..2 + usize::from(rows.len() > columns * lines)],
            buttons,
            Some(1),
        );
        scene
    }

    /// A row's label, its value and its explanation.
    fn words(&self, row: &Row, catalogue: &Catalogue) -> (Message, Message, Option<Message>) {
        let (game, value) = (self.entry.name, &*row.value);
        let (said, field) = match row.subject {
            Subject::Preset => (shared::title(value), None),
            Subject::Clock => (shared::option_value(game, "", value), None),
            Subject::Seat(_) => (message!("gui-occupant", name = value.to_owned()), None),
            Subject::Option(name) => (
                shared::option_value(game, name, value),
                self.opened.fields.iter().find(|field| field.name == name),
            ),
        };
        let help =
            field.map(|field| or(catalogue, shared::option_help(game, field.name), field.help));
        (
            or(catalogue, row.label.clone(), field.map_or("", |field| field.label)),
            or(catalogue, said, value),
            help,
        )
    }

    /// An arrow goes on to the next value that can be played with the other rows.
    pub(crate) fn click(&mut self, id: Id) {
        self.type_in('\r');
        self.sheet += usize::from(id == "gui-more");
        let Some((index, mut row)) =
            row_of(id).and_then(|index| self.rows().into_iter().enumerate().nth(index))
        else {
            return;
        };
        let is_typed = matches!(row.subject, Subject::Option(_) | Subject::Clock)
            && !row.value.starts_with(char::is_alphabetic)
            || row.choices.len() < 2;
        if is_typed && id == id!("value.{index}") {
            return self.typing = Some((index, String::new()));
        } else if id == id!("less.{index}") {
            row.choices.reverse();
        }
        let next =
            row.choices.iter().position(|choice| *choice == row.value).map_or(0, |at| at + 1);
        row.choices.rotate_left(next);
        let mut tried = row
            .choices
            .iter()
            .filter(|&choice| *choice != row.value)
            .map(|choice| self.set(row.subject, choice));
        let first = tried.next().and_then(Result::err).filter(|_| !tried.any(|done| done.is_ok()));
        self.error = first.map(|error| error.to_string());
    }

    /// A new game as the form stands, unless a value that was just typed is wrong.
    pub(crate) fn submit(&mut self, seed: Option<u64>) -> Option<Opened> {
        self.error = None;
        self.type_in('\r');
        let opened =
            self.error.is_none().then(|| self.entry.open(&Setup { seed, ..self.setup.clone() }))?;
        opened.inspect_err(|error| self.error = Some(error.to_string())).ok()
    }

    /// Takes a key for the value that is being typed.
    pub(crate) fn type_in(&mut self, key: char) {
        let Some((index, text)) = &mut self.typing else { return };
        match key {
            '\u{8}' => drop(text.pop()),
            '\r' => {
                let (index, text) = (*index, std::mem::take(text));
                let done = (!text.is_empty()).then(|| self.set(self.rows()[index].subject, &text));
                (self.typing, self.error) =
                    (None, done.and_then(Result::err).map(|error| error.to_string()));
            }
            _ if key.is_ascii_graphic() && text.len() < 200 => text.push(key),
            _ => {}
        }
    }

    fn set(&mut self, subject: Subject, value: &str) -> Outcome<()> {
        let mut setup = Setup { seats: self.opened.seats.clone(), ..self.setup.clone() };
        match subject {
            Subject::Preset => setup.rules = presets::resolve(value).1.into(),
            Subject::Clock => setup.clock = (value != "off").then(|| value.parse()).transpose()?,
            Subject::Seat(seat) => setup.seats[seat] = value.parse::<Occupant>()?,
            Subject::Option(name) => setup = setup.with(&format!("{name}={value}")),
        }
        (self.opened, self.setup) = (self.entry.open(&setup)?, setup);
        Ok(())
    }
}

fn row_of(id: Id) -> Option<usize> {
    ["less.", "value.", "more."].iter().find_map(|prefix| id.after(prefix))
}

/// The numbers that the arrows offer for an option.
fn numbers(field: &Field) -> Vec<u64> {
    let Some((least, most)) = field.range else { return Vec::new() };
    let first = std::iter::successors(Some(least), |&number| field.step.after(number)).take(16);
    let round = [1, 10, 100, 1000].iter().flat_map(|scale| ROUND.map(|number| number * scale));
    let mut all: Vec<_> =
        first.chain(round).chain(field.value.parse()).chain(field.default.parse()).collect();
    all.retain(|number| (least..=most).contains(number));
    all.sort_unstable();
    all.dedup();
    all
}
