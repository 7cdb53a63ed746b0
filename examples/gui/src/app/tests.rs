use philos::Rng;

use super::*;

/// The app, and its time.
struct Driver(App, Duration);

impl Driver {
    fn new() -> Self {
        Self(App::new(Entry::all(), "en", false).unwrap(), Duration::ZERO)
    }

    fn frame(&mut self) -> Scene {
        self.1 += Duration::from_secs(5);
        while self.0.table.as_mut().is_some_and(|table| table.work(self.1)) {}
        self.0.frame(self.1, Layout::Wide, None).0
    }

    /// Clicks these targets, which must be there.
    fn click(&mut self, ids: &str) -> &mut Self {
        for id in ids.split(',') {
            assert!(self.frame().target(id).is_some(), "`{id}` is no target");
            self.0.click(id.into());
        }
        self
    }

    fn open(&mut self, game: &str) -> &mut Self {
        self.click(&format!(
            "game.{}",
            philos::GAMES.iter().position(|&name| name == game).unwrap()
        ))
    }

    fn label(&mut self, id: &str) -> String {
        self.frame().target(id).unwrap().label.to_string()
    }

    fn type_in(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|key| self.0.form.as_mut().unwrap().type_in(key));
        self
    }
}

#[test]
fn every_game_is_begun_from_the_lobby_and_played_by_clicks() {
    let (mut driver, mut rng) = (Driver::new(), Rng::new(1));
    for game in philos::GAMES {
        driver.open(game).click("less.3,gui-play");
        let mut clicks = 0;
        for _ in 0..90 {
            let mut targets = driver.frame().targets;
            targets.retain(|target| !target.id.as_str().starts_with("gui-") && target.id != "menu");
            if let Some(target) = rng.choose(&targets) {
                driver.0.click(target.id.into());
                clicks += 1;
            }
        }
        assert!(clicks > 2, "{game}");
        driver.click("gui-undo,gui-play-again,gui-games");
    }
}

#[test]
fn a_preset_changes_the_seats_and_each_new_one_gets_the_casual_bot() {
    let mut driver = Driver::new();
    assert_eq!(driver.open("poker").click("more.0").label("value.0"), "No-limit Texas hold'em");
    assert_eq!([driver.label("value.2"), driver.label("value.7")], ["Person", "Casual bot"]);
}

#[test]
fn a_typed_value_is_taken_or_refused() {
    let mut driver = Driver::new();
    driver.open("chess").click("more.1,value.1").type_in("90+1\r");
    assert_eq!(driver.label("value.1"), "90+1");
    driver.click("value.1").type_in("soon").click("gui-play");
    assert!(driver.0.table.is_none() && driver.label("value.1") == "90+1");
}

#[test]
fn every_message_has_a_sentence_in_both_languages() {
    philos_testkit::assert_sources_are_said(SENTENCES, "src", &[shared::title("gui-house-rules")]);
}
