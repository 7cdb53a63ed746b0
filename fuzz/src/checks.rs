//! The properties that several targets check.

use std::{
    fmt::{Debug, Display},
    str::FromStr,
};

use philos::{Event, EventOf, Game, Player, Rng, Turn, Viewer, explore};

/// How far a state that was loaded is played on.
const FOLLOWED_EVENTS: usize = 10;

/// Drops an error, once it has been put into words.
pub(crate) fn told<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| assert!(!error.to_string().is_empty(), "an error says nothing")).ok()
}

/// Reads `text`. If it is accepted, what it gives must read back from its own text.
pub(crate) fn reads<T>(text: &str) -> Option<T>
where
    T: FromStr<Err: Display> + Display + PartialEq + Debug,
{
    told(text.parse()).inspect(reads_back)
}

pub(crate) fn reads_back<T: FromStr<Err: Display> + Display + PartialEq + Debug>(value: &T) {
    let text = value.to_string();
    let read = text.parse::<T>().map_err(|error| error.to_string());
    assert_eq!(read.as_ref(), Ok(value), "it is written `{text}`");
}

/// An event that is legal in `game` is parsed from each of its texts.
pub(crate) fn is_parsed<G: Game>(game: &G, event: EventOf<G>) {
    assert_eq!(game.parse(&event.to_string()), Ok(event), "in {game:?}");
    if let Event::Move(mv) = event {
        assert_eq!(game.parse(&game.notate(mv).to_string()), Ok(event), "in {game:?}");
    }
}

/// A state that was loaded can be shown, played on, and loaded again.
pub(crate) fn plays_on<G: Game>(loaded: &G) {
    let (mut game, mut rng) = (loaded.clone(), Rng::new(0));
    is_sound(&game, &mut rng);
    for _ in 0..FOLLOWED_EVENTS {
        let Some(event) = explore::random_event(&game, &mut rng) else {
            assert_eq!(game.turn(), Turn::Over, "nothing can happen in {game:?}");
            break;
        };
        is_parsed(&game, event);
        game.advance(event);
    }
    is_sound(&game, &mut rng);
}

fn is_sound<G: Game>(game: &G, rng: &mut Rng) {
    let over = game.turn() == Turn::Over;
    assert_eq!((game.ending().is_some(), game.places().is_some()), (over, over), "in {game:?}");
    assert_eq!(game.scores().len(), usize::from(game.players()));

    let whole = game.view(Viewer::All);
    assert!(!whole.to_string().is_empty());
    assert_eq!(G::imagine(&whole, rng).as_ref(), Ok(game));
    let viewer = Viewer::Player(game.turn().player().unwrap_or(Player(0)));
    let view = game.view(viewer);
    assert_eq!(G::imagine(&view, rng).map(|imagined| imagined.view(viewer)), Ok(view));

    if let Some(text) = position(game) {
        let again = G::from_position(game.rules().clone(), &text).map(|again| position(&again));
        assert_eq!(again, Ok(Some(text)));
    }
}

pub(crate) fn position<G: Game>(game: &G) -> Option<String> {
    game.position().map(|position| position.to_string())
}
