//! How a fight is likely to go, beside others like it.

use maud::{Markup, html};
use thaum_odds::fight::{Amounts, Estimate, Outlook, Side};
use thaum_table::reply::SurvivalReport;

use crate::pages::act::odds::{bar, tone};

/// `rule` is the house rule that it is compared with, in words.
pub fn draw(report: &SurvivalReport, rule: Option<&str>) -> Markup {
    html! {
        section #survival .panel {
            h2 { "The cabal wins" }
            ul.bars.survival-bars { @for case in &report.cases { (estimate(&case.title, case.outlook.wins.cabal, true)) } }
            @if let Some(rule) = rule { p { b { "The house rule. " } (rule) } }
        }
        @for remark in &report.remarks { p.panel.ongoing { (remark) } }
        div.survival-cases {
            @for (place, case) in report.cases.iter().enumerate() {
                details.panel open[place == 0] { summary { b { (case.title) } } (outlook(&case.outlook)) }
            }
        }
        section.panel {
            h2 { "What each does" }
            @for fighter in &report.fighters {
                p { b { (fighter.name) } ", of " (fighter.side.title().to_lowercase()) ", " (fighter.policy()) "." }
            }
        }
        p.hint { (report.method()) }
    }
}

fn estimate(label: &str, estimate: Estimate, is_good: bool) -> Markup {
    html! {
        li class=(tone(is_good)) {
            span { (label) }
            progress value=(format!("{:.4}", estimate.chance)) aria-hidden="true" {}
            b { (estimate) }
        }
    }
}

fn outlook(outlook: &Outlook) -> Markup {
    html! {
        ul.bars.survival-bars {
            @for (place, (label, wins)) in outlook.wins.labelled().into_iter().enumerate() { (estimate(label, wins, place == 0)) }
            @for fighter in &outlook.fighters {
                @let is_good = fighter.side == Side::Foes;
                (estimate(&format!("{} falls", fighter.name), fighter.falls, is_good))
                @if fighter.stops.chance > 0.0 { (estimate(&format!("{} flees or yields", fighter.name), fighter.stops, is_good)) }
            }
        }
        div.ahead-ends {
            (amounts("Turns", &outlook.turns))
            @for cost in &outlook.costs { (amounts(cost.label, &cost.amounts)) }
        }
    }
}

fn amounts(label: &str, amounts: &Amounts) -> Markup {
    html! {
        div {
            @if let Some(sure) = amounts.spread.sure() {
                p { b { (label) } ": " (sure) " in every fight" }
            } @else {
                p { b { (label) } ": " (amounts) " on average" }
                ul.bars { @for (range, chance) in amounts.spread.bars() { (bar(range, chance, "")) } }
            }
        }
    }
}
