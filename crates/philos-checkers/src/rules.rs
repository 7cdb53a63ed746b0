philos_core::options! {
    /// The options of checkers.
    pub struct Rules {
        /// Whether a player who can capture must. A jump that is begun is always finished.
        forced_capture: bool = true, label "Forced capture";
        /// Whether the third repetition, and 40 moves each without a capture or a move of a man,
        /// are a draw. Old records need `off`.
        auto_draws: bool = true, label "Automatic draws";
    }
    builder: RulesBuilder;
}
