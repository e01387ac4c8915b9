//! What becomes of a file of format 1, and of the rows that no export has.

use std::{fs, path::Path, sync::Barrier, thread};

use rusqlite::Connection;
use thaum_chronicle::{Chronicle, Error, FORMAT};

use crate::common::{id, load, old_file, tangled, within};

const HTML: &[u8] = b"<div class=";

fn format_of(path: &Path) -> i64 {
    Connection::open(path).unwrap().pragma_query_value(None, "user_version", |row| row.get(0)).unwrap()
}

fn formats_of_backups(path: &Path) -> Vec<i64> {
    let backups: Vec<_> = path.with_extension("thaum.backups").read_dir().unwrap().collect();
    backups.into_iter().map(|backup| format_of(&backup.unwrap().path())).collect()
}

fn edit(path: &Path, sql: &str) {
    Connection::open(path).unwrap().execute_batch(sql).unwrap();
}

fn holds_html(path: &Path) -> bool {
    fs::read(path).unwrap().windows(HTML.len()).any(|bytes| bytes == HTML)
}

#[test]
fn many_that_open_it_at_once_back_it_up_and_migrate_it_once() {
    let (_folder, path) = old_file();
    let start = Barrier::new(4);
    let open = || {
        start.wait();
        Chronicle::open(&path).unwrap().read(|ledger| ledger.sheet_names()).unwrap()
    };
    let seen = thread::scope(|scope| [(); 4].map(|()| scope.spawn(open)).map(|opener| opener.join().unwrap()));
    assert!(seen.iter().all(|sheets| sheets.len() == 4 && *sheets == seen[0]), "{seen:?}");
    assert_eq!(format_of(&path), FORMAT);
    assert_eq!(formats_of_backups(&path), [1]);
}

#[test]
fn seats_keep_their_ids_and_tokens_and_a_revoked_id_is_not_used_again() {
    let (_folder, path) = old_file();
    within(&mut Chronicle::open(&path).unwrap(), |ledger| {
        let [ann, anna, shade] = ["Ann", "Anna", "Shade"].map(|name| Some(id(ledger, name)));
        ledger.add_seat(shade, &format!("{:064}", 5))?;
        let seats = ledger.seats()?;
        let holders: Vec<_> = seats.iter().map(|seat| (seat.id, seat.player)).collect();
        assert_eq!(holders, [(1, None), (2, ann), (3, anna), (5, shade)]);
        assert!(seats.iter().all(|seat| seat.token == format!("{:064}", seat.id)));
        Ok(())
    });
}

#[test]
fn the_apis_receipts_are_kept_by_id() {
    let (_folder, path) = old_file();
    within(&mut Chronicle::open(&path).unwrap(), |ledger| {
        let hers = ledger.receipt(&format!("{}\napi hers", id(ledger, "Anna")))?.unwrap();
        assert!(hers.status == 200 && hers.body.contains("\"entry\":33"), "{hers:?}");
        assert!(ledger.receipt("\napi his")?.unwrap().body.contains("\"entry\":34"));
        assert_eq!(ledger.receipt("anna\napi hers")?, None);
        Ok(())
    });
}

#[test]
fn no_html_is_left_even_in_pages_that_were_free() {
    let (_folder, path) = old_file();
    edit(
        &path,
        "INSERT INTO receipts SELECT 99, 'old', 200, replace(hex(zeroblob(50000)), '00', '<div class=');
        DELETE FROM receipts WHERE id = 99",
    );
    assert!(holds_html(&path));
    let _open = Chronicle::open(&path).unwrap();
    assert!(!holds_html(&path) && !holds_html(&path.with_extension("thaum-wal")));
}

#[test]
fn one_that_does_not_add_up_is_left_as_it_was_and_the_entry_is_named() {
    for (sql, named) in [
        ("UPDATE entries SET json = json_set(json, '$.changes[0].before', 77) WHERE id = 34", "entry 34"),
        ("UPDATE entries SET json = json_set(json, '$.changes[0].document', 'sheet/x') WHERE id = 4", "entry 4"),
        ("UPDATE documents SET json = json_set(json, '$.mana', 1) WHERE key = 'sheet/anna'", "after entry 33"),
    ] {
        let (folder, path) = old_file();
        edit(&path, sql);
        let bytes = fs::read(&path).unwrap();
        let message = Chronicle::open(&path).err().unwrap().to_string();
        assert!(message.contains(named), "{message}");
        assert!(fs::read(&path).unwrap() == bytes);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
fn a_read_only_one_is_read_exported_and_copied_and_never_written() {
    let (folder, path) = old_file();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&path, permissions).unwrap();
    let mut chronicle = Chronicle::open(&path).unwrap();
    assert!(matches!(chronicle.write(|ledger| ledger.latest()), Err(Error::ReadOnly(_))));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    let export = chronicle.read(|ledger| ledger.export()).unwrap();
    assert_eq!(load(&export).unwrap().read(|ledger| ledger.latest()).unwrap(), 35);

    let copy = folder.path().join("copy.thaum");
    chronicle.backup(&copy).unwrap();
    assert_eq!(Chronicle::open(&copy).unwrap().read(|ledger| ledger.export()).unwrap(), export);
    let mode: String = Connection::open(&copy).unwrap().query_row("PRAGMA journal_mode", [], |row| row.get(0)).unwrap();
    assert_eq!(mode, "wal");
    assert!(!holds_html(&copy));
    assert!(fs::read(&path).unwrap() == tangled("thaum"));
}

#[test]
fn an_older_program_that_still_has_it_open_can_add_no_entry_and_no_seat() {
    let (_folder, path) = old_file();
    let older = Connection::open(&path).unwrap();
    let mut add_entry = older.prepare("INSERT INTO entries VALUES (36, '{}')").unwrap();
    let mut add_seat = older.prepare("INSERT INTO seats (player, token) VALUES ('ann', '')").unwrap();
    Chronicle::open(&path).unwrap();
    assert!(add_entry.execute([]).is_err() && add_seat.execute([]).is_err());
}

#[test]
fn one_that_is_refused_for_having_entries_is_not_migrated() {
    let (folder, path) = old_file();
    assert!(matches!(Chronicle::open_empty(&path), Err(Error::Exists(_))));
    assert!(fs::read(&path).unwrap() == tangled("thaum"));
    assert_eq!(folder.path().read_dir().unwrap().count(), 1);
}

#[test]
fn one_with_no_entries_is_migrated_to_be_filled() {
    let (_folder, path) = old_file();
    for table in ["entries", "documents", "in_force", "suggestions"] {
        edit(&path, &format!("DELETE FROM {table}"));
    }
    assert_eq!(Chronicle::open_empty(&path).unwrap().read(|ledger| ledger.seats()).unwrap().len(), 1);
    assert_eq!(format_of(&path), FORMAT);
}
