//! Filling in a view's hidden cards, and whether so many can lie where they do.

use philos_core::{
    Invalid, PerPlayer, Player, Rng,
    cards::{CardBag, Held},
};

use crate::{
    Cards, Exchange, MOST_PLAYERS, Phase, Place, Rules, Status, View, order,
    round::{MAX_SWAPPED, Round},
    rules::street::{Draw, Street},
    seat,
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
    let is_shared = round.phase == Phase::Deal(Place::Board) || !round.board.is_empty();
    let plan = streets[street];
    let plan = if plan.may_share && is_shared { plan.shared() } else { plan };
    let before = street.checked_sub(1).map_or(Street::NOTHING_DEALT, |last| streets[last]);
    let exchange = rules.exchange_in_force();
    let draws = plan.draw != Draw::None && exchange != Exchange::Open;
    let (held, board) = (round.hands[round.player].len(), round.board.len());
    let order = || seat::still_in(&round.seats, round.dealer);

    let phase_fits = match round.phase {
        Phase::Deal(place) => {
            plan.place(held, round.board) == Some(place)
                && held >= before.held
                && (place != Place::Board || order().next() == Some(round.player))
        }
        Phase::Exchange => plan.draw != Draw::None,
        Phase::Drawing(Place::Down) => draws && held < plan.held,
        Phase::Drawing(Place::Up) => draws && exchange == Exchange::Book && held + 1 == plan.held,
        Phase::Drawing(Place::Board) | Phase::Over => false,
        Phase::Bet => true,
        Phase::Showdown => {
            rules.muck && street + 1 == streets.len() && !round.hands[round.player].down.is_empty()
        }
    };
    Invalid::unless(phase_fits, "phase: it does not fit the variant or the player's cards")?;
    let board_fits = match round.phase {
        Phase::Deal(Place::Board) => board >= before.board,
        Phase::Deal(_) => board == before.board,
        _ => board == plan.board,
    };
    Invalid::unless(board_fits, "board: it has too many or too few cards")?;

    let most_discards = if draws { street * plan.held } else { 0 };
    let mut waits = false;
    for player in round.dealer.left(rules.players).onwards(rules.players) {
        waits |= player == round.player;
        let hand = &round.hands[player];
        let fits = match round.seats[player].status {
            Status::In => {
                hand.discards.len() <= most_discards
                    && hand_fits(exchange, &plan, round, player, waits)
            }
            Status::Folded => hand.len() == 0 && hand.discards.len() <= most_discards + plan.held,
            Status::Out | Status::Left => hand.len() + hand.discards.len() == 0,
        };
        Invalid::unless(
            fits,
            format_args!("hands: player {player} has too many or too few cards in a place"),
        )?;
    }
    let needed = match round.phase {
        Phase::Deal(Place::Down) => order().map(|one| plan.held - round.hands[one].len()).sum(),
        _ => usize::from(round.due().is_some()),
    };
    Invalid::unless(round.stock.len() >= needed, "stock: no card can come")
}

/// Whether a `player` who is still in can hold these cards. One who `waits` is in turn, or after it.
fn hand_fits(
    exchange: Exchange,
    plan: &Street,
    round: &Round,
    player: Player,
    waits: bool,
) -> bool {
    let (hand, in_turn) = (&round.hands[player], round.hands[round.player].len());
    let (held, up, discards) = (hand.len(), hand.up.len(), hand.discards.len());
    let as_dealt = |count: usize| (held, up, discards) == (count, plan.face_up(count), 0);
    match (round.phase, plan.draw) {
        (Phase::Deal(Place::Down | Place::Up), _) => as_dealt(in_turn + usize::from(!waits)),
        (Phase::Showdown, _) if hand.down.is_empty() => held == plan.held,
        (Phase::Deal(_), _) | (_, Draw::None) => as_dealt(plan.held),
        (phase, Draw::Together) => {
            let may_lack = match phase {
                Phase::Exchange => !waits,
                Phase::Drawing(_) => waits,
                _ => false,
            };
            up == 0 && (held == plan.held || may_lack && held < plan.held)
        }
        (Phase::Drawing(place), _) if player == round.player => {
            let most = if place == Place::Up { 1 } else { plan.held };
            up == 0 && (plan.held - held..=most).contains(&discards)
        }
        (Phase::Exchange | Phase::Drawing(_), _) if waits => as_dealt(plan.held),
        _ => {
            let most_up = match exchange {
                Exchange::Open => MAX_SWAPPED,
                Exchange::Book => 1,
                Exchange::Any | Exchange::None => 0,
            };
            held == plan.held && up <= most_up
        }
    }
}
