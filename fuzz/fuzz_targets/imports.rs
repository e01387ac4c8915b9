//! Files. The first byte says how the rest is taken.

#![no_main]

use std::{
    io::{Cursor, Write},
    sync::{Arc, LazyLock},
};

use thaum_core::{Canon, Library, Rulebook};
use thaum_import::Import;
use thaum_table::{
    Command, File, SYSTEMS,
    grammar::{Add, House, ImportArgs},
};
use zip::{ZipWriter, write::SimpleFileOptions};

const XLSX: [(&str, &str); 3] = [
    (
        "_rels/.rels",
        r#"<Relationships><Relationship Id="r" Target="xl/workbook.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/></Relationships>"#,
    ),
    ("xl/workbook.xml", r#"<workbook><sheets><sheet name="Spells" r:id="r"/></sheets></workbook>"#),
    (
        "xl/_rels/workbook.xml.rels",
        r#"<Relationships><Relationship Id="r" Target="worksheets/sheet1.xml" Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/></Relationships>"#,
    ),
];
const ODS: [(&str, &str); 2] =
    [("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), ("META-INF/manifest.xml", "<manifest/>")];

/// The printed rules, and an empty library.
static CANON: LazyLock<Canon> =
    LazyLock::new(|| Canon { rules: Arc::new(Rulebook::printed(SYSTEMS)), library: Arc::new(Library::empty(SYSTEMS)) });

/// A workbook around one part. A changed zip file fails its checksum, and so would never reach the cells.
fn workbook(frame: &[(&str, &str)], name: &str, part: &[u8]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in frame.iter().map(|(name, text)| (*name, text.as_bytes())).chain([(name, part)]) {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn import(bytes: &[u8]) -> Command {
    let file = File::holding("file", bytes);
    Command::Import(ImportArgs {
        file,
        more: Vec::new(),
        skip_bad: true,
        dry_run: false,
        convert: true,
        flags: Default::default(),
    })
}

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let Some((kind, bytes)) = input.split_first() else { return };
    let command = match kind {
        b'a' => Command::Add(Add { files: vec![File::holding("file", bytes)], ..Add::default() }),
        b'h' => Command::House(House { file: Some(File::holding("file", bytes)), edit: None }),
        b'i' => import(bytes),
        b'x' => import(&workbook(&XLSX, "xl/worksheets/sheet1.xml", bytes)),
        b'o' => import(&workbook(&ODS, "content.xml", bytes)),
        _ => {
            let _ = Import::from_text(&String::from_utf8_lossy(bytes), &CANON);
            let _ = serde_json::from_slice(bytes).map(|json| Import::from_json(&json, &CANON));
            let _ = Import::from_workbook(bytes, &CANON);
            return;
        }
    };
    thaum_fuzz::play([Ok(command)]);
});
