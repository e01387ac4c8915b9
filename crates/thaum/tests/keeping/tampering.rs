//! `verify` names what was changed behind thaum's back.

use crate::folder::{CHRONICLE, Folder, PLAYED, fixture};

#[track_caller]
fn assert_named(folder: &Folder, sql: &str, named: &str) {
    folder.edit(sql);
    let bytes = folder.bytes();
    folder.fails("verify", 3, named);
    assert!(folder.bytes() == bytes, "{sql}");
}

#[test]
fn verify_names_what_was_tampered_with() {
    let sheet = |slug: &str| format!("key = (SELECT 'sheet/' || id FROM sheets WHERE slug = '{slug}')");
    for (sql, slug) in [
        ("UPDATE documents SET json = json_set(json, '$.mana', 12)", "vesper"),
        ("UPDATE documents SET json = '{'", "oren"),
        ("DELETE FROM documents", "ilsa"),
    ] {
        assert_named(&Folder::played(), &format!("{sql} WHERE {}", sheet(slug)), &format!("sheet {slug}"));
    }
    for (sql, named) in [
        ("UPDATE documents SET json = '{}' WHERE key = 'house'", "house"),
        ("UPDATE entries SET json = json_set(json, '$.changes[0].before', 3) WHERE id = 126", "entry 126"),
        ("UPDATE entries SET json = 'torn' WHERE id = 40", "entry 40"),
        ("DELETE FROM entries WHERE id = 60", "entry 60"),
        ("DELETE FROM in_force WHERE entry = 5", "what is undone"),
        ("DELETE FROM redoable", "what is undone"),
        ("DELETE FROM documents WHERE key = 'suggestion/122-1'", "suggestion 122-1"),
        ("UPDATE entries SET ends_chapter = 0", "list of chapters"),
        ("UPDATE sheets SET hidden = 0", "list of sheets"),
    ] {
        assert_named(&Folder::played(), sql, named);
    }
}

#[test]
fn the_migration_names_what_was_tampered_with_in_format_1() {
    for (sql, named) in [
        ("UPDATE documents SET json = json_set(json, '$.mana', 12) WHERE key = 'sheet/vesper'", "sheet vesper"),
        ("UPDATE documents SET json = '{' WHERE key = 'sheet/oren'", "sheet oren"),
        ("DELETE FROM documents WHERE key = 'sheet/ilsa'", "sheet ilsa"),
        ("UPDATE documents SET json = '{}' WHERE key = 'house'", "house"),
        ("UPDATE entries SET json = json_set(json, '$.changes[0].before', 3) WHERE id = 126", "entry 126"),
        ("UPDATE entries SET json = 'torn' WHERE id = 40", "entry 40"),
        ("DELETE FROM entries WHERE id = 60", "entry 60"),
        ("DELETE FROM in_force WHERE entry = 5", "what is undone"),
        ("DELETE FROM redoable", "what is undone"),
        ("UPDATE suggestions SET entry = 1 WHERE entry = 122", "suggestion for entry 1"),
    ] {
        assert_named(&Folder::format_1(), sql, named);
    }
}

#[test]
fn verify_finds_a_page_of_zeros() {
    for mut bytes in [fixture("format-1.thaum"), PLAYED.clone()] {
        bytes[20 * 4096..21 * 4096].fill(0);
        Folder::holding(CHRONICLE, &bytes).fails("verify", 3, "damaged");
    }
}
