//! What the laws are told about backgammon.

use philos::backgammon::{Backgammon, Point, Side};
use philos::{Game, Viewer};
use philos_laws::Laws;

pub(crate) fn laws(rules: &str) -> Laws<Backgammon> {
    let checkers = |side: Side| side.stacks().map(|(_, n)| n).sum::<u8>() + side.count(Point::OFF);
    philos_laws::laws::<Backgammon>(rules)
        .positions(["4HPwATDgc/ABMA", "XGID=aBCAa-----------------db--:0:0:1:00:4:2:1:5:10"])
        .conserves(move |game| game.view(Viewer::All).sides().map(checkers))
        .also(|game| {
            if let Some(xgid) = game.xgid().map(|id| id.to_string()) {
                let loaded = Backgammon::from_position(*game.rules(), &xgid).unwrap();
                let gnu = |game: &Backgammon| game.position().map(|id| id.to_string());
                assert_eq!(gnu(&loaded), gnu(game), "{xgid}");
            }
        })
        .with_serde().with_encoding()
}

#[test]
fn the_laws_hold() {
    for rules in ["", "length=0", "length=0 cube=on beavers=on raccoons=on auto-doubles=2"] {
        laws(rules).games(12).run();
    }
}
