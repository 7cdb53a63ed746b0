use philos::{
    Game, Record,
    backgammon::{self, Backgammon},
    checkers::{self, Checkers},
    chess::{self, Chess, Epd},
    draughts::{self, Draughts},
    morris::{self, Morris},
};

use crate::{
    checks::{plays_on, position, reads, reads_back, told},
    input,
};

/// A game's number, a line of options, and a position: FEN, EPD, a GNU ID, an XGID and their like.
/// The games are chess, checkers, morris, backgammon and draughts.
pub fn positions(input: &[u8]) {
    input::dispatch(&[of_chess, of_checkers, of_morris, of_backgammon, of_draughts], input);
}

/// The game from the position, and the position's text.
fn load<G: Game>(input: &[u8]) -> (Option<G>, String) {
    let (rules, rest) = input::rules(input);
    let text = String::from_utf8_lossy(rest).into_owned();
    let game = told(G::from_position(rules, &text)).inspect(|game| {
        plays_on(game);
        let record = Record::new(game, []).unwrap();
        reads_back(&record);
        assert_eq!(record.replay().as_ref(), Ok(game));
    });
    (game, text)
}

fn of_chess(input: &[u8]) {
    let (_, text) = load::<Chess>(input);
    let epd = told(Epd::parse(&text)).inspect(|epd| {
        epd.operations().for_each(|(opcode, _)| assert!(epd.operand(opcode).is_some()));
    });
    let chess960 = told(chess::Position::from_chess960_fen(&text));
    for board in [reads(&text), chess960, epd.map(|epd| epd.position())].into_iter().flatten() {
        assert_eq!(board.perft(1), board.moves().len() as u64);
        for fen in [board.fen().x_fen(), board.fen().shredder()].map(|fen| fen.to_string()) {
            let again = chess::Position::from_chess960_fen(&fen).unwrap();
            assert_eq!(again.fen().shredder().to_string(), board.fen().shredder().to_string());
        }
    }
}

fn of_checkers(input: &[u8]) {
    if let Some(board) = reads::<checkers::Position>(&load::<Checkers>(input).1) {
        let one_by_one = board.moves().into_iter().map(|mv| board.after(mv).moves().len() as u64);
        assert_eq!(board.perft(2), one_by_one.sum::<u64>());
    }
}

fn of_morris(input: &[u8]) {
    if let Some(board) = reads::<morris::Position>(&load::<Morris>(input).1) {
        assert_eq!(board.perft(1), board.moves().len() as u64);
    }
}

fn of_backgammon(input: &[u8]) {
    let (game, text) = load::<Backgammon>(input);
    reads::<backgammon::Position>(&text);
    if let Some((game, xgid)) = game.as_ref().and_then(|game| Some((game, game.xgid()?))) {
        let again = Backgammon::from_position(*game.rules(), &xgid.to_string());
        assert_eq!(again.map(|again| position(&again)), Ok(position(game)), "{xgid}");
    }
}

fn of_draughts(input: &[u8]) {
    let (game, text) = load::<Draughts>(input);
    reads::<draughts::Position>(&text);
    if let Some(board) = game.as_ref().map(Draughts::board) {
        let one_by_one = board.moves().into_iter().map(|mv| board.after(mv).moves().len() as u64);
        assert_eq!(board.perft(2), one_by_one.sum::<u64>());
    }
}
