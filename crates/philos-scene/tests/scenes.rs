//! Hitting, annotating, storing and drawing a scene.

use philos_scene::{
    Amounts, Click, Id, Label, PlayerColor, Point, Primitive, Rect, Scene, Theme, Thing, message,
};

const LEFT: Rect = Rect::new(0.0, 0.0, 100.0, 100.0);
const RIGHT: Rect = Rect::new(100.0, 0.0, 100.0, 100.0);

fn two_men() -> Scene {
    let mut scene = Scene::new(400.0, 100.0);
    scene.put(Thing::Man(PlayerColor::White), LEFT).id("a");
    scene.put(Thing::Man(PlayerColor::Black), RIGHT).id("b");
    scene.add_target("a".into(), LEFT, message!("button-roll"));
    scene
}

fn picture_of(text: &str, room: Rect) -> philos_scene::Drawing {
    let mut scene = Scene::new(2000.0, 100.0);
    scene.put(Label::new(text, 20.0), room);
    scene.prompt = text.into();
    Theme::LIGHT.draw(&scene)
}

#[test]
fn a_point_is_on_a_target_on_a_named_place_or_on_nothing() {
    let at = |x| two_men().click_at(Point::new(x, 50.0));
    assert_eq!([at(50.0), at(150.0), at(250.0)], [Some("a".into()), Some("b".into()), None]);
}

#[test]
fn a_slider_gives_only_its_own_amounts_and_reaches_both_ends() {
    let (mut scene, mut amounts) = (two_men(), Amounts::new(4, 201, 4));
    amounts.step = 2;
    let slider = scene.add_target("bet".into(), RIGHT, "".into());
    (slider.amount, slider.slides) = (Some(amounts), true);
    let clicks: Vec<_> =
        (100..=200).filter_map(|x| scene.click_at(Point::new(x as f32, 50.0))).collect();
    assert_eq!([clicks[0], clicks[100]], [4, 201].map(|amount| Click::with_amount("bet", amount)));
    assert!(clicks.iter().all(|click| amounts.contains(click.amount.unwrap())));
    assert!(clicks.is_sorted_by_key(|click| click.amount));
}

#[test]
fn an_arrow_joins_two_places_and_names_one_that_is_missing() {
    let mut scene = two_men();
    assert_eq!(scene.arrow("a", "c", PlayerColor::Green), Err("c".into()));
    assert_eq!(scene.highlight("c", PlayerColor::Red), Err("c".into()));
    assert_eq!(scene, two_men());
    scene.arrow("a", "b", PlayerColor::Green).unwrap();
    // It begins off the middle of its place, so that the piece there can be seen.
    assert_eq!(scene.items[2].rect.center(), Point::new(114.0, 50.0));
}

#[test]
fn a_scene_reads_back_from_json() {
    let json = serde_json::to_string(&two_men()).unwrap();
    assert_eq!(serde_json::from_str::<Scene>(&json).unwrap(), two_men());
}

#[test]
fn an_id_that_is_too_long_is_refused_when_it_is_read() {
    assert!("é".repeat(15).parse::<Id>().is_ok() && "é".repeat(16).parse::<Id>().is_err());
}

#[test]
fn text_stays_text_in_svg() {
    let svg =
        picture_of("</text><script>a && b</script>\u{1b}[2J\0", Rect::new(0.0, 0.0, 2000.0, 100.0))
            .svg();
    assert_eq!(svg.matches("&lt;/text&gt;&lt;script&gt;a &amp;&amp; b").count(), 2, "{svg}");
    assert!(!svg.contains("<script") && !svg.contains(|c: char| c.is_control() && c != '\n'));
}

#[test]
fn text_that_is_too_long_is_broken_shrunk_and_cut() {
    let primitives = picture_of(&"word ".repeat(100_000), LEFT).groups.remove(0).primitives;
    let Some(Primitive::Text { text, size, .. }) = primitives.last() else {
        panic!("{primitives:?}")
    };
    assert!(
        (2..9).contains(&primitives.len()) && text.ends_with('…') && *size < 20.0,
        "{primitives:?}"
    );
}

#[test]
fn a_label_keeps_its_spaces_and_joiners_and_may_have_any_size() {
    let svg = |text: &str, size| {
        let mut scene = Scene::new(400.0, 100.0);
        scene.put(philos_scene::Label::new(text, size), scene.bounds);
        philos_scene::Theme::LIGHT.draw(&scene).svg()
    };
    assert!(
        svg("a\u{a0}\u{200c}b\u{202e}\u{1b}", 9.0).contains("a\u{a0}\u{200c}b\\u{202e}\\u{1b}")
    );
    for size in [0.0, -1.0, 1e-30] {
        assert!(!svg("word", size).contains("word"));
    }
    assert!(svg("word", f32::INFINITY).contains("word"));
}
