//! The game on a screen.

mod line;
mod pinwheel;
mod refusals;
mod report;
mod table;

use alloc::vec::Vec;

use philos_core::{Event, Game, Player, rounds::Ending, tiles::Tile};
use philos_scene::{
    Canvas, Change, Click, Happening, Message, PlayerColor, Screen, Spread, message, shared,
};

use crate::{Arm, Dominoes, End, Illegal, Move, Oriented, View};

const BONEYARD: &str = "boneyard";
const DRAW: &str = "draw";
const PASS: &str = "pass";

/// One of the up to four open ends.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    End(End),
    Arm(Arm),
}

impl Side {
    const CLOCKWISE: [Self; 4] =
        [Self::End(End::Right), Self::Arm(Arm::Down), Self::End(End::Left), Self::Arm(Arm::Up)];

    /// Where `mv` adds a tile, if it does.
    fn of(mv: Move) -> Option<Self> {
        match mv {
            Move::Lay(end, _) => Some(Self::End(end)),
            Move::Branch(arm, _) => Some(Self::Arm(arm)),
            _ => None,
        }
    }

    /// This end's id, and its word in a message.
    fn name(self) -> &'static str {
        match self {
            Self::End(End::Left) => "left",
            Self::End(End::Right) => "right",
            Self::Arm(Arm::Up) => "up",
            Self::Arm(Arm::Down) => "down",
        }
    }

    fn lay(self, laid: Oriented) -> Move {
        match self {
            Self::End(end) => Move::Lay(end, laid),
            Self::Arm(arm) => Move::Branch(arm, laid),
        }
    }
}

impl Screen for Dominoes {
    /// The tile that is chosen, which fits in more than one place.
    type Input = Option<Tile>;

    const CATALOGUES: &[(&str, &str)] =
        &[("en", include_str!("en.ftl")), ("hu", include_str!("hu.ftl"))];

    fn draw(&self, view: &View, &chosen: &Option<Tile>, canvas: &mut Canvas<'_>) {
        table::draw(self, view, chosen, canvas);
    }

    fn on_click(
        &self,
        view: &View,
        chosen: &mut Option<Tile>,
        Click { id, .. }: Click,
    ) -> Result<Option<Move>, Message> {
        let moves = self.moves();
        let places = |tile| moves.iter().copied().filter(move |mv| mv.tile() == Some(tile));
        let side = Side::CLOCKWISE.into_iter().find(|side| id == side.name());
        let mv = match (id.as_str(), side, *chosen) {
            (DRAW | BONEYARD, ..) => Some(Move::Draw),
            (PASS, ..) => Some(Move::Pass),
            (_, Some(side), Some(tile)) => (places(tile).find(|&mv| Side::of(mv) == Some(side)))
                .or(Oriented::new(tile, tile.high()).map(|laid| side.lay(laid))),
            (name, _, None) if side.is_some() || name.starts_with(line::LINE) => {
                return Err(message!("dominoes-refused-choose-first"));
            }
            (name, _, Some(tile)) if name.starts_with(line::LINE) => {
                return Err(message!("dominoes-prompt-end", tile));
            }
            _ => {
                let tile = Spread::clicked(view.player, id)?;
                match places(tile).count() {
                    0 if !view.hands[view.player].known.contains(tile) => {
                        return Err(refusals::message(Illegal::NotHeld(tile)));
                    }
                    0 => return Err(refusals::message(Illegal::FitsNowhere(tile))),
                    1 => places(tile).next(),
                    _ => {
                        *chosen = (*chosen != Some(tile)).then_some(tile);
                        None
                    }
                }
            }
        };
        let checked = |mv| self.check(Event::Move(mv)).map(|()| mv).map_err(refusals::message);
        mv.map(checked).transpose()
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        report::report(change, happenings);
    }

    fn refusal_message(illegal: &Illegal) -> Message {
        refusals::message(*illegal)
    }

    fn ending_message(ending: &Ending) -> Message {
        shared::ending(*ending)
    }

    /// Partners have one colour.
    fn player_color(&self, player: Player) -> PlayerColor {
        PlayerColor::of(Player(self.team(player)))
    }
}
