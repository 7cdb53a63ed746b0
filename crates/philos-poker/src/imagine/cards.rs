//! Filling in a view's hidden cards, and whether so many can lie where they do.

use philos_core::{
    Invalid, PerPlayer, Rng,
    cards::{CardBag, Held},
};

use crate::{
    Cards, Exchange, MOST_PLAYERS, Phase, Place, Rules, Status, View, exchange::MOST_SWAPPED,
    order, round::Round, seat, street::Street,
};

type Hands = PerPlayer<Cards<CardBag>, MOST_PLAYERS>;

/// The hands and the stock.
pub(super) fn deal(view: &View, rng: &mut Rng) -> Result<(Hands, CardBag), Invalid> {
    let mut places = [Held::default(); 2 + 3 * MOST_PLAYERS];
    let of_players = view.hands.iter().flat_map(|hand| [hand.down, hand.up.into(), hand.discards]);
    let all = [view.stock, view.board.into()].into_iter().chain(of_players);
    places.iter_mut().zip(all).for_each(|(place, held)| *place = held);
    let [stock, _, dealt @ ..] = Held::imagine(places, view.rules.pack(), rng)?;
    let hands = Hands::from_fn(view.rules.players, |player| {
        let [down, up, discards] = core::array::from_fn(|i| dealt[3 * player.index() + i]);
        Cards { down, up, discards, up_order: order::unless_stale(view.hands[player].up_order, up) }
    });
    Ok((hands, stock))
}

pub(super) fn check(rules: &Rules, round: &Round) -> Result<(), Invalid> {
    let (streets, street) = (rules.streets(), usize::from(round.street));
    let plan = streets[street];
    let before = street.checked_sub(1).map_or(Street::NOTHING_DEALT, |last| streets[last]);
    let draws = plan.exchange && rules.exchange != Exchange::Open;
    let (held, board) = (round.hands[round.player].len(), round.board.len());
    let order = || seat::still_in(&round.seats, round.dealer);

    let phase_fits = match round.phase {
        Phase::Deal(place) => {
            plan.place(held, board) == Some(place)
                && held >= before.held
                && (place != Place::Board || order().next() == Some(round.player))
        }
        Phase::Exchange => plan.exchange,
        Phase::Drawing(Place::Down) => draws && held < plan.held,
        Phase::Drawing(Place::Up) => {
            draws && rules.exchange == Exchange::Book && held + 1 == plan.held
        }
        Phase::Drawing(Place::Board) | Phase::Over => false,
        Phase::Bet => true,
    };
    Invalid::unless(phase_fits, "phase: it does not fit the variant or the player's cards")?;
    let board_fits = match round.phase {
        Phase::Deal(Place::Board) => board >= before.board,
        Phase::Deal(_) => board == before.board,
        _ => board == plan.board,
    };
    Invalid::unless(board_fits, "board: it has too many or too few cards")?;

    let misfit = |player| {
        Invalid::new(format_args!(
            "hands: player {player} has too many or too few cards in a place"
        ))
    };
    let mut waits = false;
    for player in order() {
        let hand = &round.hands[player];
        waits |= player == round.player;
        let as_dealt = |held: usize| {
            (hand.len(), hand.down.len(), hand.discards.len()) == (held, held.min(plan.down), 0)
        };
        let fits = match round.phase {
            Phase::Deal(Place::Down | Place::Up) => as_dealt(held + usize::from(!waits)),
            Phase::Drawing(place) if player == round.player => {
                let most = if place == Place::Up { 1 } else { plan.held };
                hand.up.is_empty() && (plan.held - held..=most).contains(&hand.discards.len())
            }
            Phase::Exchange | Phase::Drawing(_) if waits => as_dealt(plan.held),
            Phase::Exchange | Phase::Drawing(_) | Phase::Bet if plan.exchange => {
                has_exchanged(rules.exchange, hand, plan.held)
            }
            _ => as_dealt(plan.held),
        };
        fits.then_some(()).ok_or_else(|| misfit(player))?;
    }
    for (player, seat) in round.seats.entries().filter(|(_, seat)| !seat.is_in()) {
        let hand = &round.hands[player];
        let most = match seat.status {
            Status::Folded if draws => 2 * plan.held,
            Status::Folded => plan.held,
            _ => 0,
        };
        (hand.len() == 0 && hand.discards.len() <= most)
            .then_some(())
            .ok_or_else(|| misfit(player))?;
    }
    Invalid::unless(round.due().is_none() || !round.stock.is_empty(), "stock: no card can come")
}

fn has_exchanged(exchange: Exchange, hand: &Cards<CardBag>, held: usize) -> bool {
    let (most_up, most_discards) = match exchange {
        Exchange::Open => (MOST_SWAPPED, 0),
        Exchange::Book => (1, held),
        Exchange::Any | Exchange::None => (0, held),
    };
    hand.len() == held && hand.up.len() <= most_up && hand.discards.len() <= most_discards
}
