//! A scene in words, for those who cannot see it.

use alloc::{format, string::String, vec::Vec};

use philos_core::Player;

use crate::{
    Arg, Catalogue, Chessman, Id, Item, Mark, Message, PlayerColor, Rect, Scene, Thing, message,
};

/// One line of a description.
enum Line {
    /// Labels that belong together, such as those of a name plate.
    Labels(Vec<String>),
    /// A place such as a hand, and how many of each thing are there.
    Place(String, Vec<(String, usize)>),
    /// A kind of piece, and the squares where such pieces stand.
    Pieces(String, Vec<Id>),
}

impl Catalogue {
    /// What a `scene` of the `game` with that name shows, as lines for a screen reader: each name plate, each hand or pile with
    /// what is in it, and each kind of piece with its squares. The targets have labels of their own.
    ///
    /// The place `yard1.3` is called by the message `GAME-place-yard`, with the `player` 1 and `at` 3.
    /// Hands, dice, the stock and the pile have shared messages. The [`Figure`](Thing::Figure) `rock` is
    /// called by `GAME-figure-rock`. What has no message goes by its id.
    pub fn describe(&self, game: &str, scene: &Scene) -> Vec<String> {
        // A name plate begins with its emblem, and a row of a score sheet with its first cell.
        let (mut lines, mut row) = (Vec::new(), None::<Rect>);
        for item in &scene.items {
            let Thing::Label(label) = &item.thing else {
                if matches!(item.thing, Thing::Emblem(_)) {
                    lines.push(Line::Labels(Vec::new()));
                    row = Some(item.rect.inset(-item.rect.height / 2.0));
                } else if self.add_piece(game, item, scene, &mut lines) {
                    row = None;
                }
                continue;
            };
            let (text, middle) = (self.text(&label.text, &scene.names), item.rect.center().y);
            let is_in_row = row.is_some_and(|row| (row.y..=row.bottom()).contains(&middle));
            match lines.last_mut() {
                Some(Line::Labels(texts)) if is_in_row => texts.push(text),
                // A tall stack is drawn short, with its count upon it.
                Some(Line::Place(_, things)) if label.text.key().is_none() => {
                    if let ([(_, count @ 2..)], Ok(all)) = (&mut things[..], text.parse()) {
                        *count = all;
                    }
                }
                // The letters and numbers round a board come before all else.
                None if label.text.key().is_none() => {}
                _ => {
                    lines.push(Line::Labels([text].into()));
                    row = Some(item.rect);
                }
            }
        }
        lines.iter().map(|line| self.write_line(line)).filter(|line| !line.is_empty()).collect()
    }

    fn add_piece(&self, game: &str, item: &Item, scene: &Scene, lines: &mut Vec<Line>) -> bool {
        let (Some(id), Some(thing)) = (item.id, self.thing(game, item)) else { return false };
        let (thing, place) = (self.text(&thing, &[]), self.place(game, id, scene));
        for line in lines.iter_mut().rev() {
            match line {
                Line::Place(name, things) if Some(&*name) == place.as_ref() => {
                    match things.last_mut().filter(|last| last.0 == thing) {
                        Some(last) => last.1 += 1,
                        None => things.push((thing, 1)),
                    }
                    return true;
                }
                Line::Pieces(name, squares) if place.is_none() && *name == thing => {
                    squares.push(id);
                    return true;
                }
                _ => {}
            }
        }
        lines.push(match place {
            Some(place) => Line::Place(place, [(thing, 1)].into()),
            None => Line::Pieces(thing, [id].into()),
        });
        true
    }

    fn place(&self, game: &str, id: Id, scene: &Scene) -> Option<String> {
        let mut parts = id.as_str().split('.');
        let first = parts.next()?;
        let kind = first.trim_end_matches(|c: char| c.is_ascii_digit());
        let owner = first[kind.len()..].parse().ok().map(Player);
        let keys = [format!("{game}-place-{kind}"), format!("place-{kind}")];
        let message = Message::new(keys.into_iter().find(|key| self.has(key))?)
            .with("owned", owner.is_some());
        let message = message.with("at", Arg::text(parts.next().unwrap_or_default()));
        Some(self.text(&message.with("player", owner.unwrap_or(Player(0))), &scene.names))
    }

    fn thing(&self, game: &str, item: &Item) -> Option<Message> {
        let thing = match item.thing {
            Thing::Card(card) => match card.rank().zip(card.suit()) {
                Some((rank, suit)) => message!("thing-card", rank, suit),
                None => message!("joker"),
            },
            Thing::CardBack => message!("thing-card-back"),
            Thing::Tile(left, right) => Message::plain(format_args!("{left}-{right}")),
            Thing::TileBack => message!("thing-tile-back"),
            Thing::Die(die) => Message::plain(die.pips()),
            Thing::Cube(value) => Message::plain(value),
            Thing::Chips(chips) => message!("thing-chips", chips),
            Thing::Suit(suit) => message!("suit", suit = suit.name()),
            Thing::Chessman(color, kind) => piece(color, chessman(kind)),
            Thing::Man(color) => piece(color, "man"),
            Thing::King(color) => piece(color, "crowned"),
            Thing::Token(color) => piece(color, "token"),
            Thing::Figure(name, _) => {
                let key = format!("{game}-figure-{name}");
                if self.has(&key) { Message::new(key) } else { Message::plain(name) }
            }
            _ => return None,
        };
        let is_selected = item.marks.contains(Mark::Selected);
        Some(if is_selected { message!("thing-selected", thing) } else { thing })
    }

    fn write_line(&self, line: &Line) -> String {
        let counted = |(thing, count): &(String, usize)| match count {
            1 => thing.clone(),
            _ => format!("{count} × {thing}"),
        };
        match line {
            Line::Labels(texts) => texts.join(", "),
            Line::Place(place, things) => {
                format!("{place}: {}", things.iter().map(counted).collect::<Vec<_>>().join(", "))
            }
            Line::Pieces(piece, squares) => {
                format!("{piece}: {}", philos_core::text::join(squares, ", "))
            }
        }
    }
}

fn piece(color: PlayerColor, kind: &'static str) -> Message {
    message!("thing-piece", colour = format!("{color:?}").to_lowercase(), kind)
}

const fn chessman(kind: Chessman) -> &'static str {
    match kind {
        Chessman::Pawn => "pawn",
        Chessman::Knight => "knight",
        Chessman::Bishop => "bishop",
        Chessman::Rook => "rook",
        Chessman::Queen => "queen",
        Chessman::King => "king",
    }
}
