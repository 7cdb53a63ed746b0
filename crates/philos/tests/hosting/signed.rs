//! Declarations without their author's number.

use philos::{Player, backgammon::Backgammon, chess::Chess, declarations::signed, mikado::Mikado};

const SEAT: Player = Player(1);

#[test]
fn a_bare_declaration_gets_the_number_of_its_sender() {
    assert_eq!(signed::<Chess>(" Resign ", SEAT), "Resign 1");
    assert_eq!(signed::<Chess>("accept", SEAT), "accept 1");
    assert_eq!(signed::<Chess>("claim Nf3", SEAT), "claim 1 Nf3");
    assert_eq!(signed::<Backgammon>("concede", SEAT), "concede 1");
    assert_eq!(signed::<Backgammon>("concede 1", SEAT), "concede 1 1");
    assert_eq!(signed::<Backgammon>("concede gammon", SEAT), "concede 1 gammon");
}

#[test]
fn any_other_text_stays_as_it_is() {
    for text in ["", "e4", "resign 0", "resign 1", "claim 1 Nf3", "flag", "surrender"] {
        assert_eq!(signed::<Chess>(text, SEAT), text);
    }
    assert_eq!(signed::<Backgammon>("accept", SEAT), "accept");
    assert_eq!(signed::<Mikado>("lift", SEAT), "lift");
}
