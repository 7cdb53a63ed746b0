//! Ludo for a learner. Each move is one action, which names the token by its progress.

use philos_core::{Event, EventOf, Game, Player};
use philos_env::{Encode, Mask, Observation, Space};

use crate::{Ludo, Move, Phase, state::FORFEITING_SIXES};

const ENTER: u32 = 0;
const PASS: u32 = 1;
const FIRST_ADVANCE: u32 = 2;

impl Ludo {
    fn action_of(&self, mv: Move) -> u32 {
        match (mv, self.phase) {
            (Move::Advance { from, by }, Phase::Play { dice, .. }) => {
                let is_shorter = by < dice.distances(&self.rules).0;
                FIRST_ADVANCE + u32::from(u8::from(is_shorter) * self.rules.board.house() + from)
            }
            (Move::Enter, _) => ENTER,
            _ => PASS,
        }
    }
}

impl Encode for Ludo {
    const VERSION: u32 = 1;

    type Memory = ();
    type Draft = ();

    fn actions(&self, space: &mut Space) {
        space
            .add("enter", [1])
            .add("pass", [1])
            .add("advance", [2, self.rules.board.house().into()]);
    }

    fn observe(&self, seat: Player, (): &(), _: Option<&()>, out: &mut impl Observation) {
        let (rules, players) = (&self.rules, self.rules.players);
        // A player who is home moves the partner's tokens, and sees the board as the partner does.
        let owner = rules.partner(seat).filter(|_| self.is_home(seat)).unwrap_or(seat);
        let (seats, squares) = ((owner, players), usize::from(rules.board.house()));
        let side = |player: Player| &self.sides[player.index()];
        let draw = |rows: &mut [u8], renumber: &dyn Fn(u64, Player) -> u64| {
            for (row, player) in rows.chunks_exact_mut(squares).zip(owner.onwards(players)) {
                let [held, pairs] =
                    [side(player).held, side(player).pairs].map(|set| renumber(set, player));
                for (square, byte) in row.iter_mut().enumerate() {
                    *byte = (held >> square & 1) as u8 + (pairs >> square & 1) as u8;
                }
            }
        };
        draw(out.part("progress", [players.into(), squares], 2), &|set, _| set);
        draw(out.part("track", [players.into(), squares], 2), &|set, player| {
            rules.renumbered(set, player, owner)
        });
        out.each_player("yard", seats, 4, |player| side(player).yard.into());
        out.each_player("house", seats, 4, |player| side(player).house.into());

        let faces = out.part("dice", [6], 2);
        if let Phase::Play { dice, .. } = self.phase {
            dice.dice().iter().for_each(|die| faces[die.index()] += 1);
        }
        out.flag("again", matches!(self.phase, Phase::Play { again: true, .. }));
        out.count("sixes", FORFEITING_SIXES, self.sixes.into());
        out.count("misses", 3, self.misses.into());
        out.flag("for-partner", owner != seat);
        out.player("to-move", (seat, players), self.turn().player());
    }

    fn begin_move(&self) {}

    fn mask(&self, (): &(), mask: &mut Mask) {
        mask.allow_all(self.moves().iter().map(|&mv| self.action_of(mv)));
    }

    fn act(&self, (): &mut (), action: u32) -> Option<EventOf<Self>> {
        self.moves().into_iter().find(|&mv| self.action_of(mv) == action).map(Event::Move)
    }
}
