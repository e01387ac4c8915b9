//! Asking for real dice, one roll at a time.

use maud::{Markup, html};
use thaum_core::{
    dice::{Call, Outcome, Throwing},
    sentence,
    text::Count,
};

use super::odds::terms;
use crate::forms::{
    Fields,
    action::{ActionForm, DICE},
    controls::stepper_within,
};

/// The input that holds the title of each roll that has been asked for, in order.
pub const ASKED: &str = "asked";
/// The button that takes back the last roll.
pub const STEP_BACK: &str = "step-back";
/// The input that holds a count of successes for which there is no key.
pub const COUNT: &str = "count";

/// The highest count that gets a key.
const MOST_KEYS: u32 = 14;

/// One roll that is asked for.
pub struct Asking<'a> {
    pub form: &'a ActionForm,
    pub call: &'a Call,
    /// Whether she has seen dice that are not hers, so that none can be taken back.
    pub is_held: bool,
    /// What she last gave for it, and what was wrong with that.
    pub slip: Option<(&'a str, Markup)>,
}

/// Each roll that she has given, as its title and what she gave.
pub fn rolls_so_far(inputs: &Fields) -> Markup {
    let titles: Vec<&str> = inputs.all(ASKED).collect();
    let given: Vec<&str> = inputs.all(DICE).collect();
    let hers = &given[given.len().saturating_sub(titles.len())..];
    html! {
        @if !titles.is_empty() {
            ol.so-far aria-label="The rolls so far" {
                @for (title, given) in titles.iter().zip(hers) { li { span { (title) } b { (in_words(given)) } } }
            }
        }
    }
}

fn in_words(given: &str) -> String {
    match given.strip_suffix('s').and_then(|count| count.parse().ok()) {
        Some(count) => Count(count, "success").to_string(),
        None => sentence(given),
    }
}

/// Whether `given` is a list of faces, and not a count.
fn are_faces(given: &str) -> bool {
    !given.ends_with('s')
}

impl Asking<'_> {
    pub fn draw(&self) -> Markup {
        let call = self.call;
        let faces = self.slip.as_ref().map(|(given, _)| *given).filter(|given| are_faces(given));
        html! {
            div.asking.harmful[call.is_harmful] {
                (rolls_so_far(&self.form.inputs))
                h1 { (call.title()) " " small { "throw " (call.summary()) } }
                @if let Some((_, slip)) = &self.slip { (slip) }
                @match call.throwing() {
                    Some(throwing) => {
                        p.counts { (throwing.instructions()) }
                        details.by-faces open[faces.is_some()] {
                            summary { span { "Give each die instead" } span { "Give the count instead" } }
                            (self.answer(keypad_of_faces(faces)))
                        }
                        div.by-count { (self.counts(throwing)) }
                    }
                    None => (self.answer(html! {
                        (box_of_faces("What each die shows", "In order, with nothing added.", faces))
                        footer { button.primary { "That is my roll" } }
                    })),
                }
                @if !call.terms.parts().is_empty() { details.why { summary { "Why these dice?" } (terms(&call.terms)) } }
                (self.way_back())
            }
        }
    }

    /// A form that sends the action again, with what `controls` give for this roll.
    fn answer(&self, controls: Markup) -> Markup {
        html! {
            form method="post" action="act" data-action {
                (self.form.inputs.again())
                input type="hidden" name=(ASKED) value=(self.call.title());
                (controls)
            }
        }
    }

    fn counts(&self, throwing: Throwing) -> Markup {
        let last_key = throwing.most_successes().min(MOST_KEYS);
        let most = (!throwing.is_open_ended()).then(|| throwing.most_successes().into());
        let next = i64::from(last_key) + 1;
        let keys = html! {
            fieldset {
                legend { "How many successes?" }
                div.keypad {
                    @for count in 0..=last_key { button name=(DICE) value={ (count) "s" } { (count) } }
                    @match throwing.blunder() {
                        Some(Outcome::Botch) => button.blunder name=(DICE) value="botch" { "Botch" }
                        Some(_) => button.blunder name=(DICE) value="dramatic" { "Dramatic failure" }
                        None => {}
                    }
                }
            }
        };
        let more = html! {
            div.beside {
                (stepper_within(COUNT, &next.to_string(), "Successes", None, (Some(next), most)))
                button.primary { "That many" }
            }
        };
        html! {
            (self.answer(keys))
            @if most.is_none_or(|most| most >= next) { details { summary { "More than " (last_key) } (self.answer(more)) } }
        }
    }

    fn way_back(&self) -> Markup {
        html! {
            @if self.is_held { p.hint { "You have now seen dice or a number that are not yours, so the rolls so far stand. The GM can undo a slip." } } @else {
                form.closing method="post" action="act" data-action {
                    (self.form.inputs.again())
                    @if self.form.inputs.has(ASKED) { button name=(STEP_BACK) value="on" { "‹ Step back" } }
                    @else { button formmethod="get" { "‹ Change it" } }
                }
            }
        }
    }
}

fn box_of_faces(label: &str, hint: &str, faces: Option<&str>) -> Markup {
    html! {
        label.stacked {
            span { (label) small { (hint) } }
            input type="text" name=(DICE) value=[faces] required autocomplete="off";
        }
    }
}

fn keypad_of_faces(faces: Option<&str>) -> Markup {
    html! {
        (box_of_faces("What each die shows", "The first throw, then any second throws, then earned dice.", faces))
        div.keypad.scripted {
            @for face in 1..=10 { button.face type="button" data-face=(face) aria-label={ "A die showing " (face) } { (face) } }
        }
        footer { button.scripted type="button" data-face="" { "Take one off" } button.primary { "That is my roll" } }
    }
}
