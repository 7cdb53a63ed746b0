//! The sticks on the table, and which of them touch. That is worked out once, as each one lands.

use core::{fmt, hash};

use philos_core::List;

use crate::{Landing, STICKS, Stick, Sticks, geometry::Bar};

/// A stick in the pile, and where it lies.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
pub struct Lying {
    /// Which stick.
    pub stick: Stick,
    /// Where it lies.
    pub at: Landing,
}

/// What is around a stick in the pile: all that its odds depend on.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash, Debug)]
#[non_exhaustive]
pub struct Surroundings {
    /// The sticks that lie on it.
    pub above: Sticks,
    /// The members of `above` that lie on at least two other sticks too, and so hardly weigh on it.
    pub propped: Sticks,
    /// The sticks that it lies on. With none, it lies flat on the table.
    pub below: Sticks,
    /// The sticks that do not touch it, but leave the fingers no room.
    pub close: Sticks,
    /// For each of its [`tips`](Landing::tips), whether no other stick touches it or is close to it.
    pub free_tips: [bool; 2],
}

/// What one stick has met. The sets may hold sticks that have since been picked up.
#[derive(Clone, Copy, Default)]
struct Contacts {
    above: Sticks,
    below: Sticks,
    close: Sticks,
    at_tips: [Sticks; 2],
}

impl Contacts {
    #[inline]
    fn block_tips(&mut self, blocked: [bool; 2], by: Stick) {
        for (at_tip, blocked) in self.at_tips.iter_mut().zip(blocked) {
            *at_tip |= blocked.then_some(by).into_iter().collect();
        }
    }
}

/// Two piles are equal if their sticks lie alike: the rest follows from that.
#[derive(Clone)]
pub(crate) struct Pile {
    /// From the bottom up.
    lying: List<Lying, STICKS>,
    down: Sticks,
    contacts: [Contacts; STICKS],
}

impl Pile {
    pub(crate) fn new() -> Self {
        Self { lying: List::new(), down: Sticks::EMPTY, contacts: [Contacts::default(); STICKS] }
    }

    pub(crate) fn lying(&self) -> List<Lying, STICKS> {
        self.lying
    }

    #[inline]
    pub(crate) fn sticks(&self) -> Sticks {
        self.down
    }

    /// Drops a stick, which has not been in this pile, on top of it.
    pub(crate) fn land(&mut self, new: Lying) {
        let (bar, mut own) = (Bar::new(new.at), Contacts::default());
        for old in &self.lying {
            let Some(meeting) = bar.meet(Bar::new(old.at)) else { continue };
            let theirs = &mut self.contacts[old.stick.index()];
            if meeting.touching {
                own.below.insert(old.stick);
                theirs.above.insert(new.stick);
            } else {
                own.close.insert(old.stick);
                theirs.close.insert(new.stick);
            }
            own.block_tips(meeting.blocked[0], old.stick);
            theirs.block_tips(meeting.blocked[1], new.stick);
        }
        self.contacts[new.stick.index()] = own;
        self.lying.push(new);
        self.down.insert(new.stick);
    }

    #[inline]
    fn unlist(&mut self, stick: Stick) -> Option<Lying> {
        self.lying.remove(self.lying.iter().position(|lying| lying.stick == stick)?)
    }

    #[inline]
    pub(crate) fn pick_up(&mut self, stick: Stick) {
        self.unlist(stick);
        self.down.remove(stick);
    }

    /// Lets `stick` fall back on top. It touches what it touched, and now lies on all of that.
    #[inline]
    pub(crate) fn fall_back(&mut self, stick: Stick) {
        let lying = self.unlist(stick);
        self.lying.extend(lying);
        let own = &mut self.contacts[stick.index()];
        let riders = core::mem::take(&mut own.above);
        own.below |= riders;
        for rider in riders {
            let theirs = &mut self.contacts[rider.index()];
            theirs.below.remove(stick);
            theirs.above.insert(stick);
        }
    }

    /// The members of `sticks` that lie on at least three others.
    #[inline]
    fn propped(&self, sticks: Sticks) -> Sticks {
        let is_propped =
            |stick: &Stick| (self.contacts[stick.index()].below & self.down).has_three();
        (sticks & self.down).iter().filter(is_propped).collect()
    }

    #[inline]
    fn around(&self, stick: Stick, propped: Sticks) -> Surroundings {
        let Contacts { above, below, close, at_tips } = self.contacts[stick.index()];
        Surroundings {
            above: above & self.down,
            propped: above & propped,
            below: below & self.down,
            close: close & self.down,
            free_tips: at_tips.map(|at_tip| (at_tip & self.down).is_empty()),
        }
    }

    #[inline]
    pub(crate) fn surroundings(&self, stick: Stick) -> Surroundings {
        self.around(stick, self.propped(self.contacts[stick.index()].above))
    }

    /// Every stick and its surroundings, from the lowest number.
    #[inline]
    pub(crate) fn survey(&self) -> impl Iterator<Item = (Stick, Surroundings)> {
        let propped = self.propped(self.down);
        self.down.iter().map(move |stick| (stick, self.around(stick, propped)))
    }
}

impl PartialEq for Pile {
    fn eq(&self, other: &Self) -> bool {
        self.lying == other.lying
    }
}

impl Eq for Pile {}

impl hash::Hash for Pile {
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        self.lying.hash(state);
    }
}

impl fmt::Debug for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.lying.fmt(f)
    }
}
