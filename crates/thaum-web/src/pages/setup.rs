//! Setting the table up: new sheets and spells, and files.

use axum::{
    extract::{Multipart, multipart::MultipartError},
    response::Response,
};
use maud::{Markup, html};
use thaum_rules::{Word, sheet::SheetKind};
use thaum_table::{
    Command, Failure, File, Receipt, Reply, Table, Viewer,
    grammar::{Add, House, ImportArgs},
};

use super::{downloads, editor, layout::Page, outcome};
use crate::{
    forms::{Fields, controls::toggle, link, once},
    guard::Turned,
    guest::{Guest, TurnedAway},
};

/// The most bytes in one upload.
pub const LARGEST_UPLOAD: usize = 9_000_000;

pub fn upload_form(what: &str, title: &str) -> Markup {
    html! {
        form.panel.controls method="post" action="upload" enctype="multipart/form-data" {
            h2 { (title) }
            (once())
            input type="hidden" name="what" value=(what);
            input type="file" name="file" multiple[what == "add"] required aria-label=(title);
            @if what == "import" {
                (toggle("skip_bad", "on", false, "Skip bad rows", "Take the rest, and list what was left"))
                (toggle("dry_run", "on", false, "Only try it", "Report, and change nothing"))
            }
            button.primary { "Upload" }
        }
    }
}

pub async fn show(guest: Guest) -> Response {
    guest
        .page(|glance| {
            glance.viewer().permit_gm()?;
            let new = |kind: &str| html! { a.button href=(link("edit", [("kind", kind)])) { (editor::title(kind)) } };
            let body = html! {
                h1 { "Set up" }
                div.shelves {
                    section.panel { h2 { "Invite the players" } p { "Each character has a code to scan." } a.button.primary href="links" { "Join codes" } }
                    section.panel { h2 { "A new sheet" } div.offers { @for kind in SheetKind::ALL { (new(kind.id())) } } }
                    section.panel {
                        h2 { "New in the library" }
                        div.offers { @for list in editor::LISTS { (new(list)) } }
                        form method="post" action="upload" enctype="multipart/form-data" {
                            (once())
                            p.hint { "Our starter library has spells, Quirks and powers of our own writing, for all three systems." }
                            button name="what" value="starter" { "Add the starter library" }
                        }
                    }
                    (upload_form("import", "Import a Foundry actor, a spell list or a spreadsheet"))
                    (upload_form("add", "Add thaum’s own sheets and libraries"))
                    section.panel { h2 { "Keep it safe" } p { "The server makes a backup each day. An export is the whole chronicle, history included." } (downloads::button("Save an export", ["export"])) }
                    section.panel { h2 { "House rules" } p { "Every number in the rules can be changed." } a.button href="house" { "House rules" } }
                }
            };
            Ok(Page::new("setup", "Set up", body))
        })
        .await
}

/// Makes an edit, once for the form that has these `fields`. A failure is not kept, so the form can be mended.
pub fn save(fields: &Fields, command: &Command, viewer: &Viewer, table: &mut Table) -> Result<(), Failure> {
    told(fields, command, viewer, table, |_| html! {}).map(drop)
}

fn told(
    fields: &Fields,
    command: &Command,
    viewer: &Viewer,
    table: &mut Table,
    tell: impl Fn(&Reply) -> Markup,
) -> Result<Receipt, Failure> {
    table.succeed_once(viewer, &fields.key(), command, |reply| Receipt { status: 200, body: tell(reply).into_string() })
}

pub async fn upload(guest: Guest, mut parts: Multipart) -> Result<Response, TurnedAway> {
    guest.seat.viewer.permit_gm()?;
    let unreadable = |why: MultipartError| Turned::body(why.status(), &why.body_text(), LARGEST_UPLOAD);
    let (mut fields, mut files) = (Fields::default(), Vec::new());
    while let Some(part) = parts.next_field().await.map_err(unreadable)? {
        let (name, file) = (part.name().unwrap_or_default().to_owned(), part.file_name().map(String::from));
        match file {
            Some(file) => {
                let bytes = part.bytes().await.map_err(unreadable)?;
                fields.push(name, format!("{file} {}", bytes.len()));
                files.push(File::holding(&file, &bytes[..]));
            }
            None => fields.push(name, part.text().await.map_err(unreadable)?),
        }
    }
    let command = match fields.get("what") {
        Some("starter") => Command::add_starter(),
        _ if files.is_empty() => return Err(Failure::bad_input("No file came. Go back, and pick one.").into()),
        Some("import") => {
            let [skip_bad, dry_run] = ["skip_bad", "dry_run"].map(|flag| fields.get(flag).is_some());
            Command::Import(ImportArgs {
                file: files.remove(0),
                skip_bad,
                dry_run,
                convert: false,
                flags: Default::default(),
            })
        }
        Some("house") => Command::House(House { file: files.pop(), edit: None }),
        _ => Command::Add(Add { files, ..Add::default() }),
    };
    let viewer = guest.seat.viewer.clone();
    let tell = |reply: &Reply| match reply {
        Reply::Done(done) => outcome::done(done, &Viewer::Gm),
        Reply::Imported(imported) => html! {
            section.panel.narrow { @for line in imported.report() { p { (line) } } a.button href="setup" { "Back to Set up" } }
            @if let Some(done) = &imported.done { (outcome::done(done, &Viewer::Gm)) }
        },
        _ => html! {},
    };
    let answer = guest.app.write(move |table| told(&fields, &command, &viewer, table, tell)).await;
    Ok(guest.page(move |_| answer.map(outcome::page)).await)
}
