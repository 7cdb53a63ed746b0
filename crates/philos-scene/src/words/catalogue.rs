use alloc::{
    borrow::Cow,
    format,
    string::{String, ToString},
    vec,
    vec::Vec,
};
use core::fmt;

use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use philos_core::{
    cards::{Card, Rank},
    text::Excerpt,
};
use unic_langid::LanguageIdentifier;

use super::{
    hungarian,
    message::{Arg, Form, Message},
    shared,
};
use crate::message;

/// Fluent keeps a number as a float, which holds no greater whole number exactly.
const MAX_EXACT: u64 = 1 << 53;

/// The most opening brackets in one message of a source.
const MAX_BRACKETS: usize = 200;

/// The sentences of one language, in [Fluent](https://projectfluent.org). What it lacks is said in
/// English.
///
/// ```
/// use philos_core::Player;
/// use philos_scene::{Catalogue, message};
///
/// let (passed, names) = (message!("passed", player = Player(0)), ["Anna".into()]);
/// assert_eq!(Catalogue::new("hu", &[])?.text(&passed, &names), "Anna passzol.");
///
/// let german = Catalogue::new("de", &[("de", "passed = { $player } passt.")])?;
/// assert_eq!(german.text(&passed, &names), "Anna passt.");
/// assert_eq!(german.text(&message!("declare-resign"), &names), "Resign");
/// # Ok::<(), philos_scene::CatalogueError>(())
/// ```
#[doc(alias("Catalog", "i18n", "Translations"))]
pub struct Catalogue {
    /// The language's own, and then English if that is another.
    bundles: Vec<FluentBundle<FluentResource>>,
}

/// Why a catalogue cannot be made, or cannot say something.
#[derive(Clone, PartialEq, Eq, Hash, Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message explains its fields")]
pub enum CatalogueError {
    /// No source is in this language.
    #[error("there are no sentences in the language `{language}`; there are in {known}")]
    UnknownLanguage { language: Excerpt, known: String },
    /// A source is not Fluent.
    #[error("line {line} of the catalogue: {reason}")]
    Syntax { line: usize, reason: String },
    /// The language has no sentence for a message, or that needs an argument which it lacks.
    #[error("the message `{key}` cannot be said: {reason}")]
    Message { key: String, reason: String },
}

impl Catalogue {
    /// The catalogue of a `language`, such as `hu` or `hu-HU`, with the shared sentences and those
    /// of `sources`. Each source is a language and its Fluent text, as in `Screen::CATALOGUES`. A
    /// later sentence replaces an earlier one with its key.
    ///
    /// # Errors
    /// If no source is in that language, or one is not Fluent, or has a message with over 200 brackets.
    pub fn new(language: &str, sources: &[(&str, &str)]) -> Result<Self, CatalogueError> {
        let sources = || shared::CATALOGUES.iter().chain(sources);
        let is_in = |tag: &str, wanted: &LanguageIdentifier| {
            tag.parse().is_ok_and(|tag: LanguageIdentifier| tag.matches(wanted, true, false))
        };
        let known = |wanted: &_| sources().any(|(tag, _)| is_in(tag, wanted));
        let wanted = language.trim().parse().ok().filter(known).ok_or_else(|| {
            let mut known: Vec<_> = sources().map(|(tag, _)| format!("`{tag}`")).collect();
            known.sort();
            known.dedup();
            let (language, known) = (Excerpt::new(language), known.join(", "));
            CatalogueError::UnknownLanguage { language, known }
        })?;
        let english = "en".parse().ok().filter(|_| !is_in("en", &wanted));
        let bundles = [wanted].into_iter().chain(english).map(|language| {
            let own = sources().filter(|(tag, _)| is_in(tag, &language));
            bundle(language.clone(), own.map(|&(_, source)| source))
        });
        Ok(Self { bundles: bundles.collect::<Result<_, _>>()? })
    }

    /// The sentence of `message`. `names` tells what each player is called; those beyond it are
    /// numbered. A message that has no sentence even in English is shown by its key.
    pub fn text(&self, message: &Message, names: &[Message]) -> String {
        self.say(message, names, &mut Vec::new())
    }

    /// The sentence of `message` in this very language, as a test of a catalogue needs it.
    ///
    /// # Errors
    /// If it has no sentence here, or that needs an argument which the message lacks.
    pub fn try_text(&self, message: &Message, names: &[Message]) -> Result<String, CatalogueError> {
        let mut faults = Vec::new();
        let text = self.say(message, names, &mut faults);
        faults.into_iter().next().map_or(Ok(text), Err)
    }

    /// Whether there is a sentence with this `key`, in the language or in English.
    pub fn has(&self, key: &str) -> bool {
        self.bundles.iter().any(|bundle| bundle.has_message(key))
    }

    fn say(
        &self,
        message: &Message,
        names: &[Message],
        faults: &mut Vec<CatalogueError>,
    ) -> String {
        let (key, args) = match &message.0 {
            Form::Plain(text) => return text.clone(),
            Form::Keyed(key, args) => (key, args),
        };
        let value = |arg: &Arg, faults: &mut _| match *arg {
            Arg::Number(number) if number.unsigned_abs() <= MAX_EXACT => FluentValue::from(number),
            _ => self.write(arg, names, faults).into(),
        };
        let args: FluentArgs<'_> =
            args.iter().map(|(name, arg)| (&**name, value(arg, faults))).collect();
        let mut fault =
            |reason| faults.push(CatalogueError::Message { key: key.to_string(), reason });
        for bundle in &self.bundles {
            if let Some(pattern) = bundle.get_message(key).and_then(|found| found.value()) {
                let mut errors = Vec::new();
                let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
                errors.iter().for_each(|error| fault(error.to_string()));
                return text;
            }
            fault(format!("it has no sentence in `{}`", bundle.locales[0]));
        }
        message.to_string()
    }

    fn write(&self, arg: &Arg, names: &[Message], faults: &mut Vec<CatalogueError>) -> String {
        match arg {
            Arg::Number(_) | Arg::Text(_) => arg.to_string(),
            Arg::Player(player) => {
                let name = names.get(player.index()).map(Cow::Borrowed);
                self.say(
                    &name.unwrap_or_else(|| Cow::Owned(shared::numbered(*player))),
                    &[],
                    faults,
                )
            }
            Arg::Card(card) => {
                face(*card).unwrap_or_else(|| self.say(&message!("joker"), &[], faults))
            }
            Arg::Message(message) => self.say(message, names, faults),
            Arg::List(items) => {
                let are_cards = items.iter().all(|item| matches!(item, Arg::Card(_)));
                let texts: Vec<_> =
                    items.iter().map(|item| self.write(item, names, faults)).collect();
                texts.join(if are_cards { " " } else { ", " })
            }
        }
    }
}

fn face(card: Card) -> Option<String> {
    Some(match (card.rank()?, card.suit()?.symbol()) {
        (Rank::Ten, suit) => format!("10{suit}"),
        (rank, suit) => format!("{}{suit}", rank.to_char()),
    })
}

fn bundle<'a>(
    language: LanguageIdentifier,
    sources: impl Iterator<Item = &'a str>,
) -> Result<FluentBundle<FluentResource>, CatalogueError> {
    let mut bundle = FluentBundle::new_concurrent(vec![language]);
    bundle.set_use_isolating(false);
    // Only a name that is taken could fail.
    let _ = bundle.add_function("ARTICLE", |args, _| match args.first() {
        Some(FluentValue::String(text)) => hungarian::article(text).into(),
        Some(FluentValue::Number(number)) => hungarian::article(&number.as_string()).into(),
        _ => FluentValue::Error,
    });
    let _ = bundle.add_function("SQUARE", |args, _| match args.first() {
        Some(FluentValue::String(name)) => hungarian::square(name).into(),
        _ => FluentValue::Error,
    });
    for source in sources {
        let source =
            source.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        check(&source)?;
        let resource = FluentResource::try_new(source.clone()).map_err(|(_, errors)| {
            let (at, reason) = errors
                .first()
                .map(|error| (error.pos.start, error.to_string()))
                .unwrap_or_default();
            let line = 1 + source.bytes().take(at).filter(|&byte| byte == b'\n').count();
            CatalogueError::Syntax { line, reason }
        })?;
        bundle.add_resource_overriding(resource);
    }
    Ok(bundle)
}

/// Refuses what Fluent's parser does not survive: it recurses at each bracket without a limit, and
/// it cuts a letter in two when it reports a short escape.
fn check(source: &str) -> Result<(), CatalogueError> {
    let begins_entry = |line: &str| {
        let is_name =
            |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || "-_".contains(c));
        line.split_once('=')
            .is_some_and(|(name, _)| !line.starts_with(' ') && is_name(name.trim_end_matches(' ')))
    };
    let is_short = |escape: &str| {
        let wanted = match escape.chars().next() {
            Some('u') => 4,
            Some('U') => 6,
            _ => return false,
        };
        let mut digits = escape.chars().skip(1).take(wanted);
        digits.find(|c| !c.is_ascii_hexdigit()).is_some_and(|c| !c.is_ascii())
    };
    let mut brackets = 0;
    for (line, text) in (1..).zip(source.lines()).filter(|(_, text)| !text.starts_with('#')) {
        brackets = text.matches(['{', '(']).count() + if begins_entry(text) { 0 } else { brackets };
        let reason = if brackets > MAX_BRACKETS {
            format!("a message may have at most {MAX_BRACKETS} brackets")
        } else if text.split('\\').skip(1).any(is_short) {
            "an escape has too few hex digits".into()
        } else {
            continue;
        };
        return Err(CatalogueError::Syntax { line, reason });
    }
    Ok(())
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let language = self.bundles[0].locales[0].to_string();
        f.debug_struct("Catalogue").field("language", &language).finish_non_exhaustive()
    }
}
