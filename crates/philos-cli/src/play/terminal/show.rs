//! What stands over a prompt.

use std::io;

use philos::{
    Player, Viewer,
    host::Occupant,
    scene::{Action, condense, message, shared},
    table::Cursor,
    text::{self, Words},
};

use super::{Prompt, Terminal};
use crate::play::{listing, paint};

impl Terminal {
    pub(super) fn greet(&mut self) -> io::Result<()> {
        let title = match (
            self.voice.say(&shared::title(self.session.game_name())),
            self.session.rules(),
        ) {
            (title, options) if options.is_empty() => title,
            (title, options) => format!("{title} ({options})"),
        };
        self.screen.say_in(paint::STRONG, &title)?;
        let seats = Player::all(self.session.players()).map(|seat| {
            let who = if self.humans == [seat] {
                self.voice.say(&message!("play-you"))
            } else {
                self.occupant(seat)
            };
            format!("{}: {who}", self.name(seat))
        });
        self.screen.say(&seats.collect::<Vec<_>>().join(", "))?;
        if !self.humans.is_empty() {
            self.say(&message!("play-greeting"))?;
        }
        self.screen.lines("")
    }

    pub(super) fn tell_news(&mut self) -> io::Result<()> {
        self.notice.take().map_or(Ok(()), |notice| self.say(&notice))?;
        let since = self.told.insert(self.viewer, self.session.cursor()).unwrap_or(self.joined);
        if since == self.session.cursor() { Ok(()) } else { self.narrate(since) }
    }

    /// Tells what the viewer has seen happen `since` then. An undo drops every cursor, so none is stale.
    pub(super) fn narrate(&mut self, since: Cursor) -> io::Result<()> {
        let happenings =
            condense(self.session.happenings(self.viewer, since).into_iter().flatten());
        happenings.iter().try_for_each(|happening| {
            let sentence = self.voice.say(&happening.message);
            match (&happening.action, happening.player) {
                (Action::RoundEnded(_) | Action::GameEnded(_), _) => {
                    self.screen.say_in(paint::STRONG, &sentence)
                }
                (_, Some(player)) => {
                    self.screen.say_of(&self.name(player), paint::player(player), &sentence)
                }
                (_, None) => self.screen.say(&sentence),
            }
        })
    }

    /// The name of whoever sits in `seat`, or else what they are.
    fn occupant(&self, seat: Player) -> String {
        let kind = || match self.session.seats()[seat.index()] {
            Occupant::Human => self.voice.say(&message!("play-human")),
            other => other.to_string(),
        };
        self.session.name(seat).map_or_else(kind, |name| text::Excerpt::<30>::new(name).to_string())
    }

    /// What each player's clock shows, if there is one.
    fn times(&self) -> Option<String> {
        let clock = self.session.clock().filter(|clock| clock.control().is_timed())?;
        let dials = Player::all(self.session.players()).filter_map(|seat| {
            let seconds = clock.remaining(seat)?.as_secs();
            Some(format!("{} {}:{:02}", self.name(seat), seconds / 60, seconds % 60))
        });
        Some(self.voice.say(&message!("play-time", dials = text::join(dials, ", ").to_string())))
    }

    /// Gives a shared screen to `viewer`, with nothing left on it of a hand.
    pub(super) fn turn_to(&mut self, viewer: Viewer) -> io::Result<()> {
        if std::mem::replace(&mut self.viewer, viewer) == viewer {
            Ok(())
        } else {
            self.screen.clear()
        }
    }

    pub(super) fn show(&mut self, prompt: Prompt) -> io::Result<()> {
        let keeps_screen = match prompt {
            Prompt::Move(seat) | Prompt::Reply(seat) => self.viewer == seat.into(),
            Prompt::Handover(_) | Prompt::End => false,
        };
        if self.takes_turns_to_look() && !keeps_screen {
            self.turn_to(Viewer::Public)?;
        }
        self.tell_news()?;
        if !matches!(prompt, Prompt::Handover(_)) {
            self.draw(prompt)?;
        }
        self.sum_up()?;
        self.cue(prompt)
    }

    pub(super) fn draw(&mut self, prompt: Prompt) -> io::Result<()> {
        // Between two people a board stays put, as a real one does.
        let side = self.humans.first().copied().unwrap_or(Player(0));
        self.screen
            .lines(&format!("\n{}", paint::diagram(self.session.diagram(self.viewer, side))))?;
        self.times().map_or(Ok(()), |times| self.screen.say(&times))?;
        if prompt == Prompt::End { self.screen.lines("") } else { Ok(()) }
    }

    /// Says what may be typed.
    pub(super) fn cue(&mut self, prompt: Prompt) -> io::Result<()> {
        let either = |choices: Vec<String>| {
            format!("`{}`", choices.join(&format!("` {} `", self.voice.say(&message!("play-or")))))
        };
        let cues = match prompt {
            Prompt::Move(seat) => {
                let chances =
                    Some(self.passing_chances(seat)).filter(|chances| !chances.is_empty());
                let also =
                    chances.map(|chances| message!("play-may-also-say", choices = either(chances)));
                [Some(listing::summary(&self.session.described_moves(seat))), also]
            }
            Prompt::Reply(player) => [
                Some(message!(
                    "play-may-reply",
                    player,
                    choices = either(self.session.replies(player))
                )),
                None,
            ],
            Prompt::Handover(player) => [Some(message!("play-handover", player)), None],
            Prompt::End => [(!self.humans.is_empty()).then(|| message!("play-leave")), None],
        };
        cues.iter().flatten().try_for_each(|cue| self.say(cue))
    }

    /// The replies and the claim that are open to `seat`, which it might otherwise miss.
    pub(super) fn passing_chances(&self, seat: Player) -> Vec<String> {
        let mut chances = self.session.described_declarations(seat);
        chances.dedup_by(|later, earlier| Words::new(later).peek() == Words::new(earlier).peek());
        let replies = self.session.replies(seat);
        chances.retain(|open| replies.contains(open) || Words::new(open).accept("claim"));
        chances
    }

    fn sum_up(&mut self) -> io::Result<()> {
        let Some(places) = self.session.places() else { return Ok(()) };
        let scores = self.session.scores();
        let mut standings: Vec<_> =
            places.entries().map(|(player, place)| (place, player, scores[player])).collect();
        standings.sort_unstable();
        let winners =
            standings.iter().filter(|standing| standing.0 == 1).map(|standing| standing.1);
        let is_alone = self.humans.len() == 1 && winners.eq(self.humans.iter().copied());
        let verdict = if is_alone { message!("play-you-win") } else { shared::winners(&places) };
        self.screen.say_in(paint::STRONG, &self.voice.say(&message!("play-game-over", verdict)))?;
        standings.iter().try_for_each(|&(place, player, score)| {
            let name = paint::styled(paint::player(player), self.name(player));
            self.screen.lines(&format!("  {place}. {name} {score:>6}  {}", self.occupant(player)))
        })
    }
}
