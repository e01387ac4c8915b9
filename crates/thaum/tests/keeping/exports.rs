//! `export` and `load`.

use serde_json::{Value, json};

use crate::folder::{CHRONICLE, Folder, fixture};

#[test]
fn a_loaded_export_is_an_equal_chronicle_and_plays_on_alike() {
    let original = Folder::played();
    original.does("suggestions --dismiss 122");
    original.does("next turn");
    original
        .does("mage cast vesper 'Arc Lash' --as-saved quick-lash --witnesses few --dice paradox=0s --dice spell=2s");
    original.does("mage beat wren");
    original.does("undo");
    let export = original.export();
    let copy = Folder::loaded(export.as_bytes());
    copy.assert_equal_to(&original);
    assert_eq!(copy.export(), export);
    for line in ["redo", "undo", "undo", "undo", "redo", "next scene"] {
        assert_eq!(copy.does(line), original.does(line), "{line}");
        for view in ["status", "suggestions"] {
            assert_eq!(copy.does(view), original.does(view), "{view} after {line}");
        }
    }
    copy.does("verify");
}

#[test]
fn an_empty_chronicle_goes_there_and_back() {
    let original = Folder::empty();
    original.does("new");
    Folder::loaded(original.export().as_bytes()).assert_equal_to(&original);
}

#[test]
fn no_token_is_in_an_export_and_a_loaded_chronicle_has_new_ones() {
    let original = Folder::played();
    let served = original.serve();
    let export = original.export();
    let copy = Folder::loaded(export.as_bytes());
    let served_copy = copy.serve();
    for who in ["gm", "vesper", "ilsa", "oren"] {
        assert!(!export.contains(served.token(who)), "{who}");
        assert_ne!(served.token(who), served_copy.token(who));
    }
}

#[test]
fn load_never_overwrites() {
    for there in [&fixture("format-1.thaum")[..], b"A shopping list", b""] {
        let folder = Folder::holding(CHRONICLE, there);
        std::fs::write(folder.file("export.json"), fixture("format-1.json")).unwrap();
        folder.fails("load export.json", 2, "never overwritten");
        assert!(folder.bytes() == there);
    }
}

#[track_caller]
fn assert_not_loaded(export: &[u8], code: i32, cause: &str) {
    let folder = Folder::holding("export.json", export);
    folder.fails("load export.json", code, cause);
    assert_eq!(folder.names("."), ["export.json"]);
}

fn edited(edit: impl FnOnce(&mut Value)) -> Vec<u8> {
    let mut export = serde_json::from_slice(&fixture("format-1.json")).unwrap();
    edit(&mut export);
    export.to_string().into_bytes()
}

#[test]
fn a_cut_off_export_leaves_no_file() {
    let whole = fixture("format-1.json");
    for length in [0, 1, 40, whole.len() / 2, whole.len() - 3] {
        assert_not_loaded(&whole[..length], 2, "not a whole export");
    }
}

#[test]
fn an_edited_export_leaves_no_file() {
    for (field, value, cause) in [
        ("/kind", json!("sheet"), "its kind"),
        ("/documents/sheet~1vesper/mana", json!(12), "sheet vesper"),
        ("/entries/125/changes/0/before", json!(3), "entry 126"),
        ("/entries/126/of", json!(500), "entry 127"),
        ("/entries/9/entry", json!(11), "entry 10"),
        ("/suggestions/1/entry", json!(128), "suggestion for entry 128"),
        ("/suggestions/1/judged_by", json!(128), "suggestion for entry 122"),
    ] {
        assert_not_loaded(&edited(|export| *export.pointer_mut(field).unwrap() = value), 2, cause);
    }
    assert_not_loaded(&edited(|export| drop(export["entries"].as_array_mut().unwrap().pop())), 2, "sheet wren");
}

#[test]
fn an_edited_export_of_the_present_format_leaves_no_file() {
    let export: Value = serde_json::from_str(&Folder::played().export()).unwrap();
    assert_eq!(export["format"], 2);
    let mut documents = export["documents"].as_object().unwrap().iter();
    let (vesper, _) = documents.find(|(_, document)| document["name"] == "Vesper").unwrap();
    for (field, value, cause) in [
        (format!("/documents/{}/mana", vesper.replace('/', "~1")).as_str(), json!(12), "sheet vesper"),
        ("/documents/suggestion~1122-1/entry", json!(128), "suggestion 122-1"),
        ("/entries/125/changes/0/before", json!(3), "entry 126"),
        ("/entries/126/of", json!(500), "entry 127"),
        ("/entries/9/entry", json!(11), "entry 10"),
    ] {
        let mut export = export.clone();
        *export.pointer_mut(field).unwrap() = value;
        assert_not_loaded(export.to_string().as_bytes(), 2, cause);
    }
}

#[test]
fn a_newer_export_leaves_no_file() {
    assert_not_loaded(&edited(|export| export["format"] = json!(999)), 3, "has format 999");
}

#[test]
fn a_chronicle_with_no_entries_takes_a_whole_export_or_nothing() {
    let folder = Folder::holding("bad.json", &edited(|export| export["documents"]["clock"]["seconds"] = json!(1)));
    folder.does("new");
    folder.fails("load bad.json", 2, "clock");
    assert_eq!(folder.does("verify")["entries"], 0);
    std::fs::write(folder.file("good.json"), fixture("format-1.json")).unwrap();
    assert_eq!(folder.does("load good.json")["entries"], 127);
}

#[test]
fn a_copy_given_to_the_wrong_command_names_the_right_one() {
    assert_not_loaded(&fixture("format-1.thaum"), 2, "Open it with --chronicle");
    let folder = Folder::holding("export.json", &fixture("format-1.json"));
    folder.does("new");
    folder.fails("add export.json", 2, "Use `load`");
    folder.fails("import export.json", 2, "`load`");
}
