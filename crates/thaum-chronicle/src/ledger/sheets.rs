//! Finding sheets without reading them, by an index that follows their documents.

use rusqlite::{OptionalExtension, Row, params};
use serde_json::Value;
use thaum_core::{Name, SheetId};

use super::parse_id;
use crate::{Change, Error, Key, Ledger, Party, model::SHEETS};

/// The only fields of a sheet that a chronicle reads.
const NAME: &str = "name";
const HIDDEN: &str = "hidden";

pub(crate) fn name_of(sheet: &Value) -> Option<Name> {
    sheet.get(NAME)?.as_str()?.parse().ok()
}

pub(crate) fn is_hidden(sheet: &Value) -> bool {
    sheet.get(HIDDEN) == Some(&Value::Bool(true))
}

/// Whether a change to a sheet can change what the index says of it.
pub(super) fn is_indexed(change: &Change) -> bool {
    change.path.first().is_none_or(|field| field == NAME || field == HIDDEN)
}

fn first_id(row: &Row) -> Result<SheetId, Error> {
    parse_id("list of sheets", &row.get::<_, String>(0)?)
}

impl Ledger<'_> {
    pub fn count_sheets(&self) -> Result<usize, Error> {
        Ok(self.number("SELECT count(*) FROM sheets", [])?.unwrap_or(0) as usize)
    }

    /// The sheet that has this name now.
    pub fn sheet_id(&self, name: &Name) -> Result<Option<SheetId>, Error> {
        Ok(self.rows("SELECT id FROM sheets WHERE slug = ?", [name.key()], first_id)?.pop())
    }

    /// The name that this sheet has now, unless it is gone.
    pub fn sheet_name(&self, id: SheetId) -> Result<Option<Name>, Error> {
        let name = |row: &Row| Ok(Name::ours(&row.get::<_, String>(0)?));
        Ok(self.rows("SELECT name FROM sheets WHERE id = ?", [id.to_string()], name)?.pop())
    }

    /// Every sheet's JSON as it is stored, in the order of their names.
    pub fn sheet_texts(&self) -> Result<Vec<(SheetId, String)>, Error> {
        let query = "SELECT id, json FROM sheets CROSS JOIN documents ON key = ? || id ORDER BY slug";
        self.rows(query, [SHEETS], |row| Ok((first_id(row)?, row.get(1)?)))
    }

    /// The JSON of each sheet that holds this name anywhere, spelt just so, and perhaps of some others.
    pub fn sheet_texts_naming(&self, name: &Name) -> Result<Vec<(SheetId, String)>, Error> {
        let query = "SELECT id, json FROM sheets CROSS JOIN documents ON key = ? || id \
            WHERE instr(CAST(json AS BLOB), CAST(? AS BLOB))";
        let quoted = serde_json::json!(name).to_string();
        // A search that starts with a quotation mark would stop at every key.
        self.rows(query, [SHEETS, &quoted[1..]], |row| Ok((first_id(row)?, row.get(1)?)))
    }

    /// Every sheet, in the order of their names.
    pub fn sheet_names(&self) -> Result<Vec<Party>, Error> {
        self.rows("SELECT id, name FROM sheets ORDER BY slug", [], |row| {
            Ok(Party { id: first_id(row)?, name: Name::ours(&row.get::<_, String>(1)?) })
        })
    }

    pub fn hidden_sheets(&self) -> Result<Vec<SheetId>, Error> {
        self.rows("SELECT id FROM sheets WHERE hidden ORDER BY slug", [], first_id)
    }

    /// What to call a document in a message, such as "sheet old-cistern", even if it is damaged.
    pub fn label(&self, key: &Key) -> Result<String, Error> {
        let Some(id) = key.sheet_id() else { return Ok(key.to_string()) };
        let mut statement = self.0.prepare_cached("SELECT slug FROM sheets WHERE id = ?")?;
        let slug: Option<String> = statement.query_row([id.to_string()], |row| row.get(0)).optional()?;
        Ok(slug.map_or_else(|| key.to_string(), |slug| format!("sheet {slug}")))
    }

    pub(super) fn index_sheet(&self, id: SheetId, sheet: Option<&Value>) -> Result<(), Error> {
        let Some(sheet) = sheet else { return self.run("DELETE FROM sheets WHERE id = ?", [id.to_string()]) };
        let Some(name) = name_of(sheet) else {
            return Err(Error::Unreadable(self.label(&Key::sheet(id))?, "it has no name".into()));
        };
        let row = params![id.to_string(), name.as_str(), name.key(), is_hidden(sheet)];
        self.run("INSERT OR REPLACE INTO sheets VALUES (?, ?, ?, ?)", row)
    }
}
