//! Dice as they fell, and asking for real ones.

use maud::{Markup, html};
use thaum_rules::dice::{Call, Roll};

use super::{act::again, odds::terms};
use crate::forms::action::Form;

/// A long wait can roll thousands of times.
const MOST_ROLLS: usize = 12;

pub fn rolls(rolls: &[Roll]) -> Markup {
    html! {
        @for roll in rolls.iter().take(MOST_ROLLS) {
            div.roll.good[roll.went_well()].bad[!roll.went_well()] {
                details { summary { span { (roll.call.name) ", " (roll.call.summary()) } b { (roll.result()) } } (terms(&roll.call.terms)) }
                @for (stage, faces) in roll.throws() {
                    p.faces {
                        @if stage != "thrown" { small { (stage) } }
                        @for &face in faces { @if face >= roll.target { b { (face) span.unseen { " (success)" } } } @else { i { (face) } } }
                    }
                }
            }
        }
        @if rolls.len() > MOST_ROLLS { p.hint { "And " (rolls.len() - MOST_ROLLS) " more rolls." } }
    }
}

/// The page that takes one real roll. `faces` is what was last tried, and `slip` what was wrong with it.
pub fn ask(call: &Call, form: &Form, faces: &str, slip: Markup) -> Markup {
    let blunder = match call {
        Call { chance: true, .. } => Some(("dramatic", "Dramatic failure")),
        Call { difficulty: Some(_), bought: false, .. } if !call.name.is_against() => Some(("botch", "Botch")),
        _ => None,
    };
    html! {
        div.asking {
            h1 { (call.name) " " small { "throw " (call.summary()) } }
            (terms(&call.terms))
            div.slip { (slip) }
            form method="post" action="act" data-action {
                (again(form))
                fieldset {
                    legend { "Count the successes" @if call.bought { ", without the bought one" } }
                    div.keypad {
                        @for count in 0..10 { button name="dice" value={ (count) "s" } { (count) } }
                        @if let Some((value, label)) = blunder { button.wide name="dice" value=(value) { (label) } }
                    }
                }
            }
            form method="post" action="act" data-action {
                (again(form))
                label.stacked {
                    span { "Or give the faces" small { "The first throw, then any rote throws, then extra dice." } }
                    input type="text" name="dice" value=(faces) required autocomplete="off" placeholder="Tap them in below";
                }
                div.keypad.scripted {
                    @for face in 1..=10 { button.face type="button" data-face=(face) aria-label={ "A die showing " (face) } { (face) } }
                }
                footer { button.scripted type="button" data-face="" { "Take one off" } button.primary { "That is my roll" } }
            }
        }
    }
}
