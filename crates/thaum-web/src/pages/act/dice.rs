//! Dice as they fell, and asking for real ones.

use maud::{Markup, html};
use thaum_core::dice::{Call, Roll};

use super::odds::terms;
use crate::forms::{Fields, action::DICE};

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

/// The page that takes one real roll for the action in `inputs`. `faces` is what was last tried, and `slip` what was wrong with it.
pub fn ask(call: &Call, inputs: &Fields, faces: &str, slip: Markup) -> Markup {
    html! {
        div.asking {
            h1 { (call.title()) " " small { "throw " (call.summary()) } }
            (terms(&call.terms))
            div.slip { (slip) }
            @if call.sum.is_some() { (ask_faces_of_sum(inputs, faces)) } @else { (ask_count(call, inputs)) (ask_faces(inputs, faces)) }
        }
    }
}

fn ask_count(call: &Call, inputs: &Fields) -> Markup {
    let blunder = match call {
        Call { chance: true, .. } => Some(("dramatic", "Dramatic failure")),
        Call { difficulty: Some(_), bought: false, .. } if !call.is_harmful => Some(("botch", "Botch")),
        _ => None,
    };
    html! {
        form method="post" action="act" data-action {
            (inputs.again())
            fieldset {
                legend { "Count the successes" @if call.bought { ", without the bought one" } }
                div.keypad {
                    @for count in 0..10 { button name=(DICE) value={ (count) "s" } { (count) } }
                    @if let Some((value, label)) = blunder { button.wide name=(DICE) value=(value) { (label) } }
                }
            }
        }
    }
}

fn ask_faces(inputs: &Fields, faces: &str) -> Markup {
    html! {
        form method="post" action="act" data-action {
            (inputs.again())
            label.stacked {
                span { "Or give the faces" small { "The first throw, then any rote throws, then extra dice." } }
                input type="text" name=(DICE) value=(faces) required autocomplete="off" placeholder="Tap them in below";
            }
            div.keypad.scripted {
                @for face in 1..=10 { button.face type="button" data-face=(face) aria-label={ "A die showing " (face) } { (face) } }
            }
            footer { button.scripted type="button" data-face="" { "Take one off" } button.primary { "That is my roll" } }
        }
    }
}

fn ask_faces_of_sum(inputs: &Fields, faces: &str) -> Markup {
    html! {
        form method="post" action="act" data-action {
            (inputs.again())
            label.stacked {
                span { "Give the faces" small { "Every die, in order, with nothing added." } }
                input type="text" name=(DICE) value=(faces) required autocomplete="off";
            }
            footer { button.primary { "That is my roll" } }
        }
    }
}
