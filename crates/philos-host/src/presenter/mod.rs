//! A session on one screen, at a pace that people can follow.

mod session;

use alloc::vec::Vec;
use core::time::Duration;

use philos_bots::Kind;
use philos_core::{Player, Viewer, table::Cursor};
use philos_scene::{
    Action, Animation, Click, Happening, Label, Layout, Mark, Message, Paint, Scene, Shape, Thing,
    condense, message,
};

pub use self::session::Presentable;
use crate::Waiting;

/// How long the table rests after a roll or a move, before a bot or the dealer goes on.
const REST: Duration = Duration::from_millis(350);

/// How long the end of a round is shown when no person is there to go on.
const READING: Duration = Duration::from_secs(4);

/// The log keeps at least so many lines.
const LOGGED: usize = 200;

/// The target that a person clicks when the screen has been handed to them.
const HANDOVER: &str = "handover";

/// Shows a session on one screen, which the people in its seats share. It is all of a graphical
/// game but the window: it animates each event, paces the bots, keeps a log, and hides the hands
/// while the screen is passed on.
///
/// In each frame, call [`work`](Self::work) for as long as there is time, and draw the
/// [`frame`](Self::frame). Give it each [`click`](Self::click). The session should have the dealer
/// `OnRequest`, and pause after each round and await replies.
///
/// ```
/// use core::time::Duration;
/// use philos::{Player, Table, chess::Chess, scene::Layout};
/// use philos_host::{Presenter, Session};
///
/// let mut session = Session::new(Table::<Chess>::new(Default::default(), 7)?);
/// session.set_occupants(&["human".parse()?, "beginner".parse()?])?;
/// let mut presenter = Presenter::new(&session);
/// presenter.click(&mut session, "e2".into());
/// presenter.click(&mut session, "e4".into());
/// for frame in 0..120 {
///     let now = Duration::from_millis(frame * 16);
///     while presenter.work(&mut session, now, 200) {}
///     let scene = presenter.frame(&mut session, now, Layout::Wide);
/// }
/// assert_eq!(session.game().board().move_number(), 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Presenter {
    viewer: Viewer,
    /// The person for whom the screen waits, showing no hand.
    handover: Option<Player>,
    /// Who sits at the bottom. Between people who hide nothing a board stays put, as a real one does.
    side: Option<Player>,
    /// How far the game has been shown, and the scene that showed it last.
    cursor: Cursor,
    shown: Option<Scene>,
    animation: Animation,
    /// When the animation began, and when the table has rested after it.
    began: Duration,
    ready: Duration,
    log: Vec<Happening>,
    notice: Option<Message>,
}

impl Presenter {
    /// Begins to show `session` as it stands.
    pub fn new(session: &dyn Presentable) -> Self {
        let mut presenter = Self {
            viewer: match session.humans()[..] {
                [] => Viewer::All,
                [only] => only.into(),
                _ => Viewer::Public,
            },
            handover: None,
            side: session.humans().first().copied(),
            cursor: session.cursor(),
            shown: None,
            animation: Animation::default(),
            began: Duration::ZERO,
            ready: Duration::ZERO,
            log: Vec::new(),
            notice: None,
        };
        presenter.start_over(session);
        presenter.seat_whoever_is_wanted(session);
        presenter
    }

    /// Whose knowledge is on the screen.
    pub fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// What has happened lately, the newest last. Where several people share the screen, it tells no
    /// one's cards.
    pub fn log(&self) -> &[Happening] {
        &self.log
    }

    /// Why the last click was refused, or the hint that was asked for. It lasts until the next click
    /// or event.
    pub fn notice(&self) -> Option<&Message> {
        self.notice.as_ref()
    }

    /// Lets the clock, the dealer and the bots do up to so much `work`, and says whether they have
    /// more to do in this frame. `now` is the time from any fixed moment.
    pub fn work(&mut self, session: &mut dyn Presentable, now: Duration, work: u32) -> bool {
        session.tick(now);
        if session.cursor() != self.cursor || now < self.ready {
            return false;
        }
        match session.waiting() {
            Waiting::Step => match session.step(work) {
                Ok(()) => return session.cursor() == self.cursor,
                Err(why) => self.notice = Some(why),
            },
            Waiting::NextRound if self.seat().is_none() && now >= self.ready + READING => {
                session.go_on()
            }
            _ => self.seat_whoever_is_wanted(session),
        }
        false
    }

    /// What the screen shows at the time `now`.
    pub fn frame(&mut self, session: &mut dyn Presentable, now: Duration, layout: Layout) -> Scene {
        let mut context = session.context(layout);
        context.side = self.side;
        let mut scene = session.scene(self.viewer, &context);
        if session.cursor() != self.cursor {
            self.catch_up(session, &scene, now);
        }
        self.shown = Some(scene.clone());
        self.animation.apply(&mut scene, now.saturating_sub(self.began));
        if let Some(next) = self.handover {
            ask_to_look_away(&mut scene, next);
        }
        scene
    }

    /// Takes a `click` on the last frame.
    pub fn click(&mut self, session: &mut dyn Presentable, click: Click) {
        self.notice = None;
        match (self.handover, self.seat()) {
            (Some(next), _) if click.id == HANDOVER => {
                (self.viewer, self.handover) = (next.into(), None)
            }
            (Some(_), _) => {}
            (None, Some(seat)) => {
                let was_paused = session.waiting() == Waiting::NextRound;
                self.notice = session.click(seat, click).err();
                // Everyone has been reading the score, and is still looking as the cards are dealt.
                if was_paused && session.waiting() != Waiting::NextRound {
                    self.viewer = self.reader(session);
                }
            }
            (None, None) => self.notice = Some(message!("refused-spectator")),
        }
    }

    /// Takes back the last decision of a person, with all that followed it.
    pub fn undo(&mut self, session: &mut dyn Presentable) {
        self.notice = Some(match session.take_back(&session.humans()) {
            Ok(player) => {
                self.start_over(session);
                self.seat_whoever_is_wanted(session);
                message!("took-back", player)
            }
            Err(why) => why,
        });
    }

    /// Has the [`notice`](Self::notice) tell what a bot of that `kind` would do for the viewer.
    pub fn hint(&mut self, session: &dyn Presentable, kind: impl Into<Kind>) {
        self.notice =
            Some(self.seat().map_or(message!("no-hint"), |seat| session.hint(seat, kind.into())));
    }

    fn seat(&self) -> Option<Player> {
        if let Viewer::Player(seat) = self.viewer { Some(seat) } else { None }
    }

    /// Who the log is for.
    fn reader(&self, session: &dyn Presentable) -> Viewer {
        if session.humans().len() > 1 { Viewer::Public } else { self.viewer }
    }

    fn start_over(&mut self, session: &dyn Presentable) {
        self.log.clear();
        self.write_log(session, Cursor::START);
        (self.cursor, self.shown, self.animation) = (session.cursor(), None, Animation::default());
    }

    fn write_log(&mut self, session: &dyn Presentable, since: Cursor) {
        let news = session.happenings(self.reader(session), since).unwrap_or_default();
        self.log = condense(self.log.drain(..).chain(news));
        if self.log.len() > 2 * LOGGED {
            self.log.drain(..self.log.len() - LOGGED);
        }
    }

    /// Begins the animation of what has happened since the last frame, which ends in `scene`.
    fn catch_up(&mut self, session: &dyn Presentable, scene: &Scene, now: Duration) {
        let Some(news) = session.happenings(self.viewer, self.cursor) else {
            return self.start_over(session);
        };
        let before = self.shown.take().filter(|before| before.bounds == scene.bounds);
        self.animation =
            before.map(|before| Animation::new(&before, scene, &news)).unwrap_or_default();
        let goes_straight_on =
            |last: &Happening| matches!(last.action, Action::Dealt | Action::Drew);
        let rest = if news.last().is_some_and(goes_straight_on) { Duration::ZERO } else { REST };
        (self.began, self.ready) = (now, now + self.animation.duration() + rest);
        self.write_log(session, self.cursor);
        (self.cursor, self.notice) = (session.cursor(), None);
    }

    fn seat_whoever_is_wanted(&mut self, session: &dyn Presentable) {
        match session.waiting() {
            Waiting::Move(seat) | Waiting::Roll(seat) | Waiting::Reply(seat)
                if self.seat().or(self.handover) != Some(seat)
                    && session.humans().contains(&seat) =>
            {
                self.handover = session.has_secrets(seat).then_some(seat);
                self.side = self.handover.or(self.side);
                self.viewer = if self.handover.is_some() { Viewer::Public } else { seat.into() };
                // A hint, and a card in the air, were for other eyes.
                (self.notice, self.animation) = (None, Animation::default());
            }
            Waiting::Move(_) | Waiting::Roll(_) | Waiting::Reply(_) => {}
            _ => self.handover = None,
        }
    }
}

fn ask_to_look_away(scene: &mut Scene, player: Player) {
    let (panel, button) = (scene.bounds.resized(600.0, 260.0), message!("button-handover"));
    let (above, below) = panel.inset(24.0).split_top(130.0);
    let below = below.resized(360.0, 76.0);
    scene.prompt = message!("handover", player);
    scene.targets.clear();
    scene.put(Shape::rect(0.0).fill(Paint::Veil), scene.bounds);
    scene.put(Shape::rect(16.0).fill(Paint::Panel), panel);
    scene.put(Label::new(scene.prompt.clone(), 30.0).bold(), above);
    scene.put(Thing::Button(button.clone()), below).id(HANDOVER).mark(Mark::Selected, true);
    scene.add_target(HANDOVER.into(), below, button);
}
