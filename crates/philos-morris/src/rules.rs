philos_core::options! {
    /// The options of nine men's morris.
    pub struct Rules {
        /// Whether a man that stands in a mill may move so as to close another at once
        /// ("csiki-csuki").
        seesaw: bool = true, label "Seesaw mills";
        /// Whether a player with three men, and none in hand, moves to any empty point.
        flying: bool = true, label "Flying";
        /// Once all men are placed and a player has three, the game is drawn after this many moves
        /// each without a removal. 0 is no limit.
        endgame_limit: u8 = 13, label "Move limit in the endgame";
        /// Once all men are placed, and until a player has three, the game is drawn after this many
        /// moves each without a removal. 0 is no limit.
        quiet_limit: u8 = 50, label "Move limit without a removal";
    }
    builder: RulesBuilder;
}
