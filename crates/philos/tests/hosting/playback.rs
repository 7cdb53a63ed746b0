//! Stepping through a stored game.

use philos::{
    AnySession, GAMES, Viewer,
    bots::Kind,
    files::{GameFile, Hints, Playback},
    scene::{Layout, Thing},
};

#[test]
fn every_point_is_the_same_from_before_and_from_after_it() {
    for game in GAMES {
        let mut session = AnySession::new(game, "", 7).unwrap();
        (0..40).for_each(|_| drop(session.play_by_bot(Kind::Random)));
        let mut playback = Playback::new(&session.save()).unwrap();
        let points = 0..=playback.moves();
        let mut state_after = |moves| {
            playback.seek(moves);
            assert_eq!(playback.session().move_cursors().len(), moves, "{game}");
            playback.session().state()
        };
        let forwards: Vec<_> = points.clone().map(&mut state_after).collect();
        assert!(points.rev().all(|moves| state_after(moves) == forwards[moves]), "{game}");
        assert_eq!(forwards.last(), Some(&session.state()), "{game}");
    }
}

#[test]
fn a_card_that_the_file_left_unknown_is_neither_drawn_nor_named() {
    let hand = "variant = 'NT'\nantes = [0, 0]\nblinds_or_straddles = [1, 2]\nmin_bet = 2\n\
        starting_stacks = [100, 100]\nactions = ['d dh p1 AcAs', 'd dh p2 ????', 'p2 cbr 6', 'p1 f']\n";
    let file = GameFile::open(hand.as_bytes(), &Hints::default().with_name("hand.phh")).unwrap();
    let mut playback = Playback::new(&file.records().next().unwrap().game.unwrap()).unwrap();
    playback.seek(1);
    let scene = playback.scene(Viewer::All, Layout::Wide, None);
    assert_eq!(scene.items.iter().filter(|item| matches!(item.thing, Thing::Card(_))).count(), 2);

    let catalogue = philos::catalogue("en").unwrap();
    let say = |happening: &philos::scene::Happening| {
        catalogue.text(&happening.message, &playback.names())
    };
    let log = playback.happenings(Viewer::All, 0).iter().map(say).collect::<Vec<_>>().join(" ");
    assert_eq!(log.matches(['♣', '♦', '♥', '♠']).count(), 2, "{log}");
    assert!(log.contains("is dealt 2 cards"), "{log}");
}
