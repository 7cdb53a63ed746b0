philos_core::__color! {
    /// Player 0, who starts.
    White = "white",
    /// Player 1.
    Black = "black",
}
