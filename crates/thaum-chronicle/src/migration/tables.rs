//! Migrating a file: its tables are set aside, read into new ones, and dropped.

use std::collections::BTreeMap;

use rusqlite::params;
use serde_json::Value;
use thaum_core::Name;

use super::{
    convert,
    old::{OldEntries, OldSuggestion},
};
use crate::{Error, Key, Ledger, file::SCHEMA, ledger::parse, verify::UNDONE};

const TABLES: [&str; 7] = ["entries", "documents", "in_force", "redoable", "suggestions", "seats", "receipts"];

/// Takes a file from format 1 to the present one, inside the caller's write.
pub(crate) fn migrate_file(ledger: &Ledger) -> Result<(), Error> {
    ledger.check_integrity()?;
    for table in TABLES {
        ledger.0.execute_batch(&format!("ALTER TABLE {table} RENAME TO old_{table}"))?;
    }
    ledger.0.execute_batch(SCHEMA)?;
    convert(ledger, &OldEntries::File(ledger), &old_suggestions(ledger)?, &old_documents(ledger)?)?;
    check_standing(ledger)?;
    copy_seats(ledger)?;
    copy_receipts(ledger)?;
    // The pages' receipts are overwritten, and not only let go.
    ledger.0.execute_batch("PRAGMA secure_delete = on; DROP TABLE old_receipts; PRAGMA secure_delete = off")?;
    for table in TABLES {
        ledger.0.execute_batch(&format!("DROP TABLE IF EXISTS old_{table}"))?;
    }
    Ok(())
}

fn old_suggestions(ledger: &Ledger) -> Result<Vec<OldSuggestion>, Error> {
    ledger.rows("SELECT entry, act, judged_by FROM old_suggestions ORDER BY rowid", [], |row| {
        let entry: i64 = row.get(0)?;
        let judged_by: Option<i64> = row.get(2)?;
        Ok(OldSuggestion { entry: entry as u64, act: row.get(1)?, judged_by: judged_by.map(|judge| judge as u64) })
    })
}

fn old_documents(ledger: &Ledger) -> Result<BTreeMap<Key, Value>, Error> {
    let documents = ledger.rows("SELECT key, json FROM old_documents", [], |row| {
        let key = Key(row.get(0)?);
        let document = parse(&key, &row.get::<_, String>(1)?)?;
        Ok((key, document))
    })?;
    Ok(documents.into_iter().collect())
}

/// Checks that the same entries are in force as before, and that the same can be redone.
fn check_standing(ledger: &Ledger) -> Result<(), Error> {
    for (table, order) in [("in_force", "entry"), ("redoable", "position")] {
        let list = |table: &str| ledger.list(&format!("SELECT group_concat(entry ORDER BY {order}) FROM {table}"));
        if list(table)? != list(&format!("old_{table}"))? {
            return Err(Error::does_not_add_up(UNDONE));
        }
    }
    Ok(())
}

fn copy_seats(ledger: &Ledger) -> Result<(), Error> {
    // The id of a seat that was revoked is still never used again.
    Ok(ledger.0.execute_batch(
        "INSERT INTO sqlite_sequence SELECT 'seats', seq FROM sqlite_sequence WHERE name = 'old_seats';
        INSERT INTO seats SELECT old_seats.id, sheets.id, token FROM old_seats LEFT JOIN sheets ON slug = player
        WHERE player IS NULL OR sheets.id NOT NULL",
    )?)
}

/// A key was the slug of the player's character, or nothing for the GM, and on a second line the request's own key.
/// Only the API's receipts are kept, since the others hold HTML.
fn copy_receipts(ledger: &Ledger) -> Result<(), Error> {
    let query = "SELECT id, key FROM old_receipts WHERE json_valid(body)";
    let keys: Vec<(i64, String)> = ledger.rows(query, [], |row| Ok((row.get(0)?, row.get(1)?)))?;
    for (id, key) in keys {
        let Some((slug, request)) = key.split_once('\n') else { continue };
        if !request.starts_with("api ") {
            continue;
        }
        let player = match ledger.sheet_id(&Name::ours(slug))? {
            Some(sheet) => sheet.to_string(),
            None if slug.is_empty() => String::new(),
            None => continue,
        };
        let copy = "INSERT OR IGNORE INTO receipts SELECT id, ?, status, body FROM old_receipts WHERE id = ?";
        ledger.run(copy, params![format!("{player}\n{request}"), id])?;
    }
    Ok(())
}
