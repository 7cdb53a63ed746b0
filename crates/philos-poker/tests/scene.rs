//! Poker on a screen: clicks, happenings and pictures.

use std::collections::BTreeSet;

use philos_core::{Game, Options, Player, Turn, Viewer, table::Cursor};
use philos_poker::{Chance, Move, Phase, Poker, Rules, Variant};
use philos_scene::{Layout, Mark, Scene, Thing, happenings};
use philos_testkit::{Rig, assert_catalogues_are_whole, start};

/// A game in which these `cards` are dealt.
fn rig(rules: &str, cards: &str) -> Rig<Poker> {
    let mut rig = Rig::new(start(rules));
    deal(&mut rig, cards);
    rig
}

/// Deals each of the `cards` to where the next one is due.
fn deal(rig: &mut Rig<Poker>, cards: &str) {
    for card in cards.split_whitespace() {
        let next = rig.table.game().chance(0).unwrap().to_string();
        rig.play(&format!("{} {card}", next.rsplit_once(' ').unwrap().0));
    }
}

/// Deals at random until a player is to move.
fn deal_on(rig: &mut Rig<Poker>, seed: u64) {
    let round = rig.table.game().round();
    rig.play_until(seed, |game| game.turn().player().is_some() || game.round() != round);
}

/// Checks, calls and stands, until `is_wanted` or the end of the round.
fn call_down(rig: &mut Rig<Poker>, seed: u64, is_wanted: impl Fn(&Poker) -> bool) {
    let round = rig.table.game().round();
    loop {
        deal_on(rig, seed);
        let game = rig.table.game();
        if game.round() != round || is_wanted(game) {
            return;
        }
        let mv = game.moves().into_iter().find(|&mv| mv != Move::Fold).unwrap();
        if rig.play(&mv.to_string()).table.game().round() != round {
            return;
        }
    }
}

fn marked(scene: &Scene, mark: Mark) -> String {
    let items = scene.items.iter().filter(|item| item.marks.contains(mark));
    philos_testkit::sorted(items.filter_map(|item| item.id))
}

fn check_laws(rules: &str) {
    philos_laws::laws::<Poker>(rules)
        .games(2)
        .close_events(0)
        .unlisted(|game, mv| matches!(mv, Move::Bet(_) | Move::Raise(_)) && game.effect(mv).is_ok())
        .endless(|rules| rules.rounds == 0)
        .secrets(
            |_, chance, viewer| matches!(chance, Chance::Down(owner, _) if !viewer.sees(owner)),
        )
        .with_screen()
        .run();
}

#[test]
fn every_message_has_a_sentence() {
    assert_catalogues_are_whole::<Poker>("src/screen");
}

#[test]
fn the_laws_of_the_screen_hold_in_every_variant_at_a_full_table() {
    let option = Rules::list().iter().find(|option| option.name() == "variant").unwrap();
    for word in option.values().words {
        let variant = start::<Poker>(&format!("variant={word}")).rules().variant;
        check_laws(&format!(
            "variant={variant} players={} rounds=2 stacks=30",
            variant.max_players()
        ));
    }
}

#[test]
fn the_laws_of_the_screen_hold_under_odd_options() {
    for rules in [
        "players=2 exchange=open jokers=2 deck=20 rounds=3 stacks=20",
        "players=3 exchange=any jokers=2 deck=20 wild=J muck=on rounds=3 stacks=20",
        "players=5 exchange=none ante=0 opening=fixed free-fold=off rounds=3 stacks=20",
        "variant=holdem players=7 levels=1:1/2,5/10/1 leaving=drop-out muck=on stacks=20",
        "variant=omaha-hi-lo players=9 straddles=4 ante=1,0,0,2,0,0,0,0,0 rulings=pokerkit rounds=2",
        "variant=seven-stud players=4 deck=24 jokers=2 dead-antes=never stacks=1,9,20,30 rounds=3",
    ] {
        check_laws(rules);
    }
}

#[test]
fn every_seating_keeps_its_plates_and_cards_apart() {
    let tables = [Variant::Holdem, Variant::OmahaHiLo, Variant::SevenStud, Variant::Draw];
    for (variant, players) in
        tables.into_iter().flat_map(|v| (2..=v.max_players()).map(move |n| (v, n)))
    {
        let mut rig = rig(&format!("variant={variant} players={players}"), "");
        for street in [1, u8::MAX] {
            call_down(&mut rig, 1, |game| game.view(Viewer::Public).street == street);
            for layout in [Layout::Wide, Layout::Tall] {
                rig.context.layout = layout;
                let scene = rig.scene(Player(0));
                let rooms = scene.places.iter().filter(|place| {
                    ["seat", "hand", "board"].iter().any(|name| place.id.as_str().starts_with(name))
                });
                let rooms: Vec<_> = rooms.collect();
                assert!(rooms.len() >= 2 * usize::from(players));
                for (index, a) in rooms.iter().enumerate() {
                    for b in &rooms[..index] {
                        let (p, q) = (a.rect, b.rect);
                        let meet = p.x < q.right()
                            && q.x < p.right()
                            && p.y < q.bottom()
                            && q.y < p.bottom();
                        assert!(!meet, "{variant}, {players}, {layout}: {a:?} {b:?}");
                    }
                }
            }
        }
    }
}

#[test]
fn a_bet_is_sized_by_the_quick_sizes_the_steps_and_the_slider() {
    let sized = |clicks| rig("variant=holdem players=3", "2c 3c 4c 5d 6d 7d").click(2, clicks);
    assert_eq!(sized("raise"), "raise 4");
    assert_eq!(sized("size.pot, raise"), "raise 7");
    assert_eq!(sized("size.most, size.less, raise"), "raise 99");
    assert_eq!(sized("size=40, size.more, raise"), "raise 41");
    assert_eq!(sized("size=40, size.more, back, raise"), "raise 40");
    assert_eq!(sized("size.pot, raise=33"), "raise 33");
    assert_eq!(sized("size.pot, call"), "call");
}

#[test]
fn the_button_and_the_steps_reach_exactly_the_legal_amounts() {
    for betting in ["multiples", "no-limit", "pot-limit", "fixed-limit"] {
        let rules = format!("variant=holdem players=3 blinds=2,3 stacks=25 betting={betting}");
        let new = || rig(&rules, "2c 3c 4c 5d 6d 7d");
        let mut rig = new();
        let is_legal = |&to: &u64| rig.table.game().effect(Move::Raise(to)).is_ok();
        let legal: Vec<_> = (0..40).filter(is_legal).collect();
        let amounts = rig.scene(Player(2)).target("raise").unwrap().amount.unwrap();
        assert_eq!((0..40).filter(|&to| amounts.contains(to)).collect::<Vec<_>>(), legal);
        for (steps, to) in legal.iter().enumerate() {
            assert_eq!(
                new().click(2, &("size.more, ".repeat(steps) + "raise")),
                format!("raise {to}")
            );
        }
    }
}

#[test]
fn a_wrong_click_says_why() {
    let mut rig = rig("variant=holdem players=2 betting=multiples", "2c 3c 5d 6d");
    assert_eq!(rig.refusal(1, "check"), "You cannot check: it is 1 to call.");
    assert_eq!(rig.refusal(1, "raise=5"), "The amount must be from 4 to 100, in steps of 2.");
    assert_eq!(rig.refusal(1, "size.less"), "You must go to at least 4.");
    assert_eq!(rig.refusal(1, "hand1.3c"), "This is a betting round: no cards are exchanged now.");
    assert_eq!(rig.refusal(1, "hand0.0"), "That is not your hand.");
    deal(rig.play("call, check"), "Ah Kh Qh");
    assert_eq!(
        rig.refusal(0, "board.Kh"),
        "That card is part of every hand, and stays on the board."
    );
}

#[test]
fn the_lowest_up_card_brings_in_or_bets() {
    let mut rig = rig("variant=seven-stud players=2", "Ac Kc Ad Kd 2h 9h");
    assert_eq!(rig.targets(0), "bet bring-in");
    assert_eq!(rig.refusal(0, "fold"), "Your up-card makes you open: bring in, or bet.");
    assert_eq!(rig.click(0, "bring-in"), "bring-in");
}

const TWO_HANDS: &str = "2c Ac 5d Ad 9h Kh Js Ks Qc 3d";

#[test]
fn by_the_book_one_card_may_come_face_up_and_four_cannot_go() {
    let mut rig = rig("players=2", TWO_HANDS);
    rig.play("check, check");
    rig.click(0, "hand0.2c");
    assert!(rig.targets(0).starts_with("discard discard-open fold hand0.2c"));
    rig.click(0, "hand0.5d, hand0.9h, hand0.Js");
    let why = "You cannot discard exactly 4 cards: put down 1, 2, 3 or all 5, or stand pat.";
    assert_eq!(rig.refusal(0, "discard"), why);
    rig.click(0, "hand0.Js");
    rig.snapshot("exchange", Player(0), Layout::Tall);
    rig.told(Player(1), "en");
    assert_eq!(rig.click(0, "discard"), "discard 2c 5d 9h");
    assert_eq!(rig.told(Player(1), "en"), ["Player 0 discards 3 cards."]);
    deal(&mut rig, "7c 7d 7h");
    assert_eq!(rig.click(1, "hand1.3d, discard-open"), "discard 3d open");
}

#[test]
fn each_of_two_jokers_is_chosen_by_itself() {
    let mut rig = rig("players=2 jokers=2", "Jk Ac Jk Ad 9h Kh Js Ks Qc 3d");
    rig.play("check, check").click(0, "hand0.Jk.2");
    assert_eq!(marked(&rig.scene(Player(0)), Mark::Selected), "discard hand0.Jk.2");
    assert_eq!(rig.click(0, "hand0.Jk, discard"), "discard Jk Jk");
}

#[test]
fn every_swap_can_be_clicked_and_none_has_a_fourth_card() {
    let new = || {
        let mut rig = rig("players=2 exchange=open", TWO_HANDS);
        deal(rig.play("check, check"), "7c 4d 7h Th 8s");
        rig
    };
    let moves = new().table.game().moves();
    assert_eq!(moves.len(), 226);
    for mv in moves {
        let Move::Swap { give, take } = mv else { continue };
        let give = give.iter().map(|card| format!("hand0.{card}, "));
        let clicks: String =
            take.iter().map(|card| format!("board.{card}, ")).chain(give).collect();
        assert_eq!(new().click(0, &(clicks + "swap")), mv.to_string());
    }
    let mut rig = new();
    rig.click(0, "board.7c, board.4d, board.7h, hand0.2c");
    for id in ["board.Th", "swap"] {
        assert_eq!(rig.refusal(0, id), "A swap is of one, two or three cards for as many.");
    }
}

#[test]
fn a_hand_is_told_from_the_blinds_to_the_uncalled_bet() {
    let mut rig = rig("variant=holdem players=2 ante=1", "Ac");
    let told = [
        "The antes put 2 in the pot.",
        "Player 1 posts a blind of 1.",
        "Player 0 posts a blind of 2.",
        "Player 0 is dealt a card.",
    ];
    assert_eq!(rig.told(Player(1), "en"), told);
    deal(&mut rig, "Kc Ad Kd");
    rig.told(Player(1), "en");
    rig.play("raise 99, fold");
    let told = [
        "Player 1 raises to 99 and is all-in.",
        "Player 0 folds.",
        "Player 1 takes back 97, which nobody called.",
        "Player 1 wins without showing.",
        "Player 1 takes 6 chips.",
    ];
    assert_eq!(rig.told(Player(0), "en"), told);
    assert!(rig.scene(Player(0)).items.iter().all(|item| !matches!(item.thing, Thing::Card(_))));
}

#[test]
fn the_call_that_ends_a_betting_round_takes_the_bets_to_the_pot() {
    let mut rig = rig("variant=holdem players=2", "Ac Kc Ad Kd");
    rig.play("raise 6, call");
    let call = happenings(&rig.table, Player(0), Cursor::START).unwrap().last().unwrap();
    let routes = call.motions.iter().map(|motion| {
        format!("{:?} {} {}", motion.thing, motion.from.unwrap(), motion.to.unwrap())
    });
    assert_eq!(
        routes.collect::<Vec<_>>(),
        ["Chips(4) seat0 pot", "Chips(2) bet0 pot", "Chips(6) bet1 pot"]
    );
}

#[test]
fn a_showdown_names_the_kickers_that_decide_and_marks_the_five_that_play() {
    let mut rig = rig("variant=holdem players=3 stacks=10,50,50", "Ah Kh 6c Kc Qd 6d");
    deal(rig.play("raise 50, call, call"), "Ks 9d 7c 4h");
    rig.told(Viewer::Public, "en");
    deal(&mut rig, "2s");
    let told = [
        "The river: 2♠.",
        "Player 0 shows K♣ A♥: a pair of kings (A-9-7).",
        "Player 1 shows Q♦ K♥: a pair of kings (Q-9-7).",
        "Player 2 shows 6♣ 6♦: a pair of sixes.",
        "Main pot: 30 to Player 0.",
        "Side pot 1: 80 to Player 1.",
        "The winners of the hand: Player 0, Player 1.",
        "Player 0 takes 30 chips.",
        "Player 1 takes 80 chips.",
        "Player 2 is out of chips.",
    ];
    assert_eq!(rig.told(Viewer::Public, "en"), told);
    let winning = marked(&rig.scene(Player(2)), Mark::Winning);
    assert_eq!(winning, "board.7c board.9d board.Ks hand0.Ah hand0.Kc");
}

#[test]
fn in_omaha_high_low_two_own_cards_win_each_half() {
    let rules = "variant=omaha-hi-lo players=2 betting=no-limit";
    let mut rig = rig(rules, "Ah Kc 2d Kd 9s Qh Ts Jh");
    deal(rig.play("raise 100, call"), "Ks 3c 4c 8d");
    rig.told(Viewer::Public, "hu");
    deal(&mut rig, "Qs");
    let told = [
        "0. játékos terít: 2♦ 9♠ 10♠ A♥, vagyis ász magas lap; 8-4-3-2-A.",
        "1. játékos terít: J♥ Q♥ K♣ K♦, vagyis király drill.",
        "Kassza, magas (100 zseton): 1. játékos.",
        "Kassza, alacsony (100 zseton): 0. játékos.",
    ];
    assert_eq!(rig.told(Viewer::Public, "hu")[1..5], told);
    let winning = marked(&rig.scene(Viewer::Public), Mark::Winning);
    assert!(winning.ends_with("hand0.2d hand0.Ah hand1.Kc hand1.Kd"), "{winning}");
}

#[test]
fn every_kind_of_hand_has_its_name() {
    let (high, low) = ("exchange=none jokers=1 skip-straights=on", "variant=single-draw");
    for (rules, cards, name) in [
        (high, "Ac Jd 9h 4s 2c", "ace high"),
        (high, "Jc Jd 4h 4s 2c", "two pair, jacks and fours"),
        (high, "6c 6d 6h 4s 2c", "three sixes"),
        (high, "4c 6d 8h Ts Qc", "a skip straight, queen high"),
        (high, "Ac 2d 3h 4s 5c", "a straight, five high"),
        (high, "Kc Jc 9c 4c 2c", "a flush, king high"),
        (high, "4c 4d 4h Ks Kc", "a full house, fours over kings"),
        (high, "9c 9d 9h 9s 2c", "four nines"),
        (high, "5c 6c 7c 8c 9c", "a straight flush, nine high"),
        (high, "Tc Jc Qc Kc Ac", "a royal flush"),
        (high, "9c 9d 9h 9s Jk", "five nines"),
        (low, "Tc 5d 4h 3s 2c", "10-5-4-3-2 low"),
        (low, "7c 7d 4h 3s 2c", "a pair of sevens"),
        ("variant=badugi", "Ac 2d 3h 9s", "9-3-2-A badugi"),
        ("variant=badugi", "Ac 2d 3h 9h", "3-card 3-2-A"),
    ] {
        let mut rig = rig(&format!("players=2 {rules}"), "");
        let others = ["2h", "3d", "5s", "8s", "Qh"];
        cards
            .split(' ')
            .zip(others)
            .for_each(|(own, other)| deal(&mut rig, &format!("{own} {other}")));
        assert!(rig.svg(Player(0), Layout::Wide).contains(&format!(">{name}<")), "{name}");
    }
}

#[test]
fn hands_are_shown_or_mucked_in_turn() {
    let mut rig = rig("players=2 exchange=none muck=on", TWO_HANDS);
    rig.play("check, check").told(Player(1), "en");
    assert_eq!(rig.targets(0), "muck show");
    rig.click(0, "show");
    rig.click(1, "muck");
    let told = [
        "Player 0 shows 2♣ 5♦ 9♥ J♠ Q♣: queen high.",
        "Player 1 mucks.",
        "Player 0 wins with queen high.",
        "Player 0 takes 2 chips.",
    ];
    assert_eq!(rig.told(Player(1), "en"), told);
}

#[test]
fn a_new_level_is_told_and_a_player_who_leaves_keeps_their_place() {
    let rules = "variant=holdem players=3 levels=1:1/2,5/10 leaving=drop-out";
    let mut rig = rig(rules, "2c 3c 4c 5d 6d 7d");
    let told = rig.play("fold, resign 0").told(Viewer::Public, "en");
    assert!(told.contains(&"Player 0 resigns.".into()));
    assert_eq!(told.last().unwrap(), "The stakes go to 5/10.");
    rig.context.paused = false;
    assert!(rig.svg(Viewer::Public, Layout::Wide).contains(">place 3<"));
}

#[test]
fn ten_seats_show_each_side_pot_and_then_who_won_it() {
    let stacks = "900,900,40,75,120,180,260,350,480,620";
    let mut rig = rig(&format!("variant=holdem players=10 stacks={stacks} blinds=5,10"), "");
    let names = ["Anna", "Bartholomew Featherstone", "Csilla", "Dov", "Erzsébet"];
    rig.context.names = names.map(|name| Some(name.into())).into();
    deal_on(&mut rig, 4);
    rig.play(&"all-in, ".repeat(8)).play("call, call");
    deal_on(&mut rig, 5);
    rig.play("bet 60").click(1, "size.more");
    assert_eq!(rig.table.game().pots().len(), 8);
    let scene = rig.scene(Player(1));
    let heaps =
        scene.items.iter().filter_map(|item| item.id).filter(|id| id.as_str().starts_with("pot"));
    assert_eq!(heaps.collect::<BTreeSet<_>>().len(), 8);
    rig.snapshot("side-pots", Player(1), Layout::Tall);
    call_down(&mut rig, 6, |_| false);
    assert!(rig.svg(Viewer::Public, Layout::Wide).contains(">Side pot 8<"));
    rig.snapshot("showdown", Player(1), Layout::Wide);
}

#[test]
fn many_split_pots_get_one_row_each() {
    let rules = "variant=omaha-hi-lo betting=no-limit players=8 stacks=90,90,10,20,30,40,50,60";
    let mut rig = rig(rules, "Kc Kd Kh Ks Qc Qd Qh Qs Ac Ad Jc Jd Jh Js Tc Td");
    deal(&mut rig, "2c 2d Th Ts 9c 9d 9h 9s 8c 8d 8h 8s 7c 7d 7h 7s");
    deal(rig.play(&"all-in, ".repeat(8)), "3h 4s 6c 6d 5h");
    let picture = rig.svg(Viewer::Public, Layout::Wide);
    assert!([">High<", ">Low<", ">Side pot 6<"].iter().all(|text| picture.contains(text)));
}

#[test]
fn stud_shows_the_up_cards_of_a_full_table() {
    let mut rig = rig("variant=seven-stud-hi-lo players=8", "");
    deal_on(&mut rig, 2);
    rig.play("bring-in, fold, fold");
    call_down(&mut rig, 2, |game| game.view(Viewer::Public).street == 4);
    rig.play("bet, call, fold");
    let (Turn::Player(mover), view) = (rig.table.turn(), rig.table.view(Viewer::Public)) else {
        panic!("a player should be to move");
    };
    assert_eq!(view.phase, Phase::Bet);
    rig.snapshot("stud", mover, Layout::Wide);
}
