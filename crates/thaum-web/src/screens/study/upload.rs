//! Files that the GM sends. They are held while she looks over their trial, whose buttons come back here.

use axum::{
    extract::{Multipart, multipart::MultipartError},
    response::Response,
};
use maud::{Markup, html};
use thaum_table::{
    Backup, Command, Failure, File,
    grammar::{EditFlags, ImportArgs},
};

use super::{
    held::Files,
    safe,
    trial::{self, Trial},
};
use crate::{
    forms::{Fields, action::ON, once},
    pages::act::outcome,
    server::{PageRejection, PageSession, Rejection},
};

/// The most bytes in one upload.
pub const LARGEST_UPLOAD: usize = 9_000_000;
pub const NO_FILE: &str = "No file came. Go back, and pick one.";

const FILE: &str = "file";
/// The ticket of an upload that is held.
const HELD: &str = "held";
/// The inputs that say what is to be done with the files.
pub(super) const SKIP_BAD: &str = "skip_bad";
pub(super) const DRY_RUN: &str = "dry_run";
pub(super) const CONVERT: &str = "convert";
pub(super) const AS_THE_TABLE: &str = "as_the_table";

/// The form that takes any files, and leads to their trial.
pub fn form(label: &str) -> Markup {
    html! {
        form.controls.house-form method="post" action="upload" enctype="multipart/form-data" {
            input type="hidden" name=(DRY_RUN) value=(ON);
            label.stacked { (label) input type="file" name=(FILE) multiple required; }
            p.hint { "You see what would change before anything does." }
            button.primary { "Upload" }
        }
    }
}

/// A form about an upload that is held, which passes `fields` on.
pub(super) fn follow_up(fields: &Fields, inside: Markup) -> Markup {
    html! {
        form method="post" action="upload" enctype="multipart/form-data" { (fields.hidden()) (once()) (inside) }
    }
}

/// The fields of a form of at most `largest` bytes, and the name and contents of each of its files.
pub async fn read(mut parts: Multipart, largest: usize) -> Result<(Fields, Files), Rejection> {
    let unreadable = |why: MultipartError| Rejection::body(why.status(), &why.body_text(), largest);
    let mut fields = Fields::default();
    let mut files = Vec::new();
    while let Some(part) = parts.next_field().await.map_err(unreadable)? {
        let name = part.name().unwrap_or_default().to_owned();
        match part.file_name().map(String::from) {
            Some(file) => {
                let bytes = part.bytes().await.map_err(unreadable)?;
                fields.push(name, format!("{file} {}", bytes.len()));
                files.push((file, bytes));
            }
            None => fields.push(name, part.text().await.map_err(unreadable)?),
        }
    }
    Ok((fields, files))
}

fn import_of(files: &Files, fields: &Fields) -> Result<ImportArgs, Failure> {
    let mut files = files.iter().map(|(name, bytes)| File::holding(name, &bytes[..]));
    Ok(ImportArgs {
        file: files.next().ok_or_else(|| Failure::bad_input(NO_FILE))?,
        more: files.collect(),
        skip_bad: fields.has(SKIP_BAD),
        dry_run: fields.has(DRY_RUN),
        convert: fields.has(CONVERT),
        flags: EditFlags { waive: fields.waived()?, secret: false },
    })
}

pub async fn submit(session: PageSession, parts: Multipart) -> Result<Response, PageRejection> {
    session.seat.viewer.permit_gm()?;
    let (mut fields, mut files) = read(parts, LARGEST_UPLOAD).await?;
    if let Some(ticket) = fields.get(HELD) {
        files = session.app.uploads.find(ticket)?;
    }
    if let ([(_, file)], true) = (files.as_slice(), fields.has(AS_THE_TABLE)) {
        return Ok(safe::open(session, file.clone()).await);
    }
    let import = import_of(&files, &fields)?;
    let viewer = session.seat.viewer.clone();
    if !import.dry_run {
        let command = Command::Import(import);
        let answer = session.app.write(move |table| table.succeed_once(&viewer, &fields.key(), &command)).await;
        return Ok(session.page(move |snapshot| outcome::page(&answer?, None, snapshot)).await);
    }

    fields.remove(FILE);
    fields.remove(DRY_RUN);
    if !fields.has(HELD) {
        fields.push(HELD, session.app.uploads.hold(files.clone()));
    }
    if let [(name, file)] = files.as_slice()
        && Backup::is_in(file)
    {
        let page = trial::of_chronicle(name, &fields);
        return Ok(session.page(move |_| Ok(page)).await);
    }
    let trial = session.app.write(move |table| Ok(Trial::run(table, &viewer, import))).await?;
    Ok(session.page(move |snapshot| Ok(trial.page(&fields, snapshot))).await)
}
