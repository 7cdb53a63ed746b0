use philos_core::{
    List,
    dice::{Die, Roll},
};

use crate::{
    Illegal, Move, Point, Position, Step,
    legality::{Dice, orders, progress},
    notation::Span,
};

/// A play that is entered one step at a time, in any order that the rules allow.
///
/// It is used like [`philos_core::draft::Draft`], with steps for clicks. It is a type of its own
/// because many orders of steps make the same move.
///
/// ```
/// use philos_backgammon::Position;
///
/// let mut draft = Position::START.draft("6 5".parse()?);
/// assert_eq!(philos_core::text::join(draft.choices(), " ").to_string(), "24/18 13/7 13/8 8/2 8/3");
///
/// draft.push("13/8".parse()?)?;
/// assert_eq!(draft.finish(), None);
/// draft.push("24/18".parse()?)?;
/// assert_eq!(draft.finish(), Some("24/18 13/8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub struct Draft {
    start: Position,
    /// The roll, or why no play is due.
    roll: Result<Roll, Illegal>,
    /// How many steps a whole play has.
    playable: usize,
    steps: List<Step, 4>,
}

impl Position {
    /// An empty draft for a play of `roll`.
    pub fn draft(&self, roll: Roll) -> Draft {
        let over = philos_core::Refusal::GameOver.into();
        Draft::of(*self, if self.is_over() { Err(over) } else { Ok(roll) })
    }
}

impl Draft {
    pub(crate) fn of(start: Position, roll: Result<Roll, Illegal>) -> Self {
        let playable = roll.map_or(0, |roll| start.playable(roll));
        Self { start, roll, playable, steps: List::new() }
    }

    /// The steps so far.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The position after them, with the same player on roll.
    pub fn board(&self) -> Position {
        self.steps.iter().fold(self.start, |position, &step| position.stepped(step))
    }

    /// The dice that they have not used, whether those can be played or not.
    pub fn dice_left(&self) -> List<Die, 4> {
        let order = self.roll.and_then(|roll| self.order(roll, &self.steps)).unwrap_or_default();
        let mut left: Dice = order.into_iter().skip(self.steps.len()).collect();
        left.sort_unstable_by(|a, b| b.cmp(a));
        left
    }

    /// The next steps that can still lead to a legal play, from the highest point. There are none
    /// once the play is whole.
    pub fn choices(&self) -> impl Iterator<Item = Step> + Clone + use<> {
        let mut choices = List::<Step, 30>::new();
        for (from, _) in self.board().mover().stacks().rev() {
            for step in self
                .roll
                .into_iter()
                .flat_map(|roll| [roll.high(), roll.low()])
                .map(|die| Step::by(from.0, die.pips()))
            {
                if choices.last() != Some(&step) && self.clone().push(step).is_ok() {
                    choices.push(step);
                }
            }
        }
        choices.into_iter()
    }

    /// Adds a step.
    ///
    /// # Errors
    /// The rule that it breaks, unless it is among the [`choices`](Self::choices). Then nothing
    /// changes.
    pub fn push(&mut self, step: Step) -> Result<(), Illegal> {
        let (roll, mut steps) = (self.roll?, self.steps);
        steps.try_push(step).map_err(|_| Illegal::TooManySteps(roll))?;
        self.order(roll, &steps)?;
        self.steps = steps;
        Ok(())
    }

    /// Where the checker on `from` can be put down, by one die or by several, the nearest first.
    ///
    /// ```
    /// use philos_backgammon::Position;
    ///
    /// let mut draft = Position::START.draft("6 5".parse()?);
    /// let (from, to) = ("24".parse()?, "13".parse()?);
    /// assert_eq!(draft.targets(from)?.to_string(), "18 13");
    /// draft.push_span(from, to)?;
    /// assert_eq!(draft.finish(), Some("24/18 18/13".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such place: the rule that the highest die left would break.
    pub fn targets(&self, from: Point) -> Result<List<Point, 4>, Illegal> {
        let ahead = (0..from.0).rev().map(Point);
        let targets: List<_, 4> = ahead.filter(|&to| self.carried(from, to).is_ok()).collect();
        if targets.is_empty() {
            let die = *self.dice_left().first().ok_or(Illegal::TooManySteps(self.roll?))?;
            self.carried(from, Step::by(from.0, die.pips()).to())?;
        }
        Ok(targets)
    }

    /// Adds the steps that carry one checker `from` one place `to` another: as few as will do, by
    /// the route that hits least.
    ///
    /// # Errors
    /// The rule that it breaks, unless `to` is among the [`targets`](Self::targets). Then nothing
    /// changes.
    pub fn push_span(&mut self, from: Point, to: Point) -> Result<(), Illegal> {
        self.carried(from, to).map(|draft| *self = draft)
    }

    /// Takes the last step back.
    pub fn pop(&mut self) -> Option<Step> {
        self.steps.pop()
    }

    /// The move as it is listed, once the play is whole. If nothing can move, that is a pass.
    pub fn finish(&self) -> Option<Move> {
        let roll = self.roll.ok().filter(|_| self.steps.len() == self.playable)?;
        self.start.listed(roll, &self.board()).map(Move::Play)
    }

    fn carried(&self, from: Point, to: Point) -> Result<Self, Illegal> {
        let roll = self.roll?;
        if from == Point::OFF || self.board().mover().count(from) == 0 {
            return Err(Illegal::NoChecker(from));
        }
        let left = self.dice_left();
        let orders = [left, left.into_iter().rev().collect()];
        let routes = orders.into_iter().filter_map(|dice| route(from, to, dice)).map(|steps| {
            steps.into_iter().try_fold(*self, |mut draft, step| draft.push(step).map(|()| draft))
        });
        let cost = |draft: &Self| (draft.steps.len(), draft.board().opponent().count(Point::BAR));
        let best = routes.reduce(|first, second| match (first, second) {
            (Ok(one), Ok(other)) if cost(&one) == cost(&other) && one.board() != other.board() => {
                Err(Illegal::Ambiguous { from, to })
            }
            (Ok(one), Ok(other)) if cost(&other) < cost(&one) => second,
            (Err(_), Ok(_)) => second,
            _ => first,
        });
        best.unwrap_or(Err(Illegal::WrongDistance { from, to, roll }))
    }

    /// An order of the dice in which `steps` begin a legal play. A step that bears off may fit
    /// either die.
    fn order(&self, roll: Roll, steps: &[Step]) -> Result<Dice, Illegal> {
        let tried = orders(roll).map(|dice| self.begins(roll, &dice, steps).map(|()| dice));
        let spans = Span::of(steps);
        tried
            .max_by_key(|outcome| {
                outcome.map_or_else(|error| progress(error, &spans), |_| usize::MAX)
            })
            .expect("a roll has an order")
    }

    fn begins(&self, roll: Roll, dice: &[Die], steps: &[Step]) -> Result<(), Illegal> {
        if steps.len() > dice.len() {
            return Err(Illegal::TooManySteps(roll));
        }
        let mut used = steps.iter().zip(dice);
        let misfit = |&(&step, die): &(&Step, &Die)| Step::by(step.from().0, die.pips()) != step;
        if let Some((step, _)) = used.clone().find(misfit) {
            return Err(Illegal::WrongDistance { from: step.from(), to: step.to(), roll });
        }
        let now = used.try_fold(self.start, |now, (step, &die)| now.step(step.from(), die))?;
        // No step of a double can spoil another, so only the first of two dice can be a dead end.
        let can_play = |position: &Position, die: Die| position.sources(die) != 0;
        let dead_end = match (dice, steps.len(), self.playable) {
            (&[_, second], 1, 2) => !can_play(&now, second),
            (&[first, second], 1, 1) => first < second && can_play(&self.start, second),
            _ => false,
        };
        if dead_end { Err(self.start.shortfall(roll, 1)) } else { Ok(()) }
    }
}

/// The steps by which the first of these `dice` make just that distance, if they do.
fn route(from: Point, to: Point, dice: Dice) -> Option<List<Step, 4>> {
    let (mut at, mut steps) = (from, List::new());
    for die in dice {
        if at > to {
            let step = Step::by(at.0, die.pips());
            steps.push(step);
            at = step.to();
        }
    }
    (at == to && from != to).then_some(steps)
}
