//! Adding, making, changing and removing sheets.

use serde_json::{Value, json};
use thaum_chronicle::{Entry, Key, Veil};
use thaum_core::{BadInput, Canon, Check, Name, Sheet, SheetId, SheetKind, sheet::Arrival};

use super::{Assignment, edit_entry, tell};
use crate::{
    Failure, File, Reply, SYSTEMS,
    grammar::{Add, EditFlags, Remove, Rename, Set},
    reply::Done,
    session::{Revision, Session},
};

/// The most sheets in a chronicle.
pub const MOST_SHEETS: usize = 2_000;

const SPREADSHEETS: [&str; 4] = [".csv", ".tsv", ".xlsx", ".ods"];

/// A sheet or a library as it was written.
pub(crate) struct Document<'a> {
    pub written: Value,
    /// Where it came from, for messages.
    pub file: Option<&'a File>,
}

impl Document<'_> {
    pub(super) fn blame(&self, error: BadInput) -> Failure {
        match self.file {
            Some(file) => file.blame(error),
            None => error.into(),
        }
    }
}

impl Session<'_> {
    pub fn add(&mut self, add: &Add) -> Result<Reply, Failure> {
        let is_spreadsheet =
            |file: &&File| SPREADSHEETS.iter().any(|ending| file.name().to_lowercase().ends_with(ending));
        if let Some(file) = add.files.iter().find(is_spreadsheet) {
            return Err(Failure::bad_input("This is a spreadsheet. Import it instead.")
                .in_terminal("Use `import`.")
                .at(file.place(None)));
        }
        let mut documents = Vec::new();
        for file in &add.files {
            documents.push(Document { written: unwrapped(file.document()?), file: Some(file) });
        }
        let entry = edit_entry(["add".into()].into_iter().chain(add.files.iter().map(File::name)));
        let arrival = match add {
            Add { convert: true, .. } => Arrival::Converted,
            Add { starting: true, .. } => Arrival::Starting,
            _ => Arrival::New,
        };
        self.admit(documents, arrival, &add.flags, entry).map(Reply::from)
    }

    /// Adds libraries, and then sheets, as one entry.
    pub(crate) fn admit(
        &mut self,
        documents: Vec<Document>,
        arrival: Arrival,
        flags: &EditFlags,
        mut entry: Entry,
    ) -> Result<Done, Failure> {
        entry.secret = flags.secret;
        let mut libraries = Vec::new();
        let mut written_sheets = Vec::new();
        for document in documents {
            match SheetKind::of_document(SYSTEMS, &document.written).map_err(|error| document.blame(error))? {
                Some(_) => written_sheets.push(document),
                None => libraries.push(document),
            }
        }
        let canon = self.shelve(&libraries, &mut entry)?;
        self.check_room_for(written_sheets.len())?;
        let mut check = Check::new(&canon, &flags.waive);
        let mut sheets: Vec<Sheet> = Vec::new();
        for document in &written_sheets {
            let mut sheet =
                Sheet::validate(&document.written, arrival, &mut check).map_err(|error| document.blame(error))?;
            let name = sheet.name().clone();
            if sheets.iter().any(|other| *other.name() == name) || self.exists(&name)? {
                return Err(document.blame(taken(&name)));
            }
            tell_of_joining(&mut entry, &sheet);
            tell_of_converting(&mut entry, sheet.id, &document.written, arrival, &sheet, &canon);
            sheet.stamp(flags.secret);
            sheets.push(sheet);
        }
        entry.waived = check.verdict()?;
        let revisions: Vec<_> = sheets.iter().map(|sheet| Revision { before: None, after: Some(sheet) }).collect();
        self.commit_edit(entry, &revisions, &canon)
    }

    pub fn set(&mut self, set: &Set) -> Result<Reply, Failure> {
        let before = self.find(&set.name)?;
        let mut written = before.to_json();
        assign(&set.fields, &mut written, &Value::Null)?;
        let canon = self.canon()?;
        let mut check = Check::new(&canon, &set.flags.waive);
        let mut after = Sheet::validate(&written, Arrival::Edit(&before), &mut check)?;
        after.stamp(set.flags.secret);
        let waived = check.verdict()?;
        if after.name() != before.name() && self.exists(after.name())? {
            return Err(taken(after.name()).into());
        }
        let words = ["set".into(), before.name().to_string()].into_iter();
        let mut entry = edit_entry(words.chain(set.fields.iter().map(Assignment::to_string)));
        entry.waived = waived;
        entry.secret = set.flags.secret;
        tell_of_edit(&mut entry, &before, &after, &set.fields);
        Ok(self.commit_edit(entry, &[Revision::of(&before, &after)], &canon)?.into())
    }

    pub fn rename(&mut self, Rename { name, new_name, flags, .. }: &Rename) -> Result<Reply, Failure> {
        let is_in_library = self.canon()?.library.names().iter().any(|(_, known)| *known == name);
        if is_in_library && !self.exists(name)? {
            return Err(Failure::bad_input(format!("{name} is in the library, and is no sheet."))
                .in_terminal("Add --from-library."));
        }
        let fields = vec![Assignment::of("name", &new_name.as_str().into())?];
        self.set(&Set { name: name.clone(), fields, flags: flags.clone() })
    }

    pub fn remove(&mut self, remove: &Remove) -> Result<Reply, Failure> {
        let sheet = self.find(&remove.name)?;
        let mut entry = edit_entry(["remove", sheet.name().as_str()]);
        entry.secret = remove.flags.secret;
        tell(&mut entry, "sheet-removed", Some(sheet.id), format!("{} leaves the chronicle.", sheet.name()));
        if sheet.margin.hidden {
            let veil = Veil { removed_hidden: true, ..self.veil(&sheet)? };
            self.revise(&mut entry, &Key::veil(sheet.id), Some(&json!(veil)))?;
        }
        let canon = self.canon()?;
        Ok(self.commit_edit(entry, &[Revision { before: Some(&sheet), after: None }], &canon)?.into())
    }

    /// Checks that the chronicle can hold this many more sheets.
    pub(crate) fn check_room_for(&self, more: usize) -> Result<(), Failure> {
        if self.ledger.count_sheets()? + more > MOST_SHEETS {
            return Err(Failure::bad_input(format!(
                "A chronicle holds at most {MOST_SHEETS} sheets. Remove some first."
            )));
        }
        Ok(())
    }

    fn exists(&self, name: &Name) -> Result<bool, Failure> {
        Ok(self.ledger.sheet_id(name)?.is_some())
    }
}

/// Says whether the sheet was renamed, hidden or revealed, and which other fields were set.
fn tell_of_edit(entry: &mut Entry, before: &Sheet, after: &Sheet, assignments: &[Assignment]) {
    let (old, new) = (before.name(), after.name());
    let mut fields: Vec<String> = assignments.iter().map(|field| field.field().replace('-', " ")).collect();
    fields.dedup();
    if old.as_str() != new.as_str() {
        fields.retain(|field| field != "name");
        tell(entry, "sheet-renamed", Some(after.id), format!("{old} is now called {new}."));
        // The name that she had while she was hidden is part of her past.
        if let (true, Some(renaming)) = (before.margin.hidden, entry.events.last_mut()) {
            renaming.audience.only = Some(vec![after.id]);
        }
    }
    if before.margin.hidden != after.margin.hidden {
        fields.retain(|field| field != "hidden");
        super::secrecy::tell_of_hiding(entry, after);
    }
    if !fields.is_empty() {
        tell(entry, "sheet-edited", Some(after.id), format!("The GM edits {new}: {}.", fields.join(", ")));
    }
}

pub(super) fn tell_of_joining(entry: &mut Entry, sheet: &Sheet) {
    tell(entry, "sheet-added", Some(sheet.id), format!("{} joins the chronicle.", sheet.name()));
}

/// Says so if `written` was converted to give `arrived`, whose id at the table is `id`.
pub(super) fn tell_of_converting(
    entry: &mut Entry,
    id: SheetId,
    written: &Value,
    arrival: Arrival,
    arrived: &Sheet,
    canon: &Canon,
) {
    if matches!(arrival, Arrival::Converted) && !reads_as(written, arrived, canon) {
        let text = format!("{}'s dots of Arcana above the caps become Gnosis.", arrived.name());
        tell(entry, "sheet-converted", Some(id), text);
    }
}

/// Whether `written` gives `sheet` with no converting.
fn reads_as(written: &Value, sheet: &Sheet, canon: &Canon) -> bool {
    Sheet::validate(written, Arrival::New, &mut Check::new(canon, &[])).is_ok_and(|plain| plain.body == sheet.body)
}

/// The sheet inside the output of `sheet --json`, or else the document itself.
pub(crate) fn unwrapped(mut document: Value) -> Value {
    if document.get("ok").is_some() && document.get("sheet").is_some() { document["sheet"].take() } else { document }
}

pub(super) fn taken(name: &Name) -> BadInput {
    BadInput::new(format!("There is already a sheet called {name}. Give this one another name."))
        .in_terminal("Or change that one with `set`.")
}

pub(super) fn assign(fields: &[Assignment], written: &mut Value, defaults: &Value) -> Result<(), BadInput> {
    fields.iter().try_for_each(|field| match field.field().as_str() {
        "kind" => Err(BadInput::new("A sheet's kind cannot change. Make a new sheet.").at("kind")),
        "derived" => {
            Err(BadInput::new("These values are worked out from the others. Set what they come from.").at("derived"))
        }
        _ => field.apply(written, defaults),
    })
}
