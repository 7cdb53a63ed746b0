philos_core::options! {
    /// The options of nine men's morris.
    pub struct Rules {
        /// Whether a man that stands in a mill may move so as to close another at once
        /// ("csiki-csuki").
        seesaw: bool = true, label "Seesaw mills";
        /// Whether a player with three men, and none in hand, moves to any empty point.
        flying: bool = true, label "Flying";
        /// So many moves each without a removal are a draw once a player has three men and all are
        /// placed. 0 is no limit.
        endgame_limit: u8 = 13, label "Move limit in the endgame";
        /// The same before that, once all men are placed.
        quiet_limit: u8 = 50, label "Move limit without a removal";
    }
    builder: RulesBuilder;
}
