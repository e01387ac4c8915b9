//! The dice tray: a sum of dice and numbers, built by tapping.

use maud::{Markup, html};
use thaum_chambers::Chambers;
use thaum_core::{ActionType, Draft, actions::RollDice, field, sheet::Margin, text::titled};
use thaum_table::{Reply, Snapshot, reply::SheetView};

use crate::{
    forms::action::{ActionForm, inputs_of},
    pages::act::preview,
    screens::repertoire::{
        self,
        casting::{Figure, Screen, Summary},
    },
};

/// The sides of each die in the tray, and its outline.
const DICE: [(u32, &str); 6] = [
    (4, "M20 2 39 35H1z"),
    (6, "M5 5h30v30H5z"),
    (8, "M20 1 39 20 20 39 1 20z"),
    (10, "M20 1 38 22 20 38 2 22z"),
    (12, "M20 2 38 15 31 37H9L2 15z"),
    (20, "M20 1 37 10v20l-17 9-17-9V10z"),
];

fn die(sides: u32, outline: &str) -> Markup {
    html! { svg viewBox="0 0 40 40" aria-hidden="true" { path d=(outline) {} } span { "d" (sides) } }
}

/// The dice on Now. Each opens the tray with itself in it.
pub fn panel(sheet: &SheetView) -> Markup {
    let link = |sides: u32| {
        let mut inputs = inputs_of(&Draft::by::<RollDice>(&sheet.name), Some(sheet.id));
        inputs.push(field!(RollDice.pool).key().as_str(), format!("1d{sides}"));
        inputs.link("act")
    };
    html! {
        section #dice-tray .panel {
            h2 { "Dice" }
            div.tray { @for (sides, outline) in DICE { a href=(link(sides)) data-pop { (die(sides, outline)) } } }
        }
    }
}

pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    let sheet = form.actor.as_ref().filter(|_| form.action_type() == ActionType::of::<RollDice>())?;
    repertoire::read::<Chambers>(sheet)?;
    let margin: Margin = serde::Deserialize::deserialize(&sheet.whole.as_ref()?.json).ok()?;
    let key = field!(RollDice.pool).key();
    let sum = form.draft.value(&key).and_then(|sum| sum.as_str()).unwrap_or_default();
    let bonuses = margin.counters.iter().filter(|(name, value)| !margin.counter_max.contains_key(name) && **value != 0);
    let body = html! {
        div.tray-sum {
            input #sum type="text" name=(key) value=(sum) aria-label="The dice to roll" placeholder="Tap some dice"
                autocomplete="off" autocapitalize="off" data-sum;
            button.scripted type="button" data-sum-clear { "Clear" }
        }
        div.tray.scripted {
            @for (sides, outline) in DICE { button type="button" data-sum-die=(sides) { (die(sides, outline)) } }
        }
        div.offers.scripted.tray-numbers {
            @for number in [-1, 1, 2, 5] { button type="button" data-sum-add=(number) { (signed(number)) } }
            @for (name, &value) in bonuses {
                button type="button" data-sum-add=(value) { (titled(name)) " " (signed(value)) }
            }
        }
    };
    let preview = &preview(form, snapshot);
    let summary = match preview {
        _ if sum.is_empty() => Summary::Wanting("Tap a die to put it in the tray.".into()),
        Ok(reply) => Summary::Figures(figures(reply).unwrap_or_default()),
        Err(_) => Summary::Figures(Vec::new()),
    };
    Some(Screen { form, sheet, preview, title: "Dice", verb: "Roll", may_roll: true, summary }.draw(&body, snapshot))
}

/// "+2", "−1".
pub fn signed(number: i64) -> String {
    format!("{}{}", if number < 0 { '−' } else { '+' }, number.unsigned_abs())
}

/// What the sum can come to.
fn figures(reply: &Reply) -> Option<Vec<Figure>> {
    let Reply::Odds(odds) = reply else { return None };
    let totals = &odds.odds.tallies.first()?.counts;
    Some(vec![
        Figure::new("Lowest", totals.iter().next()?.0),
        Figure::new("Average", format!("{:.1}", totals.mean())),
        Figure::new("Highest", totals.iter().next_back()?.0),
    ])
}
