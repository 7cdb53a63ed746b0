//! The cloth, and the pile on it.

use philos_core::List;
use philos_scene::{
    Action, Align, Canvas, Id, Label, Mark, Message, Paint, Point, Rect, Shape, message, shared,
};

use super::{
    clicks::{self, Ranking},
    messages, result, sticks,
};
use crate::{Landing, STICKS, Stick, Sticks, Surroundings, View};

/// Most sticks of a throw land within this distance of its centre.
const THROW: f32 = 1250.0;
/// The picture closes in on the last sticks until it shows this much to either side.
const CLOSEST: f32 = 750.0;
/// How wide a stick is for a pointer.
const GRIP: f32 = 20.0;
/// How wide the number at its tip is for a pointer.
const BADGE: f32 = 48.0;

pub(super) fn cloth(view: &View, table: Rect, canvas: &mut Canvas<'_>) {
    canvas.board(table.inset(-3.0));
    canvas.put(Shape::rect(22.0).fill(Paint::Felt).stroke(Paint::FeltEdge, 6.0), table);
    let is_past = canvas.shows_result() && result::scored(view).is_some();
    let round = u64::from(view.tally.rounds) + u64::from(!is_past);
    let lines = shared::progress(round, view.rules.limits());
    let strip = table.resized(table.width - 36.0, table.height - 16.0).split_top(28.0).0;
    for (index, (text, align)) in lines.zip([Align::Start, Align::End]).enumerate() {
        let label = Label::new(text, 0.8 * canvas.font_size()).paint(Paint::OnFelt);
        canvas.put(label.align(align), strip.cell(index, 2, 0, 1));
    }
}

/// Where the latest attempt left its stick.
pub(super) fn last_place(canvas: &Canvas<'_>) -> Option<Id> {
    let told = canvas.latest().iter().rfind(|told| !told.motions.is_empty())?;
    told.motions.first().filter(|_| told.action != Action::Dealt)?.to
}

/// From the game's coordinates to the scene's.
struct Camera {
    looks_at: Point,
    center: Point,
    scale: f32,
}

impl Camera {
    /// It shows the whole pile as large as it fits, and keeps still while sticks are falling.
    fn new(view: &View, room: Rect) -> Self {
        let won: usize = view.won.iter().map(|won| won.len()).sum();
        let is_falling = view.pile.is_empty() || view.pile.len() + won < STICKS;
        let thrown = [Point::new(-THROW, -THROW), Point::new(THROW, THROW)];
        let tips = view.pile.iter().flat_map(|lying| tips(lying.at));
        let (mut low, mut high) = (Point::new(f32::MAX, f32::MAX), Point::new(f32::MIN, f32::MIN));
        for Point { x, y } in tips.chain(thrown.into_iter().filter(|_| is_falling)) {
            (low, high) =
                (Point::new(low.x.min(x), low.y.min(y)), Point::new(high.x.max(x), high.y.max(y)));
        }
        let fit = |room: f32, pile: f32| room / pile.max(2.0 * CLOSEST);
        let scale = fit(room.width, high.x - low.x).min(fit(room.height, high.y - low.y));
        Self { looks_at: (low + high) * 0.5, center: room.center(), scale }
    }

    fn ends(&self, at: Landing) -> [Point; 2] {
        tips(at).map(|tip| self.center + (tip - self.looks_at) * self.scale)
    }
}

/// In a scene, `y` grows downwards.
fn tips(at: Landing) -> [Point; 2] {
    at.tips().map(|(x, y)| Point::new(x as f32, -y as f32))
}

/// Draws the pile. With a stick in `focus`, those that lie on it are marked, and those that do not
/// touch it are dimmed. The sticks of the `ranking` can be clicked.
pub(super) fn pile(
    view: &View,
    focus: Option<(Stick, Surroundings)>,
    ranking: &Ranking,
    table: Rect,
    canvas: &mut Canvas<'_>,
) {
    let room = table.resized(table.width - 60.0, table.height - 76.0).moved(0.0, 8.0);
    let (camera, last) = (Camera::new(view, room), last_place(canvas));
    let length = camera.scale * f32::from(Stick::LENGTH);
    let thickness = (camera.scale * f32::from(Stick::THICKNESS)).max(6.5);
    let ends: List<_, STICKS> = view.pile.iter().map(|lying| camera.ends(lying.at)).collect();
    let chosen = focus.map(|(stick, _)| stick);
    let (above, below) = focus.map_or(Default::default(), |(_, it)| (it.above, it.below));
    let numbered: Sticks = match chosen {
        Some(stick) => [stick].into_iter().collect(),
        None => ranking.easiest().iter().map(|odds| odds.attempt.stick).collect(),
    };

    let mut badges = List::<(Stick, Rect), STICKS>::new();
    for (lying, &ends) in view.pile.iter().zip(&ends).filter(|(it, _)| numbered.contains(it.stick))
    {
        badges.extend(badge(ends, camera.center, &badges).map(|rect| (lying.stick, rect)));
    }
    let label = |stick| match chosen == Some(stick) {
        true => ranking.best_for(stick).map(|_| message!("mikado-target-let-go")),
        false => ranking.best_for(stick).map(messages::choice),
    };

    for (index, (lying, &[one, other])) in view.pile.iter().zip(&ends).enumerate() {
        let (stick, id) = (lying.stick, sticks::in_pile(lying.stick));
        let rect =
            Rect::around((one + other) * 0.5, length, thickness).turned(-f32::from(lying.at.angle));
        let is_apart = chosen.is_some_and(|it| it != stick && !(above | below).contains(stick));
        (canvas.put(sticks::figure(stick), rect).id(id))
            .mark(Mark::Selected, chosen == Some(stick))
            .mark(Mark::Alert, above.contains(stick))
            .mark(Mark::Dimmed, is_apart)
            .mark(Mark::Clickable, chosen.is_none() && numbered.contains(stick))
            .mark(Mark::LastMove, chosen.is_none() && last == Some(id));
        if let Some(label) = label(stick).filter(|_| is_exposed(&ends[index..], &badges)) {
            canvas.target(clicks::on_table(stick), rect.resized(length, GRIP), label);
        }
    }
    for (stick, rect) in badges {
        number(stick, rect, canvas);
        if let Some(label) = label(stick) {
            canvas.target(clicks::on_number(stick), rect, label);
        }
    }
}

/// Draws the number of a `stick` in the middle of `room`.
pub(super) fn number(stick: Stick, room: Rect, canvas: &mut Canvas<'_>) {
    let disc = room.resized(36.0, 36.0);
    canvas.put(Shape::ellipse().fill(Paint::Panel).stroke(Paint::Accent, 2.5), disc);
    canvas.put(Label::new(Message::plain(stick), 20.0).bold(), disc.inset(2.0));
}

/// Whether some of the first of these `sticks` is out of the grip of all the others, and under none
/// of the `badges`.
fn is_exposed(sticks: &[[Point; 2]], badges: &[(Stick, Rect)]) -> bool {
    let Some((&[one, other], later)) = sticks.split_first() else { return false };
    let covers = |point: Point, &[start, end]: &[Point; 2]| {
        let (run, offset) = (end - start, point - start);
        let (along, across) =
            (run.x * offset.x + run.y * offset.y, run.x * offset.y - run.y * offset.x);
        let (square, reach) = (run.x * run.x + run.y * run.y, GRIP / 2.0 + 1.0);
        (-0.02 * square..=1.02 * square).contains(&along)
            && across * across <= reach * reach * square
    };
    let mut points = [0.03, 0.97, 0.15, 0.85, 0.3, 0.7, 0.5]
        .into_iter()
        .map(|share| one + (other - one) * share);
    points.any(|point| {
        !badges.iter().any(|(_, rect)| rect.inset(-1.0).contains(point))
            && !later.iter().any(|stick| covers(point, stick))
    })
}

/// Where a stick's number goes: at its outer tip, or as near to that as the `others` allow.
fn badge([one, other]: [Point; 2], center: Point, others: &[(Stick, Rect)]) -> Option<Rect> {
    let is_outer = (one - center).length() > (other - center).length();
    let (tip, foot) = if is_outer { (one, other) } else { (other, one) };
    let outwards = (tip - foot) * (1.0 / (tip - foot).length());
    let mut places = (0..5_u8).map(|step| tip + outwards * (BADGE * (0.15 - f32::from(step))));
    let is_free =
        |&at: &Point| others.iter().all(|(_, it)| (it.center() - at).length() > 0.8 * BADGE);
    places.find(is_free).map(|at| Rect::around(at, BADGE, BADGE))
}
