//! All that one decision starts from.

use philos_core::{PerPlayer, Player, Rng};
use philos_poker::{CardBag, MOST_PLAYERS, View};

use super::{
    cards::{self, uniform},
    history::History,
    layout::{Family, Layout},
    policy::Style,
    round::Round,
    skill::Skill,
};
use crate::method::Purpose;

/// The standard deviation of the log-odds by which the others' folding and bluffing are misjudged
/// on purpose. Close decisions then go either way, which mixes bluffs and calls into the play.
const MODEL_NOISE: f32 = 0.3;

pub(super) struct Situation {
    pub(super) view: View,
    pub(super) round: Round,
    pub(super) styles: PerPlayer<Style, MOST_PLAYERS>,
    /// The cards that may lie anywhere.
    pub(super) unseen: CardBag,
    pub(super) skill: Skill,
    pub(super) purpose: Purpose,
}

impl Situation {
    pub(super) fn new(
        view: &View,
        history: Option<&History>,
        skill: Skill,
        purpose: Purpose,
        rng: &mut Rng,
    ) -> Self {
        let round = history.and_then(|history| history.round_at(view));
        let mut round = round.unwrap_or_else(|| Round::guess(view));
        // The difference of two uniform numbers has a variance of a sixth.
        let mut doubt = || match purpose {
            Purpose::Play => libm::expf(MODEL_NOISE * 2.45 * (uniform(rng) - uniform(rng))),
            Purpose::Analysis => 1.0,
        };
        let (folding, bluffing) = (skill.nerve * doubt(), doubt());
        let mut styles = PerPlayer::from_fn(view.rules.players, |player| {
            let known = history.filter(|_| skill.adapts);
            let style = known.map_or(Style::USUAL, |history| history.style(player));
            let style = style.noticed(skill.oversight);
            Style { folding: style.folding.map(|factor| factor * folding), bluffing, ..style }
        });
        for rival in cards::rivals(view).filter(|_| skill.adapts) {
            round.suspect(rival, &styles[rival]);
            let factor = round.stickiness(rival, &styles[rival]);
            styles[rival].folding.iter_mut().for_each(|odds| *odds *= factor);
        }
        let unseen = cards::unseen(view, if skill.plans { round.folded } else { CardBag::EMPTY });

        // A large pot is worth more work, and its narrow ranges need it.
        let bets = round.ledger.called_pot(view.player) / round.ledger.stakes.bet as f32;
        let times = (libm::sqrtf(bets / 3.0) as usize).clamp(1, 4);
        let skill = skill.scaled(if purpose == Purpose::Analysis { 4 } else { times });
        Self { view: view.clone(), round, styles, unseen, skill, purpose }
    }

    /// The player to move.
    pub(super) fn seat(&self) -> Player {
        self.view.player
    }

    pub(super) fn layout(&self) -> Layout {
        self.round.ledger.stakes.layout
    }

    /// How many cards of their own a player has at the showdown. In stud, one may be shared instead.
    pub(super) fn hand_size(&self) -> usize {
        let is_stud = matches!(self.layout().family, Family::Stud { .. });
        self.layout().hand_size - if is_stud { self.view.board.len() } else { 0 }
    }
}
