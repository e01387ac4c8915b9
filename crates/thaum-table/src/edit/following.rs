//! What follows from an edit: pools come down, links follow or break, and subjects feel their spells change.

use serde_json::json;
use thaum_chronicle::{Entry, Key};
use thaum_core::{Canon, Name, Record, Resolution, Sheet, State};

use crate::{
    Failure,
    loading::Moment,
    play::Audiences,
    reply::Done,
    session::{Revision, Session},
    viewer::Keepers,
};

impl Session<'_> {
    /// Stores `entry` with these revisions, and all that follows from them under `canon`.
    pub(super) fn commit_edit(&mut self, entry: Entry, revisions: &[Revision], canon: &Canon) -> Result<Done, Failure> {
        for Revision { before, after } in revisions {
            let was_called = before.map(|before| before.name().as_str());
            if let Some(named) = after.filter(|after| was_called != Some(after.name().as_str())) {
                super::names::check_visible(named.name())?;
            }
        }
        let mut names = Vec::new();
        let mut reaches_all = false;
        for revision in revisions {
            names.extend(revision.before.map(Sheet::name));
            names.extend(revision.after.iter().flat_map(|after| after.body.linked()));
            reaches_all |= revision.after.is_none() || revision.renaming().is_some();
        }
        let before = if reaches_all { self.true_state()? } else { self.state_around(names)? };
        self.commit_followed(entry, &before, revisions, canon)
    }

    /// The same, for an edit that may reach any sheet of `before`.
    pub(super) fn commit_followed(
        &mut self,
        mut entry: Entry,
        before: &State,
        revisions: &[Revision],
        canon: &Canon,
    ) -> Result<Done, Failure> {
        let mut record = Record::new(entry.secret);
        let mut after = self.revised(before, revisions)?;
        let mut resolution = Resolution::new(canon, &mut self.dice, Some(&mut record));
        resolution.in_turns = before.clock.turn.is_some();
        after.settle(&mut resolution);
        after.fit(&mut resolution);
        for removed in revisions.iter().filter(|revision| revision.after.is_none()).filter_map(|it| it.before) {
            after.leave_fight(removed.id, &mut resolution)?;
        }
        after.settle(&mut resolution);

        self.revise(&mut entry, &Key::clock(), Some(&json!(Moment::of(&after))))?;
        // Nobody but the GM is told of a secret edit.
        let untold = after.sheets().iter().filter(|_| entry.secret).map(|sheet| sheet.id).collect();
        let audiences = Audiences { state: &after, parties: Vec::new(), keepers: Keepers::new(None, false), untold };
        audiences.tell(&mut record, &mut entry);

        let mut all = Vec::new();
        for revision in revisions {
            all.push(Revision { after: revision.after.and_then(|sheet| after.with_id(sheet.id)), ..*revision });
        }
        for old in before.sheets().iter().filter(|old| !revisions.iter().any(|revision| revision.is_of(old))) {
            // Names are equal whatever their case, and a new spelling is to be followed too.
            let is_changed =
                |new: &&Sheet| *new != old || (!new.body.linked().is_empty() && new.to_json() != old.to_json());
            all.extend(after.with_id(old.id).filter(is_changed).map(|new| Revision::of(old, new)));
        }
        self.commit(entry, &all)
    }

    /// `before` with the revisions made, where no sheet holds a name that has changed or gone.
    fn revised(&self, before: &State, revisions: &[Revision]) -> Result<State, Failure> {
        let kept = before.sheets().iter().filter(|old| !revisions.iter().any(|revision| revision.is_of(old)));
        let mut sheets: Vec<Sheet> =
            kept.chain(revisions.iter().filter_map(|revision| revision.after)).cloned().collect();
        let mut present: Vec<Name> = revisions.iter().filter_map(|it| Some(it.after?.name().clone())).collect();
        let stored = self.ledger.sheet_names()?.into_iter();
        let untouched =
            stored.filter(|party| !revisions.iter().any(|it| it.before.is_some_and(|old| old.id == party.id)));
        present.extend(untouched.map(|party| party.name));
        for sheet in &mut sheets {
            for (old, new) in revisions.iter().filter_map(Revision::renaming) {
                sheet.body.follow_sheet(old, new);
            }
            sheet.body.forget_sheets(&|name| !present.contains(name));
        }
        let mut after = before.with_sheets(sheets);
        after.respell_links();
        Ok(after)
    }
}

impl<'s> Revision<'s> {
    fn is_of(&self, sheet: &Sheet) -> bool {
        self.before.is_some_and(|before| before.id == sheet.id)
    }

    /// The old name and the new, if it is spelt otherwise now.
    fn renaming(&self) -> Option<(&'s Name, &'s Name)> {
        let old = self.before?.name();
        let new = self.after?.name();
        (old.as_str() != new.as_str()).then_some((old, new))
    }
}
