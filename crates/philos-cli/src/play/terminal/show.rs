//! What stands over a prompt.

use std::io;

use philos::{
    Player, Viewer,
    text::{self, Words},
};

use super::{Prompt, Terminal};
use crate::play::{listing, paint};

impl Terminal {
    pub(super) fn greet(&mut self) -> io::Result<()> {
        let title = match (self.session.title(), self.session.rules()) {
            (title, options) if options.is_empty() => title.into(),
            (title, options) => format!("{title} ({options})"),
        };
        self.screen.say_in(paint::STRONG, &title)?;
        let seats = Player::all(self.session.players()).map(|seat| {
            let who = if self.humans == [seat] { "you".into() } else { self.occupant(seat) };
            format!("{}: {who}", self.guide.name(seat))
        });
        self.screen.say(&seats.collect::<Vec<_>>().join(", "))?;
        if !self.humans.is_empty() {
            self.screen
                .say("Type a move, or `help`, `moves`, `hint`, `undo`, `save` or `quit`.")?;
        }
        self.screen.lines("")
    }

    pub(super) fn tell_news(&mut self) -> io::Result<()> {
        self.notice.take().map_or(Ok(()), |notice| self.screen.say(&notice))?;
        let since = self.told.insert(self.viewer, self.session.cursor()).unwrap_or(self.joined);
        // An undo drops every cursor, so none is stale.
        self.screen.tell(self.session.narrate(self.viewer, since).unwrap_or_default(), &self.guide)
    }

    /// The name of whoever sits in `seat`, or else what they are.
    fn occupant(&self, seat: Player) -> String {
        let kind = || self.session.occupants()[seat.index()].to_string();
        self.session.name(seat).map_or_else(kind, |name| text::Excerpt::<30>::new(name).to_string())
    }

    /// What each player's clock shows, if there is one.
    fn times(&self) -> Option<String> {
        let clock = self.session.clock().filter(|clock| clock.control().is_timed())?;
        let dials = Player::all(self.session.players()).filter_map(|seat| {
            let seconds = clock.remaining(seat)?.as_secs();
            Some(format!("{} {}:{:02}", self.guide.name(seat), seconds / 60, seconds % 60))
        });
        Some(format!("time: {}", text::join(dials, ", ")))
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
        let cue = match prompt {
            Prompt::Move(seat) => {
                let summary = listing::summary(&self.session.described_moves(seat));
                match self.passing_chances(seat) {
                    chances if chances.is_empty() => summary,
                    chances => format!("{summary}\nYou may also say `{}`.", chances.join("` or `")),
                }
            }
            Prompt::Reply(seat) => format!(
                "{} may say `{}` now. Enter lets it go.",
                self.guide.name(seat),
                self.session.replies(seat).join("` or `")
            ),
            Prompt::Handover(seat) => format!(
                "{} is next. Press Enter when the others are not looking.",
                self.guide.name(seat)
            ),
            Prompt::End if self.humans.is_empty() => return Ok(()),
            Prompt::End => "Enter leaves. You can still `save` or `undo`.".into(),
        };
        self.screen.say(&cue)
    }

    /// The replies and the claim that are open to `seat`, which it might otherwise miss.
    fn passing_chances(&self, seat: Player) -> Vec<String> {
        let mut chances = self.session.described_declarations(seat);
        chances.dedup_by(|later, earlier| Words::new(later).peek() == Words::new(earlier).peek());
        let replies = self.session.replies(seat);
        chances.retain(|open| replies.contains(open) || Words::new(open).accept("claim"));
        chances
    }

    fn sum_up(&mut self) -> io::Result<()> {
        let Some((ending, places)) = self.session.ending().zip(self.session.places()) else {
            return Ok(());
        };
        let scores = self.session.scores();
        let mut standings: Vec<_> =
            places.entries().map(|(player, place)| (place, player, scores[player])).collect();
        standings.sort_unstable();
        let winners =
            standings.iter().filter(|standing| standing.0 == 1).map(|standing| standing.1);
        let verdict = match &winners.collect::<Vec<_>>()[..] {
            all if all.len() == standings.len() => "It is a draw.".into(),
            only @ [_] if only == self.humans => "You win.".into(),
            [only] => format!("The winner is {}.", self.guide.name(*only)),
            [first, rest @ ..]
                if rest
                    .iter()
                    .all(|&other| self.session.team(other) == self.session.team(*first)) =>
            {
                let names = [first].into_iter().chain(rest).map(|&player| self.guide.name(player));
                format!("The winners are {}.", text::join(names, " and "))
            }
            several => {
                let names = several.iter().map(|&player| self.guide.name(player));
                format!("First place is shared by {}.", text::join(names, " and "))
            }
        };
        self.screen.say_in(paint::STRONG, &format!("Game over: {ending}. {verdict}"))?;
        standings.iter().try_for_each(|&(place, player, score)| {
            let name = paint::styled(paint::player(player), self.guide.name(player));
            self.screen.lines(&format!("  {place}. {name} {score:>6}  {}", self.occupant(player)))
        })
    }
}
