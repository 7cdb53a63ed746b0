//! The games with hidden hands.

use std::fmt::Display;

use philos::{
    Event, Player, Secret,
    cards::{Card, Dealt},
    dominoes::{self, Dominoes},
    maumau::{self, MauMau},
    poker::{self, Poker},
    rummy::{self, Rummy},
};

use super::{Guide, Manner};
use crate::play::news::{Item, Place};

const CARDS: Guide = Guide { hidden: Some("card"), ..Guide::OPEN };

fn to_hand(player: Player, what: Secret<impl Display>) -> Item {
    Item::Deal(Place::Hand(player), what.0.map(|known| known.to_string()))
}

fn face_up(place: &'static str, card: Card) -> Item {
    Item::Deal(Place::Table(place), Some(card.to_string()))
}

fn dealt(seen: Event<impl Display, Dealt<Secret<Card>>, impl Display>) -> Vec<Item> {
    vec![match seen {
        Event::Chance(Dealt::To(player, card)) => to_hand(player, card),
        Event::Chance(Dealt::Up(card)) => face_up("the pile", card),
        other => Item::Note(other.to_string()),
    }]
}

impl Manner for Dominoes {
    const GUIDE: Guide = Guide {
        about: "Add tiles to the line, like number to like, and be the first to have none left. \
                Each row shows a player's total and tiles.",
        moves: &[
            ("6-2", "lay that tile, if it has only one place"),
            ("left 6-2, right 6-2", "lay it at that end"),
            ("lead 6-2", "begin the line"),
            ("draw, pass", "when no tile fits"),
        ],
        hidden: Some("tile"),
        ..Guide::OPEN
    };

    fn tell(&self, seen: Self::Seen) -> Vec<Item> {
        vec![match seen {
            Event::Chance(dominoes::Chance::Deal(player, tile)) => to_hand(player, tile),
            Event::Chance(dominoes::Chance::Lot(player, tile)) => {
                Item::Act(player, format!("draws {tile} for the start"))
            }
            other => Item::Note(other.to_string()),
        }]
    }
}

impl Manner for MauMau {
    const GUIDE: Guide = Guide {
        about: "Follow the top card's suit or rank, and be the first to have no cards. A seven \
                makes the next player draw, and an eight miss a turn; jacks are special. Each row \
                shows a player's total and cards.",
        moves: &[
            ("Kh, play Kh", "lay the king of hearts"),
            ("Kh makao", "lay it with the call, which goes with the last card"),
            ("Jh wish s", "lay a jack and ask for spades, with jack=wish"),
            ("draw", "take a card, or a seven's penalty"),
            ("pass", "lay nothing, after drawing or after an eight"),
        ],
        ..CARDS
    };

    fn remark(&self, mv: maumau::Move) -> Option<String> {
        let effect = self.effect(mv).ok()?;
        (effect.draws > 1).then(|| format!("{} cards", effect.draws))
    }

    fn tell(&self, seen: Self::Seen) -> Vec<Item> {
        dealt(seen)
    }
}

impl Manner for Rummy {
    const GUIDE: Guide = Guide {
        about: "Get rid of your cards in melds: three or more of one rank, or in a run of one suit. \
                In a turn you draw, put down what you like, and discard. Each row shows a player's \
                total and cards.",
        moves: &[
            ("stock, draw", "draw a face-down card"),
            ("take", "or take the top discard"),
            ("meld 7s 8s 9s", "put down a meld; the cards alone will do"),
            ("layoff Ts 0", "add a card to meld 0 on the table"),
            ("discard Kd", "end your turn; the card alone will do"),
        ],
        ..CARDS
    };

    fn remark(&self, mv: rummy::Move) -> Option<String> {
        self.effect(mv).ok()?.takes.map(|card| card.to_string())
    }

    fn tell(&self, seen: Self::Seen) -> Vec<Item> {
        dealt(seen)
    }
}

impl Manner for Poker {
    const GUIDE: Guide = Guide {
        about: "Win chips with the best hand, or by making the others fold. Each row shows a \
                player's chips and cards, and D is the dealer. Any legal amount may be bet, not \
                only those that are listed.",
        moves: &[
            ("check, call, fold", "stay in for nothing, match the bet, or give up"),
            ("bet 10", "open the betting"),
            ("raise 30", "raise to 30 in all for this betting round"),
            ("all-in", "put in all your chips"),
            ("stand", "in the exchange of draw poker, keep your cards"),
            ("discard 2c 7d", "or change these; `discard 2c open` gets one face up"),
            ("swap 2c for Ks", "or trade with the face-up cards, with exchange=open"),
        ],
        ..CARDS
    };

    fn remark(&self, mv: poker::Move) -> Option<String> {
        self.effect(mv).ok()?.all_in.then(|| "all-in".into())
    }

    fn tell(&self, seen: Self::Seen) -> Vec<Item> {
        vec![match seen {
            Event::Chance(poker::Chance::Down(player, card)) => to_hand(player, card),
            Event::Chance(poker::Chance::Up(player, card)) => to_hand(player, Secret(Some(card))),
            Event::Chance(poker::Chance::Board(card)) => face_up("the board", card),
            other => Item::Note(other.to_string()),
        }]
    }
}
