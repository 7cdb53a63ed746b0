use philos::{Event, EventOf, Player, Rng, Turn, Viewer, explore};
use philos_subjects::{Subject, for_each_game};

use crate::{
    checks::told,
    edit::edit,
    input::{self, line, number},
};

const MAX_EVENTS: usize = 500;
const MAX_EDITS: usize = 4;

/// A game's number, a line of options, and then steps. The laws are checked along the events that
/// follow the last edit that the game accepts.
///
/// | first byte | step |
/// |---|---|
/// | up to 191 | the move with that number; or an outcome of chance, from eight more bytes |
/// | 192 to 207 | 4 to 64 events at random |
/// | 208 to 223 | a declaration of the player with that number, or of the host, from one more byte |
/// | 224 to 239 | the event on the rest of the line, legal or not |
/// | from 240 | a view is edited, and the game goes on from the state that is imagined from it |
pub fn laws(input: &[u8]) {
    input::dispatch(&for_each_game!(steps), input);
}

struct Script<G: Subject> {
    start: G,
    events: Vec<EventOf<G>>,
    game: G,
    rng: Rng,
}

fn steps<G: Subject>(input: &[u8]) {
    let (rules, mut input) = input::rules(input);
    let (game, input) = (G::new(rules).unwrap(), &mut input);
    let mut script = Script { start: game.clone(), events: Vec::new(), game, rng: Rng::new(0) };
    let mut edits = 0;
    while !input.is_empty() && script.events.len() < MAX_EVENTS && edits < MAX_EDITS {
        match number(input, 1) as u8 {
            choice @ ..192 => script.offer(script.listed(choice, input)),
            step @ 192..208 => (0..4 * (step - 191)).for_each(|_| {
                let event = explore::random_event(&script.game, &mut script.rng);
                script.offer(event);
            }),
            step @ 208..224 => script.offer(script.declaration(step - 208, input)),
            224..240 => script.offer(line(input).parse().ok()),
            step => {
                edits += 1;
                script.edit(step - 240, input);
            }
        }
    }
    let laws = G::laws().close_events(1).seed(script.rng.next_u64() ^ script.events.len() as u64);
    if let Err(failure) = laws.try_along(&script.start, &script.events) {
        panic!("{failure}");
    }
}

impl<G: Subject> Script<G> {
    fn offer(&mut self, event: Option<EventOf<G>>) {
        self.events.extend(event);
        if let Some(event) = event.filter(|&event| told(self.game.check(event)).is_some()) {
            self.game.advance(event);
        }
    }

    fn listed(&self, choice: u8, input: &mut &[u8]) -> Option<EventOf<G>> {
        match self.game.turn() {
            Turn::Chance { outcomes } => {
                self.game.chance(number(input, 8) % outcomes).map(Event::Chance)
            }
            _ => nth(&self.game.moves(), choice.into()).map(Event::Move),
        }
    }

    /// A player, or `None` for a `number` past the last.
    fn player(&self, number: u8) -> Option<Player> {
        Player::all(self.game.players()).nth((number % (self.game.players() + 1)).into())
    }

    fn declaration(&self, by: u8, input: &mut &[u8]) -> Option<EventOf<G>> {
        let open: Vec<_> = self.game.declarations(self.player(by)).collect();
        nth(&open, number(input, 1) as usize).map(Event::Declaration)
    }

    fn edit(&mut self, whose: u8, input: &mut &[u8]) {
        let viewer = match whose {
            ..5 => Viewer::All,
            _ => self.player(whose).map_or(Viewer::Public, Viewer::Player),
        };
        let mut json = serde_json::to_value(self.game.view(viewer)).unwrap();
        (0..=number(input, 1) % 4).for_each(|_| edit(&mut json, input));
        let Some(view) = told(serde_json::from_value::<G::View>(json)) else { return };
        assert!(!view.to_string().is_empty());
        if let Some(game) = told(G::imagine(&view, &mut self.rng)) {
            (self.start, self.game) = (game.clone(), game);
            self.events.clear();
        }
    }
}

fn nth<T: Copy>(items: &[T], choice: usize) -> Option<T> {
    choice.checked_rem(items.len()).map(|index| items[index])
}
