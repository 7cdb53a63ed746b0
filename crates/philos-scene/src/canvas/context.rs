use alloc::{string::String, vec::Vec};
use core::time::Duration;

use philos_core::Player;

philos_core::choices! {
    /// The shape of the screen.
    pub enum Layout {
        /// 1,280 by 800, for a desktop.
        Wide = "wide",
        /// 720 by 1,280, for a phone.
        Tall = "tall",
    }
}

#[allow(clippy::derivable_impls, reason = "the macro writes the enum")]
impl Default for Layout {
    fn default() -> Self {
        Self::Wide
    }
}

impl Layout {
    /// The layout that suits a window of this `width` and `height`.
    pub fn fitting(width: f32, height: f32) -> Self {
        if width >= height { Self::Wide } else { Self::Tall }
    }

    /// The width and the height of its scenes.
    pub const fn size(self) -> (f32, f32) {
        self.pick((1280.0, 800.0), (720.0, 1280.0))
    }

    /// `wide` in the wide layout, and else `tall`.
    pub const fn pick<T: Copy>(self, wide: T, tall: T) -> T {
        if matches!(self, Self::Wide) { wide } else { tall }
    }
}

/// What a scene shows besides the game. A `Session` fills it in.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
#[non_exhaustive]
pub struct Context {
    /// The shape of the screen.
    pub layout: Layout,
    /// The players' own names. One who has none is called by their side or their number.
    pub names: Vec<Option<String>>,
    /// The time that each player has left, if there is a clock.
    pub clocks: Vec<Duration>,
    /// The player whose dice wait for their click.
    pub roller: Option<Player>,
    /// The player whose reply play waits for.
    pub replier: Option<Player>,
    /// Whether a round has ended, and the next waits for a click.
    pub paused: bool,
    /// Whether the scene is only to be looked at, and so has no targets and no buttons.
    pub still: bool,
    /// The player who sits at the bottom, if that is not the viewer or player 0.
    pub side: Option<Player>,
}
