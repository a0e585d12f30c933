//! How many of a unit's models can strike, in each state of a combat.

use std::cell::OnceCell;

use super::formation::Formations;
use super::sides::Role;
use super::strike::Engaged;
use super::unit::Losses;

/// The ways in which one unit can be engaged, and which of them each state has.
pub(super) struct Engagements {
    pub(super) ways: Vec<Engaged>,
    /// An index into `ways` for each state, in the order of a grid's cells.
    by_state: Vec<u16>,
    /// For each state, the next loss of the defender's that has another way.
    changes: Vec<u8>,
    /// For each loss of the attacker's, the next that has another way in any state.
    row_changes: OnceCell<Vec<u8>>,
    row_len: usize,
}

impl Engagements {
    pub(super) fn new(formations: &Formations<'_>, role: Role) -> Self {
        let deepest = formations.units[role].deepest_support();
        let side = formations.units[role].models(0) as usize + 1;
        let (mut ways, mut indices) = (Vec::new(), vec![None; side * side]);
        let index = |lost| {
            let in_contact = formations.in_contact(role, lost);
            let supporters = formations.block(role, lost).supporters(in_contact, deepest);
            *indices[in_contact as usize * side + supporters as usize].get_or_insert_with(|| {
                ways.push(Engaged { in_contact, supporters });
                ways.len() as u16 - 1
            })
        };
        let by_state: Vec<u16> = formations.states().map(index).collect();
        let row_len = formations.health().defender + 1;
        let mut changes = Vec::with_capacity(by_state.len());
        for run in by_state.chunks(row_len).flat_map(|row| row.chunk_by(u16::eq)) {
            let end = changes.len() % row_len + run.len();
            changes.resize(changes.len() + run.len(), end as u8);
        }
        Self { ways, by_state, changes, row_changes: OnceCell::new(), row_len }
    }

    /// The first greater loss of the attacker's at which it is engaged in another way anywhere.
    pub(super) fn rows_last_until(&self, attacker: usize) -> usize {
        let changes = self.row_changes.get_or_init(|| {
            let (rows, mut changes): (Vec<_>, _) =
                (self.by_state.chunks(self.row_len).collect(), Vec::new());
            for band in rows.chunk_by(|a, b| a == b) {
                let end = changes.len() + band.len();
                changes.resize(end, end as u8);
            }
            changes
        });
        changes[attacker].into()
    }

    /// The first greater loss of the defender's at which the unit is engaged in another way.
    #[inline]
    pub(super) fn lasts_until(&self, lost: Losses) -> usize {
        self.changes[self.index(lost)].into()
    }

    /// Which of `ways` this state has.
    #[inline]
    pub(super) fn way(&self, lost: Losses) -> usize {
        self.by_state[self.index(lost)].into()
    }

    #[inline]
    fn index(&self, lost: Losses) -> usize {
        lost.attacker * self.row_len + lost.defender
    }
}
