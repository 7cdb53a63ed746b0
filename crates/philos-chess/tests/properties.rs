//! What holds in every position, tried on random games and on men strewn at random.

mod slow;

use std::ops::ControlFlow;

use philos_chess::{Bitboard, Builder, Color, Move, Position, Promotion, Rank, Role, Square};
use philos_core::Rng;
use philos_testkit::sorted;
use proptest::{prelude::*, test_runner::RngSeed};

/// A set-up that no game need reach, with every right that it can have.
fn strewn(rng: &mut Rng) -> Option<Position> {
    let pick =
        |rng: &mut Rng, squares: Bitboard| squares.nth(rng.below(squares.len() as u64)).unwrap();
    let mut setup = Builder::new();
    (setup.chess960, setup.turn) = (rng.below(4) > 0, *rng.choose(&Color::ALL).unwrap());
    for _ in 0..rng.below(24) {
        let role = *rng.choose(&Role::ALL[..5]).unwrap();
        let role = if rng.below(3) == 0 { Role::Pawn } else { role };
        setup = setup.with(pick(rng, Bitboard::FULL), role.of(*rng.choose(&Color::ALL).unwrap()));
    }
    for color in Color::ALL {
        let room =
            if rng.below(2) == 0 { Bitboard::rank(color.home_rank()) } else { Bitboard::FULL };
        for role in [Role::Rook, Role::Rook, Role::King] {
            setup = setup.with(pick(rng, room), role.of(color));
        }
    }
    let position = setup.build().ok()?;
    for square in
        position.by_role(Role::Rook) | Bitboard::rank(Rank::Third) | Bitboard::rank(Rank::Sixth)
    {
        let (mut with_right, mut with_passing) = (setup.clone(), setup.clone());
        with_right.castling_rooks.insert(square);
        with_passing.en_passant = Some(square);
        setup = [with_right, with_passing]
            .into_iter()
            .find(|more| more.build().is_ok())
            .unwrap_or(setup);
    }
    setup.build().ok()
}

fn positions() -> impl Strategy<Value = Position> {
    (any::<u64>(), 0..3u8, 0..100usize).prop_map(|(seed, kind, plies)| {
        let mut rng = Rng::new(seed);
        let (mut position, plies) = match kind {
            0 => (Position::START, plies),
            1 => (Position::chess960(rng.below(960) as u16).unwrap(), plies),
            _ => (std::iter::repeat_with(|| strewn(&mut rng)).flatten().next().unwrap(), plies % 3),
        };
        for _ in 0..plies {
            position = rng.choose(&position.moves()).map_or(position, |&mv| position.after(mv));
        }
        position
    })
}

fn mirrored(mv: Move) -> Move {
    let plain = Move::new(mv.from().flip_ranks(), mv.to().flip_ranks());
    mv.promotion().map_or(plain, |new| plain.promoting(new))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 3000, ..Default::default() })]

    #[test]
    fn moves_and_their_results_are_those_of_the_slow_generator(position in positions()) {
        let expected = slow::moves(&position.into());
        prop_assert_eq!(sorted(position.moves()), sorted(expected.iter().map(|(mv, _)| mv)));
        prop_assert_eq!(position.count_moves(), expected.len());
        for (mv, next) in expected {
            prop_assert_eq!(position.play(mv), Ok(next.build().unwrap()), "{}", mv);
        }
    }

    #[test]
    fn the_children_are_the_positions_after_the_listed_moves(position in positions(), stop in 0..40usize) {
        let expected: Vec<_> = position.moves().iter().map(|&mv| (mv, position.after(mv))).collect();
        let mut children = Vec::new();
        position.for_each_child(|mv, child| children.push((mv, *child)));
        prop_assert_eq!(&children, &expected);

        let mut visits = 0;
        let last = position.try_for_each_child(|mv, _| {
            visits += 1;
            if visits > stop { ControlFlow::Break(mv) } else { ControlFlow::Continue(()) }
        });
        prop_assert_eq!(last.break_value(), expected.get(stop).map(|child| child.0));
        prop_assert_eq!(visits, expected.len().min(stop + 1));
    }

    #[test]
    fn reply_counts_are_the_numbers_of_moves_after_each(position in positions()) {
        // In another order, and often more than are counted together.
        let mut moves = position.moves().repeat(3);
        moves.reverse();
        let expected: Vec<_> = moves.iter().map(|&mv| position.after(mv).moves().len()).collect();
        prop_assert_eq!(position.reply_counts(&moves).collect::<Vec<_>>(), expected);
    }

    #[test]
    fn the_mirrored_position_has_the_mirrored_moves(position in positions()) {
        let mirror = position.mirrored();
        prop_assert_eq!(mirror.mirrored(), position);
        prop_assert_eq!(sorted(mirror.moves()), sorted(position.moves().into_iter().map(mirrored)));
        for mv in position.moves() {
            prop_assert!(mirror.after(mirrored(mv)).repeats(&position.after(mv).mirrored()));
        }
    }

    #[test]
    fn check_accepts_exactly_the_listed_moves(position in positions()) {
        let mut legal = Vec::new();
        for mv in Square::ALL.into_iter().flat_map(|from| Square::ALL.map(|to| Move::new(from, to))) {
            let forms = Promotion::ALL.map(|new| mv.promoting(new)).into_iter().chain([mv]);
            legal.extend(forms.filter(|&mv| position.is_legal(mv)));
        }
        prop_assert_eq!(sorted(legal), sorted(position.moves()));
    }

    #[test]
    fn captures_are_the_moves_that_take_a_man(position in positions()) {
        let mut expected = position.moves();
        expected.retain(|&mv| position.after(mv).occupied().len() < position.occupied().len());
        prop_assert_eq!(position.captures(), expected);
        for mv in position.moves() {
            let taken = (position.by_color(!position.turn()) - position.after(mv).by_color(!position.turn())).first();
            let capture = taken.map(|square| (position.piece_at(square).unwrap().role, square));
            prop_assert_eq!(position.effect(mv).capture, capture);
        }
    }

    #[test]
    fn attackers_checkers_and_pins_are_as_defined(position in positions(), index in 0..64usize) {
        let (setup, square) = (Builder::from(position), Square::ALL[index]);
        prop_assert_eq!(position.checkers(), slow::checkers(&setup, setup.turn).into_iter().collect());
        for color in Color::ALL {
            let attackers = slow::men(&setup, color).filter(|&from| slow::attacks(&setup, from, square));
            prop_assert_eq!(position.attackers(square, color), attackers.collect());

            let shields = |&man: &Square| {
                let mut without = setup.clone();
                without.board[man.index()] = None;
                man != position.king(color) && slow::checkers(&without, color) != slow::checkers(&setup, color)
            };
            prop_assert_eq!(position.pinned(color), slow::men(&setup, color).filter(shields).collect());
        }
    }

    #[test]
    fn an_updated_key_is_the_key_from_scratch(position in positions()) {
        let children = position.moves().into_iter().map(|mv| position.after(mv));
        for child in children.chain(position.null_move()).chain([position.mirrored()]) {
            prop_assert_eq!(child.key_from(&position, position.key()), child.key());
            prop_assert_ne!(child.key(), position.key());
        }
    }

    #[test]
    fn every_text_and_serde_form_reads_back(position in positions()) {
        prop_assert_eq!(position.to_string().parse(), Ok(position));
        prop_assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&position).unwrap()), Ok(position));
        if position.has_chess960_castling() {
            prop_assert_eq!(Position::from_chess960_fen(&position.fen().x_fen().to_string()), Ok(position));
        }
        for mv in position.moves() {
            prop_assert_eq!(mv.to_string().parse(), Ok(mv));
            prop_assert_eq!(position.parse_move(position.san(mv).as_str()), Ok(mv));
            prop_assert_eq!(position.parse_move(&mv.to_string()), Ok(mv));
        }
    }

    #[test]
    fn a_damaged_fen_is_refused_or_playable(position in positions(), at in 0..90usize, typo in "[1-9KQRPkqrpbHa/ é%_\"-]{0,2}") {
        let mut text = position.to_string();
        let at = at % text.len();
        text.replace_range(at..=at, &typo);
        if let Ok(read) = text.parse::<Position>() {
            prop_assert_eq!(read.count_moves(), slow::moves(&read.into()).len());
        }
    }

    #[test]
    fn plain_san_is_read_as_untidy_san_is(position in positions(), start in "[a-hNBRQKx1][a-hx1]{0,2}|") {
        for text in Square::ALL.map(|to| format!("{start}{to}")) {
            prop_assert_eq!(position.parse_move(&text).ok(), position.parse_move(&format!(" {text}!")).ok(), "{}", text);
        }
    }

    #[test]
    fn a_typed_move_is_refused_or_legal(position in positions(), text in "[NBQKbO♘]?[a-hx1-8=o. –-]{0,5}[qK+]?") {
        prop_assert!(position.parse_move(&text).is_err() || position.is_legal(position.parse_move(&text).unwrap()));
    }
}
