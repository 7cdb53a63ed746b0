//! A declaration that leaves out who makes it.

use alloc::{borrow::Cow, format};
use core::any::Any;

use crate::{EventOf, Game, Player, SyntaxError, text::Words};

/// What `seat` means by `text`: a declaration of theirs gets their number after its first word, if
/// they have left that out. So `resign` from player 1 is `resign 1`, and `concede gammon` is
/// `concede 1 gammon`. Any other text stays as it is.
///
/// It looks at no state, so it tells nothing about one.
pub fn signed<G: Game>(text: &str, seat: Player) -> Cow<'_, str> {
    let mut words = Words::new(text);
    let (keyword, rest) = (words.word(), words.rest());
    // Only the state can read some declarations, such as `claim 0 Nf3`.
    let has_number = words.parse::<Player>().is_ok() && !words.is_empty();
    if has_number || text.parse::<EventOf<G>>().is_ok() {
        return text.into();
    }
    let head = format!("{keyword} {seat}");
    let is_declaration = match head.parse::<G::Declaration>() {
        Ok(declaration) => G::declarer(declaration) == Some(seat),
        // The keyword and the number were read, and more must follow.
        Err(error) => (&error as &dyn Any)
            .downcast_ref::<SyntaxError>()
            .is_some_and(|error| error.offset() >= head.len()),
    };
    match rest {
        _ if !is_declaration => text.into(),
        "" => head.into(),
        _ => format!("{head} {rest}").into(),
    }
}
