//! High Card on a screen: a card is clicked, and then the table.

use philos_core::{Event, Game, cards::Card};
use philos_scene::{
    Action, Canvas, Change, Click, Happening, Id, Message, Motion, Screen, fan, message,
};

use crate::high_card::{ACE, Fault, HighCard, View};

impl Screen for HighCard {
    type Input = Option<Card>;

    fn draw(&self, _: &View, chosen: &Option<Card>, canvas: &mut Canvas<'_>) {
        let (table, hand) = canvas.stage().inset(20.0).split_top(300.0);
        let (cards, label) = (if canvas.can_move() { self.moves() } else { Vec::new() }, || {
            match self.has(Fault::LacksSentence) {
                true => message!("highcard-lay"),
                false => Message::from("lay"),
            }
        });
        canvas.place("table", table);
        let hand = fan(
            hand,
            cards.len(),
            (100.0, 140.0),
            if self.has(Fault::CoversTarget) { -100.0 } else { 10.0 },
        );
        for (&card, rect) in cards
            .iter()
            .zip(hand)
            .skip(usize::from(self.has(Fault::HidesTarget) && cards.len() > 1))
        {
            canvas.put(card, rect);
            if chosen.is_none() {
                canvas.target(Id::new(card), rect, label());
            }
        }
        if chosen.is_some() && !self.has(Fault::DeadEnd) {
            canvas.target("table", table, label());
        }
    }

    fn on_click(
        &self,
        _: &View,
        chosen: &mut Option<Card>,
        click: Click,
    ) -> Result<Option<Card>, Message> {
        if click.id == "table" && chosen.is_some() {
            return Ok(chosen.map(|card| if self.has(Fault::ClicksStranger) { ACE } else { card }));
        }
        *chosen = Some(click.id.after("").ok_or(message!("refused-no-target"))?);
        Ok(None)
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        if let Event::Move(card) = *change.seen {
            let to = if change.after.rules.fault == Fault::FliesNowhere { "moon" } else { "table" };
            happenings.push(
                Happening::new(change.player(), Action::Laid, "laid".into())
                    .moving(Motion::appear(card, to)),
            );
        }
    }
}
