philos_core::choices! {
    /// Which game of draughts is played.
    pub enum Variant {
        /// 10×10. The most pieces must be captured, and a man is crowned only where its move ends.
        International = "international",
        /// The international rules on an 8×8 board.
        Brazilian = "brazilian",
        /// 8×8. Any capture may be chosen, and a man that is crowned in one goes on as a king.
        Russian = "russian",
    }
}

impl Variant {
    /// How many squares, light and dark, lie along a side of its board: 10 or 8.
    #[inline]
    pub const fn size(self) -> u8 {
        match self {
            Self::International => 10,
            Self::Brazilian | Self::Russian => 8,
        }
    }

    /// The variant's number in the `GameType` tag of PDN.
    pub const fn game_type(self) -> u8 {
        match self {
            Self::International => 20,
            Self::Russian => 25,
            Self::Brazilian => 26,
        }
    }

    /// The variant with this number in the `GameType` tag of PDN.
    pub fn from_game_type(number: u8) -> Option<Self> {
        let all = [Self::International, Self::Brazilian, Self::Russian];
        all.into_iter().find(|variant| variant.game_type() == number)
    }

    /// Whether a player must capture as many pieces as possible.
    #[inline]
    pub(crate) const fn has_majority_rule(self) -> bool {
        !matches!(self, Self::Russian)
    }

    /// Whether a man that touches the far row in the middle of a capture is crowned.
    #[inline]
    pub(crate) const fn crowns_in_passing(self) -> bool {
        matches!(self, Self::Russian)
    }
}

philos_core::serde_as_text!(Variant);

philos_core::options! {
    /// The options of draughts.
    pub struct Rules {
        /// The board, the choice among captures, and when a man is crowned.
        variant: Variant = Variant::International, label "Variant";
        /// Whether the third repetition, the limit on king moves and the limits of the short
        /// endgames are a draw. Old records need `off`.
        auto_draws: bool = true, label "Automatic draws";
    }
    builder: RulesBuilder;
}
