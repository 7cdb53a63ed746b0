//! The races with dice.

use philos::{
    Event, EventOf, Game, Player, Viewer,
    backgammon::{self, Backgammon},
    ludo::{self, Ludo},
    text,
};

use super::{Guide, Manner};
use crate::play::{news::Item, paint};

impl Manner for Backgammon {
    const GUIDE: Guide = Guide {
        about: "Bring your checkers home and bear them off. The points are numbered for whoever is \
                on roll, who moves from 24 down to 1.",
        moves: &[
            ("24/18 13/11", "play the whole roll, from and to for each die"),
            ("24/13, 8/5(2)", "one checker with both dice; two checkers alike"),
            ("bar/22, 6/off", "enter from the bar; bear off"),
            ("pass", "when no die can be played"),
            ("roll, double", "begin your turn, when you may use the cube"),
            ("take, drop, beaver", "answer a double"),
            ("accept, reject", "answer an offer to concede"),
        ],
        ..Guide::OPEN
    };

    fn draw(view: &backgammon::View, _: Player) -> String {
        paint::diagram(view, |_, line| {
            line.contains('|').then(|| {
                paint::cells(line, |_, c| match c {
                    'X' => Some(paint::player(Player(0))),
                    'O' => Some(paint::player(Player(1))),
                    '.' | '|' => Some(paint::FAINT),
                    _ => None,
                })
            })
        })
    }

    fn tell(&self, seen: EventOf<Self>) -> Vec<Item> {
        let Event::Chance(dice) = seen else { return vec![Item::Note(seen.to_string())] };
        let view = self.view(Viewer::Public);
        if view.phase == backgammon::Phase::Opening {
            vec![Item::Note(format!("player 0 rolls {}, and player 1 rolls {}", dice.0, dice.1))]
        } else {
            vec![Item::Act(view.player, format!("rolls {}", dice.roll()))]
        }
    }
}

impl Manner for Ludo {
    const GUIDE: Guide = Guide {
        about: "Race your four tokens clockwise from your start (*), once round and up your garden \
                path (+) into the house (#). On the board a token is its owner's number. In a move \
                it is named by how far it has come, as listed after `out`.",
        moves: &[
            ("enter", "bring a token from the yard to your start, with a six"),
            ("12+5", "move the token that has come 12 squares by 5 more"),
            ("12", "the same, if that token has only one move"),
            ("pass", "when you need not move"),
        ],
        ..Guide::OPEN
    };

    fn draw(view: &ludo::View, _: Player) -> String {
        let rules = &view.rules;
        let owner_of = |row, column| {
            Player::all(rules.players).find(|&owner| {
                let mut cells = (0..).map_while(|progress| rules.cell(owner, progress)).enumerate();
                let is_here =
                    |cell: ludo::Cell| (cell.row.into(), cell.column.into()) == (row, column);
                let is_own =
                    |progress| progress == 0 || progress >= usize::from(rules.board.garden());
                cells.any(|(progress, cell)| is_own(progress) && is_here(cell))
            })
        };
        // A cell is three columns wide.
        paint::diagram(view, |row, line| {
            (row < rules.board.size().into()).then(|| {
                paint::cells(line, |column, c| match c {
                    '*' | '+' => {
                        Some(owner_of(row, column / 3).map_or(paint::FAINT, paint::player))
                    }
                    '.' | 'o' => Some(paint::FAINT),
                    _ => paint::digit(c).map(|style| style.invert()),
                })
            })
        })
    }

    fn remark(&self, mv: ludo::Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        let end = *effect.route.last()?;
        let remarks = [
            effect.bounce.then(|| format!("bounces back to {end}")),
            (end == self.rules().board.house()).then(|| "into the house".into()),
            effect.capture.map(|capture| format!("captures player {}", capture.owner)),
        ];
        let remark = text::join(remarks.iter().flatten(), " and ").to_string();
        Some(remark).filter(|remark| !remark.is_empty())
    }

    fn tell(&self, seen: EventOf<Self>) -> Vec<Item> {
        let Event::Chance(roll) = seen else { return vec![Item::Note(seen.to_string())] };
        let view = self.view(Viewer::Public);
        let why = if matches!(view.phase, ludo::Phase::Opening(_)) { " for the start" } else { "" };
        vec![Item::Act(view.player, format!("rolls {}{why}", roll.dice()))]
    }
}
