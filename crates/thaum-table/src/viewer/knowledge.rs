//! What a player knows of the sheets, and what her odds take for the rest.

use thaum_core::{Name, Sheet, State, Term, Terms, dice::Roll, rule};
use thaum_odds::ActionOdds;

use super::Sight;
use crate::session::Session;

impl Session<'_> {
    pub fn knows_of(&self, sheet: &Sheet) -> bool {
        self.sight_of(sheet) != Sight::Nothing
    }

    /// A copy of a sheet that says nothing of those that are hidden from the viewer.
    pub fn masked(&self, sheet: &Sheet) -> Sheet {
        let mut sheet = sheet.clone();
        if !self.is_gm() {
            sheet.body.mask(&|name| self.is_unknown(name));
        }
        sheet
    }

    /// A sheet that cannot be looked up counts as unknown.
    fn is_unknown(&self, name: &Name) -> bool {
        let Ok(Some(id)) = self.ledger.sheet_id(name) else { return true };
        self.own != Some(id) && self.ledger.hidden_sheets().map_or(true, |hidden| hidden.contains(&id))
    }

    /// The sheets of `state` that the viewer knows of.
    pub fn known_part(&self, state: &State) -> State {
        let known = state.sheets().iter().filter(|sheet| self.knows_of(sheet));
        state.with_sheets(known.map(|sheet| self.masked(sheet)).collect())
    }

    /// Whether the viewer's odds and advice may not read this sheet.
    pub fn is_closed(&self, sheet: &Sheet) -> bool {
        self.sight_of(sheet) != Sight::Whole && !sheet.margin.open
    }

    /// What the viewer's odds and advice are worked out on: each sheet that is closed to her has a stand-in.
    pub fn guessed(&self, state: State) -> State {
        let Some(reader) = self.viewer.player() else { return state };
        let mut sheets = self.known_part(&state).into_sheets();
        for sheet in &mut sheets {
            if self.is_closed(sheet)
                && let Some(stand_in) = sheet.body.stand_in(reader)
            {
                sheet.body = stand_in;
            }
        }
        state.with_sheets(sheets)
    }

    /// Takes out of the odds what does not bear on the viewer's own rolls.
    pub fn cut_odds(&self, odds: &mut ActionOdds, state: &State) {
        if self.is_gm() {
            return;
        }
        let is_seen =
            |name: &Name| state.place(name).is_ok_and(|place| self.sight_of(&state.sheets()[place]) == Sight::Whole);
        odds.tallies.retain(|odds| !odds.tally.is_the_gms);
        odds.spreads.retain(|spread| is_seen(&spread.sheet));
        odds.endings.retain(|endings| is_seen(endings.before.name()));
    }
}

/// Leaves of another's roll what the table would see of it: its dice, and not the numbers that they came from.
pub(super) fn fold_terms(roll: &mut Roll) {
    let mut folded = Terms::default();
    folded.push(Term { label: "In all".into(), value: roll.call.terms.total(), rule: rule::DICE_POOL });
    roll.call.terms = folded;
}
