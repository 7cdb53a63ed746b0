//! What does not allocate, and what allocates little.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
    fmt::{self, Write},
    hint::black_box,
};

use philos::{
    Builtin, Event, Record, Rng, Table, Viewer, Visitor,
    chess::{Chess, Position},
    explore,
    table::Dealer,
};

thread_local! {
    /// The bytes that this thread has asked for.
    static ASKED: Cell<usize> = const { Cell::new(0) };
}

struct Counting;

// SAFETY: every call goes on to the system's allocator unchanged. The counter has a constant
// initialiser and no destructor, so using it does not allocate.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        ASKED.set(ASKED.get() + layout.size());
        // SAFETY: the caller's promises are those that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, pointer: *mut u8, layout: Layout) {
        // SAFETY: as above; the pointer came from `System`.
        unsafe { System.dealloc(pointer, layout) }
    }
}

#[global_allocator]
static ALLOCATOR: Counting = Counting;

fn bytes_asked<T>(work: impl FnOnce() -> T) -> usize {
    let before = ASKED.get();
    black_box(work());
    ASKED.get() - before
}

struct Nowhere;

impl Write for Nowhere {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        black_box(text);
        Ok(())
    }
}

struct RandomPlay;

impl Visitor for RandomPlay {
    type Output = usize;

    fn visit<G: Builtin>(self) -> usize {
        let (start, mut rng) = (G::new(G::Rules::default()).unwrap(), Rng::new(1));
        let (mut game, mut asked) = (start.clone(), 0);
        for _ in 0..5000 {
            let mut event = None;
            let listing = bytes_asked(|| event = explore::random_event(&game, &mut rng));
            // Backgammon's list spills on to the heap when a roll has very many plays.
            asked += if G::NAME == "backgammon" && game.moves().len() > 32 { 0 } else { listing };
            asked += bytes_asked(|| {
                write!(Nowhere, "{}", game.view(Viewer::Public)).unwrap();
                if let Some(Event::Move(mv)) = event {
                    write!(Nowhere, "{mv} {}", game.notate(mv)).unwrap();
                }
                game = event.map_or_else(|| start.clone(), |event| game.apply(event).unwrap());
            });
        }
        asked
    }
}

#[test]
fn the_allocator_counts() {
    assert_eq!(bytes_asked(|| vec![1u8; 100]), 100);
}

#[test]
fn listing_checking_making_and_drawing_moves_do_not_allocate() {
    for name in philos::GAMES {
        assert_eq!(philos::with_game(name, RandomPlay), Ok(0), "{name}");
    }
}

#[test]
fn the_steps_of_a_batch_do_not_allocate() {
    for name in
        philos::GAMES.iter().copied().chain(philos::presets::all().map(|preset| preset.name))
    {
        let settings = philos::env::Settings::default().with_step_limit(400);
        let mut batch = philos::env::batch(name, "", 4, 7, settings).unwrap();
        let (mut arrays, mut actions) = (batch.arrays(), [0; 4]);
        let asked = bytes_asked(|| {
            for _ in 0..500 {
                batch.sample(&mut actions).unwrap();
                batch.step(&actions, arrays.buffers()).unwrap();
            }
        });
        assert_eq!(asked, 0, "{name}");
    }
}

#[test]
fn chess_text_is_read_and_written_without_allocating() {
    let asked = bytes_asked(|| {
        let position: Position = "[FEN \"r3k2r/8/8/8/8/8/8/R3K2R_w_KQkq\"]".parse().unwrap();
        let mv = position.parse_move("1. ♖×a8+!").unwrap();
        write!(
            Nowhere,
            "{position} {} {}",
            position.san(mv),
            position.parse_move("Ra9").unwrap_err()
        )
    });
    assert_eq!(asked, 0);
}

#[test]
fn a_table_of_a_million_events_keeps_no_state_for_each() {
    let text = format!(
        "philos 1\ngame chess\nrules auto-draws=off\n{}",
        "Nf3\nNf6\nNg1\nNg8\n".repeat(250_000)
    );
    let record: Record = text.parse().unwrap();
    let asked = bytes_asked(|| {
        assert_eq!(
            Table::<Chess>::load(&record, Dealer::Manual).unwrap().cursor().events(),
            1_000_000
        )
    });
    assert!(asked < 1_000_000 * size_of::<Chess>() / 10, "{asked} bytes");
}
