use alloc::{collections::BTreeMap, string::String, vec::Vec};
use core::fmt;

use philos_core::{Record, Seed, table::Cursor, text::Excerpt};
use philos_scene::{Catalogue, CatalogueError};

use super::{Refusal, Reply, Request, act::carry_out, read::language_of};
use crate::{AnySession, AnyTable};

/// The most games that one server holds.
pub const MAX_TABLES: usize = 1 << 20;

/// Holds games by the names of their tables, and answers requests about them. It keeps nothing of a
/// bot between requests.
pub struct Server {
    tables: BTreeMap<String, AnySession>,
    seed: Seed,
    /// How many games have been started.
    started: u64,
    /// The catalogues of the languages that have been asked for.
    catalogues: BTreeMap<String, Catalogue>,
    sources: Vec<(String, String)>,
}

impl Server {
    /// A server with no game yet. In a game that has no seed, the bots' choices follow from `seed`.
    pub fn new(seed: Seed) -> Self {
        Self {
            tables: BTreeMap::new(),
            seed,
            started: 0,
            catalogues: BTreeMap::new(),
            sources: Vec::new(),
        }
    }

    /// Adds the sentences of a Fluent `source` in a `language` such as `de`, which requests may then name.
    /// A region, as in `pt-BR`, makes no difference.
    ///
    /// # Errors
    /// If the language has no such name, or the source is not Fluent.
    pub fn add_catalogue(&mut self, language: &str, source: &str) -> Result<(), CatalogueError> {
        Catalogue::new(language, &[(language, source)])?;
        self.sources.push((without_region(language), source.into()));
        self.catalogues.clear();
        Ok(())
    }

    /// The game at the table of that `name`. The table without a name has the empty one.
    pub fn session(&self, name: &str) -> Option<&AnySession> {
        self.tables.get(name)
    }

    /// Answers one line of JSON with another, which is a [`Reply`] or a [`Refusal`].
    pub fn answer_line(&mut self, line: &[u8]) -> String {
        let request = Request::read(line).map_err(|refusal| {
            match language_of(line).and_then(|language| self.load_catalogue(&language).ok()) {
                Some(language) => refusal.translated(&self.catalogues[&language], &[]),
                None => refusal,
            }
        });
        let json = match request.and_then(|request| self.answer(request)) {
            Ok(reply) => serde_json::to_string(&reply),
            Err(refusal) => serde_json::to_string(&refusal),
        };
        // Only a map whose keys are no texts could fail, and a reply has none.
        json.unwrap_or_default()
    }

    /// Carries out all of `request`, or none of it.
    ///
    /// # Errors
    /// Why it is refused.
    pub fn answer(&mut self, mut request: Request) -> Result<Reply, Refusal> {
        let tells_refusal = request.lang.is_some() || request.click.is_some();
        let wants_words = tells_refusal || request.news || request.scene || request.svg;
        let language =
            wants_words.then(|| self.load_catalogue(request.lang.as_deref().unwrap_or("en")));
        let language = language
            .transpose()
            .map_err(|error| Refusal::bad_request(format_args!("`lang`: {error}")))?;
        self.act(&mut request, language.as_deref()).map_err(|refusal| match language {
            Some(language) if tells_refusal => {
                let session = self.session(request.table.as_deref().unwrap_or_default());
                let names = session.filter(|_| request.game.is_none()).map(AnySession::names);
                refusal.translated(&self.catalogues[&language], &names.unwrap_or_default())
            }
            _ => Refusal { message: None, ..refusal },
        })
    }

    fn act(&mut self, request: &mut Request, language: Option<&str>) -> Result<Reply, Refusal> {
        request.check()?;
        let name = request.table.clone().unwrap_or_default();
        let catalogue = language.and_then(|language| self.catalogues.get(language));
        let reply = if let Some((mut session, first)) = self.start(&name, request)? {
            let reply = carry_out(&mut session, request, Some(first), catalogue)?;
            self.tables.insert(name.clone(), session);
            self.started += 1;
            reply
        } else {
            let session = self.tables.get_mut(&name).ok_or_else(|| no_game(&name))?;
            session.atomically(|session| carry_out(session, request, None, catalogue))?
        };
        if request.close {
            self.tables.remove(&name);
        }
        Ok(reply)
    }

    /// Sees to it that there is a catalogue for the language of `tag`, and returns its key. The region
    /// is left out, so that no client can have many be kept.
    fn load_catalogue(&mut self, tag: &str) -> Result<String, CatalogueError> {
        let language = without_region(tag);
        if !self.catalogues.contains_key(&language) {
            let mut sources: Vec<(&str, &str)> = crate::catalogue_sources();
            sources.extend(self.sources.iter().map(|(language, source)| (&**language, &**source)));
            self.catalogues.insert(language.clone(), Catalogue::new(&language, &sources)?);
        }
        Ok(language)
    }

    /// The game that `request` starts, if any, and the point after the events that it was loaded with.
    fn start(
        &self,
        name: &str,
        request: &mut Request,
    ) -> Result<Option<(AnySession, Cursor)>, Refusal> {
        let replaces = self.tables.contains_key(name);
        let (mut session, loaded) = match (&request.game, request.load.take()) {
            (None, None) => return Ok(None),
            _ if !replaces && self.tables.len() >= MAX_TABLES => {
                let reason = format_args!("there may be at most {MAX_TABLES} tables; `close` one");
                return Err(Refusal::new("too-many-tables", reason));
            }
            (Some(game), _) => {
                let rules = request.rules.as_deref().unwrap_or_default();
                let table = match &request.position {
                    Some(position) => AnyTable::from_position(game, rules, position, request.seed),
                    None => AnyTable::new(game, rules, request.seed),
                };
                (AnySession::from(table?), 0)
            }
            // A record holds chance and every seat's moves.
            (None, Some(_)) if replaces && request.viewer.is_some() => {
                let reason = "only the host may replace a game with `load`: it cannot go with `as`";
                return Err(Refusal::new("host-only", reason));
            }
            (None, Some(text)) => {
                let record: Record = text.parse()?;
                drop(text);
                (
                    AnySession::load(&record, request.seed.or(record.seed()))?,
                    record.events().count(),
                )
            }
        };
        if session.dealer().seed().is_none() {
            session.set_bot_seed(self.seed.child(self.started));
        }
        let clocked = request.clock.map_or(Ok(()), |control| session.set_clock(control));
        clocked.map_err(|error| Refusal::of(&session, error))?;
        let first = session.cursor_at(loaded).unwrap_or_default();
        Ok(Some((session, first)))
    }
}

fn without_region(tag: &str) -> String {
    tag.trim().split(['-', '_']).next().unwrap_or_default().to_ascii_lowercase()
}

fn no_game(table: &str) -> Refusal {
    let place = philos_core::text::display(|f| match table {
        "" => f.write_str("yet"),
        name => write!(f, "at the table `{}`", Excerpt::<60>::new(name)),
    });
    Refusal::new(
        "no-game",
        format_args!("there is no game {place}: start one with `game` or `load`"),
    )
}

/// It prints no seed and no card.
impl fmt::Debug for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Server").field("tables", &self.tables.len()).finish_non_exhaustive()
    }
}
