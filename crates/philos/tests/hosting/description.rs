//! Scenes in words, for a screen reader.

use philos::{AnySession, AnyTable, GAMES, Player, bots::Kind, catalogue, presets, scene::Layout};

fn described(game: &str, rules: &str, moves: &[&str]) -> Vec<String> {
    let mut table = AnyTable::new(game, rules, 7).unwrap();
    moves.iter().for_each(|mv| drop(table.send(philos::table::Sender::Host, mv).unwrap()));
    catalogue("en").unwrap().describe(table.name(), &table.scene(Player(0), Layout::Wide))
}

#[test]
fn a_board_is_told_by_its_kinds_of_piece_and_without_its_coordinates() {
    let lines = described("chess", "", &["Nf3"]);
    assert!(lines[0].starts_with("White, 16 pieces"), "{lines:?}");
    assert!(lines.contains(&"white knight: b1, f3".into()), "{lines:?}");
}

#[test]
fn a_hidden_hand_is_only_counted() {
    let lines = described("gin", "", &[]);
    assert!(lines.contains(&"In the hand of Player 1: 10 × face-down card".into()), "{lines:?}");
    let own = lines.iter().find(|line| line.starts_with("In the hand of Player 0: ")).unwrap();
    assert_eq!(own.split(", ").filter(|card| card.contains(" of ")).count(), 10);
}

#[test]
fn a_stack_that_is_drawn_short_is_counted_in_full() {
    let position = "XGID=------M-B---------------o-:0:0:1:00:0:0:0:7:10";
    let table = AnyTable::from_position("backgammon", "", position, 7).unwrap();
    let lines =
        catalogue("en").unwrap().describe(table.name(), &table.scene(Player(0), Layout::Wide));
    assert!(lines.iter().any(|line| line.contains("point 6: 13 × ")), "{lines:?}");
}

#[test]
fn no_game_tells_a_place_or_a_piece_by_its_key() {
    let catalogues = ["en", "hu"].map(|language| catalogue(language).unwrap());
    for game in GAMES.iter().copied().chain(presets::all().map(|preset| preset.name)) {
        let mut session = AnySession::new(game, "", 7).unwrap();
        for moves in 0..120 {
            if session.play_by_bot(Kind::Random).is_err() {
                break;
            } else if moves % 12 != 0 {
                continue;
            }
            let scene = session.scene(Player(0), Layout::Tall);
            let ids =
                scene.items.iter().filter_map(|item| item.id).filter(|id| id.parent().is_some());
            for text in catalogues
                .iter()
                .map(|catalogue| catalogue.describe(session.game_name(), &scene).join("\n"))
            {
                assert!(
                    !["{", "thing-", "place-", "-coal"].iter().any(|bad| text.contains(bad)),
                    "{text}"
                );
                assert_eq!(
                    ids.clone().find(|id| text.contains(id.as_str())),
                    None,
                    "{game}: {text}"
                );
            }
        }
    }
}

#[test]
fn a_hint_is_a_sentence_that_names_no_card_of_another_seat() {
    let (catalogue, mut named) = (catalogue("en").unwrap(), 0);
    for game in GAMES {
        let mut session = AnySession::new(game, "", 7).unwrap();
        for _ in 0..30 {
            let Some(seat) = session.turn().player() else { break };
            let occupant = |other| if other == seat { "human" } else { "random" }.parse().unwrap();
            session
                .set_seats(&Player::all(session.players()).map(occupant).collect::<Vec<_>>())
                .unwrap();
            let mut presenter = philos::host::Presenter::new(session.as_mut());
            presenter.hint(session.as_mut(), Kind::Random);
            let hint = catalogue.text(presenter.notice().unwrap(), &session.names());
            assert!(
                hint.starts_with("Hint: ") && hint.ends_with(['.', '!', '”']),
                "{game}: {hint}"
            );

            let view = session.view(seat).to_string();
            let cards = hint
                .split([' ', ',', '.'])
                .filter_map(|word| word.parse::<philos::cards::Card>().ok());
            for card in cards.filter(|_| hint.contains(['♣', '♦', '♥', '♠'])) {
                assert!(view.contains(&card.to_string()), "{game}: {hint}\n{view}");
                named += 1;
            }
            session.play_by_bot(Kind::Random).unwrap();
        }
    }
    assert!(named >= 10, "only {named} cards were checked");
}
