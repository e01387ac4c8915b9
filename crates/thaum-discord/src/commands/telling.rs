//! Replies and failures, in the game's words.

use thaum_core::{Lasting, Refusal, Rule, play::PlanSummary, rulebook::Explanation, sheet::card::Difference};
use thaum_odds::Percent;
use thaum_table::{
    Failure, Fault, Reply, printed_rules,
    reply::{Done, Odds},
};
use thaum_text::Page;

use super::{answer::CUT_SHORT, looking};
use crate::words::{self, MOST_IN_MESSAGE, split, text};

const MOST_ROLLS_WEIGHED: usize = 4;
const FENCE: &str = "```";

pub fn reply(reply: &Reply) -> String {
    let lines = match reply {
        Reply::Done(what) => done(what),
        Reply::Odds(what) => odds(what),
        Reply::Rolls { rolls } => words::rolls(rolls),
        Reply::Sheet { sheet } => looking::card(sheet),
        Reply::Rules { rules, is_index: false } => rules.iter().map(rule).collect(),
        _ => return as_in_a_terminal(&Page::of(|page| page.reply(reply))),
    };
    lines.join("\n")
}

/// A block in which Discord reads no Markdown, and which nothing in it can close.
fn as_in_a_terminal(styled: &str) -> String {
    let plain = anstream::adapter::strip_str(styled).to_string().replace('`', "'").replace('@', "@\u{200b}");
    let mut pieces = split(&plain, MOST_IN_MESSAGE - CUT_SHORT.len() - 2 * (FENCE.len() + 1)).into_iter();
    let first = pieces.next().unwrap_or_default();
    let ending = if pieces.next().is_some() { CUT_SHORT } else { "" };
    format!("{FENCE}\n{first}\n{FENCE}{ending}")
}

fn done(done: &Done) -> Vec<String> {
    let mut lines: Vec<String> = done.plan.iter().map(title).collect();
    lines.extend(words::rolls(&done.rolls));
    lines.extend(done.events.iter().map(|event| text(&event.text)));
    for changed in &done.changed {
        let differences: Vec<String> = changed.differences.iter().map(difference).collect();
        lines.push(format!("**{}**: {}", text(&changed.sheet), text(differences.join(" · "))));
    }
    let secret = if done.secret { " · secret" } else { "" };
    lines.push(format!("-# Entry {}{secret}", done.entry));
    lines
}

fn difference(Difference { label, before, after, .. }: &Difference) -> String {
    match (before, after) {
        (Some(before), Some(after)) => format!("{label} {before} → {after}"),
        (None, Some(new)) => format!("+ {label}: {new}"),
        (gone, None) => format!("− {label}: {}", gone.as_deref().unwrap_or_default()),
    }
}

fn title(plan: &PlanSummary) -> String {
    format!("**{}**: {}", text(&plan.title), text(&plan.manner))
}

pub fn odds(odds: &Odds) -> Vec<String> {
    let mut lines: Vec<String> = odds.plan.iter().map(title).collect();
    for total in odds.plan.iter().flat_map(|plan| &plan.totals) {
        let parts = if total.terms.parts().is_empty() { String::new() } else { format!(" ({})", text(&total.terms)) };
        lines.push(format!("{} **{}**{parts}", total.label, text(&total.value)));
    }
    lines.extend(chances(odds).into_iter().map(|chance| format!("> {chance}")));
    for spread in &odds.odds.spreads {
        if let (Some(label), Some(before), Some(after)) = (&spread.label, spread.before, spread.after.sure()) {
            lines.push(text(format_args!("{}’s {label}: {before} → {after}", spread.sheet)));
        }
    }
    if odds.takes > 0 {
        lines.push(format!("It takes {}.", Lasting(odds.takes)));
    }
    lines.extend(odds.assumes.iter().map(text));
    lines
}

/// What may come of it, a few words each.
pub fn chances(odds: &Odds) -> Vec<String> {
    let mut all = Vec::new();
    for tally in &odds.odds.tallies {
        all.push(match tally.chance() {
            Some(chance) => format!("{} **{}**", tally.tally.label, text(Percent(chance))),
            None => format!("{} **{:.1}** on average", tally.tally.label, tally.counts.mean()),
        });
    }
    for roll in odds.odds.rolls.iter().filter(|roll| roll.call.sum.is_none()).take(MOST_ROLLS_WEIGHED) {
        let chance = roll.outcomes.iter().filter(|(outcome, _)| outcome.succeeded()).map(|(_, chance)| chance).sum();
        all.push(format!("{} **{}**", roll.name.success_means, text(Percent(chance))));
    }
    all
}

pub fn rule(rule: &Explanation) -> String {
    let mut lines = vec![format!("**{}**", text(&rule.title))];
    lines.extend(rule.text.split("\n\n").map(text));
    if rule.waived {
        lines.push("A house rule sets its refusals aside.".into());
    }
    lines.push(format!("-# It is {}.", rule.origin));
    lines.join("\n")
}

pub fn failure(failure: &Failure) -> String {
    let lines: Vec<String> = match &failure.fault {
        Fault::Refused(refusals) => refusals.iter().map(refusal).collect(),
        fault => fault.to_string().lines().map(|line| text(line.replace('`', ""))).collect(),
    };
    lines.join("\n")
}

fn refusal(Refusal { rule, message, hint, .. }: &Refusal) -> String {
    format!("**{}** {}\n-# Rule: {}", text(message), text(hint), text(title_of(rule)))
}

fn title_of(rule: &Rule) -> String {
    printed_rules().explain(rule).map(|rule| rule.title).unwrap_or_default()
}
