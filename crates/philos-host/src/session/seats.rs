//! Who sits where, and what else is said about the game.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use philos_core::{Player, Seed, text};

use super::{Done, Session};
use crate::{BoxedBot, Hostable, Occupant, Pacing, SessionError};

const SEATS: &str = "Seats";
const PACING: &str = "philos.pacing";

fn name_tag(seat: Player) -> String {
    format!("PlayerName{seat}")
}

impl<G: Hostable> Session<G> {
    /// Who makes each seat's decisions.
    pub fn seats(&self) -> &[Occupant] {
        &self.occupants
    }

    /// Whether a bot makes the decisions of `seat`.
    pub fn is_bot(&self, seat: Player) -> bool {
        self.bots.has(seat) || matches!(self.occupants.get(seat.index()), Some(Occupant::Bot(_)))
    }

    /// Fills all seats, with one occupant for each or the same for all.
    ///
    /// # Errors
    /// If there are neither one nor as many as there are players.
    pub fn set_seats(&mut self, occupants: &[Occupant]) -> Done<G> {
        let all = self.spread(occupants)?;
        self.put_tag(SEATS, &text::join(&all, ",").to_string())?;
        self.install(all);
        Ok(())
    }

    /// Hands `seat` to a bot or to a person, at any point of the game.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn set_seat(&mut self, seat: Player, occupant: impl Into<Occupant>) -> Done<G> {
        let mut all = self.occupants.clone();
        all[self.check_seat(seat)?.index()] = occupant.into();
        self.set_seats(&all)
    }

    /// Hands `seat` to a bot of your own. It is told the history before it is first asked.
    ///
    /// # Errors
    /// If there is no such seat.
    pub fn set_bot(&mut self, seat: Player, bot: BoxedBot<G>) -> Done<G> {
        self.set_seat(seat, Occupant::Custom)?;
        self.bots.set(seat, Some(bot));
        Ok(())
    }

    /// Has the bots' choices follow from `seed`. By default they follow from the dealer's, and
    /// without one from 0. It is not saved.
    pub fn set_bot_seed(&mut self, seed: Seed) {
        self.bot_seed = seed;
    }

    /// The name of whoever sits in `seat`, if one was given. It is their own text, so escape it.
    pub fn name(&self, seat: Player) -> Option<&str> {
        self.tag(&name_tag(seat)).filter(|name| !name.is_empty())
    }

    /// Names whoever sits in `seat`. The name is kept in the tag `PlayerName0`, and so on.
    ///
    /// # Errors
    /// If there is no such seat, or a record cannot hold the name.
    pub fn set_name(&mut self, seat: Player, name: &str) -> Done<G> {
        self.put_tag(&name_tag(self.check_seat(seat)?), name)
    }

    /// When it goes on by itself, and when it waits for people.
    pub fn pacing(&self) -> Pacing {
        self.pacing
    }

    /// Changes the [`pacing`](Self::pacing).
    ///
    /// # Errors
    /// If the record has no room for one more tag.
    pub fn set_pacing(&mut self, pacing: Pacing) -> Done<G> {
        if pacing != self.pacing {
            self.put_tag(PACING, &pacing.to_string())?;
            self.pacing = pacing;
        }
        if !pacing.round_pause {
            self.next_round();
        }
        Ok(())
    }

    /// Each tag's name and value, in order. They are saved with the game.
    pub fn tags(&self) -> impl Iterator<Item = (&str, &str)> + Clone {
        self.tags.iter()
    }

    /// The value of the tag with that `name`, in any letter case.
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.get(name)
    }

    /// Sets a tag, in place of any with the same name. Setting `Seats` to a list of occupants, such
    /// as `human,search`, seats them.
    ///
    /// # Errors
    /// If a record cannot hold it.
    pub fn set_tag(&mut self, name: &str, value: &str) -> Done<G> {
        self.set_tags([(name, value)])
    }

    /// Sets all of these tags, or none.
    ///
    /// # Errors
    /// If a record cannot hold one of them.
    pub fn set_tags<'a>(&mut self, tags: impl IntoIterator<Item = (&'a str, &'a str)>) -> Done<G> {
        let mut all = self.tags.clone();
        tags.into_iter()
            .try_for_each(|(name, value)| all.set(name, value))
            .map_err(SessionError::Tag)?;
        self.tags = all;
        self.obey_tags();
        Ok(())
    }

    /// Takes the seats and the pacing from the tags. Another program's tag `Seats` says nothing.
    pub(super) fn obey_tags(&mut self) {
        let named = self.tag(SEATS).and_then(|list| {
            list.split(',').map(|name| name.parse().ok()).collect::<Option<Vec<_>>>()
        });
        let all = named.and_then(|named| self.spread(&named).ok());
        self.install(
            all.unwrap_or_else(|| self.occupants.iter().map(|_| Occupant::Human).collect()),
        );
        self.pacing = self.tag(PACING).and_then(|text| text.parse().ok()).unwrap_or_default();
    }

    fn put_tag(&mut self, name: &str, value: &str) -> Done<G> {
        self.tags.set(name, value).map_err(SessionError::Tag)
    }

    fn spread(&self, occupants: &[Occupant]) -> Done<G, Vec<Occupant>> {
        let (named, players) = (occupants.len(), self.game().players());
        if ![1, players.into()].contains(&named) {
            return Err(SessionError::SeatCount { named, players });
        }
        Ok(occupants.iter().copied().cycle().take(players.into()).collect())
    }

    /// A bot that keeps its seat keeps what it knows.
    fn install(&mut self, occupants: Vec<Occupant>) {
        for seat in Player::all(self.game().players()) {
            if occupants[seat.index()] != self.occupants[seat.index()] {
                self.bots.set(seat, None);
            }
        }
        self.occupants = occupants;
    }
}
