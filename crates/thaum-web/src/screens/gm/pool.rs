//! The controls with which the GM names the pool of a call for a roll.

use maud::{Markup, html};
use thaum_core::{Draft, action::FieldOption, actions::CallForRoll, field};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::muster::counter;
use crate::forms::action::ActionForm;

/// The most dice that the box of a call adds to its pool, or takes from it.
const WIDEST_MODIFIER: i32 = 30;

/// The traits that all of `picked` have, and whether any of them rolls against a difficulty.
fn in_common(picked: &[&SheetView], snapshot: &mut Snapshot) -> Result<(Vec<FieldOption>, bool), Failure> {
    let mut common: Option<Vec<FieldOption>> = None;
    let mut has_difficulty = false;
    for sheet in picked {
        for field in snapshot.form(&Draft::by::<CallForRoll>(&sheet.name))?.fields {
            has_difficulty |= field.key == field!(CallForRoll.difficulty).key() && !field.is_hidden;
            if field.key == field!(CallForRoll.pool).key() {
                let hers = field.options.unwrap_or_default().all;
                let common = common.get_or_insert_with(|| hers.clone());
                common.retain(|option| hers.iter().any(|own| own.value == option.value));
            }
        }
    }
    Ok((common.unwrap_or_default(), has_difficulty))
}

/// Two traits and a modifier; or, for those who have no traits in common, dice as they are written.
pub fn controls(form: &ActionForm, picked: &[&SheetView], snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let (traits, has_difficulty) = in_common(picked, snapshot)?;
    let pool = field!(CallForRoll.pool).key();
    let difficulty = field!(CallForRoll.difficulty).key();
    let reason = field!(CallForRoll.reason).key();
    let parts: Vec<&str> = form.inputs.all(pool.as_str()).collect();
    let mut named = parts.iter().filter(|&&part| traits.iter().any(|option| option.value == part));
    let number = parts.iter().find(|part| part.parse::<i32>().is_ok());
    Ok(html! {
        @if traits.is_empty() {
            label #dice .stacked {
                span { "Dice" small { "Such as d20+3 or 2d6" } }
                input type="text" name=(pool) value=(parts.join("+")) autocomplete="off" autocapitalize="off";
            }
        } @else {
            div #traits .gm-pair {
                @for label in ["Trait", "Plus"] {
                    @let chosen = named.next();
                    label.stacked {
                        span { (label) }
                        select name=(pool) {
                            option value="" { "None" }
                            @for option in &traits { option value=(option.value) selected[chosen.is_some_and(|&chosen| option.value == chosen)] { (option.title) } }
                        }
                    }
                }
            }
            div #modifier .beside {
                span { "Dice more or fewer" }
                (counter(pool.as_str(), number.copied(), "dice", -WIDEST_MODIFIER..=WIDEST_MODIFIER))
            }
        }
        @if has_difficulty {
            div #difficulty .beside {
                span { "Difficulty" small { "The successes that Exalted dice need" } }
                (counter(difficulty.as_str(), form.inputs.get(difficulty.as_str()).or(Some("1")), "difficulty", 1..=WIDEST_MODIFIER))
            }
        }
        label #reason .stacked {
            span { "What it is for" small { "Shown with the call, if you like" } }
            input type="text" name=(reason) value=[form.inputs.get(reason.as_str())] autocomplete="off";
        }
    })
}
