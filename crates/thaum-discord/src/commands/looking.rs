//! Reading a sheet, or a rule.

use thaum_core::{
    rulebook::Explanation,
    sheet::card::{Role, Row},
    text::{listed, matches},
};
use thaum_table::{Failure, Table, reply::SheetView};

use super::{
    Caller,
    answer::Answer,
    buttons,
    definitions::{ABOUT, OF},
    request::Request,
    seats, telling,
};
use crate::words::text;

const MOST_TITLES: usize = 12;

pub fn sheet(table: &mut Table, caller: &Caller, request: &Request) -> Result<Answer, Failure> {
    let (viewer, sheet) = match request.text(OF) {
        Some(name) => {
            let name = name.parse()?;
            let viewer =
                seats::first_that(table, caller, request, |snapshot| Ok(snapshot.sheet(&name)?.whole.is_some()))?;
            let sheet = table.snapshot(&viewer, |snapshot| snapshot.sheet(&name))?;
            (viewer, sheet)
        }
        None => seats::character(table, caller, request, |_, _| Ok(true))?,
    };
    let mut answer = Answer { lines: card(&sheet), ..Answer::default() };
    if viewer.player().is_none_or(|own| *own == sheet.name) {
        table.snapshot(&viewer, |snapshot| {
            buttons::offer_next(&mut answer, Some(&sheet.name), &request.key, snapshot)
        })?;
    }
    Ok(answer)
}

/// A line for each section. Only what is going on now has its remarks.
pub fn card(sheet: &SheetView) -> Vec<String> {
    let name = text(&sheet.name);
    let Some(card) = sheet.card() else { return vec![format!("You know no more of **{name}** than the name.")] };
    let mut lines = vec![format!("## {name}"), text(&card.subtitle)];
    for section in &card.sections {
        let has_remarks = matches!(section.role, Role::Vital | Role::Ongoing);
        let rows: Vec<String> = section.rows.iter().map(|shown| row(shown, has_remarks)).collect();
        lines.push(format!("**{}**: {}", section.title, text(rows.join(" · "))));
    }
    lines
}

fn row(row: &Row, has_remark: bool) -> String {
    let mut words = format!("{} {}", row.label, row.mark.words()).trim().to_owned();
    if has_remark && !row.remark.is_empty() {
        words += &format!(" ({})", row.remark);
    }
    if row.is_secret {
        words += " (secret)";
    }
    words
}

/// The rules that `words` may mean: the one with that id or title, or else all whose titles or ids hold them.
pub fn rules_for(table: &mut Table, words: &str) -> Result<Vec<Explanation>, Failure> {
    let mut rules = table.snapshot(&seats::nobody(), |snapshot| Ok(snapshot.canon()?.rules.explain_all()))?;
    rules.retain(|rule| rule.id.id() == words || matches(&format!("{} {}", rule.title, rule.id), words));
    rules.sort_by_key(|rule| !is_named(rule, words));
    Ok(rules)
}

fn is_named(rule: &Explanation, words: &str) -> bool {
    rule.id.id() == words || rule.title.eq_ignore_ascii_case(words)
}

pub fn rule(table: &mut Table, request: &Request) -> Result<Answer, Failure> {
    let words = request.text(ABOUT).unwrap_or_default();
    let rules = rules_for(table, words)?;
    match rules.first() {
        Some(rule) if rules.len() == 1 || is_named(rule, words) => Ok(Answer::saying(telling::rule(rule))),
        Some(_) => {
            let titles = listed(rules.iter().take(MOST_TITLES).map(|rule| &rule.title));
            Err(Failure::bad_input(format!("Several rules fit. Pick one, such as: {titles}.")))
        }
        None => Err(Failure::bad_input("No rule has those words in its title. Try fewer, and pick from the list.")),
    }
}
