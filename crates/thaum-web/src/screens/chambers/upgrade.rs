//! Spending an upgrade: one of three choices, and then its powers.

use maud::{Markup, html};
use thaum_chambers::{Chambers, Power, Settings, Upgrade, game::upgrades::Shape};
use thaum_core::{
    ActionType, Draft, Name, field,
    text::{Count, listed},
};
use thaum_table::{Snapshot, reply::SheetView};

use super::words;
use crate::{
    forms::action::{ActionForm, form_link},
    pages::act::preview,
    screens::repertoire::{
        self,
        casting::{Figure, Screen, Summary},
        choosing::{Choice, Choices, remember, settled},
    },
};

/// The input that holds the place of the choice among the three.
const WAY: &str = "way";

/// The call to spend an upgrade, while she has one.
pub fn banner(adept: &Chambers, sheet: &SheetView) -> Markup {
    html! {
        @if adept.upgrades > 0 {
            section.panel.ongoing.rep-top.upgrade {
                b { (Count(adept.upgrades, "upgrade")) " to spend" }
                a.button.primary href=(form_link(&Draft::by::<Upgrade>(&adept.name), Some(sheet.id))) data-pop { "Choose" }
            }
        }
    }
}

pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    let sheet = form.actor.as_ref().filter(|_| form.action_type() == ActionType::of::<Upgrade>())?;
    let adept = repertoire::read::<Chambers>(sheet)?;
    let canon = snapshot.canon().ok()?;
    let rules = canon.rules.of();
    let key = field!(Upgrade.powers).key();
    let settled = settled(form, &[(WAY, &[key.as_str()])], snapshot);
    let form = settled.as_ref().unwrap_or(form);
    let picks = form.draft.get(field!(Upgrade.powers)).unwrap_or_default();
    let ways = Shape::ALL.map(|shape| (shape, adept.powers_to_buy(shape, &canon.library)));

    // A link from the library names a power, and that tells the way.
    let implied = ways.iter().position(|(_, powers)| powers.iter().any(|power| picks.contains(&power.name)));
    let place = form.inputs.get(WAY).and_then(|place| place.parse().ok()).or(implied);
    let way = place.and_then(|place| ways.get(place));
    let body = html! {
        (remember(WAY, place.map(|place| place.to_string()).as_deref()))
        fieldset.rep-choices {
            legend { "An upgrade buys one of these" }
            @for (place, (shape, powers)) in ways.iter().enumerate() {
                (self::way(place, *shape, powers, way.is_some_and(|(picked, _)| picked == shape), rules))
            }
        }
        @if let Some((shape, powers)) = way {
            @let all = powers.iter().map(|power| choice(power, rules)).collect();
            @let takes_several = shape.size(rules) > 1;
            (Choices { input: key.as_str(), legend: &shape.words(rules), takes_several, all }.draw(form, &html! {}))
        }
    };
    let summary = summary(way.map(|(shape, _)| shape.size(rules)), &picks, &adept);
    let preview = &preview(form, snapshot);
    Some(
        Screen { form, sheet, preview, title: "Upgrade", verb: "Upgrade", may_roll: false, summary }
            .draw(&body, snapshot),
    )
}

/// One of the three choices. It is greyed if the library has too few powers for it.
fn way(place: usize, shape: Shape, powers: &[&Power], is_picked: bool, rules: &Settings) -> Markup {
    let is_possible = powers.len() >= shape.size(rules);
    let title = match shape {
        Shape::Chi => "Train Chi",
        Shape::NewSphere => "Open a new sphere",
        Shape::KnownSpheres => "Deepen known spheres",
    };
    html! {
        div.rep-choice {
            label.rep-option {
                input type="radio" name=(WAY) value=(place) checked[is_picked] disabled[!is_possible && !is_picked];
                span {
                    b.rep-name { (title) } " "
                    span.rep-about {
                        (shape.words(rules))
                        @if is_possible { ". " small { (powers.len()) " to pick from." } }
                        @else { ", but too few are left to learn." }
                    }
                }
            }
        }
    }
}

/// A power, with the sub-powers that come with it.
fn choice<'a>(power: &'a Power, rules: &Settings) -> Choice<'a> {
    let mut choice = words::choice(power.effect(), rules);
    choice.facts.extend(power.sub_powers.iter().map(|sub| format!("With {}", sub.name)));
    choice
}

/// `size` is how many powers her choice takes, once she has made it.
fn summary(size: Option<usize>, picks: &[Name], adept: &Chambers) -> Summary {
    match size {
        None => Summary::Wanting("Pick one of the three.".into()),
        Some(size) if picks.len() < size => {
            let noun = if picks.is_empty() { "power" } else { "more power" };
            Summary::Wanting(format!("Pick {}.", Count((size - picks.len()) as u32, noun)))
        }
        Some(_) => {
            Summary::Figures(vec![Figure::paying("Upgrades", adept.upgrades, 1), Figure::new("Gains", listed(picks))])
        }
    }
}
