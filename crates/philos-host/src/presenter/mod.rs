//! A session on one screen, at a pace that people can follow.

mod drag;
mod session;

use alloc::vec::Vec;
use core::time::Duration;

use philos_bots::Kind;
use philos_core::{Player, Viewer, table::Cursor};
use philos_scene::{
    Action, Animation, Click, Happening, Label, Layout, Mark, Message, Motion, Paint, PlayerColor,
    Scene, Shape, Thing, condense, message,
};

use self::drag::Drag;
pub use self::session::Presentable;
use crate::Waiting;

/// How long the table rests after a roll or a move, before a bot or the dealer goes on.
const REST: Duration = Duration::from_millis(350);

/// How long the end of a round is shown when no person is there to go on.
const READING: Duration = Duration::from_secs(4);

/// How often a frame is wanted while something moves, and while only a clock does.
const FRAME: Duration = Duration::from_millis(16);
const TICK: Duration = Duration::from_millis(100);

/// A hint has at most so many arrows for one piece.
const MAX_LEGS: usize = 3;

/// The log keeps at least so many lines.
const LOGGED: usize = 200;

/// The target that a person clicks when the screen has been handed to them.
const HANDOVER: &str = "handover";

/// Shows a session on one screen, which the people in its seats share. It is all of a graphical
/// game but the window: it animates each event, paces the bots, keeps a log, and hides the hands
/// while the screen is passed on.
///
/// In each frame, call [`work`](Self::work) for as long as there is time, and draw the
/// [`frame`](Self::frame). Give it each [`click`](Self::click) and [`drag`](Self::drag). The session
/// should have the dealer `OnRequest`, and pause after each round and await replies.
///
/// ```
/// use core::time::Duration;
/// use philos::{Player, Table, chess::Chess, scene::Layout};
/// use philos_host::{Presenter, Session};
///
/// let mut session = Session::new(Table::<Chess>::new(Default::default(), 7)?);
/// session.set_seats(&["human".parse()?, "beginner".parse()?])?;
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
    /// The latest time that it was told, and how much of all time the clock has been spared.
    ticked: Duration,
    spared: Duration,
    log: Vec<Happening>,
    notice: Option<Message>,
    /// What the latest hint moves. It is shown for as long as the notice is that hint.
    hinted: Vec<Motion>,
    drag: Option<Drag>,
    speed: f32,
    is_animated: bool,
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
            ticked: Duration::ZERO,
            spared: Duration::ZERO,
            log: Vec::new(),
            notice: None,
            hinted: Vec::new(),
            drag: None,
            speed: 1.0,
            is_animated: true,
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

    /// Makes the animations and the rests so many times as fast, from 0.1 to 1,000. The clock keeps
    /// its time.
    pub fn set_speed(&mut self, speed: f32) {
        self.speed = if speed.is_nan() { 1.0 } else { speed.clamp(0.1, 1000.0) };
    }

    /// Whether pieces are seen to move. If not, each event is shown at once, and the table still rests
    /// after it.
    pub fn set_animated(&mut self, is_animated: bool) {
        self.is_animated = is_animated;
    }

    /// How long after `now` it next has [`work`](Self::work) or another [`frame`](Self::frame). With
    /// `None`, a front end may sleep until a click.
    pub fn until_due(&self, session: &dyn Presentable, now: Duration) -> Option<Duration> {
        self.until_own_work(session, now)
            .into_iter()
            .chain(session.clock_runs().then_some(TICK))
            .min()
    }

    /// Whether the game goes on without a click: something moves, or a bot or the dealer is to act.
    pub fn is_busy(&self, session: &dyn Presentable, now: Duration) -> bool {
        self.until_own_work(session, now).is_some()
    }

    fn until_own_work(&self, session: &dyn Presentable, now: Duration) -> Option<Duration> {
        let rest = self.ready.saturating_sub(now);
        match session.waiting() {
            _ if session.cursor() != self.cursor => Some(Duration::ZERO),
            _ if self.elapsed(now) < self.animation.duration() => Some(FRAME),
            _ if !rest.is_zero() => Some(rest),
            Waiting::Step => Some(Duration::ZERO),
            Waiting::NextRound if session.humans().is_empty() => Some(TICK),
            _ => self.wanted(session).map(|_| Duration::ZERO),
        }
    }

    /// Tells the session's clock the time. That stands still during an animation, the rest after it and
    /// a handover. [`work`](Self::work) calls this, and a front end that has slept calls it before a click.
    pub fn tick(&mut self, session: &mut dyn Presentable, now: Duration) {
        let now = now.max(self.ticked);
        let resumed =
            if self.handover.is_some() { now } else { self.ready.clamp(self.ticked, now) };
        self.spared += resumed - self.ticked;
        self.ticked = now;
        session.tick(now - self.spared);
    }

    /// Lets the clock, the dealer and the bots do up to so much `work`, and says whether they have
    /// more to do in this frame. `now` is the time from any fixed moment.
    pub fn work(&mut self, session: &mut dyn Presentable, now: Duration, work: u32) -> bool {
        self.tick(session, now);
        if session.cursor() != self.cursor || now < self.ready {
            return false;
        }
        match session.waiting() {
            Waiting::Step => match session.step(work) {
                Ok(()) => return session.cursor() == self.cursor,
                Err(why) => self.notice = Some(why),
            },
            Waiting::NextRound
                if session.humans().is_empty()
                    && now >= self.ready + READING.div_f32(self.speed) =>
            {
                session.next_round()
            }
            _ => self.seat_whoever_is_wanted(session),
        }
        false
    }

    /// What the screen shows at the time `now`.
    pub fn frame(&mut self, session: &mut dyn Presentable, now: Duration, layout: Layout) -> Scene {
        // Where nothing is hidden, the next person need not wait for the animation.
        let is_open = |seat: &Player| !session.has_secrets(*seat);
        if self.seat().as_ref().is_some_and(is_open) {
            self.viewer = self.wanted(session).filter(is_open).map_or(self.viewer, Viewer::from);
        }
        let mut context = session.context(layout);
        context.side = self.side;
        let mut scene = session.scene(self.viewer, &context);
        if session.cursor() != self.cursor {
            self.catch_up(session, &scene, now);
        }
        self.shown = Some(scene.clone());
        self.animation.apply(&mut scene, self.elapsed(now));
        if self.notice.as_ref().and_then(Message::key) == Some("hint") {
            self.hinted.iter().for_each(|motion| point_out(&mut scene, motion));
        }
        self.carry(&mut scene);
        if let Some(next) = self.handover {
            ask_to_look_away(&mut scene, next);
        }
        scene
    }

    /// Takes a `click` on the last frame.
    pub fn click(&mut self, session: &mut dyn Presentable, click: Click) {
        (self.notice, self.drag) = (None, None);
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

    /// Has the [`notice`](Self::notice) tell what a bot of that `kind` would do for the viewer, and the
    /// frames show it with arrows.
    pub fn hint(&mut self, session: &mut dyn Presentable, kind: impl Into<Kind>) {
        let none = (message!("no-hint"), Vec::new());
        let (notice, motions) = self.seat().map_or(none, |seat| session.hint(seat, kind.into()));
        (self.notice, self.hinted) = (Some(notice), motions);
    }

    fn seat(&self) -> Option<Player> {
        if let Viewer::Player(seat) = self.viewer { Some(seat) } else { None }
    }

    /// How far the animation has come.
    fn elapsed(&self, now: Duration) -> Duration {
        now.saturating_sub(self.began).min(Duration::from_secs(3600)).mul_f32(self.speed)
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
        let before =
            self.shown.take().filter(|before| before.bounds == scene.bounds && self.is_animated);
        self.animation =
            before.map(|before| Animation::new(&before, scene, &news)).unwrap_or_default();
        let goes_straight_on =
            |last: &Happening| matches!(last.action, Action::Dealt | Action::Drew);
        let rest = if news.last().is_some_and(goes_straight_on) { Duration::ZERO } else { REST };
        self.ready = now + (self.animation.duration() + rest).div_f32(self.speed);
        (self.began, self.drag) = (now, None);
        self.write_log(session, self.cursor);
        (self.cursor, self.notice) = (session.cursor(), None);
    }

    /// The person who is to have the screen next, if that is another than has it.
    fn wanted(&self, session: &dyn Presentable) -> Option<Player> {
        let seat = match session.waiting() {
            Waiting::Move(seat) | Waiting::Roll(seat) | Waiting::Reply(seat) => seat,
            // Any person may begin the next round.
            Waiting::NextRound => {
                self.seat().or(self.handover).or(session.humans().first().copied())?
            }
            _ => return None,
        };
        (self.seat().or(self.handover) != Some(seat) && session.humans().contains(&seat))
            .then_some(seat)
    }

    fn seat_whoever_is_wanted(&mut self, session: &dyn Presentable) {
        if let Some(seat) = self.wanted(session) {
            self.handover = session.has_secrets(seat).then_some(seat);
            self.side = self.handover.or(self.side);
            self.viewer = if self.handover.is_some() { Viewer::Public } else { seat.into() };
            // A hint, and a card in the air, were for other eyes.
            (self.notice, self.animation) = (None, Animation::default());
        } else if matches!(session.waiting(), Waiting::Step | Waiting::Deal | Waiting::Over) {
            self.handover = None;
        }
    }
}

/// Draws an arrow for each leg of `motion`. If the scene has only one of its places, that gets a ring.
fn point_out(scene: &mut Scene, motion: &Motion) {
    let stops = motion.from.iter().chain(&motion.via).chain(&motion.to);
    let mut stops: Vec<_> = stops.copied().filter(|&id| scene.locate(id).is_some()).collect();
    // A long way round a track reads better as one arrow.
    if let [first, .., last] = stops[..]
        && stops.len() > MAX_LEGS + 1
    {
        stops = [first, last].into();
    } else if let [only] = stops[..] {
        stops.push(only);
    }
    for leg in stops.windows(2) {
        // Both places have been found.
        let _ = scene.arrow(leg[0], leg[1], PlayerColor::Orange);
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
