//! What an action would do: its totals, and charts of the odds.

use std::collections::BTreeMap;

use maud::{Markup, html};
use thaum_core::{
    Lasting, Term, Terms,
    dice::{Outcome, RollName},
    play::PlanSummary,
};
use thaum_odds::{Distribution, Percent, Spread, TallyOdds, future::widest_margin};
use thaum_table::Reply;

use crate::pages::rules::rule_link;

/// A sum, with each part a tap from its rule.
pub fn terms(terms: &Terms) -> Markup {
    html! {
        ul.terms { @for Term { label, value, rule } in terms.parts() {
            li { (rule_link(rule, label)) b { @if *value < 0 { "−" } @else { "+" } (value.unsigned_abs()) } }
        } @if terms.parts().is_empty() { li { "Nothing adds to it." } } }
    }
}

fn totals(plan: &PlanSummary) -> Markup {
    html! {
        div.totals { @for total in &plan.totals {
            details name="total" { summary { b { (total.value) } small { (total.label) } } (terms(&total.terms)) }
        } }
    }
}

pub fn bar(label: impl std::fmt::Display, chance: f64, class: &str) -> Markup {
    html! {
        li class=(class) { span { (label) } progress value=(format!("{chance:.4}")) aria-hidden="true" {} b { (Percent(chance)) } }
    }
}

/// The class of a bar for something that is good for the actor, or not.
pub fn tone(is_good: bool) -> &'static str {
    if is_good { "good" } else { "bad" }
}

fn any_success(outcomes: &BTreeMap<Outcome, f64>) -> f64 {
    outcomes.iter().filter(|(outcome, _)| outcome.succeeded()).map(|(_, chance)| chance).sum()
}

fn outcomes(outcomes: &BTreeMap<Outcome, f64>, roll: RollName) -> Markup {
    html! {
        ul.bars { @for (outcome, &chance) in outcomes.iter().rev().filter(|(_, chance)| **chance > 0.0) {
            (bar(outcome, chance, tone(outcome.succeeded() != roll.is_harmful)))
        } }
    }
}

fn distribution(distribution: &Distribution) -> Markup {
    html! { ul.bars { @for (values, chance) in distribution.bars() { (bar(values, chance, "")) } } }
}

fn assumptions(assumes: &[String]) -> Markup {
    html! { @if !assumes.is_empty() { p.hint { (assumes.join(" ")) } } }
}

/// How far the chances may be out, if they come from so many `trials`.
pub fn margin(trials: Option<u64>) -> Markup {
    html! {
        @if let Some(trials) = trials {
            p.hint {
                "Estimated from " (trials) " tries: each chance is good to ± "
                (format!("{:.1}", widest_margin(trials) * 100.0)) " points, 19 times in 20."
            }
        }
    }
}

/// Each tally in one line.
fn tallies(tallies: &[TallyOdds]) -> Markup {
    html! {
        @for odds in tallies {
            @match (odds.chance(), odds.counts.sure()) {
                (Some(chance), _) => ul.bars { (bar(odds.tally.label, chance, "good")) }
                (None, Some(count)) => p.change { span { (odds.tally.label) } b { (count) } }
                (None, None) => (average(odds.tally.label, odds.counts.mean())),
            }
        }
    }
}

fn average(label: &str, mean: f64) -> Markup {
    html! { p.change { span { (label) } b { (format!("{mean:.1}")) " on average" } } }
}

/// What stays in view while the form is filled in.
pub fn headline(reply: &Reply) -> Markup {
    html! {
        @match reply {
            Reply::Odds(odds) => {
                @if let Some(plan) = &odds.plan { (totals(plan)) p.summary { b { (plan.title) } ": " (plan.manner) } }
                (tallies(&odds.odds.tallies))
                ul.bars { @for roll in odds.odds.rolls.iter().filter(|roll| roll.call.sum.is_none()).take(4) {
                    (bar(roll.name.success_means, any_success(&roll.outcomes), tone(!roll.name.is_harmful)))
                } }
                @if odds.odds.rolls.is_empty() { (spreads(&odds.odds.spreads)) }
                (assumptions(&odds.assumes))
            }
            Reply::Advice { assumes, .. } => (assumptions(assumes)),
            Reply::Pools { pools } => @for pool in pools {
                @if pool.totals.is_some() { (average(&pool.call.summary(), pool.mean)) }
                @else { ul.bars { (bar(pool.call.summary(), any_success(&pool.outcomes), "good")) } }
            }
            _ => {}
        }
    }
}

fn spreads(spreads: &[Spread]) -> Markup {
    html! {
        @for (label, Spread { sheet, before, after, .. }) in spreads.iter().filter_map(|spread| Some((spread.label.as_ref()?, spread))) {
            @match after.sure() {
                Some(value) => p.change { span { (sheet) "’s " (label) } b { (before.unwrap_or(0.0)) " → " (value) } }
                None => {
                    h4 { (sheet) "’s " (label) ", now " (before.unwrap_or(0.0)) }
                    (distribution(after))
                }
            }
        }
    }
}

/// Every roll and every number that may change.
pub fn details(reply: &Reply) -> Markup {
    html! {
        @match reply {
            Reply::Odds(odds) => {
                @if !odds.odds.rolls.is_empty() {
                    details.group open {
                        summary { "All the odds" }
                        @for TallyOdds { tally, counts } in odds.odds.tallies.iter().filter(|odds| odds.chance().is_none()) {
                            h4 { (tally.label) }
                            (distribution(counts))
                        }
                        @for roll in odds.odds.rolls.iter().take(6) {
                            h4 { (roll.call.title()) ": " (roll.summary()) }
                            @if odds.plan.is_none() { (terms(&roll.call.terms)) }
                            @if roll.call.sum.is_none() { (outcomes(&roll.outcomes, roll.name)) }
                        }
                        (spreads(&odds.odds.spreads))
                    }
                }
                @if odds.takes > 0 { p.hint { "It takes " (Lasting(odds.takes)) "." } }
            }
            Reply::Pools { pools } => @for pool in pools {
                @if let Some(totals) = &pool.totals { (distribution(totals)) } @else { (outcomes(&pool.outcomes, RollName::PLAIN)) }
            }
            _ => {}
        }
    }
}
