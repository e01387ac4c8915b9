//! Backups: when the last was made, making one now, and opening one in the table's place.

use axum::{body::Bytes, extract::Multipart, response::Response};
use maud::{Markup, html};
use thaum_core::Lasting;
use thaum_table::{Backup, Failure};

use super::upload::{self, NO_FILE};
use crate::{
    forms::{Fields, link},
    pages::{
        act::refusals,
        downloads::Download,
        layout::Page,
        search::{on_page, pager},
    },
    server::{PageRejection, PageSession, lock},
};

/// The most bytes in a chronicle that is uploaded.
pub const LARGEST_CHRONICLE: usize = 250_000_000;
const PER_PAGE: usize = 10;
/// The input that holds the name of a backup.
const BACKUP: &str = "backup";
/// The parts of a link that say what has just been done.
const MADE: &str = "made";
const OPENED: &str = "opened";

pub(super) const NOTHING_IS_LOST: &str = "The table as it is now is backed up first, so you can come back to it under Keep safe. \
                               The players’ join codes go on working.";

fn ago(backup: &Backup) -> String {
    match backup.age() {
        ..60 => "just now".into(),
        seconds => format!("{} ago", Lasting(seconds - seconds % if seconds < 86_400 { 60 } else { 3600 })),
    }
}

fn row(backup: &Backup) -> Markup {
    html! {
        li.thing {
            span.label { (backup.date()) }
            small.remark { (backup.occasion()) ", " (ago(backup)) }
            span.offers {
                a.button href=(link("safe/open", [(BACKUP, backup.name.as_str())])) data-pop aria-label={ "Open: " (backup.date()) } { "Open…" }
            }
        }
    }
}

/// The page, under what has just `failed`, if anything has.
async fn page(session: PageSession, mut query: Fields, failed: Option<(&'static str, Failure)>) -> Response {
    let path = session.app.chronicle.clone();
    session
        .page(move |snapshot| {
            snapshot.viewer().permit_gm()?;
            let backups = Backup::all(&path);
            let is_made = query.pop(MADE).is_some();
            let is_opened = query.pop(OPENED).is_some();
            let body = html! {
                div.narrow {
                    h1 { "Keep safe" }
                    @if is_made { p.panel.study-news role="status" { "The backup is made." } }
                    @if is_opened {
                        p.panel.study-news role="status" { "It is open. The table as it was before is the first backup below. " a href="./" { "Go to the table" } }
                    }
                    @if let Some((what, failure)) = &failed { section.panel { h2 { (what) } (refusals::plain(failure)) } }
                    section #last .panel {
                        h2 { "The last backup" }
                        @match backups.first() {
                            Some(last) => h3 { "Made " (ago(last)) },
                            None => h3 { "None yet" },
                        }
                        p { "Today’s is brought up to date at each chapter’s end, every few minutes, and when thaum stops. Backups are kept on this computer, so save an export somewhere else now and then." }
                        form.offers method="post" action="safe" { button.primary { "Back up now" } (Download::Export.button("Save an export")) }
                    }
                    @if !backups.is_empty() {
                        section #backups .panel {
                            h2 { "Backups" }
                            ul.rows { @for backup in on_page(&backups, &query, PER_PAGE) { (row(backup)) } }
                            (pager("safe", &query, backups.len(), PER_PAGE))
                            p.hint { "They are in the folder " samp { (Backup::folder(&path)) } }
                        }
                    }
                    form.panel.controls method="post" action="safe/upload" enctype="multipart/form-data" {
                        h2 { "Open a file" }
                        label.stacked { "A backup or an export" input type="file" name="file" required; }
                        p { "It takes the place of this table. " (NOTHING_IS_LOST) }
                        button { "Open it as the table" }
                    }
                }
            };
            let page = Page::new("setup", "Keep safe", body);
            Ok(if let Some((_, failure)) = &failed { page.after(failure) } else { page })
        })
        .await
}

/// Today's backup is tried if there is none or the last has failed, which also tells why.
pub async fn show(session: PageSession, query: Fields) -> Response {
    let path = session.app.chronicle.clone();
    let viewer = session.seat.viewer.clone();
    let is_troubled = lock(&session.app.trouble).is_some();
    let today = session.app.read(move |table| {
        viewer.permit_gm()?;
        if is_troubled || Backup::all(&path).is_empty() { table.backup_daily(&path) } else { Ok(()) }
    });
    let failed = today.await.err().map(|failure| ("Today’s backup failed", failure));
    page(session, query, failed).await
}

/// Goes back to the page, with the news of what was `done` or with what `failed`.
async fn report(session: PageSession, result: Result<(), Failure>, done: &str, failed: &'static str) -> Response {
    match result {
        Ok(()) => session.go(&link("safe", [(done, "yes")])),
        Err(failure) => page(session, Fields::default(), Some((failed, failure))).await,
    }
}

pub async fn back_up(session: PageSession) -> Response {
    let path = session.app.chronicle.clone();
    let viewer = session.seat.viewer.clone();
    let made = session.app.read(move |table| viewer.permit_gm().and_then(|()| table.back_up_now(&path))).await;
    report(session, made, MADE, "The backup failed").await
}

pub async fn ask(session: PageSession, query: Fields) -> Response {
    let path = session.app.chronicle.clone();
    session
        .page(move |snapshot| {
            snapshot.viewer().permit_gm()?;
            let backup = Backup::find(&path, query.get(BACKUP).unwrap_or_default())?;
            let body = html! {
                form.study-question method="post" action="safe/open" {
                    h1 { "Open this backup?" }
                    p { "Everyone’s screen goes to the table as it was on " b { (backup.date()) } "." }
                    p { (NOTHING_IS_LOST) }
                    input type="hidden" name=(BACKUP) value=(backup.name);
                    footer.closing { a.button href="safe" data-close { "Leave it" } button #go .primary { "Open it as the table" } }
                }
            };
            Ok(Page::new("setup", "Open this backup?", body))
        })
        .await
}

pub async fn open_backup(session: PageSession, fields: Fields) -> Response {
    let path = session.app.chronicle.clone();
    let viewer = session.seat.viewer.clone();
    let opened = session.app.write(move |table| {
        viewer.permit_gm()?;
        let file = Backup::find(&path, fields.get(BACKUP).unwrap_or_default())?.read(&path)?;
        table.open_in_place(&path, &file)
    });
    let opened = opened.await;
    report(session, opened, OPENED, "It was not opened").await
}

pub async fn open_file(session: PageSession, parts: Multipart) -> Result<Response, PageRejection> {
    session.seat.viewer.permit_gm()?;
    let (_, mut files) = upload::read(parts, LARGEST_CHRONICLE).await?;
    let (_, file) = files.pop().ok_or_else(|| Failure::bad_input(NO_FILE))?;
    Ok(open(session, file).await)
}

/// Puts the backup or export in `file` in the table's place.
pub(super) async fn open(session: PageSession, file: Bytes) -> Response {
    let path = session.app.chronicle.clone();
    let opened = session.app.write(move |table| table.open_in_place(&path, &file)).await;
    report(session, opened, OPENED, "It was not opened").await
}
