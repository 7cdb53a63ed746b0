philos_core::options! {
    /// When a session goes on by itself, and when it waits for people. It is written as options are.
    ///
    /// ```
    /// use philos_host::Pacing;
    ///
    /// assert_eq!(Pacing::builder().round_pause(true).build(), "round-pause=on".parse());
    /// ```
    pub struct Pacing {
        /// Whether a person's move is made for them when it is their only one.
        forced_moves: bool = false, label "Play forced moves";
        /// Whether the session stops after each round until it is told to go on.
        round_pause: bool = false, label "Pause after each round";
        /// Whether a person who may reply out of turn, as to an offer of a draw, is waited for until
        /// they reply or skip that. Otherwise a bot would always be quicker.
        await_replies: bool = false, label "Wait for replies";
    }
    builder: PacingBuilder;
}
