//! Turning what someone wrote into a sheet that the rules accept.

use std::sync::Arc;

use serde_json::{Map, Value};

use super::{Body, Kind, Sheet, SheetKind};
use crate::{
    BadInput, Check, Word,
    input::{self, find_key, limits},
    mage, slug,
};

const MARGIN_KEYS: [&str; 4] = ["hidden", "notes", "counters", "extra"];

/// How a written sheet comes in.
#[derive(Clone, Copy, Debug)]
pub enum Intake<'a> {
    New,
    /// New, and made under older rules, so Arcana above the caps become Gnosis.
    Converted,
    /// An edit of this sheet.
    Edit(&'a Sheet),
}

/// What a kind needs to know to complete a sheet of its own.
pub(crate) struct Draft<'a> {
    fields: &'a Map<String, Value>,
    pub intake: Intake<'a>,
}

impl Draft<'_> {
    fn omits(&self, key: &str) -> bool {
        find_key(self.fields, key).is_none_or(|key| self.fields[key].is_null())
    }

    /// The sheet as it was, if this is an edit.
    pub fn before<T: Kind>(&self) -> Option<&T> {
        if let Intake::Edit(sheet) = self.intake { T::of(&sheet.body) } else { None }
    }

    /// Gives the field `key` this value, if it was left out.
    pub fn default<T>(&self, key: &str, field: &mut T, value: T) {
        if self.omits(key) {
            *field = value;
        }
    }

    /// As [`Self::pool`], for one whose maximum is the field `key` with `_max` after it.
    pub fn sized_pool(&self, key: &str, pool: &mut u32, most: u32) -> Result<(), BadInput> {
        self.pool(key, pool, most)
            .map_err(|error| BadInput { message: format!("{} Or raise {key}_max.", error.message), ..error })
    }

    /// A pool starts full, and may not be above its maximum.
    pub fn pool(&self, key: &str, pool: &mut u32, most: u32) -> Result<(), BadInput> {
        self.default(key, pool, most);
        if *pool > most {
            return Err(BadInput::new(format!("{pool} is above this sheet's maximum. Give {most} or less.")).at(key));
        }
        Ok(())
    }
}

impl Sheet {
    /// Reads a written sheet and fills in what it leaves out. What breaks a cap is refused through `check`.
    pub fn from_input(written: &Value, intake: Intake, check: &mut Check) -> Result<Self, BadInput> {
        limits::check(written)?;
        let kind = SheetKind::parse(kind_of(written)?).map_err(|error| error.at("kind"))?;
        let (mut margin, mut fields) = (Map::new(), Map::new());
        for (key, value) in written.as_object().into_iter().flatten() {
            match slug(key).as_str() {
                "kind" | "derived" | "$schema" => None,
                known if MARGIN_KEYS.contains(&known) => margin.insert(key.clone(), value.clone()),
                _ => fields.insert(key.clone(), value.clone()),
            };
        }
        let margin = Arc::new(input::read(&margin.into())?);
        let mut body = Body::read(kind, &fields.clone().into()).map_err(|error| suggest_key(kind, error))?;
        let draft = Draft { fields: &fields, intake };
        match &mut body {
            Body::Mage(mage) => mage.complete(&draft, check)?,
            Body::Mortal(mortal) => mortal.complete(&draft, check)?,
            Body::Chambers(sheet) => sheet.complete(&draft, check)?,
            Body::Hallow(hallow) => hallow.complete(&draft, &check.rules.mage)?,
            Body::Npc(_) => {}
        }
        Ok(Self { body, margin })
    }
}

impl Sheet {
    /// Reads a sheet as a chronicle stores it. A house rule may have moved its caps since, so those are not checked.
    pub fn from_stored(stored: &Value) -> Result<Self, BadInput> {
        let sheet: Self = serde_json::from_value(stored.clone()).map_err(|error| BadInput::new(error.to_string()))?;
        let mut fields = stored.as_object().cloned().unwrap_or_default();
        fields.retain(|key, _| key != "kind" && !MARGIN_KEYS.contains(&key.as_str()));
        Body::read(sheet.body.kind(), &fields.into()).map(|_| sheet)
    }
}

impl SheetKind {
    /// The `kind` of a written document, or `None` for a library.
    pub fn of_document(written: &Value) -> Result<Option<Self>, BadInput> {
        let kind = kind_of(written)?;
        if slug(kind) == "library" {
            return Ok(None);
        }
        if kind == "chronicle" {
            return Err(BadInput::new("This is the export of a whole chronicle. Use `load`."));
        }
        let kinds = Self::ALL.iter().map(|kind| kind.id()).chain(["library"]);
        Self::find(kind).map(Some).ok_or_else(|| BadInput::unknown("kind", kind, kinds).at("kind"))
    }
}

fn kind_of(written: &Value) -> Result<&str, BadInput> {
    let kind = written.as_object().and_then(|table| table[find_key(table, "kind")?].as_str());
    kind.ok_or_else(|| {
        let kinds = crate::play::listed(SheetKind::ALL.iter().map(|kind| kind.id()));
        BadInput::new(format!("The key \"kind\" is missing. Add it, with one of: {kinds}, library. House rules go in by `house`, and other tools' files by `import`."))
    })
}

/// A kind knows only its own top keys, so a slip in one that all sheets share, or a trait outside its table, is caught
/// here.
fn suggest_key(kind: SheetKind, error: BadInput) -> BadInput {
    match error.path.as_slice() {
        [key] if let Some(table) = mage::table_of(key).filter(|_| kind == SheetKind::Mage) => {
            BadInput::new(format!("This belongs under {table}. Write {table}.{key}.")).at(key)
        }
        [key] if MARGIN_KEYS.iter().any(|known| strsim::damerau_levenshtein(known, &slug(key)) == 1) => {
            BadInput::unknown("key", key, MARGIN_KEYS).at(key)
        }
        _ => error,
    }
}
