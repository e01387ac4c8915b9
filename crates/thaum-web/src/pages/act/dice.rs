//! Dice as they fell.

use maud::{Markup, html};
use thaum_core::dice::Roll;

use super::odds::terms;

/// A long wait can roll thousands of times.
const MOST_ROLLS: usize = 12;

pub fn rolls(rolls: &[Roll]) -> Markup {
    let several = rolls.windows(2).any(|pair| pair[0].sheet != pair[1].sheet);
    html! {
        @for roll in rolls.iter().take(MOST_ROLLS) {
            div.roll.good[roll.total.is_none() && roll.went_well()].bad[!roll.went_well()] {
                details {
                    summary {
                        span {
                            @if let Some(name) = roll.sheet.as_ref().filter(|_| several) { (name) ": " }
                            (roll.call.title()) ", " (roll.call.summary())
                        }
                        b { (roll.result()) }
                    }
                    (terms(&roll.call.terms))
                }
                @for (stage, faces) in roll.throws() {
                    p.faces {
                        @if stage != "thrown" { small { (stage) } }
                        @for &face in faces { @if roll.succeeds_on(face) { b { (face) span.unseen { " (success)" } } } @else { i { (face) } } }
                    }
                }
            }
        }
        @if rolls.len() > MOST_ROLLS { p.hint { "And " (rolls.len() - MOST_ROLLS) " more rolls." } }
    }
}
