//! Liar on a screen: a column for each player, and two buttons.

use philos_core::*;
use philos_scene::*;

use crate::liar::{Liar, Move, View};

const ENGLISH: &str = "
liar-title = Liar
liar-ending = The claim is doubted, and the dice are shown.
liar-rolled = A die is rolled in secret.
liar-refused = That cannot be done now.
liar-claim = At least { $claim } pips
liar-raise = Raise
liar-doubt = Doubt
liar-raised = { $player } claims { $claim } pips.
liar-doubted = { $player } doubts it.
";

impl Screen for Liar {
    type Input = ();
    const CATALOGUES: &[(&str, &str)] = &[("en", ENGLISH)];

    fn draw(&self, view: &View, (): &(), canvas: &mut Canvas<'_>) {
        let (above, below) = canvas.stage().inset(20.0).split_top(180.0);
        canvas.put(Label::new(message!("liar-claim", claim = view.claim), 56.0).bold(), above);
        for (place, player) in canvas.seats().enumerate() {
            let room = below.cell(place % 3, self.players().min(3).into(), place / 3, 2);
            let (plate, die) = room.inset(10.0).split_top(80.0);
            canvas.name_plate(NamePlate::new(player), plate);
            if let Some(&face) = view.dice.get(player.index()) {
                canvas.put(face, die.resized(120.0, 120.0)).id(id!("die{player}"));
            }
        }
        for mv in self.moves() {
            canvas.button(Button::new(Id::new(mv), Message::new(format!("liar-{mv}"))));
        }
    }

    fn on_click(&self, _: &View, (): &mut (), click: Click) -> Result<Option<Move>, Message> {
        click.id.after("").map(Some).ok_or(message!("liar-refused"))
    }

    fn report(change: &Change<'_, Self>, happenings: &mut Vec<Happening>) {
        let message = match change.player() {
            None => message!("liar-rolled"),
            Some(player) if change.after.doubted => message!("liar-doubted", player),
            Some(player) => message!("liar-raised", player, claim = change.after.claim),
        };
        happenings.push(Happening::new(change.player(), Action::Other, message));
    }

    fn refusal_message(_: &Invalid) -> Message {
        message!("liar-refused")
    }

    fn ending_message(_: &&str) -> Message {
        message!("liar-ending")
    }
}
