//! The game that a golden record's options and seed give.

use philos::{Builtin, Record, Rng, Table, Visitor};

/// A longer game is cut off at the first move after so many events.
const EVENTS: usize = 400;

struct Seeded<'a>(&'a Record);

impl Visitor for Seeded<'_> {
    type Output = Record;

    fn visit<G: Builtin>(self) -> Record {
        let seed = self.0.seed().expect("a golden record has a seed");
        let (mut table, mut rng) =
            (Table::<G>::new(self.0.rules().parse().unwrap(), seed).unwrap(), Rng::new(seed));
        while let Some(seat) = table.turn().player().filter(|_| table.cursor().events() < EVENTS) {
            table.play(seat, *rng.choose(&table.game().moves()).unwrap()).unwrap();
        }
        let mut record = table.record_with_seed();
        record.set_tag("Scores", &table.game().scores().to_string()).unwrap();
        record
    }
}

pub(crate) fn game(header: &Record) -> Record {
    philos::with_game(header.game(), Seeded(header)).unwrap()
}
