//! Taking in all that some files hold, as one entry. What is at the table already is brought up to date.

use std::{collections::HashSet, sync::Arc};

use serde_json::{Value, json};
use thaum_chronicle::{Entry, Key};
use thaum_core::{
    Canon, Check, Library, Rulebook, Sheet,
    sheet::Arrival,
    text::{Count, listed},
};

use super::{
    Document,
    house::what_changes,
    sheets::{taken, tell_of_converting, tell_of_joining},
    tell,
    update::Update,
};
use crate::{
    Failure, SYSTEMS,
    grammar::EditFlags,
    reply::Done,
    session::{Revision, Session},
};

/// What some files hold.
pub(crate) struct Intake<'a> {
    /// House rules as they were written, and the rulebook that they make.
    pub house: Option<(Value, Arc<Rulebook>)>,
    pub library: Library,
    pub sheets: Vec<Document<'a>>,
}

impl Session<'_> {
    /// What the players are not to read in the entry goes into `notes`.
    pub(crate) fn take_in(
        &mut self,
        intake: &Intake,
        arrival: Arrival,
        flags: &EditFlags,
        mut entry: Entry,
        notes: &mut Vec<String>,
    ) -> Result<Done, Failure> {
        entry.secret = flags.secret;
        let mut canon = self.shelve_what_differs(&intake.library, &mut entry)?;
        if let Some((house, rules)) = &intake.house {
            tell(&mut entry, "house-rules", None, what_changes(&canon.rules, rules));
            self.revise(&mut entry, &Key::house(), Some(house))?;
            canon.rules = Arc::clone(rules);
        }
        let mut check = Check::new(&canon, &flags.waive);
        let mut sheets: Vec<(Option<Sheet>, Sheet)> = Vec::new();
        for document in &intake.sheets {
            let blame = |error| document.blame(error);
            let written = &document.written;
            let arrived = Sheet::validate(written, arrival, &mut Check::new(&canon, &[])).map_err(blame)?;
            let name = arrived.name();
            let before = self.ledger.sheet_id(name)?.map(|_| self.find(name)).transpose()?;
            let is_of_another_kind = before.as_ref().is_some_and(|before| before.kind() != arrived.kind());
            if is_of_another_kind || sheets.iter().any(|(_, other)| other.name() == name) {
                return Err(blame(taken(name)));
            }
            let mut after = match &before {
                None => Sheet::validate(written, arrival, &mut check).map_err(blame)?,
                Some(before) => {
                    let Update { written, kept } = Update::of(before, written, &arrived, &canon).map_err(blame)?;
                    if !kept.is_empty() {
                        notes
                            .push(format!("{name} keeps these from play, though the file differs: {}.", listed(&kept)));
                    }
                    Sheet::validate(&written, Arrival::Edit(before), &mut check).map_err(blame)?
                }
            };
            after.stamp(flags.secret);
            match &before {
                None => tell_of_joining(&mut entry, &after),
                Some(before) => tell_of_updating(&mut entry, before, &after),
            }
            tell_of_converting(&mut entry, after.id, written, arrival, &arrived, &canon);
            sheets.push((before, after));
        }
        self.check_room_for(sheets.iter().filter(|(before, _)| before.is_none()).count())?;
        entry.waived = check.verdict()?;
        let revisions: Vec<_> =
            sheets.iter().map(|(before, after)| Revision { before: before.as_ref(), after: Some(after) }).collect();
        if intake.house.is_some() {
            self.commit_followed(entry, &self.true_state()?, &revisions, &canon)
        } else {
            self.commit_edit(entry, &revisions, &canon)
        }
    }

    /// Has `entry` add the entries that the library lacks or has otherwise, and gives the canon as it will then be.
    fn shelve_what_differs(&mut self, offered: &Library, entry: &mut Entry) -> Result<Canon, Failure> {
        let canon = self.canon()?;
        let known = canon.library.to_json();
        let mut lists = offered.to_json();
        for (list, entries) in &mut lists {
            let known: HashSet<&Value> = known.get(list).and_then(Value::as_array).into_iter().flatten().collect();
            if let Value::Array(entries) = entries {
                entries.retain(|entry| !known.contains(entry));
            }
        }
        let differing = Library::validate(SYSTEMS, &json!(lists))?;
        let canon = if differing.size() > 0 { self.shelve_library(&differing, entry)? } else { canon };
        let same = Count(offered.size().saturating_sub(differing.size()) as u32, "entry");
        if same.0 > 0 {
            tell(entry, "library", None, format!("The library has {same} just so already."));
        }
        Ok(canon)
    }
}

/// Names the fields that change.
fn tell_of_updating(entry: &mut Entry, before: &Sheet, after: &Sheet) {
    let (old, new) = (before.to_json(), after.to_json());
    let mut fields = Vec::new();
    for (key, _) in [&new, &old].into_iter().filter_map(Value::as_object).flatten() {
        let label = after.kind().label(&[key]).filter(|label| old[key] != new[key] && !fields.contains(label));
        fields.extend(label);
    }
    let text = match fields.as_slice() {
        [] => format!("{} is up to date already.", after.name()),
        _ => format!("{} is brought up to date: {}.", after.name(), fields.join(", ")),
    };
    tell(entry, "sheet-edited", Some(after.id), text);
}
