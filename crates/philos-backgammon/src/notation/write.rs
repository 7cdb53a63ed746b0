use core::fmt;

use philos_core::{List, text};

use crate::{Play, Point, Position};

/// The places that one checker touches.
type Way = List<Point, 5>;

impl Position {
    /// A legal `play` as people write it: `24/13`, `8/5*(2) 6/3(2)`, `bar/22*/17`. A point on a
    /// checker's way is named only for a hit. [`parse_move`](Self::parse_move) reads it back.
    pub fn notate(&self, play: Play) -> impl fmt::Display + use<> {
        let hits = self.effect(play).hits;
        text::display(move |f| {
            if play == Play::PASS {
                return fmt::Display::fmt(&play, f);
            }
            let (ways, mut unmarked) = (ways(play), hits);
            for (index, alike) in ways.chunk_by(|a, b| a == b).enumerate() {
                let way = alike[0];
                write!(f, "{}{}", if index == 0 { "" } else { " " }, way[0])?;
                for point in &way[1..] {
                    if unmarked.contains(point) {
                        unmarked.retain(|other| other != point);
                        write!(f, "/{point}*")?;
                    } else if way.last() == Some(point) {
                        write!(f, "/{point}")?;
                    }
                }
                if alike.len() > 1 {
                    write!(f, "({})", alike.len())?;
                }
            }
            Ok(())
        })
    }
}

/// Joins each step to a way that ends where it begins, if there is one.
pub(crate) fn ways(play: Play) -> List<Way, 4> {
    let mut ways = List::<Way, 4>::new();
    for step in play.steps() {
        match ways.iter_mut().find(|way| way.last() == Some(&step.from())) {
            Some(way) => way.push(step.to()),
            None => ways.push([step.from(), step.to()].into_iter().collect()),
        }
    }
    ways
}
