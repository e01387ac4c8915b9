//! Bad disks and bad files: exit 3, the cause, and the bytes as they were.

use std::{
    fs::{self, Permissions},
    os::unix::fs::PermissionsExt,
    process::Command,
};

use crate::folder::{CHRONICLE, Folder, PLAYED, fixture, message, outcome};

const WRITE: &str = "mage beat wren";

#[track_caller]
fn assert_refused(folder: &Folder, cause: &str) {
    let (bytes, names) = (folder.bytes(), folder.names("."));
    for line in ["status", WRITE, "verify", "export", "backup copy.thaum", "serve --port 0"] {
        folder.fails(line, 3, cause);
    }
    assert!(folder.bytes() == bytes);
    assert_eq!(folder.names("."), names);
}

#[test]
fn a_cut_off_file_is_called_so() {
    for whole in [fixture("format-1.thaum"), PLAYED.clone()] {
        for length in [100, 1000, 4096, 8192, whole.len() / 2, whole.len() - 4096, whole.len() - 1] {
            assert_refused(&Folder::holding(CHRONICLE, &whole[..length]), "cut off");
        }
    }
}

#[test]
fn a_file_that_is_not_ours_is_called_so() {
    let cause = "not a thaum chronicle";
    for bytes in [&b""[..], b"x", b"SQLite format 3\0", b"kind = \"mage\"\n", &fixture("format-1.json")] {
        assert_refused(&Folder::holding(CHRONICLE, bytes), cause);
    }
    for (make, mode) in
        [(Folder::edit as fn(&Folder, &str), "delete"), (Folder::edit, "wal"), (Folder::edit_and_crash, "wal")]
    {
        let folder = Folder::empty();
        make(&folder, &format!("PRAGMA journal_mode = {mode}; CREATE TABLE entries (recipe TEXT)"));
        assert_refused(&folder, cause);
    }
    let folder = Folder::empty();
    fs::create_dir(folder.file(CHRONICLE)).unwrap();
    folder.fails(WRITE, 3, cause);
    assert!(folder.names(CHRONICLE).is_empty());
}

#[test]
fn a_read_only_file_is_read_and_never_written() {
    for folder in [Folder::format_1(), Folder::played()] {
        let bytes = folder.bytes();
        fs::set_permissions(folder.file(CHRONICLE), Permissions::from_mode(0o444)).unwrap();
        for line in [WRITE, "undo", "redo", "suggestions --dismiss 122"] {
            folder.fails(line, 3, "read-only");
        }
        folder.assert_equal_to(&Folder::played());
        folder.does("backup copy.thaum");
        assert!(folder.bytes() == bytes);
        assert_eq!(folder.names("."), [CHRONICLE, "copy.thaum"]);
    }
}

/// `thaum LINE`, for which no file can grow past so many blocks of 512 bytes, as on a full disk.
fn cramped(folder: &Folder, blocks: u32, line: &str) -> Command {
    let mut shell = Command::new("sh");
    shell.current_dir(folder.path()).env_remove("THAUM_CHRONICLE");
    let script = format!("trap '' XFSZ; ulimit -f {blocks}; exec \"$0\" --json {line}");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_thaum")]);
    shell
}

#[track_caller]
fn assert_full(command: &mut Command) {
    let (code, answer) = outcome(command);
    assert!(code == 3 && message(&answer).contains("disk is full"), "{command:?}: exit {code}: {answer}");
}

#[test]
fn a_write_without_room_changes_nothing() {
    // With no room the file cannot be opened. With some, the write fails part of the way through.
    for (blocks, line) in [(0, WRITE), (8, WRITE), (64, "run long.txt")] {
        let folder = Folder::played();
        fs::write(folder.file("long.txt"), "next scene\n".repeat(400)).unwrap();
        assert_full(&mut cramped(&folder, blocks, line));
        assert!(folder.bytes() == *PLAYED);
        assert_eq!(folder.does("verify")["entries"], 127);
        folder.does(WRITE);
    }
}

#[test]
fn a_migration_without_room_changes_nothing() {
    // The first has no room for the backup. The second has room for that, and not for the new tables.
    for blocks in [128, 384] {
        let folder = Folder::format_1();
        assert_full(&mut cramped(&folder, blocks, "status"));
        assert!(folder.bytes() == fixture("format-1.thaum"));
        assert_eq!(folder.does("verify")["entries"], 127);
    }
}

#[test]
fn a_write_that_fits_only_the_log_is_kept() {
    let folder = Folder::played();
    let (code, answer) = outcome(&mut cramped(&folder, 128, WRITE));
    assert_eq!(code, 0, "{answer}");
    assert_eq!(folder.does("verify")["entries"], 128);
}

#[test]
fn a_new_file_without_room_is_not_left_half_made() {
    let folder = Folder::played();
    fs::write(folder.file("export.json"), fixture("format-1.json")).unwrap();
    assert_full(&mut cramped(&folder, 8, "new --chronicle copy.thaum"));
    assert_full(&mut cramped(&folder, 128, "load export.json --chronicle copy.thaum"));
    assert_full(&mut cramped(&folder, 128, "backup copy.thaum"));
    assert_eq!(folder.names("."), [CHRONICLE, "export.json"]);
}

#[test]
fn an_export_without_room_does_not_pass_for_whole() {
    let folder = Folder::played();
    let output = cramped(&folder, 64, "export >export.json").output().unwrap();
    assert_eq!(output.status.code(), Some(3), "{output:?}");
}

#[test]
#[ignore = "mounts a small tmpfs in a namespace of its own, which takes root on Linux"]
fn a_disk_that_is_really_full_changes_nothing() {
    // The write-ahead log's index takes 32 KB, so these fail on opening and on committing.
    for spare in [0, 36] {
        let folder = Folder::played();
        fs::create_dir(folder.file("disk")).unwrap();
        let size = folder.bytes().len() / 1024 + spare;
        let script = format!(
            "mount -t tmpfs -o size={size}k none disk && cp {CHRONICLE} disk || exit 9
            \"$0\" {WRITE} --json --chronicle disk/{CHRONICLE}; code=$?
            cp disk/* . && exit $code"
        );
        let mut shell = Command::new("unshare");
        shell.current_dir(folder.path()).args(["--mount", "sh", "-c", &script, env!("CARGO_BIN_EXE_thaum")]);
        assert_full(&mut shell);
        assert!(folder.bytes() == *PLAYED);
        assert_eq!(folder.does("verify")["entries"], 127);
    }
}
