//! Setting the table up: new sheets and spells, and files.

use axum::{
    extract::{Multipart, multipart::MultipartError},
    response::Response,
};
use maud::{Markup, html};
use thaum_core::{Keyword, keywords};
use thaum_table::{
    Command, Failure, File, SYSTEMS,
    grammar::{Add, EditFlags, House, ImportArgs},
};

use crate::screens::making::editor;
use crate::{
    forms::{Fields, action::ON, controls::toggle, once},
    pages::{act::outcome, downloads::Download, layout::Page},
    server::{PageRejection, PageSession, Rejection},
};

/// The most bytes in one upload.
pub const LARGEST_UPLOAD: usize = 9_000_000;

/// The field that holds an [`Upload`].
const WHAT: &str = "what";
const SKIP_BAD: &str = "skip_bad";
const DRY_RUN: &str = "dry_run";

keywords! {
    /// What is to be done with the files of a form.
    pub enum Upload: "kind of upload" { Add = "add", Import = "import", House = "house", Starter = "starter" }
}

impl Upload {
    pub fn form(self, title: &str) -> Markup {
        html! {
            form.panel.controls method="post" action="upload" enctype="multipart/form-data" {
                h2 { (title) }
                (once())
                input type="hidden" name=(WHAT) value=(self.id());
                input type="file" name="file" multiple[self == Self::Add] required aria-label=(title);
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
            Self::Starter => Command::add_starter(),
            _ if files.is_empty() => return Err(Failure::bad_input("No file came. Go back, and pick one.")),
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

pub async fn show(session: PageSession) -> Response {
    session
        .page(|snapshot| {
            snapshot.viewer().permit_gm()?;
            let body = html! {
                h1 { "Set up" }
                div.shelves {
                    section.panel { h2 { "Invite the players" } p { "Each character has a code to scan." } a.button.primary href="links" { "Join codes" } }
                    section.panel {
                        h2 { "A new sheet" }
                        div.offers { @for kind in SYSTEMS.kinds() { a.button href=(editor::new_sheet_link(kind)) { (kind.title()) } } }
                    }
                    section.panel {
                        h2 { "New in the library" }
                        div.offers { @for shelf in SYSTEMS.shelves() { a.button href=(editor::new_entry_link(shelf)) { (editor::entry_title(shelf)) } } }
                        form method="post" action="upload" enctype="multipart/form-data" {
                            (once())
                            p.hint { "Our starter library has spells and powers of our own writing, for every system." }
                            button name=(WHAT) value=(Upload::Starter.id()) { "Add the starter library" }
                        }
                    }
                    (Upload::Import.form("Import a Foundry actor, a spell list or a spreadsheet"))
                    (Upload::Add.form("Add thaum’s own sheets and libraries"))
                    section.panel { h2 { "Keep it safe" } p { "The server makes a backup each day. An export is the whole chronicle, history included." } (Download::Export.button("Save an export")) }
                    section.panel { h2 { "House rules" } p { "Every number in the rules can be changed." } a.button href="house" { "House rules" } }
                }
            };
            Ok(Page::new("setup", "Set up", body))
        })
        .await
}

pub async fn upload(session: PageSession, mut parts: Multipart) -> Result<Response, PageRejection> {
    session.seat.viewer.permit_gm()?;
    let unreadable = |why: MultipartError| Rejection::body(why.status(), &why.body_text(), LARGEST_UPLOAD);
    let mut fields = Fields::default();
    let mut files = Vec::new();
    while let Some(part) = parts.next_field().await.map_err(unreadable)? {
        let name = part.name().unwrap_or_default().to_owned();
        match part.file_name().map(String::from) {
            Some(file) => {
                let bytes = part.bytes().await.map_err(unreadable)?;
                fields.push(name, format!("{file} {}", bytes.len()));
                files.push(File::holding(&file, &bytes[..]));
            }
            None => fields.push(name, part.text().await.map_err(unreadable)?),
        }
    }
    let upload = fields.get(WHAT).and_then(Upload::find).unwrap_or(Upload::Add);
    let command = upload.command(&fields, files)?;
    let viewer = session.seat.viewer.clone();
    let answer = session.app.write(move |table| table.succeed_once(&viewer, &fields.key(), &command)).await;
    Ok(session.page(move |snapshot| outcome::page(&answer?, None, snapshot)).await)
}
