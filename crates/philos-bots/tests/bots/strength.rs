use philos::{Builtin, Player, Table, Visitor, with_game};
use philos_bots::Kind;

/// This many seeded games with these options, in which a bot of this kind takes each seat in turn
/// against `random`. It gives that bot's wins. The table checks every event.
struct Series(&'static str, u64, &'static str);

impl Visitor for Series {
    type Output = u64;

    fn visit<G: Builtin>(self) -> u64 {
        let Self(rules, games, kind) = self;
        let wins = |&seed: &u64| {
            let mut table = Table::<G>::new(rules.parse().unwrap(), seed).unwrap();
            let players = table.game().players();
            let tested = Player((seed % u64::from(players)) as u8);
            let kind = |seat| if seat == tested { kind.parse().unwrap() } else { Kind::Random };
            let mut bots: Vec<_> = Player::all(players).map(|s| kind(s).build::<G>(seed)).collect();
            while let Some(mover) = table.turn().player() {
                let mut says = |seat: Player| bots[seat.index()].choose(&table.view(seat), seat);
                let (seat, event) = ([tested, mover].into_iter())
                    .find_map(|seat| Some((seat, says(seat).unwrap()?)))
                    .unwrap();
                table.submit(seat, event).unwrap();
            }
            let places = table.game().places().unwrap();
            places.entries().all(|(seat, place)| (place == 1) == (seat == tested))
        };
        (0..games).filter(wins).count() as u64
    }
}

#[test]
fn a_small_search_beats_random_in_every_game() {
    for (game, rules, games, least) in [
        ("chess", "", 4, 4),
        ("checkers", "", 6, 6),
        ("draughts", "", 4, 4),
        ("draughts", "variant=russian", 4, 4),
        ("morris", "", 6, 6),
        ("carbomorphozis", "", 6, 6),
        ("backgammon", "length=1", 6, 6),
        ("ludo", "players=2", 20, 15),
        ("dominoes", "rounds=3", 60, 38),
        ("maumau", "players=2 rounds=3", 8, 7),
        ("rummy", "rounds=1", 6, 6),
        ("gin", "", 6, 6),
        ("poker", "players=2", 16, 12),
        ("mikado", "rounds=1", 4, 4),
    ] {
        let wins = with_game(game, Series(rules, games, "search:80")).unwrap();
        assert!(wins >= least, "{game}: {wins} of {games}");
    }
}

#[test]
fn it_plays_legally_under_other_options() {
    let mut wins = 0;
    for (game, rules) in [
        ("chess", "chess960=300"),
        ("checkers", "forced-capture=off"),
        ("morris", "seesaw=off flying=off"),
        ("carbomorphozis", "setup=free turns=random"),
        ("carbomorphozis", "setup=tactical"),
        ("backgammon", "length=0 rounds=2 beavers=on jacoby=on"),
        ("backgammon", "length=3"),
        ("ludo", "board=52 dice=split own-square=block"),
        ("dominoes", "players=4 scoring=penalty rounds=2"),
        ("maumau", "players=5 decks=2 jack=wish call=second-last stack-sevens=on rounds=2"),
        ("rummy", "players=4 melds=many go-out=discard scoring=penalty rounds=1"),
        ("gin", "knock=upcard turn-limit=0 rounds=2"),
        ("poker", "players=6 deck=36 jokers=2 wild=7 rounds=4"),
        ("poker", "exchange=open betting=fixed-limit rounds=4"),
        ("poker", "variant=stud betting=pot-limit rounds=4"),
        ("poker", "players=10 variant=holdem rounds=4"),
        ("mikado", "players=3 tool=any skill=0,50,100 rounds=1"),
    ] {
        wins += with_game(game, Series(rules, 2, "search:10")).unwrap();
    }
    assert!(wins >= 16, "{wins} of 34");
}
