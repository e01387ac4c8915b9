//! What the start page shows.

use maud::{Markup, html};
use thaum_core::Lasting;
use thaum_table::Failure;

use super::{
    folder::{Folder, Saved},
    hosting::Host,
};
use crate::{forms::Fields, pages::layout};

/// Where its forms go.
pub const SAMPLE: &str = "sample";
pub const NEW: &str = "new";
pub const OPEN: &str = "open";
pub const FILE: &str = "file";
pub const PHONES: &str = "phones";
pub const STOP: &str = "stop";
/// The inputs that hold the name of a new table, and of an earlier one.
pub const NAME: &str = "name";
pub const TABLE: &str = "table";

const DAY: u64 = 86_400;

fn last_played(table: &Saved) -> String {
    match table.played.elapsed().unwrap_or_default().as_secs() / DAY {
        0 => "Played within the last day".into(),
        days => format!("Played {} ago", Lasting(days * DAY)),
    }
}

fn phones(may_join: bool) -> Markup {
    html! {
        form.panel.start-switch method="post" action=(PHONES) {
            p {
                b { "Let phones join" }
                small {
                    @if may_join { "Anyone on this network who has a code can. If your computer asks, allow thaum on private networks." }
                    @else { "Only this computer can, for now." }
                }
            }
            button role="switch" aria-checked=(may_join) aria-label="Let phones join" name=[(!may_join).then_some(PHONES)] value="on" {
                @if may_join { "On" } @else { "Off" }
            }
        }
    }
}

pub fn draw(folder: &Folder, host: &Host, sent: &Fields, failure: Option<&Failure>) -> Markup {
    let tables = folder.tables();
    let body = html! {
        div.narrow {
            header.mk-welcome {
                img src="/thaum.svg" alt="" width="56" height="56";
                h1 { "thaum" }
                p { "The referee for magic at your table." }
            }
            @if let Some(failure) = failure { p.panel.refusal role="alert" { (failure.fault) } }
            @if let Some(open) = &host.open {
                a.button.primary href=(open.link) { "Back to " (open.path.file_stem().unwrap_or_default().display()) }
            }
            (phones(folder.lets_phones_join()))
            @if !tables.is_empty() {
                form.panel method="post" action=(OPEN) {
                    h2 { "Go on" }
                    ul.rows { @for table in &tables {
                        li.thing {
                            span.label { (table.name) }
                            small.remark { (last_played(table)) }
                            span.offers { button name=(TABLE) value=(table.name) aria-label={ "Open " (table.name) } { "Open" } }
                        }
                    } }
                }
            }
            form.panel.controls method="post" action=(NEW) {
                h2 { "Start a table" }
                label.stacked { "Its name" input type="text" name=(NAME) value=[sent.get(NAME)] required; }
                button.primary[host.open.is_none()] { "Start it" }
            }
            form.panel.controls method="post" action=(SAMPLE) {
                h2 { "Look around first" }
                p { "A party of all three systems, in the middle of a story. It is thrown away when thaum stops." }
                button { "Try the sample" }
            }
            form.panel.controls method="post" action=(FILE) enctype="multipart/form-data" {
                h2 { "Open a backup or an export" }
                label.stacked { "It becomes a table of its own, with new codes for the players" input type="file" name="file" required; }
                button { "Open the file" }
            }
            p.hint { "Your tables are saved as you play, in " samp { (folder.0.display()) } }
            form method="post" action=(STOP) { button { "Stop thaum" } }
        }
    };
    layout::still("Start", body)
}
