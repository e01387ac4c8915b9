//! What an upload holds and would change, and the buttons that go on with it.

use maud::{Markup, html};
use thaum_core::Rule;
use thaum_table::{Command, Failure, Fault, Reply, Snapshot, Table, Viewer, grammar::ImportArgs, reply::Imported};

use super::{
    safe::NOTHING_IS_LOST,
    upload::{self, AS_THE_TABLE, CONVERT, DRY_RUN, SKIP_BAD, follow_up},
};
use crate::{
    forms::{Fields, action::ON},
    pages::{
        act::{outcome::change, refusals},
        layout::Page,
        rules::{rule_link, rule_title},
    },
};

/// An import that was tried, and taken back.
pub struct Trial {
    /// What would come of it, were its refusals waived.
    report: Option<Box<Imported>>,
    /// Why it cannot go in as it is.
    failure: Option<Failure>,
    /// Whether converting would answer a refusal.
    can_convert: bool,
    waived: Vec<Rule>,
}

impl Trial {
    pub fn run(table: &mut Table, viewer: &Viewer, import: ImportArgs) -> Self {
        let mut import = ImportArgs { dry_run: true, skip_bad: true, ..import };
        let waived = import.flags.waive.clone();
        let mut attempt = |import: ImportArgs| match table.execute(viewer, &Command::Import(import))? {
            Reply::Imported(report) => Ok(Some(report)),
            _ => Ok::<_, Failure>(None),
        };
        let failure = match attempt(import.clone()) {
            Ok(report) => return Self { report, failure: None, can_convert: false, waived },
            Err(failure) => failure,
        };
        let Fault::Refused(refusals) = &failure.fault else {
            return Self { report: None, failure: Some(failure), can_convert: false, waived };
        };
        let can_convert = match attempt(ImportArgs { convert: true, ..import.clone() }) {
            Ok(_) => true,
            Err(converted) => matches!(converted.fault, Fault::Refused(left) if left.len() < refusals.len()),
        };
        import.flags.waive.extend(refusals.iter().map(|refusal| refusal.rule.clone()));
        Self { report: attempt(import).ok().flatten(), failure: Some(failure), can_convert, waived }
    }

    /// `fields` are what has been chosen so far.
    pub fn page(&self, fields: &Fields, snapshot: &mut Snapshot) -> Page {
        let has_bad_rows = self.report.as_ref().is_some_and(|report| !report.skipped.is_empty());
        let body = html! {
            div #trial .narrow {
                h1 { "Before you import" }
                p.hint { "Nothing has changed yet." }
                @if let Some(failure) = &self.failure {
                    section.panel {
                        h2 { "What stops it" }
                        (follow_up(fields, html! {
                            input type="hidden" name=(DRY_RUN) value=(ON);
                            (refusals::in_form(failure, None, snapshot))
                            @if self.can_convert { p { button name=(CONVERT) value=(ON) { "Convert from the older rules" } } }
                        }))
                    }
                }
                @if let Some(report) = &self.report { (findings(report, &self.waived)) } @else {
                    section.panel { h2 { "Try again" } (upload::form("The mended file, or another")) }
                }
                (follow_up(fields, html! {
                    footer.closing {
                        a.button href="setup" { "Leave it" }
                        @if self.failure.is_none() {
                            @if has_bad_rows {
                                button #go .primary name=(SKIP_BAD) value=(ON) { "Skip the bad rows, and import it now" }
                            } @else {
                                button #go .primary { "Import it now" }
                            }
                        }
                    }
                }))
            }
        };
        let page = Page::new("setup", "Before you import", body);
        if let Some(failure) = &self.failure { page.after(failure) } else { page }
    }
}

fn findings(report: &Imported, waived: &[Rule]) -> Markup {
    let remarks = report.remarks();
    html! {
        section #found .panel {
            h2 { "What is in it" }
            p { (report.what_it_is()) }
            @for line in &report.found { p { (line) } }
        }
        section #would .panel {
            h2 { "What would change" }
            @for event in report.would.iter().flatten() { p { (event.text) } }
            div.changes {
                @for changed in report.would_change.iter().flatten() {
                    @for difference in &changed.differences {
                        p { (changed.sheet) ": " (difference.label) " " b { (change(difference)) } }
                    }
                }
                @for rule in waived { p.hint { "Set aside: " (rule_link(rule, rule_title(rule))) } }
            }
        }
        @if !remarks.is_empty() {
            section #remarks .panel { h2 { "What is not taken as written" } @for line in &remarks { p { (line) } } }
        }
    }
}

/// The page for a file that is a backup or an export.
pub fn of_chronicle(name: &str, fields: &Fields) -> Page {
    let inside = html! {
        h1 { "This is a whole table" }
        p { b { (name) } " is a backup or an export. It can take the place of this table." }
        p { (NOTHING_IS_LOST) }
        footer.closing {
            a.button href="setup" { "Leave it" }
            button #go .primary name=(AS_THE_TABLE) value=(ON) { "Open it as the table" }
        }
    };
    Page::new("setup", "This is a whole table", html! { div.narrow { (follow_up(fields, inside)) } })
}
