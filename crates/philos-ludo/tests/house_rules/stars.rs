use super::*;

const RULES: &str = "board=52 stars=on";

#[test]
fn colours_share_the_start_squares_and_the_eighth_square_after_each() {
    for square in 1..=50 {
        let Some(theirs) = Some((square + 26) % 52).filter(|&theirs| theirs <= 50) else {
            continue;
        };
        let game = board(RULES, &format!("{}|{theirs}", square - 1));
        let game = game.then(&format!("die 1, {}+1", square - 1));
        let is_safe = [8, 13, 21, 26, 34, 39, 47].contains(&square);
        assert_eq!(game.view(Viewer::All).tokens[1].yard == 3, is_safe, "{square}");
    }
    assert_eq!(tokens(&board(RULES, "|26").then("die 6, enter")), "0|26");
}

#[test]
fn they_are_shared_whatever_safe_start_says() {
    let game = board(&format!("{RULES} safe-start=on"), "25|0").then("die 1");
    assert_eq!(remark(&game, "25+1"), "is safe there");
    assert_eq!(tokens(&game.then("25+1")), "26|0");
}

#[test]
fn own_square_still_governs_ones_own_tokens() {
    assert_eq!(board(RULES, "7 8|34").then("die 1").refusal("7+1"), "your own token stands on 8");
    let game = board(&format!("{RULES} own-square=share"), "7 8|34").then("die 1, 7+1");
    assert_eq!(tokens(&game), "8 8|34");
}

#[test]
fn a_pair_on_a_star_blocks_only_its_own_colour() {
    let rules = format!("{RULES} own-square=block");
    assert_eq!(board(&rules, "6 7|34 34").then("die 2").listed(), "6+2, 7+2");
    assert_eq!(board(&rules, "7 8 8|").then("die 2").listed(), "8+2");
}

#[test]
fn they_need_the_large_board() {
    assert_eq!(refusal("stars=on"), "option `stars`: only board=52 has star squares");
}

#[test]
fn the_diagram_shows_stars_and_who_shares_them() {
    for (tokens, row) in [("|||", " ^"), ("8|47||", "10"), ("8|47|34|", "&0")] {
        let picture = diagram(&board(RULES, tokens));
        assert_eq!(&picture.lines().nth(2).unwrap()[18..20], row, "{picture}");
    }
}
