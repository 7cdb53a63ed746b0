use std::{fmt::Debug, rc::Rc};

use crate::verdict::{Verdict, ensure};

/// Compares what a state has with what its game began with.
pub(crate) type Watch<G> = Box<dyn Fn(&G) -> Verdict>;

/// Makes a watch over `stock` for the start of any game.
pub(crate) fn watcher<G, T: PartialEq + Debug + 'static>(
    stock: impl Fn(&G) -> T + 'static,
) -> impl Fn(&G) -> Watch<G> {
    let stock = Rc::new(stock);
    move |start| {
        let (before, stock) = (stock(start), Rc::clone(&stock));
        Box::new(move |game| {
            let now = stock(game);
            ensure!(before == now, "the game began with {before:?}, and now has {now:?}");
            Ok(())
        })
    }
}
