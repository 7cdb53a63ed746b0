use philos::{
    AnyTable, AnyView, Builtin, Event, Places, Player, Record, Scores, Seed, Turn, Viewer, Visitor,
    bots::Kind,
    table::{Actor, Cursor, Sender},
    text::Excerpt,
};
use serde::Serialize;
use serde_json::Value;

use super::request::{Request, Start};
use crate::Outcome;

#[derive(Default)]
pub(super) struct Host {
    table: Option<AnyTable>,
    /// The tags of a loaded record, which are saved again.
    tags: Vec<(String, String)>,
}

#[derive(Serialize)]
pub(super) struct Reply {
    turn: Value,
    played: Vec<String>,
    moves: Vec<String>,
    notated: Vec<String>,
    declarations: Vec<String>,
    position: Option<String>,
    view: AnyView,
    scores: Scores,
    places: Option<Places>,
    ending: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    cursor: Option<Cursor>,
    #[serde(skip_serializing_if = "Option::is_none")]
    record: Option<Record>,
}

impl Host {
    /// Carries out all of `request`, or none of it.
    pub(super) fn answer(&mut self, mut request: Request) -> Outcome<Reply> {
        if let Some(start) = request.start.take() {
            // A record holds chance and every seat's moves.
            if matches!(start, Start::Load(_))
                && request.viewer != Viewer::All
                && self.table.is_some()
            {
                return Err(
                    "only the host may replace a game with `load`: it cannot go with `as`".into()
                );
            }
            let (mut new, already_played) = Self::start(start, request.seed)?;
            let reply = new.go_on(&request, Some(already_played))?;
            *self = new;
            return Ok(reply);
        }
        self.go_on(&request, None)
    }

    /// The new game, and how many of its events came from a record.
    fn start(start: Start, seed: Option<Seed>) -> Outcome<(Self, usize)> {
        let (table, tags, loaded) = match start {
            Start::New { game, rules, position: None } => {
                (AnyTable::new(&game, &rules, seed)?, Vec::new(), 0)
            }
            Start::New { game, rules, position: Some(text) } => {
                (AnyTable::from_position(&game, &rules, &text, seed)?, Vec::new(), 0)
            }
            Start::Load(text) => {
                let record: Record = text.parse()?;
                let tags = record.tags().map(|(name, value)| (name.into(), value.into())).collect();
                (AnyTable::load(&record, seed.or(record.seed()))?, tags, record.events().count())
            }
        };
        Ok((Self { table: Some(table), tags }, loaded))
    }

    /// For a game that this request has started, `loaded` events are not reported as played.
    fn go_on(&mut self, request: &Request, loaded: Option<usize>) -> Outcome<Reply> {
        let table =
            self.table.as_mut().ok_or("there is no game yet: start one with `game` or `load`")?;
        if let Viewer::Player(seat) = request.viewer {
            seat.among(table.players())?;
        }
        request.since.map(|cursor| table.view_at(request.viewer, cursor)).transpose()?;
        // An undo cannot be rewound, so a request that may yet fail after one works on a copy.
        let before_undo = (request.undo && (request.bot.is_some() || !request.play.is_empty()))
            .then(|| table.clone());
        if request.undo {
            table.undo().ok_or("there is no move to take back")?;
        }
        let before = table.cursor();
        if let Err(error) = play(table, request).and_then(|()| {
            request
                .bot
                .map_or(Ok(()), |kind| philos::with_game(table.name(), LetMove(table, kind))?)
        }) {
            match before_undo {
                Some(earlier) => *table = earlier,
                None => table.rewind(before)?,
            }
            return Err(error);
        }

        let history = table.history(
            request.viewer,
            if loaded.is_some() { Cursor::START } else { request.since.unwrap_or(before) },
        )?;
        let played =
            history.into_iter().skip(loaded.unwrap_or(0)).map(|entry| entry.seen).collect();
        let mut reply = Reply::new(table, request.viewer, played);
        reply.cursor = request.since.map(|_| table.cursor());
        if request.save {
            let record = reply.record.insert(table.record_with_seed());
            self.tags.iter().try_for_each(|(name, value)| record.set_tag(name, value))?;
        }
        Ok(reply)
    }
}

fn play(table: &mut AnyTable, request: &Request) -> Outcome {
    let sender = match request.viewer {
        Viewer::All => Sender::Host,
        Viewer::Player(seat) => Sender::Seat(seat),
        Viewer::Public if request.play.is_empty() => return Ok(()),
        Viewer::Public => return Err("a spectator cannot play".into()),
    };
    let mut after_chance = false;
    for (index, text) in request.play.iter().enumerate() {
        let (before, quoted) = (table.cursor(), Excerpt::<30>::new(text));
        match (sender, index) {
            (Sender::Host, _) => {
                drop(table.send(sender, text).map_err(|error| format!("`{quoted}`: {error}"))?)
            }
            (_, 0) => drop(table.send(sender, text)?),
            // A refused list is taken back whole. If the refusal could depend on what its earlier
            // events brought to light, a seat could look at the next card without drawing it.
            _ if after_chance || table.send(sender, text).is_err() => {
                return Err(format!(
                    "`{quoted}` cannot follow in the same request: it is illegal or not your turn by then, \
                     or chance comes before it; send it by itself"
                )
                .into());
            }
            _ => {}
        }
        after_chance = sender != Sender::Host
            && table
                .history(Viewer::Public, before)?
                .iter()
                .any(|entry| entry.actor == Actor::Chance);
    }
    Ok(())
}

/// Lets a bot act for the player to move, until it has moved or the turn is no longer theirs. With
/// a seed, its choice follows from that and the length of the game.
struct LetMove<'a>(&'a mut AnyTable, Kind);

impl Visitor for LetMove<'_> {
    type Output = Outcome;

    fn visit<G: Builtin>(self) -> Outcome {
        let table = self.0.of_mut::<G>().ok_or("the table holds another game")?;
        let seat = table.turn().player().ok_or("no player is to move, so no bot can")?;
        let mut bot = self.1.build::<G>(match table.dealer().seed() {
            Some(seed) => seed.child(table.cursor().events() as u64),
            None => Seed::from_os()?,
        });
        while table.turn() == Turn::Player(seat)
            && let Some(event) = bot.choose(&table.view(seat), seat)?
        {
            table.submit(seat, event)?;
            if matches!(event, Event::Move(_)) {
                break;
            }
        }
        Ok(())
    }
}

impl Reply {
    fn new(table: &AnyTable, viewer: Viewer, played: Vec<String>) -> Self {
        let sees_moves = table.turn().player().is_some_and(|player| viewer.sees(player));
        let players = Player::all(table.players()).filter(|&player| viewer.sees(player)).map(Some);
        let declarers = players.chain((viewer == Viewer::All).then_some(None));
        Self {
            turn: match table.turn() {
                Turn::Player(player) => player.0.into(),
                Turn::Chance { .. } => "chance".into(),
                Turn::Over => "over".into(),
            },
            played,
            moves: if sees_moves { table.moves() } else { Vec::new() },
            notated: if sees_moves { table.notated_moves() } else { Vec::new() },
            declarations: declarers.flat_map(|by| table.declarations(by)).collect(),
            position: table.position(),
            view: table.view(viewer),
            scores: table.scores(),
            places: table.places(),
            ending: table.ending(),
            cursor: None,
            record: None,
        }
    }
}
