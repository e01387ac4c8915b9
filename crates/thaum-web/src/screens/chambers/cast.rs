//! The screen on which a power is cast, and perhaps upcast.

use maud::{Markup, html};
use thaum_chambers::{
    Cast, Chamber, Chambers, Settings,
    library::effect::{Effect, find_effect},
};
use thaum_core::{ActionType, Keyword, field};
use thaum_table::Snapshot;

use super::words;
use crate::{
    forms::action::ActionForm,
    pages::act::preview,
    screens::repertoire::{
        self,
        casting::{Figure, Screen, Summary},
        choosing::{Choices, remember, settled},
    },
};

pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    let sheet = form.actor.as_ref().filter(|_| form.action_type() == ActionType::of::<Cast>())?;
    let adept = repertoire::read::<Chambers>(sheet)?;
    let canon = snapshot.canon().ok()?;
    let rules = canon.rules.of();
    let keys = [field!(Cast.power).key(), field!(Cast.upcast).key()];
    let [power, upcast] = keys.each_ref().map(|key| key.as_str());
    let settled = settled(form, &[(power, &[upcast])], snapshot);
    let form = settled.as_ref().unwrap_or(form);
    let picked = form.draft.get(field!(Cast.power)).and_then(|name| find_effect(canon.library.of(), &name).ok());
    let chamber = form.draft.get(field!(Cast.upcast)).flatten();

    let mut effects: Vec<_> = adept.effects(&canon.library).collect();
    effects.extend(picked.filter(|picked| !adept.powers.contains(&picked.bundle.name)));
    let all = effects.into_iter().map(|effect| words::choice(effect, rules)).collect();
    let under_pick = html! { @if let Some(effect) = picked { (strengths(effect, chamber, upcast, rules)) } };
    let body = html! {
        (remember(power, form.inputs.get(power)))
        (Choices { input: power, legend: "Power", takes_several: false, all }.draw(form, &under_pick))
    };
    let summary = match picked {
        Some(effect) => Summary::Figures(figures(&adept, effect, chamber, rules)),
        None => Summary::Wanting("Pick a power to cast.".into()),
    };
    let preview = &preview(form, snapshot);
    Some(Screen { form, sheet, preview, title: "Cast", verb: "Cast", may_roll: false, summary }.draw(&body, snapshot))
}

/// The usual casting, and each upcast with its price.
fn strengths(effect: Effect, picked: Option<Chamber>, input: &str, rules: &Settings) -> Markup {
    let strength = |chamber: Option<Chamber>, about: &str| {
        html! {
            label.rep-option {
                input type="radio" name=(input) value=(chamber.map_or("", Keyword::id)) checked[chamber == picked];
                span.rep-about { b.rep-price { (words::price(effect, chamber, rules)) ": " } (about) }
            }
        }
    };
    html! {
        @if !effect.upcast.is_empty() {
            div.rep-more role="radiogroup" aria-label="Upcast" {
                (strength(None, "As usual."))
                @for (&chamber, stronger) in effect.upcast { (strength(Some(chamber), stronger)) }
            }
        }
    }
}

fn figures(adept: &Chambers, effect: Effect, upcast: Option<Chamber>, rules: &Settings) -> Vec<Figure> {
    let price = match effect.price(upcast, rules) {
        Some((essence, cost)) => Figure::paying(essence.title(), adept.holds(essence), cost),
        None => Figure::new("Cost", "none"),
    };
    let lasts = effect.lasts().map_or_else(|| "an instant".into(), |duration| duration.words());
    vec![price, Figure::new("Range", words::range(effect, rules)), Figure::new("Lasts", lasts)]
}
