//! Adding, making, changing and removing sheets, and adding libraries.

use std::sync::Arc;

use serde_json::{Value, json};
use thaum_chronicle::Key;
use thaum_rules::{
    BadInput, Canon, Check, Event, Library, Name, Rule, Sheet, Word,
    sheet::{Intake, SheetKind},
};

use super::{Assignment, entry};
use crate::{
    Failure, File, Reply,
    grammar::{Add, Create, EditFlags, Remove, Set},
    reply::Done,
    session::{Session, library_document},
};

/// The most sheets in a chronicle.
pub const MOST_SHEETS: usize = 2_000;

/// The most replaced entries that an event names.
const MOST_NAMED: usize = 5;

/// A sheet or library as it was written, and the file that it came from.
pub(crate) type Written<'a> = (Value, Option<&'a File>);

impl Session<'_> {
    pub fn add(&mut self, add: &Add) -> Result<Reply, Failure> {
        let is_foreign = |file: &&File| {
            [".csv", ".tsv", ".xlsx", ".ods"].iter().any(|ending| file.name().to_lowercase().ends_with(ending))
        };
        if let Some(file) = add.files.iter().find(is_foreign) {
            return Err(Failure::bad_input("This is a spreadsheet. Bring it in with `import`.").at(file.place(None)));
        }
        let documents = add
            .files
            .iter()
            .map(|file| Ok((unwrapped(file.document()?), Some(file))))
            .collect::<Result<_, Failure>>()?;
        let words = ["add".into()].into_iter().chain(add.files.iter().map(|file| file.name().into()));
        self.admit(documents, if add.convert { Intake::Converted } else { Intake::New }, &add.flags, words.collect())
            .map(Reply::from)
    }

    pub fn create(&mut self, create: &Create) -> Result<Reply, Failure> {
        let mut written = json!({ "kind": create.kind, "name": create.name });
        assign(&create.fields, &mut written, &json!({ "notes": "", "virtue": "", "vice": "" }))?;
        let words = ["create", create.kind.id(), create.name.as_str()].map(String::from);
        let words = words.into_iter().chain(create.fields.iter().map(Assignment::to_string));
        self.admit(vec![(written, None)], Intake::New, &create.flags, words.collect()).map(Reply::from)
    }

    /// Adds libraries, and then sheets, as one entry.
    pub fn admit(
        &mut self,
        documents: Vec<Written>,
        intake: Intake,
        flags: &EditFlags,
        words: Vec<String>,
    ) -> Result<Done, Failure> {
        let blame = |file: Option<&File>, error: BadInput| {
            file.map_or_else(|| error.clone().into(), |file| file.blame(error.clone()))
        };
        let mut canon = self.canon()?;
        let (mut replaced, headings) = (Vec::new(), canon.library.headings());
        let (mut events, mut written_sheets, mut shelved) = (Vec::new(), Vec::new(), None);
        for (written, file) in documents {
            if SheetKind::of_document(&written).map_err(|error| blame(file, error))?.is_some() {
                written_sheets.push((written, file));
            } else {
                let library = Library::from_input(&written).map_err(|error| blame(file, error))?;
                *shelved.get_or_insert(0) += library.size();
                replaced.extend(Arc::make_mut(&mut canon.library).merge(library));
            }
        }
        if let Some(count) = shelved {
            canon.library.check()?;
            let named = replaced.iter().take(MOST_NAMED).map(Name::as_str).collect::<Vec<_>>().join(", ");
            let replacing = match replaced.len() {
                0 => String::new(),
                count @ ..=MOST_NAMED => format!(", replacing {count}: {named}"),
                count => format!(", replacing {count}: {named} and more"),
            };
            events.push(Event::new(
                "library",
                format!("The library takes in {count} {}{replacing}.", if count == 1 { "entry" } else { "entries" }),
            ));
        }
        let new: Vec<_> = canon.library.headings().difference(&headings).map(Name::to_string).collect();
        if !headings.is_empty() && !new.is_empty() {
            events.push(Event::new("library", format!("New among its Paths and spheres: {}.", new.join(", "))));
        }
        if self.ledger.count_sheets()? + written_sheets.len() > MOST_SHEETS {
            return Err(Failure::bad_input(format!(
                "A chronicle holds at most {MOST_SHEETS} sheets. Remove some first."
            )));
        }

        let (mut sheets, mut check) = (Vec::<Sheet>::new(), Check::new(&canon, &flags.waive));
        for (written, file) in &written_sheets {
            let sheet = Sheet::from_input(written, intake, &mut check).map_err(|error| blame(*file, error))?;
            if sheets.iter().any(|other| other.name() == sheet.name()) || self.exists(sheet.name())? {
                return Err(blame(*file, taken(sheet.name())));
            }
            events.push(Event::new("sheet-added", format!("{} joins the chronicle.", sheet.name())));
            let as_written = || Sheet::from_input(written, Intake::New, &mut Check::new(&canon, &[]));
            if matches!(intake, Intake::Converted) && as_written().as_ref() != Ok(&sheet) {
                let text = format!("{}'s dots of Arcana above the caps become Gnosis.", sheet.name());
                events.push(Event::new("sheet-converted", text));
            }
            sheets.push(sheet);
        }
        let mut entry = entry(words, events);
        (entry.waived, entry.secret) = (check.verdict()?, flags.secret);
        if shelved.is_some() {
            self.revise(&mut entry, &Key::library(), Some(&library_document(&canon.library)))?;
        }
        self.commit(entry, &sheets.iter().map(|sheet| (None, Some(sheet))).collect::<Vec<_>>())
    }

    pub fn set(&mut self, set: &Set) -> Result<Reply, Failure> {
        let before = self.find(&set.name)?;
        let mut written = json!(before);
        assign(&set.fields, &mut written, &Value::Null)?;
        let (after, waived) = checked(&written, &before, &self.canon()?, &set.flags)?;
        if after.name() != before.name() && self.exists(after.name())? {
            return Err(taken(after.name()).into());
        }
        let mut fields: Vec<String> = set.fields.iter().map(|field| field.field().replace('-', " ")).collect();
        fields.dedup();
        let event = Event::new("sheet-edited", format!("The GM edits {}: {}.", after.name(), fields.join(", ")));
        let words =
            ["set".into(), before.name().to_string()].into_iter().chain(set.fields.iter().map(Assignment::to_string));
        let mut entry = entry(words, vec![event]);
        (entry.waived, entry.secret) = (waived, set.flags.secret);
        Ok(self.commit(entry, &[(Some(&before), Some(&after))])?.into())
    }

    pub fn remove(&mut self, remove: &Remove) -> Result<Reply, Failure> {
        let sheet = self.find(&remove.name)?;
        let event = Event::new("sheet-removed", format!("{} leaves the chronicle.", sheet.name()));
        let mut entry = entry(["remove".into(), sheet.name().to_string()], vec![event]);
        entry.secret = remove.flags.secret;
        Ok(self.commit(entry, &[(Some(&sheet), None)])?.into())
    }

    fn exists(&self, name: &Name) -> Result<bool, Failure> {
        Ok(self.ledger.text(&Key::sheet(name))?.is_some())
    }
}

/// The sheet inside the output of `sheet --json`, or else the document itself.
fn unwrapped(mut document: Value) -> Value {
    if document.get("ok").is_some() && document.get("sheet").is_some() { document["sheet"].take() } else { document }
}

fn taken(name: &Name) -> BadInput {
    BadInput::new(format!(
        "There is already a sheet called {name}. Give this one another name, or change that one with `set`."
    ))
}

fn assign(fields: &[Assignment], written: &mut Value, defaults: &Value) -> Result<(), BadInput> {
    fields.iter().try_for_each(|field| match field.field().as_str() {
        "kind" => Err(BadInput::new("A sheet's kind cannot change. Make a new sheet.").at("kind")),
        "derived" => {
            Err(BadInput::new("These values are worked out from the others. Set what they come from.").at("derived"))
        }
        _ => field.apply(written, defaults),
    })
}

fn checked(written: &Value, before: &Sheet, canon: &Canon, flags: &EditFlags) -> Result<(Sheet, Vec<Rule>), Failure> {
    let mut check = Check::new(canon, &flags.waive);
    let sheet = Sheet::from_input(written, Intake::Edit(before), &mut check)?;
    Ok((sheet, check.verdict()?))
}
