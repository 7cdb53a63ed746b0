//! Which legal play some spans mean, or which rule they break.

use core::cmp::Reverse;

use philos_core::{
    List, ParseError, Refusal,
    dice::{Die, Roll},
};

use crate::{
    Illegal, Play, Point, Position, Step,
    notation::{Span, Written},
};

/// Dice in the order in which they are played.
pub(crate) type Dice = List<Die, 4>;

/// The orders in which `roll` can be played, with the higher die first in the first.
pub(crate) fn orders(roll: Roll) -> impl Iterator<Item = Dice> {
    let (high, low) = (roll.high(), roll.low());
    let (dice, orders) = if roll.is_double() { (4, 1) } else { (2, 2) };
    let both = [[high, low, high, low], [low, high, low, high]];
    both.into_iter().take(orders).map(move |order| order.into_iter().take(dice).collect())
}

/// How far one order of the dice got with the `spans` before it was refused. The one that got
/// furthest is what the player meant.
pub(crate) fn progress(illegal: Illegal, spans: &[Span]) -> usize {
    match illegal {
        Illegal::WrongDistance { from, to, .. } => {
            spans.iter().rposition(|&span| span == Span { from, to }).unwrap_or(0)
        }
        _ => spans.len(),
    }
}

/// One way of playing some spans.
#[derive(Clone, Copy)]
struct Route {
    dice: usize,
    /// The position after the steps, with the same player still on roll.
    reached: Position,
}

impl Route {
    /// A route is better if it plays more dice, or else hits less.
    fn merit(&self) -> impl Ord {
        (self.dice, Reverse(self.reached.opponent().count(Point::BAR)))
    }
}

impl Position {
    /// Whether `play` is among the [`moves`](Self::moves) of `roll`.
    ///
    /// # Errors
    /// The rule that it breaks; or [`Illegal::ListedAs`], if other steps stand for its result.
    pub fn check(&self, roll: Roll, play: Play) -> Result<(), Illegal> {
        match self.resolve(roll, &Span::of(&play.steps()))? {
            listed if listed == play => Ok(()),
            listed => Err(Illegal::ListedAs(listed)),
        }
    }

    /// Reads a play of `roll` as people type it: `13/11 24/18`, `8/5*(2)`, `24/13`, `b/22 6/0`.
    ///
    /// A span of two dice takes the route that hits nothing, or else the only legal one. The
    /// stars themselves are not checked. An empty text is a pass.
    ///
    /// # Errors
    /// If the text is no play, or no legal one.
    pub fn parse_move(&self, roll: Roll, text: &str) -> Result<Play, ParseError<Illegal>> {
        self.resolve(roll, text.parse::<Written>()?.spans()).map_err(ParseError::Illegal)
    }

    /// The listed play that moves checkers over these `spans`.
    pub(crate) fn resolve(&self, roll: Roll, spans: &[Span]) -> Result<Play, Illegal> {
        if self.is_over() {
            return Err(Refusal::GameOver.into());
        }
        let routes = orders(roll).map(|dice| self.route(roll, &dice, spans));
        let route = routes.reduce(|first, second| match (first, second) {
            (Ok(one), Ok(other))
                if one.reached != other.reached && one.merit() == other.merit() =>
            {
                Err(Illegal::Ambiguous { from: spans[0].from, to: spans[0].to })
            }
            (Ok(one), Ok(other)) if other.merit() > one.merit() => second,
            (Err(_), Ok(_)) => second,
            (Err(one), Err(other)) if progress(other, spans) > progress(one, spans) => second,
            _ => first,
        });
        let Route { dice, reached } = route.expect("a roll has an order")?;
        self.listed(roll, &reached)
            .filter(|play| play.steps().len() == dice)
            .ok_or_else(|| self.shortfall(roll, dice))
    }

    /// Spends the `dice` on the `spans` in turn, and then makes those steps from the highest.
    fn route(&self, roll: Roll, dice: &[Die], spans: &[Span]) -> Result<Route, Illegal> {
        if spans.len() > dice.len() {
            return Err(Illegal::TooManySteps(roll));
        }
        let mut steps = List::<(Point, Die), 4>::new();
        for &Span { from, to } in spans {
            let (mut at, wrong) = (from, Illegal::WrongDistance { from, to, roll });
            while at > to {
                let spent = if roll.is_double() { Illegal::TooManySteps(roll) } else { wrong };
                let die = *dice.get(steps.len()).ok_or(spent)?;
                steps.push((at, die));
                at = Step::by(at.0, die.pips()).to();
            }
            if at != to || from == to {
                return Err(wrong);
            }
        }
        steps.sort_unstable();
        let reached =
            steps.iter().rev().try_fold(*self, |now, &(from, die)| now.step(from, die))?;
        Ok(Route { dice: steps.len(), reached })
    }

    /// The position after one `die` is played, with the same player on roll.
    pub(crate) fn step(&self, from: Point, die: Die) -> Result<Self, Illegal> {
        let (mover, step) = (self.mover(), Step::by(from.0, die.pips()));
        let highest = mover.highest();
        if highest == Point::BAR && from != Point::BAR {
            Err(Illegal::BarFirst)
        } else if mover.count(from) == 0 {
            Err(Illegal::NoChecker(from))
        } else if self.opposing(step.to()) > 1 {
            Err(Illegal::Blocked(step.to()))
        } else if step.to() == Point::OFF && !mover.is_home() {
            Err(Illegal::NotAllHome(highest))
        } else if die.pips() > from.0 && highest > from {
            Err(Illegal::OversizeDie { die, from, highest })
        } else {
            Ok(self.stepped(step))
        }
    }

    /// The legal play that leads to `reached`, in which the same player is on roll.
    pub(crate) fn listed(&self, roll: Roll, reached: &Self) -> Option<Play> {
        let (wanted, mut found) = (reached.swapped(), None);
        self.for_each_move(roll, |play, result| {
            if result == wanted {
                found = Some(play);
            }
        });
        found
    }

    /// How many dice of `roll` must be played.
    pub(crate) fn playable(&self, roll: Roll) -> usize {
        let mut any = Play::PASS;
        self.for_each_move(roll, |play, _| any = play);
        any.steps().len()
    }

    /// Why so many `dice`, each played by the rules, are no legal play.
    pub(crate) fn shortfall(&self, roll: Roll, dice: usize) -> Illegal {
        match self.playable(roll) {
            playable if playable > dice => Illegal::DiceLeft { playable: playable as u8 },
            _ => Illegal::LargerDie(roll.high()),
        }
    }
}
