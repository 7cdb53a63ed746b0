//! By name one can do all that one can with the types.

use philos::{
    AnySession, AnyState, AnyTable, GAMES, Listing, Viewer,
    host::Waiting,
    pipe::{Request, Server},
    presets,
};

#[test]
fn every_game_and_preset_is_played_saved_and_loaded() {
    for name in GAMES.iter().copied().chain(presets::all().map(|preset| preset.name)) {
        let mut session =
            AnySession::new(name, "", 3).unwrap_or_else(|error| panic!("{name}: {error}"));
        session.set_seats(&["random".parse().unwrap()]).unwrap();
        (0..30).for_each(|_| drop(session.step(1).unwrap()));
        assert!(session.cursor().events() >= 30 || session.waiting() == Waiting::Over, "{name}");
        assert_eq!(AnySession::load(&session.save(), 3).unwrap().state(), session.state());

        let (state, json) = (session.state(), serde_json::to_string(&session.state()).unwrap());
        assert_eq!(serde_json::from_str::<AnyState>(&json).unwrap(), state);
        assert_eq!(
            postcard::from_bytes::<AnyState>(&postcard::to_allocvec(&state).unwrap()).unwrap(),
            state
        );
        let resumed = AnySession::from(AnyTable::from_state(state.clone(), 4));
        let loaded = AnySession::load_from(state.clone(), &resumed.save(), 4).unwrap();
        assert_eq!(loaded.view(Viewer::All), state.view(Viewer::All));
    }
}

#[test]
fn a_state_of_an_older_format_loads_by_name() {
    let line = include_str!("../stored/1/dominoes.jsonl").lines().last().unwrap();
    assert!(matches!(serde_json::from_str(line), Ok(AnyState::Dominoes(_))));
    let error = serde_json::from_str::<AnyState>(&line.replace("dominoes", "go")).unwrap_err();
    assert!(error.to_string().starts_with("there is no game called `go`"));
}

#[test]
fn a_preset_has_a_name_of_its_own_and_gives_way_to_options() {
    for preset in presets::all() {
        assert!(philos::AnyTable::new(preset.game, preset.rules, 1).is_ok(), "{preset:?}");
        assert_eq!(presets::find(preset.name), Some(preset));
        assert!(!GAMES.contains(&preset.name.replace('-', "").as_str()));
    }
    assert_eq!(Listing::new("Oklahoma-Gin", "target=50").unwrap().rules, "knock=upcard target=50");
    assert_eq!(Listing::new("oklahoma-gin", "KNOCK = 10").unwrap().rules, "");
}

#[test]
fn a_listed_value_is_accepted_unless_the_listing_says_why_not() {
    for name in GAMES.iter().copied().chain(presets::all().map(|preset| preset.name)) {
        let listing = Listing::new(name, "").unwrap();
        for field in &listing.options {
            let others = listing
                .rules
                .split(' ')
                .filter(|pair| !pair.starts_with(&format!("{}=", field.name)));
            let others = others.collect::<Vec<_>>().join(" ");
            let ends =
                field.range.into_iter().flat_map(<[u64; 2]>::from).map(|end| end.to_string());
            for value in field.words.iter().map(|&word| word.into()).chain(ends) {
                let error =
                    AnyTable::new(listing.game, &format!("{others} {}={value}", field.name), None)
                        .err();
                let told = field.refused.iter().find(|refused| refused.value == value);
                assert_eq!(
                    told.map(|told| told.reason.clone()),
                    error.map(|error| error.to_string()),
                    "{name} {field:?}"
                );
            }
        }
    }
}

#[test]
fn a_request_reads_back_from_its_json() {
    let json = r#"{"table":"t","game":"chess","rules":"chess960=5","clock":"30/move","now":1.5,"give":{"seat":1,"seconds":2.0},"play":["e4"],"bot":"random","tags":{"A":"b"},"theme":"dark","save":true}"#;
    let request = Request::read(json.as_bytes()).unwrap();
    assert_eq!(serde_json::to_string(&request).unwrap(), json);
    assert_eq!(Server::new(1.into()).answer(request).unwrap().played.iter().count(), 2);
}

#[test]
fn a_server_speaks_a_language_that_is_added() {
    let mut server = Server::new(1.into());
    let request = br#"{"game": "chess", "svg": true, "lang": "de"}"#;
    assert!(server.answer_line(request).starts_with(r#"{"error":"#));

    assert!(server.add_catalogue("de", "= {").is_err());
    server.add_catalogue("de", "side-white = Weiß").unwrap();
    assert!(server.answer_line(request).contains("Weiß"));
}
