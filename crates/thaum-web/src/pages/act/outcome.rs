//! What a command did.

use maud::{Markup, html};
use thaum_core::{
    SheetId,
    sheet::card::{Difference, Role, Row},
};
use thaum_odds::is_a_choice;
use thaum_table::{
    Failure, Once, Reply, Snapshot,
    reply::{Changed, Done, LogEntry},
};

use super::dice;
use crate::{
    forms::Button,
    pages::{
        card,
        layout::Page,
        rules::{rule_link, rule_title},
    },
};

pub fn back() -> Markup {
    html! { a.button.primary href="./" data-close { "Back to the table" } }
}

/// The result of a command, with the choices that are open to its `actor`. A form that is sent again gets its entry.
pub fn page(once: &Once, actor: Option<SheetId>, snapshot: &mut Snapshot) -> Result<Page, Failure> {
    let choices = OpenChoices::of(actor, snapshot);
    let nothing_to_tell = || html! { div.result data-brief { p { "Done." } footer.closing { (back()) } } };
    let body = match once {
        Once::First(Reply::Done(done)) => self::done(done, &choices, snapshot)?,
        Once::First(Reply::Rolls { rolls }) => {
            html! { div.result { h1 { "Rolled" } (dice::rolls(rolls)) footer.closing { (back()) } } }
        }
        Once::First(Reply::Imported(imported)) => html! {
            section.panel.narrow { @for line in imported.report() { p { (line) } } p.offers { a.button href="setup" { "Back to Set up" } a.button href="links" { "Join codes" } } }
            @if let Some(done) = &imported.done { (self::done(done, &choices, snapshot)?) }
        },
        Once::Repeated { entry: Some(entry) } => match snapshot.entry(*entry)? {
            Some(entry) => repeated(&entry, &choices, snapshot),
            None => nothing_to_tell(),
        },
        Once::First(_) | Once::Repeated { entry: None } => nothing_to_tell(),
    };
    Ok(Page::new("./", "Result", body))
}

/// The rows of a card that ask its player to pick one of several ways to take one action.
#[derive(Default)]
struct OpenChoices(Vec<(SheetId, Row)>);

impl OpenChoices {
    fn of(actor: Option<SheetId>, snapshot: &mut Snapshot) -> Self {
        let mut choices = Self::default();
        let Some(sheet) = actor.and_then(|id| snapshot.sheet_by_id(id).ok()) else { return choices };
        let sections = sheet.whole.into_iter().flat_map(|whole| whole.card.sections);
        for row in sections.filter(|section| section.role == Role::Ongoing).flat_map(|section| section.rows) {
            if is_a_choice(&row) {
                choices.0.push((sheet.id, row));
            }
        }
        choices
    }

    /// Whether `done` left any of them.
    fn has_one_from(&self, done: &Done) -> bool {
        let mut differences = done.changed.iter().flat_map(|changed| &changed.differences);
        differences.any(|difference| self.0.iter().any(|(_, row)| difference.after.as_ref() == Some(&row.label)))
    }

    fn draw(&self, snapshot: &mut Snapshot) -> Markup {
        html! {
            @if !self.0.is_empty() {
                ul.rows.choices { @for (sheet, row) in &self.0 { (card::row(*sheet, row, snapshot)) } }
            }
        }
    }
}

fn footer(entry: Option<&LogEntry>) -> Markup {
    html! {
        footer.closing {
            @if let Some(entry) = entry.filter(|entry| entry.can_undo_now()) { (Button::Undo(Some(entry.entry)).draw("Undo")) }
            (back())
        }
    }
}

/// An entry with no dice in it is brief, and the script shows it without holding the page up.
fn done(done: &Done, choices: &OpenChoices, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let is_brief = done.rolls.is_empty() && done.suggestions.is_empty() && !choices.has_one_from(done);
    let title = match (&done.plan, done.rolls.first()) {
        (Some(plan), _) => plan.title.clone(),
        (None, Some(roll)) => roll.call.title(),
        (None, None) => "Done".into(),
    };
    Ok(html! {
        div.result data-brief[is_brief] {
            h1 { (title) @if done.secret { " " span.tag { "Secret" } } }
            (dice::rolls(&done.rolls))
            p.events { @for event in &done.events { span { (event.text) } " " } }
            div.changes {
                @for Changed { sheet, differences } in &done.changed {
                    @for difference in differences {
                        p.change { span { @if done.changed.len() > 1 { (sheet) ": " } (difference.label) } b { (change(difference)) } }
                    }
                }
                @for rule in &done.waived { p.hint { "Set aside: " (rule_link(rule, rule_title(rule))) } }
                @if !done.suggestions.is_empty() { p.hint { "This may be an act of hubris. The Storyteller will judge." } }
                @if let Some(time) = done.unclocked() { p.hint { "It takes " (time) ". The GM moves the clock." } }
            }
            (choices.draw(snapshot))
            (footer(snapshot.entry(done.entry)?.as_ref()))
        }
    })
}

pub fn change(Difference { before, after, .. }: &Difference) -> String {
    match (before, after) {
        (Some(before), Some(after)) => format!("{before} → {after}"),
        (None, Some(new)) => format!("+ {new}"),
        (gone, None) => format!("− {}", gone.as_deref().unwrap_or_default()),
    }
}

fn repeated(entry: &LogEntry, choices: &OpenChoices, snapshot: &mut Snapshot) -> Markup {
    html! {
        div.result data-brief[entry.rolls.is_empty()] {
            h1 { "Done" }
            (dice::rolls(&entry.rolls))
            p.events { (entry.text) }
            (choices.draw(snapshot))
            (footer(Some(entry)))
        }
    }
}
