//! Messages and their sentences.

use philos_core::{Player, cards::Card};
use philos_scene::{
    Action, Catalogue, CatalogueError, Happening, Message, Motion, Thing, condense, message, shared,
};

fn say(language: &str, message: &Message) -> String {
    Catalogue::new(language, &[]).unwrap().try_text(message, &["Anna".into()]).unwrap()
}

#[test]
fn every_shared_message_has_a_sentence_in_both_languages() {
    for folder in ["src", "../philos-host/src"] {
        philos_testkit::assert_sources_are_said(shared::CATALOGUES, folder, &[]);
    }
}

#[test]
fn a_count_chooses_its_form_and_a_player_without_a_name_is_numbered() {
    let scored = |player, points| Happening::scored(Player(player), points).message;
    assert_eq!(say("en", &scored(0, 1)), "Anna scores 1 point.");
    assert_eq!(say("en-GB", &scored(1, 2)), "Player 1 scores 2 points.");
}

#[test]
fn a_name_is_never_read_as_fluent() {
    let (catalogue, names) = (Catalogue::new("en", &[]).unwrap(), ["{ $player }".into()]);
    assert_eq!(
        catalogue.text(&Happening::passed(Player(0)).message, &names),
        "{ $player } passes."
    );
}

#[test]
fn a_bad_catalogue_is_refused_with_its_line() {
    let error =
        Catalogue::new("de", &[("de", "\u{feff}a = b\r\n\r\npassed = { $player\r\n")]).unwrap_err();
    assert!(matches!(error, CatalogueError::Syntax { line: 3 | 4, .. }), "{error}");
    let unknown = Catalogue::new("fr", &[]).unwrap_err().to_string();
    assert_eq!(unknown, "there are no sentences in the language `fr`; there are in `en`, `hu`");
}

#[test]
fn a_catalogue_may_end_its_lines_in_any_way() {
    for end in ["\n", "\r\n", "\r"] {
        let source = ["# German", "passed =", "  passt", "joker = Narr"].join(end);
        let catalogue = Catalogue::new("de", &[("de", &source)]).unwrap();
        assert_eq!(catalogue.text(&message!("passed"), &[]), "passt");
    }
}

#[test]
fn a_short_escape_and_endless_brackets_are_refused_with_their_line() {
    let nested = ["{", "{ F(", "{\n"].map(|open| format!("b = {}", open.repeat(100_000)));
    for source in ["b = { \"\\u00é\" }", "b = { \"\\Ué\" }"]
        .into_iter()
        .chain(nested.iter().map(|text| &**text))
    {
        let error = Catalogue::new("de", &[("de", &format!("a = A\n{source}"))]).unwrap_err();
        assert!(matches!(error, CatalogueError::Syntax { line: 2 | 202, .. }), "{error}");
    }
    let long = "a = { \"\\u00e9\" }é\n".repeat(300);
    assert_eq!(Catalogue::new("de", &[("de", &long)]).unwrap().text(&message!("a"), &[]), "éé");
}

#[test]
fn a_missing_sentence_or_argument_is_an_error_for_a_test_and_a_key_for_a_user() {
    let catalogue = Catalogue::new("hu", &[]).unwrap();
    assert!(catalogue.try_text(&message!("passed"), &[]).is_err());
    assert!(catalogue.try_text(&message!("unheard-of"), &[]).is_err());
    assert_eq!(catalogue.text(&message!("unheard-of"), &[]), "unheard-of");
}

#[test]
fn a_message_is_a_key_and_its_arguments_in_json() {
    let message = message!("scored", player = Player(1), points = 5);
    let json = serde_json::to_value(&message).unwrap();
    let args = serde_json::json!({"player": {"player": 1}, "points": {"number": 5}});
    assert_eq!((&json["key"], &json["args"]), (&"scored".into(), &args));
    assert_eq!(serde_json::from_value::<Message>(json).unwrap(), message);
}

#[test]
fn a_deal_is_condensed_to_one_sentence_for_each_player() {
    let dealt = |player, thing: Thing| {
        Happening::dealt(Player(player), Motion::new(thing, "stock", "hand"))
    };
    let card = |text: &str| Thing::Card(text.parse::<Card>().unwrap());
    let deal = [
        dealt(0, card("As")),
        dealt(1, Thing::CardBack),
        dealt(0, card("Th")),
        dealt(1, Thing::CardBack),
    ];
    let log =
        condense(deal.into_iter().chain([Happening::passed(Player(0)), dealt(1, Thing::CardBack)]));
    assert_eq!(
        log.iter().map(|happening| say("en", &happening.message)).collect::<Vec<_>>(),
        [
            "Anna is dealt A♠ 10♥.",
            "Player 1 is dealt 2 cards.",
            "Anna passes.",
            "Player 1 is dealt a card."
        ]
    );
}

#[test]
fn going_to_the_stock_is_told_only_until_the_card_is_drawn() {
    let player = Player(0);
    let goes = Happening::new(Some(player), Action::Other, message!("went-to-stock", player));
    let draws = Happening::new(Some(player), Action::Drew, "a card".into());
    assert_eq!(condense([goes.clone(), draws.clone(), goes.clone()]), [draws, goes]);
}
