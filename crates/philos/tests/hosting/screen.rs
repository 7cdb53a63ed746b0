//! A session's scenes, clicks, happenings and analysis.

use philos::{
    AnySession, Game, Player, Rng, Viewer,
    bots::{Level, Value},
    chess::Chess,
    host::Waiting,
    scene::{Click, Clicked, Layout, shared},
    table::{Cursor, Dealer, Sender},
};

use crate::session;

const P0: Player = Player(0);
const P1: Player = Player(1);

#[test]
fn only_the_last_click_plays_and_nobody_else_sees_the_first() {
    let mut game = session::<Chess>("", 1, "human");
    let others = |game: &mut philos::Session<Chess>| {
        [P1.into(), Viewer::Public, Viewer::All].map(|viewer| game.scene(viewer, Layout::Wide))
    };
    let before = others(&mut game);
    assert_eq!(game.click(P0, "e2"), Ok(Clicked::More));
    assert!(others(&mut game) == before && game.scene(P0, Layout::Wide).target("e4").is_some());
    assert_eq!(game.click(P0, "e4"), Ok(Clicked::Event("e2e4".parse().unwrap())));
    assert_eq!(game.game().turn().player(), Some(P1));
}

#[test]
fn a_refused_click_changes_nothing() {
    let mut game = session::<Chess>("", 1, "human");
    game.click(P0, "g1").unwrap();
    let before = game.scene(P0, Layout::Wide);
    for (seat, click) in [(P1, "e7".into()), (P0, "g3".into()), (P0, Click::with_amount("f3", 5))] {
        assert_eq!(game.click(seat, click).unwrap_err().code(), "bad-click");
    }
    assert_eq!(game.click(Player(2), "f3").unwrap_err().code(), "no-such-player");
    assert!(game.scene(P0, Layout::Wide) == before);
}

#[test]
fn an_undo_drops_the_move_that_is_being_entered() {
    let mut game = session::<Chess>("", 1, "human");
    let fresh = game.scene(P0, Layout::Wide);
    ["e4", "e5"].into_iter().for_each(|mv| drop(game.send(Sender::Host, mv)));
    game.click(P0, "f1").unwrap();
    game.rewind(Cursor::START).unwrap();
    assert!(game.scene(P0, Layout::Wide) == fresh);
}

#[test]
fn every_game_and_preset_is_played_by_random_clicks_and_told_in_both_languages() {
    let catalogues = ["en", "hu"].map(|language| philos::catalogue(language).unwrap());
    let presets = philos::presets::all().map(|preset| preset.name);
    for (name, seed) in philos::GAMES.iter().copied().chain(presets).zip(0..) {
        let (mut game, mut rng) =
            (AnySession::new(name, "", Dealer::OnRequest(seed.into())).unwrap(), Rng::new(seed));
        game.set_pacing("round-pause=on await-replies=on".parse().unwrap()).unwrap();
        for _ in 0..120 {
            let seat = match game.run().unwrap() {
                Waiting::Move(seat) | Waiting::Roll(seat) | Waiting::Reply(seat) => seat,
                Waiting::Over => break,
                _ => P0,
            };
            let mut targets = game.scene(seat, Layout::Tall).targets;
            targets.retain(|target| target.id != "menu" && target.id != "back");
            let target =
                rng.choose(&targets).unwrap_or_else(|| panic!("{name} has nothing to click"));
            game.click(seat, target.id)
                .unwrap_or_else(|error| panic!("{name}, `{}`: {error}", target.id));
        }
        assert!(game.move_cursors().len() > 3, "{name}");
        let told = game.happenings(P0, Cursor::START).unwrap().map(|happening| happening.message);
        for message in told.chain([shared::title(name)]) {
            catalogues
                .iter()
                .for_each(|words| drop(words.try_text(&message, &game.names()).unwrap()));
        }
    }
}

#[test]
fn analysis_finds_the_move_that_lost_and_the_better_one() {
    let mut game = session::<Chess>("", 1, "human");
    ["f3", "e5", "g4", "Nc6"].into_iter().for_each(|mv| drop(game.send(Sender::Host, mv)));
    let [white, black] = [P0, P1].map(|seat| game.analyse(seat, Level::Casual).unwrap());
    assert_eq!((white[1].number, white[1].played.value), (2, Value::Mate(-1)));
    assert_eq!(
        (black[1].best.mv.to_string(), black[1].best.value),
        ("d8h4".into(), Value::Mate(1))
    );
    assert!(white[1].loss() > 5.0 && black[1].loss() > 5.0 && black[0].loss() < 2.0);
    assert!(game.rank(P1, Level::Casual).unwrap().is_empty());
}
