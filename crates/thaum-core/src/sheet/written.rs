//! Turning what someone wrote into a sheet that the rules accept.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{Kind, Margin, Sheet, SheetKind};
use crate::{
    BadInput, Check, SheetId, Systems,
    input::{self, find_key, limits},
    slug,
    text::listed,
};

/// How a written sheet comes in.
#[derive(Clone, Copy, Debug)]
pub enum Arrival<'a> {
    New,
    /// New, and made under older rules, so that what is above today's caps is converted.
    Converted,
    /// New, and held to the budgets of a starting character.
    Starting,
    /// An edit of this sheet.
    Edit(&'a Sheet),
}

/// What a kind needs to know to validate a sheet of its own.
pub struct Written<'a> {
    fields: &'a Map<String, Value>,
    pub arrival: Arrival<'a>,
}

impl Written<'_> {
    fn omits(&self, key: &str) -> bool {
        find_key(self.fields, key).is_none_or(|key| self.fields[key].is_null())
    }

    /// The sheet as it was, if this is an edit.
    pub fn before<T: Kind>(&self) -> Option<&T> {
        if let Arrival::Edit(sheet) = self.arrival { sheet.body.of() } else { None }
    }

    /// Gives the field `key` this value, if it was left out.
    pub fn default<T>(&self, key: &str, field: &mut T, value: T) {
        if self.omits(key) {
            *field = value;
        }
    }

    /// As [`Self::pool`], for one whose maximum is the field `key` with `_max` after it.
    pub fn sized_pool(&self, key: &str, pool: &mut u32, most: u32) -> Result<(), BadInput> {
        self.pool(key, pool, most).map_err(|error| error.in_terminal(format!("Or raise {key}_max.")))
    }

    /// Whether this is an edit that leaves the field `key` as it was.
    pub fn keeps(&self, key: &str) -> bool {
        let Arrival::Edit(before) = self.arrival else { return false };
        find_key(self.fields, key).is_some_and(|key| self.fields[key] == before.body.to_json()[key])
    }

    /// A pool starts full, and may not be set above its maximum. If an edit lowers that, [`Kind::fit`] follows.
    pub fn pool(&self, key: &str, pool: &mut u32, most: u32) -> Result<(), BadInput> {
        self.default(key, pool, most);
        if *pool > most && !self.keeps(key) {
            return Err(BadInput::new(format!("{pool} is above this sheet's maximum. Give {most} or less.")).at(key));
        }
        Ok(())
    }
}

/// The keys of a written sheet, parted into those that any sheet has and those of its kind.
struct Parts {
    kind: SheetKind,
    margin: Map<String, Value>,
    fields: Map<String, Value>,
}

impl Parts {
    fn of(systems: Systems, written: &Value) -> Result<Self, BadInput> {
        let kind = systems.kind(kind_of(systems, written)?).map_err(|error| error.at("kind"))?;
        let mut parts = Self { kind, margin: Map::new(), fields: Map::new() };
        for (key, value) in written.as_object().into_iter().flatten() {
            let plain_key = slug(key).replace('-', "_");
            if Margin::KEYS.contains(&plain_key.as_str()) {
                parts.margin.insert(key.clone(), value.clone());
            } else if !matches!(plain_key.as_str(), "kind" | "derived" | "$schema") {
                parts.fields.insert(key.clone(), value.clone());
            }
        }
        Ok(parts)
    }
}

impl Sheet {
    /// Reads a written sheet and fills in what it leaves out. What breaks a cap is refused through `check`. A new
    /// sheet gets a new id, and what is on it has yet to be [stamped](Self::stamp).
    pub fn validate(written: &Value, arrival: Arrival, check: &mut Check) -> Result<Self, BadInput> {
        limits::check(written)?;
        let Parts { kind, margin, fields } = Parts::of(check.rules.systems(), written)?;
        let mut margin: Margin = input::read(&margin.into())?;
        margin.check_counters(arrival)?;
        let mut body = kind.read(&fields.clone().into()).map_err(|error| suggest_key(kind, error))?;
        body.validate(&Written { fields: &fields, arrival }, check)?;
        let id = if let Arrival::Edit(before) = arrival { before.id } else { SheetId::random() };
        Ok(Self { id, body, margin: Arc::new(margin) })
    }

    /// Checks a stored sheet more closely than reading it does: no key is unknown, and no number is out of bounds.
    pub fn check_stored(systems: Systems, stored: &Value) -> Result<(), BadInput> {
        Self::from_stored(systems, SheetId::default(), &stored.to_string())?;
        let Parts { kind, fields, .. } = Parts::of(systems, stored)?;
        kind.read(&fields.into()).map(drop)
    }
}

impl SheetKind {
    /// The `kind` of a written document, or `None` for a library.
    pub fn of_document(systems: Systems, written: &Value) -> Result<Option<Self>, BadInput> {
        let kind = kind_of(systems, written)?;
        if slug(kind) == "library" {
            return Ok(None);
        }
        if kind == "chronicle" {
            return Err(BadInput::new("This is the export of a whole chronicle. Open it as a table.")
                .in_terminal("Use `load`."));
        }
        let kinds = systems.kinds().map(Self::id).chain(["library"]);
        systems.kind(kind).map(Some).map_err(|_| BadInput::unknown("kind", kind, kinds).at("kind"))
    }
}

fn kind_of(systems: Systems, written: &Value) -> Result<&str, BadInput> {
    let kind = written.as_object().and_then(|table| table[find_key(table, "kind")?].as_str());
    kind.ok_or_else(|| {
        let kinds = listed(systems.kinds().map(SheetKind::id));
        BadInput::new(format!("This file does not say its \"kind\". Add one of: {kinds}, library."))
            .in_terminal("House rules go in by `house`, and other tools' files by `import`.")
    })
}

/// A kind knows only its own top keys, so a slip in one that all sheets share, or a trait outside its table, is caught
/// here.
fn suggest_key(kind: SheetKind, error: BadInput) -> BadInput {
    let [key] = error.path.as_slice() else { return error };
    if let Some(table) = kind.table_of(key) {
        return BadInput::new(format!("This belongs under {table}. Write {table}.{key}.")).at(key);
    }
    if Margin::KEYS.iter().any(|known| strsim::damerau_levenshtein(known, &slug(key)) == 1) {
        return BadInput::unknown("key", key, Margin::KEYS).at(key);
    }
    error
}
