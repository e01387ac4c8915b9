//! What an action may take from someone, or leave her with.

use maud::{Markup, html};
use thaum_core::Canon;
use thaum_odds::{Fate, Loss, Percent};
use thaum_table::reply::Odds;

use crate::forms::action::ActionForm;

/// A sum of chances that is this near to 1 is certain.
const CERTAIN: f64 = 1.0 - 1e-9;

fn words(fate: &Fate) -> String {
    match fate {
        Fate::Dead => "Dead".into(),
        Fate::Down(state) => thaum_core::sentence(state),
        Fate::Lowered { label, from, to } => format!("{label} {from} → {to}"),
        Fate::Ends(label) => format!("Ends {label}"),
        Fate::Gone(label) => format!("Loses {label}"),
        Fate::Begins { label, .. } => label.clone(),
    }
}

/// Each with its chance, unless it is certain. The spell or power that is being cast goes without saying.
pub fn draw(form: &ActionForm, odds: &Odds, canon: &Canon) -> Markup {
    let is_the_point = |loss: &Loss| match (&loss.fate, &odds.plan) {
        (Fate::Begins { label, .. }, Some(plan)) => label.starts_with(&plan.title),
        _ => false,
    };
    let mut losses: Vec<Loss> = odds.odds.endings.iter().flat_map(|endings| endings.losses(canon)).collect();
    losses.retain(|loss| !is_the_point(loss));
    let actor = form.actor.as_ref().map(|actor| &actor.name);
    html! {
        @if !losses.is_empty() {
            ul.losses.stale-able aria-label="What it may cost" {
                @for Loss { sheet, fate, chance } in &losses {
                    li.mild[matches!(fate, Fate::Begins { .. })] {
                        @if Some(sheet) != actor { (sheet) ": " }
                        (words(fate))
                        @if *chance < CERTAIN { " " b { (Percent(*chance)) } }
                    }
                }
            }
        }
    }
}
