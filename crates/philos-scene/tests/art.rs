//! Sheets of all the art. `UPDATE_EXPECT=1` writes them anew.

use philos_core::{
    cards::{Card, Rank, Suit},
    dice::Die,
};
use philos_scene::{
    Chessman, Item, Mark, Paint, PlayerColor, Primitive, Rect, Scene, Shape, Theme, Thing, path,
};

const CHESSMEN: [Chessman; 6] = {
    use Chessman::*;
    [Pawn, Knight, Bishop, Rook, Queen, King]
};

const MARKS: [Mark; 6] =
    [Mark::Clickable, Mark::Selected, Mark::LastMove, Mark::Alert, Mark::Dimmed, Mark::Winning];

const FELT: &[Paint] = &[Paint::Felt];
const SQUARES: &[Paint] = &[Paint::Board, Paint::DarkSquare];

/// Things that are laid out in rows.
struct Sheet {
    scene: Scene,
    x: f32,
    y: f32,
}

impl Sheet {
    fn new() -> Self {
        Self { scene: Scene::new(1500.0, 0.0), x: 0.0, y: 0.0 }
    }

    /// Adds `things` whose shorter side has this `size`, on each of the `grounds` by turns.
    fn add(&mut self, things: impl IntoIterator<Item = Thing>, size: f32, grounds: &[Paint]) {
        for (thing, &ground) in things.into_iter().zip(grounds.iter().cycle()) {
            self.put(thing, size, ground);
        }
    }

    fn put(&mut self, thing: Thing, size: f32, ground: Paint) -> &mut Item {
        let (width, height) = match thing {
            Thing::Card(_) | Thing::CardBack => (size, 1.4 * size),
            Thing::Tile(..) | Thing::TileBack => (2.0 * size, size),
            _ => (size, size),
        };
        if self.x + width + 14.0 > self.scene.bounds.width {
            self.end_row();
        }
        let cell = Rect::new(self.x, self.y, width + 14.0, height + 14.0);
        self.x = cell.right();
        self.scene.bounds.height = self.scene.bounds.height.max(cell.bottom());
        self.scene.put(Shape::rect(0.0).fill(ground), cell);
        self.scene.put(thing, cell.inset(7.0))
    }

    fn end_row(&mut self) {
        (self.x, self.y) = (0.0, self.scene.bounds.height);
    }

    fn compare(&self, name: &str, theme: Theme) {
        let file = format!("{}/tests/snapshots/{name}.svg", env!("CARGO_MANIFEST_DIR"));
        expect_test::expect_file![file].assert_eq(&theme.draw(&self.scene).svg());
    }
}

/// A card of each rank, with the suits by turns, a joker and a back.
fn cards() -> impl Iterator<Item = Thing> {
    let faces = Rank::ALL.into_iter().zip(Suit::ALL.into_iter().cycle());
    let faces = faces.map(|(rank, suit)| Card::new(rank, suit)).chain([Card::JOKER]);
    faces.map(Thing::Card).chain([Thing::CardBack])
}

fn chessmen() -> impl Iterator<Item = Thing> {
    [PlayerColor::White, PlayerColor::Black]
        .into_iter()
        .flat_map(|t| CHESSMEN.map(|k| Thing::Chessman(t, k)))
}

fn colored(thing: fn(PlayerColor) -> Thing) -> impl Iterator<Item = Thing> {
    PlayerColor::ALL.iter().copied().map(thing)
}

fn one_of_each_kind() -> [Thing; 10] {
    let kite =
        Shape::path(path![M 0 -50 L 40 0 L 0 50 L -40 0 Z]).fill(Paint::Solid(PlayerColor::Teal));
    [
        Thing::Card(Card::new(Rank::Two, Suit::Hearts)),
        Thing::Tile(6, 3),
        Thing::BlankDie,
        Thing::Chessman(PlayerColor::White, Chessman::Pawn),
        Thing::Man(PlayerColor::White),
        Thing::King(PlayerColor::Black),
        Thing::Token(PlayerColor::Blue),
        Thing::Chips(3),
        Thing::Suit(Suit::Spades),
        Thing::Figure("kite".into(), vec![kite.stroke(Paint::Ink, 2.0)]),
    ]
}

fn primitives(thing: &Thing, mark: Option<Mark>) -> Vec<Primitive> {
    let mut item = Item::new(thing.clone(), Rect::new(0.0, 0.0, 80.0, 80.0));
    item.marks = Vec::from_iter(mark).into();
    Theme::LIGHT.draw_item(&item).primitives
}

fn assert_all_differ(pictures: &[Vec<Primitive>], what: impl std::fmt::Debug) {
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "{what:?}: number {index}");
    }
}

#[test]
fn the_pieces_look_as_they_did() {
    let mut sheet = Sheet::new();
    sheet.add(cards(), 170.0, FELT);
    sheet.end_row();
    sheet.add(cards(), 56.0, FELT);
    sheet.add(Suit::ALL.map(Thing::Suit), 78.0, FELT);
    sheet.end_row();
    sheet.add(chessmen(), 110.0, SQUARES);
    sheet.add(chessmen(), 40.0, &[Paint::DarkSquare, Paint::Board]);
    sheet.add(colored(Thing::Emblem), 40.0, &[Paint::Panel]);
    sheet.end_row();
    sheet.add(colored(Thing::Man).chain(colored(Thing::King)), 60.0, SQUARES);
    sheet.add(colored(Thing::Token), 60.0, &[Paint::Paper]);
    let amounts = [1, 2, 5, 10, 30, 100, 750, 4_000, 60_000, u64::MAX];
    sheet.add(amounts.map(Thing::Chips), 60.0, FELT);
    sheet.add((0..6).map(|half| Thing::Tile(2 * half + 1, 2 * half)), 50.0, FELT);
    sheet.add([Thing::TileBack, Thing::BlankDie, Thing::Cube(2), Thing::Cube(64)], 50.0, FELT);
    sheet.add(Die::ALL.map(Thing::Die), 50.0, FELT);
    sheet.compare("pieces", Theme::LIGHT);
}

#[test]
fn the_marks_look_as_they_did() {
    let mut sheet = Sheet::new();
    for mark in MARKS {
        for ground in [Paint::Felt, Paint::Board, Paint::DarkSquare] {
            for thing in one_of_each_kind().into_iter().skip(usize::from(ground != Paint::Felt) * 3)
            {
                sheet.put(thing, 45.0, ground).mark(mark, true);
            }
        }
        sheet.end_row();
    }
    sheet.compare("marks-light", Theme::LIGHT);
    sheet.compare("marks-dark", Theme::DARK);
}

#[test]
fn each_mark_shows_in_its_own_way_on_each_kind_of_piece() {
    for thing in one_of_each_kind() {
        let is_chessman = matches!(thing, Thing::Chessman(..));
        let marks = MARKS.into_iter().filter(|&mark| !is_chessman || mark != Mark::Clickable);
        let pictures: Vec<_> =
            marks.map(Some).chain([None]).map(|m| primitives(&thing, m)).collect();
        assert_all_differ(&pictures, thing);
    }
}

#[test]
fn colours_differ_by_more_than_hue() {
    let grey = Theme::new(|_| philos_scene::Color::hex(0x808080));
    for kind in [Thing::Emblem, Thing::Token, Thing::Man, Thing::King] {
        let hued =
            colored(kind).take(8).map(|thing| Item::new(thing, Rect::new(0.0, 0.0, 60.0, 60.0)));
        let pictures: Vec<_> = hued.map(|item| grey.draw_item(&item).primitives).collect();
        assert_all_differ(&pictures, kind(PlayerColor::Red));
    }
}
