use philos_core::{
    __private::Sheet, ChanceSource, Event, EventOf, Game, Invalid, Options, ParseError, PerPlayer,
    Places, Player, Rng, RulesError, Scores, Secret, Turn, Viewer, declarations::Forfeit,
    rounds::Ending, tiles::Tile,
};

use crate::{
    Chance, Declaration, Effect, Held, Illegal, MOST_PLAYERS, Move, Moves, Phase, RoundResult,
    Rules, View, final_table::PackedTable, imagine, round::Round,
};

/// An event as one viewer sees it.
pub type Seen = Event<Move, Chance<Secret<Tile>>, Declaration>;

/// A game of dominoes, round after round until its limit.
#[derive(Clone, PartialEq, Eq, Hash, Debug)]
pub struct Dominoes {
    rules: Rules,
    pub(crate) round: Round,
    pub(crate) sheet: Sheet<RoundResult, MOST_PLAYERS>,
    last_table: Option<PackedTable>,
}

impl Dominoes {
    /// What `mv` would do.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn effect(&self, mv: Move) -> Result<Effect, Illegal> {
        self.check(Event::Move(mv)).map(|()| self.round.effect(&self.rules, mv))
    }

    /// Makes a move, and tells whether the round is to be counted.
    #[inline]
    fn make(&mut self, mv: Move) -> bool {
        if self.round.make(&self.rules, mv).is_none() {
            return false;
        }
        let points = self.round.points_for_tile(&self.rules);
        if points > 0 {
            self.score_at_once(points);
        }
        self.sheet.goes_on() && self.round.end_turn(&self.rules)
    }

    /// Gives `points` to the player to move and any partner. At the target the game is over.
    fn score_at_once(&mut self, points: u8) {
        let tally = &mut self.sheet.tally;
        for (player, total) in Player::all(self.rules.players).zip(tally.totals.iter_mut()) {
            if self.rules.are_allied(player, self.round.player) {
                *total = total.saturating_add(points.into());
            }
        }
        self.sheet.ending = tally.ending(self.rules.limits());
    }

    /// Lets a player leave, and tells whether the round is to be counted.
    fn forfeit(&mut self, forfeit: Forfeit) -> bool {
        let rules = &self.rules;
        if self.round.dropouts.leave(forfeit, rules.leaving_in_force(), rules.players) {
            return self.round.go_on_without(rules, forfeit.player());
        }
        self.sheet.forfeit(forfeit);
        false
    }

    /// Scores the round. The last one stays on the table.
    fn finish_round(&mut self) {
        let (result, starter) = self.round.result(&self.rules);
        self.last_table =
            Some(PackedTable { line: self.round.line, hands: self.round.counted_hands() });
        if self.sheet.add_round(result, &result.points, self.rules.limits()) {
            self.round.redeal(&self.rules, starter);
        }
    }

    fn check_chance(&self, chance: Chance) -> Result<(), Illegal> {
        match self.round.chance_of(chance.tile()) {
            due @ Chance::Lot(player, _) if due != chance => Err(Illegal::LotDue(player)),
            due @ Chance::Deal(player, _) if due != chance => Err(Illegal::DealDue(player)),
            _ if self.round.boneyard.contains(chance.tile()) => Ok(()),
            _ => Err(Illegal::NotInBoneyard(chance.tile())),
        }
    }
}

impl Game for Dominoes {
    const NAME: &'static str = "dominoes";

    type Rules = Rules;
    type Move = Move;
    type Chance = Chance;
    type Declaration = Declaration;
    type Moves = Moves;
    type Illegal = Illegal;
    type Ending = Ending;
    type View = View;
    type Seen = Seen;

    fn new(rules: Rules) -> Result<Self, RulesError> {
        rules.validate()?;
        Ok(Self {
            rules,
            round: Round::new(&rules),
            sheet: Sheet::new(rules.players),
            last_table: None,
        })
    }

    fn rules(&self) -> &Rules {
        &self.rules
    }

    fn players(&self) -> u8 {
        self.rules.players
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.sheet.ending {
            Some(_) => Turn::Over,
            None if self.round.phase.awaits_tile() => {
                Turn::Chance { outcomes: self.round.boneyard.len() as u64 }
            }
            None => Turn::Player(self.round.player),
        }
    }

    #[inline]
    fn moves(&self) -> Moves {
        Moves::build(|moves| {
            if self.turn().player().is_some() {
                self.round.list(&self.rules, moves);
            }
        })
    }

    fn check(&self, event: EventOf<Self>) -> Result<(), Illegal> {
        self.turn().admits(&event)?;
        match event {
            Event::Move(mv) => self.round.check(&self.rules, mv),
            Event::Chance(chance) => self.check_chance(chance),
            Event::Declaration(said) => {
                Ok(self.round.dropouts.check_player(said.forfeit().player(), self.players())?)
            }
        }
    }

    #[inline]
    fn advance(&mut self, event: EventOf<Self>) {
        let ends_round = match event {
            Event::Move(mv) => self.make(mv),
            Event::Chance(chance) => self.round.take(&self.rules, chance.tile()),
            Event::Declaration(Declaration::Forfeit(forfeit)) => self.forfeit(forfeit),
        };
        if ends_round {
            self.finish_round();
        }
    }

    fn scores(&self) -> Scores {
        self.sheet.tally.scores()
    }

    fn ending(&self) -> Option<Ending> {
        self.sheet.ending
    }

    fn view(&self, viewer: Viewer) -> View {
        let round = &self.round;
        let hand = |owner: Player| Held::new(round.hands[owner.index()], viewer.sees(owner));
        View {
            rules: self.rules,
            line: round.line.tiles(),
            lead: round.line.lead(),
            hands: PerPlayer::from_fn(self.players(), hand),
            boneyard: Held::new(round.boneyard, viewer == Viewer::All),
            lots: round.lots,
            player: round.player,
            starter: round.starter,
            phase: round.phase,
            tally: self.sheet.tally,
            last_round: self.sheet.last_round,
            ending: self.sheet.ending,
            last_table: self.last_table.as_ref().map(|table| table.unpack(self.players())),
            spinner: round.line.spinner(),
            dropouts: round.dropouts,
        }
    }

    fn see(&self, event: EventOf<Self>, viewer: Viewer) -> Self::Seen {
        event.map_chance(|chance| chance.seen_by(viewer))
    }

    fn imagine(view: &View, rng: &mut Rng) -> Result<Self, Invalid> {
        let View { rules, tally, last_round, ending, .. } = *view;
        imagine::round(view, rng).map(|round| Self {
            rules,
            round,
            sheet: Sheet { tally, last_round, ending },
            last_table: (view.last_table.as_ref().zip(last_round))
                .and_then(|(table, result)| PackedTable::pack(table, &result, &rules)),
        })
    }

    #[inline]
    fn chance(&self, k: u64) -> Option<Chance> {
        let Turn::Chance { .. } = self.turn() else { return None };
        self.round.boneyard.nth(k).map(|tile| self.round.chance_of(tile))
    }

    fn declarations(&self, by: Option<Player>) -> impl Iterator<Item = Declaration> + use<> {
        let dropouts = self.round.dropouts;
        Declaration::open_in(self, by)
            .filter(move |said| !dropouts.contains(said.forfeit().player()))
    }

    fn chance_source(&self) -> ChanceSource {
        match self.round.phase {
            Phase::Drawing => ChanceSource::Move(self.round.player),
            _ => ChanceSource::Deal,
        }
    }

    fn declarer(declaration: Declaration) -> Option<Player> {
        declaration.forfeit().declarer()
    }

    fn team(&self, player: Player) -> u8 {
        self.rules.team(player)
    }

    fn places(&self) -> Option<Places> {
        let (dropouts, totals) = (&self.round.dropouts, &self.sheet.tally.totals);
        Some(match self.sheet.ending? {
            Ending::Forfeit(forfeit) if self.rules.teams => {
                let stayed = |player| !self.rules.are_allied(player, forfeit.player());
                dropouts.places(self.players(), None, stayed)
            }
            ending => {
                dropouts.places(self.players(), imagine::leaver(ending), |player| totals[player])
            }
        })
    }

    fn round(&self) -> u32 {
        self.sheet.tally.rounds
    }

    /// Also reads a tile with either half first, and a tile alone that has only one place.
    fn parse(&self, text: &str) -> Result<EventOf<Self>, ParseError<Illegal>> {
        let read = match text.parse() {
            Ok(tile) => (self.turn().admits(&EventOf::<Self>::Move(Move::Lead(tile))))
                .map_err(Illegal::from)
                .and_then(|()| self.round.only_move_of(&self.rules, tile).map(Event::Move)),
            Err(_) => {
                let event = text.parse()?;
                match self.check(event) {
                    Err(Illegal::WrongWayRound(end, laid)) => Ok(Event::Move(Move::Lay(end, laid))),
                    Err(Illegal::WrongWayRoundOnArm(arm, laid)) => {
                        Ok(Event::Move(Move::Branch(arm, laid)))
                    }
                    verdict => verdict.map(|()| event),
                }
            }
        };
        read.map_err(ParseError::Illegal)
    }
}

#[cfg(feature = "serde")]
philos_core::serde_as_view!(Dominoes, older: [crate::saved::ViewV1]);
