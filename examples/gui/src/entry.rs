//! The games of the lobby, and how one is begun.

use philos::{
    AnySession, AnyTable, Seed, Session, Table,
    bots::{Kind, Level},
    host::{Hostable, Occupant, Presentable, form},
    scene::Screen,
    table::Dealer,
};

use crate::Outcome;

/// A game that the lobby offers.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    pub(crate) name: &'static str,
    pub(crate) sentences: &'static [(&'static str, &'static str)],
    open: fn(&str, &Setup, Dealer) -> Outcome<Opened>,
}

/// All that is chosen before a game.
#[derive(Clone, Default, Debug)]
pub(crate) struct Setup {
    pub(crate) rules: String,
    /// The seats that it does not name get the usual bot.
    pub(crate) seats: Vec<Occupant>,
    pub(crate) clock: Option<philos::clock::TimeControl>,
    pub(crate) position: Option<String>,
    pub(crate) seed: Option<u64>,
}

/// A new game, and what its form shows.
pub(crate) struct Opened {
    pub(crate) session: Box<dyn AsMut<dyn Presentable>>,
    pub(crate) fields: Vec<form::Field>,
    pub(crate) seats: Vec<Occupant>,
}

/// A session is prepared alike with its types and by name.
macro_rules! prepared {
    ($session:ident, $setup:ident, $players:expr, $fields:expr) => {{
        let usual = std::iter::repeat(Kind::Level(Level::default()).into());
        let seats: Vec<_> =
            $setup.seats.iter().copied().chain(usual).take($players.into()).collect();
        $session.set_pacing("round-pause=on await-replies=on".parse()?)?;
        $session.set_seats(&seats)?;
        $session.set_clock($setup.clock)?;
        Ok(Opened { fields: $fields, seats, session: Box::new($session) })
    }};
}

impl Entry {
    /// The games of the box.
    pub fn all() -> Vec<Self> {
        let open = |name: &str, setup: &Setup, dealer| {
            let mut session = AnySession::from(match &setup.position {
                Some(position) => AnyTable::from_position(name, &setup.rules, position, dealer)?,
                None => AnyTable::new(name, &setup.rules, dealer)?,
            });
            prepared!(session, setup, session.players(), session.options())
        };
        philos::GAMES.iter().map(|&name| Self { name, sentences: &[], open }).collect()
    }

    /// A game of your own.
    pub fn own<G: Hostable + Screen>() -> Self {
        let open = |_: &str, setup: &Setup, dealer| {
            let rules = setup.rules.parse()?;
            let mut session = Session::new(match &setup.position {
                Some(position) => Table::<G>::from_position(rules, position, dealer)?,
                None => Table::<G>::new(rules, dealer)?,
            });
            prepared!(
                session,
                setup,
                session.game().players(),
                form::fields(session.game().rules())
            )
        };
        Self { name: G::NAME, sentences: G::CATALOGUES, open }
    }

    pub(crate) fn open(self, setup: &Setup) -> Outcome<Opened> {
        let seed = setup.seed.map_or_else(Seed::from_os, |number| Ok(number.into()))?;
        (self.open)(self.name, setup, Dealer::OnRequest(seed))
    }
}

impl Setup {
    /// This with an `option`, as `name=value`, in place of any other of its name.
    pub(crate) fn with(self, option: &str) -> Self {
        let stays = |other: &&str| other.split('=').next() != option.split('=').next();
        let rules: Vec<_> = self.rules.split_whitespace().filter(stays).chain([option]).collect();
        Self { rules: rules.join(" "), ..self }
    }
}
