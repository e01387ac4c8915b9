//! Files that the GM sends.

use axum::{
    body::Bytes,
    extract::{Multipart, multipart::MultipartError},
    response::Response,
};
use maud::{Markup, html};
use thaum_core::{Keyword, keywords};
use thaum_table::{
    Command, Failure, File,
    grammar::{Add, EditFlags, House, ImportArgs},
};

use crate::{
    forms::{Fields, action::ON, controls::toggle, once},
    pages::act::outcome,
    server::{PageRejection, PageSession, Rejection},
};

/// The most bytes in one upload.
pub const LARGEST_UPLOAD: usize = 9_000_000;
pub const NO_FILE: &str = "No file came. Go back, and pick one.";

/// The field that holds an [`Upload`].
const WHAT: &str = "what";
const SKIP_BAD: &str = "skip_bad";
const DRY_RUN: &str = "dry_run";

keywords! {
    /// What is to be done with the files of a form.
    pub enum Upload: "kind of upload" { Add = "add", Import = "import", House = "house" }
}

impl Upload {
    pub fn form(self, label: &str) -> Markup {
        html! {
            form.controls.house-form method="post" action="upload" enctype="multipart/form-data" {
                (once())
                input type="hidden" name=(WHAT) value=(self.id());
                label.stacked { (label) input type="file" name="file" multiple[self == Self::Add] required; }
                @if self == Self::Import {
                    (toggle(SKIP_BAD, ON, false, "Skip bad rows", "Take the rest, and list what was left"))
                    (toggle(DRY_RUN, ON, false, "Only try it", "Report, and change nothing"))
                }
                button.primary { "Upload" }
            }
        }
    }

    fn command(self, fields: &Fields, mut files: Vec<File>) -> Result<Command, Failure> {
        Ok(match self {
            _ if files.is_empty() => return Err(Failure::bad_input(NO_FILE)),
            Self::Add => Command::Add(Add { files, ..Add::default() }),
            Self::House => Command::House(House { file: files.pop(), edit: None }),
            Self::Import => Command::Import(ImportArgs {
                file: files.remove(0),
                skip_bad: fields.has(SKIP_BAD),
                dry_run: fields.has(DRY_RUN),
                convert: false,
                flags: EditFlags::default(),
            }),
        })
    }
}

/// The fields of a form of at most `largest` bytes, and the name and contents of each of its files.
pub async fn read(mut parts: Multipart, largest: usize) -> Result<(Fields, Vec<(String, Bytes)>), Rejection> {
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

pub async fn submit(session: PageSession, parts: Multipart) -> Result<Response, PageRejection> {
    session.seat.viewer.permit_gm()?;
    let (fields, files) = read(parts, LARGEST_UPLOAD).await?;
    let files = files.iter().map(|(name, bytes)| File::holding(name, &bytes[..])).collect();
    let command = fields.get(WHAT).and_then(Upload::find).unwrap_or(Upload::Add).command(&fields, files)?;
    let viewer = session.seat.viewer.clone();
    let answer = session.app.write(move |table| table.succeed_once(&viewer, &fields.key(), &command)).await;
    Ok(session.page(move |snapshot| outcome::page(&answer?, None, snapshot)).await)
}
