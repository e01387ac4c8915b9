//! The Hubris screen: how grave the act is, why she did it, and with what.

use maud::{Markup, html};
use thaum_core::{Keyword, Name, action::FieldKey, field, sentence};
use thaum_mage::{Act, Cast, Hubris, Mage, Settings, Tier, casting::Priced, roll};
use thaum_table::{Command, Failure, Snapshot, grammar::LogArgs};

use super::{
    chances::{self, headline},
    controls::{
        dice, dock, fold, holds, is_filled, listed_values, menu, numbers, odds_in, one_of, options, plain, row, switch,
    },
};
use crate::{
    forms::{
        action::{ALSO, ActionForm},
        controls::toggle,
    },
    pages::act::{parts::form_frame, preview},
};

/// The input that names the field which said how grave the act is, when the screen was drawn.
const GRADED_BY: &str = "graded-by";
/// A casting that is more entries ago than this is taken to be another matter.
const RECENT: usize = 5;
const HIGHEST_WISDOM: i64 = 10;

/// The fields of which just one says how grave the act is.
fn grades() -> [FieldKey; 3] {
    [field!(Hubris.act).key(), field!(Hubris.tier).key(), field!(Hubris.level).key()]
}

/// The spell that she has just cast, if that is the last thing that she did.
fn latest_spell(mage: &Mage, snapshot: &Snapshot) -> Option<Name> {
    let entries = snapshot.log(&LogArgs { last: Some(RECENT), ..LogArgs::default() }).ok()?;
    let lines = entries.iter().rev().filter(|entry| !entry.undone).filter_map(|entry| entry.command.as_ref());
    let mut actions = lines.filter_map(|line| Some(Command::parse(line).ok()?.action()?.0.clone()));
    let latest = actions.find(|action| action.actor() == Some(&mage.name))?;
    Some(latest.of::<Cast>()?.in_full(mage).ok()?.0)
}

/// The form with only the newest word on how grave the act is, and with her spell filled in when it first opens.
fn settled(form: &ActionForm, mage: &Mage, snapshot: &mut Snapshot) -> Result<ActionForm, Failure> {
    let mut inputs = form.inputs.clone();
    let earlier = form.inputs.get(GRADED_BY);
    if let Some(newest) = grades().iter().find(|key| inputs.has(key.as_str()) && Some(key.as_str()) != earlier) {
        for key in grades().iter().filter(|key| *key != newest) {
            inputs.remove(key.as_str());
        }
    }
    let spell = field!(Hubris.spell);
    let is_fresh = !form.was_opened() && !is_filled(form, spell) && !is_filled(form, field!(Hubris.act));
    if is_fresh
        && let Some(name) = latest_spell(mage, snapshot)
        && options(form, spell).iter().any(|option| Name::ours(&option.value) == name)
    {
        inputs.push(spell.key().as_str(), name);
    }
    ActionForm::read(inputs, snapshot)
}

pub fn screen(form: &ActionForm, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let form = &settled(form, mage, snapshot)?;
    let canon = snapshot.canon()?;
    let rules = canon.rules.of::<Settings>();
    let graded_by = grades().into_iter().find(|key| form.inputs.has(key.as_str()));
    let is_suggested = is_filled(form, field!(Hubris.suggestion));
    let preview = match graded_by.is_some() || is_suggested {
        true => preview(form, snapshot),
        false => Err(Failure::bad_input("Pick a tier, or find the act.")),
    };
    let odds = odds_in(&preview);
    let (chance, note) = match odds.map(|odds| chances::roll(odds, roll::HUBRIS)) {
        Some(Some(thrown)) => (Some(chances::successes(&thrown.outcomes)), thrown.call.terms.to_string()),
        Some(None) => (Some(1.0), "No roll is needed.".into()),
        None => (None, String::new()),
    };
    let act = rules.acts_of_hubris().find(|act| holds(form, field!(Hubris.act), act.id.as_str()));
    let body = html! {
        header { h1 { "Hubris " small { (mage.name) ", Wisdom " (mage.effective_wisdom(rules)) } } }
        input type="hidden" name=(GRADED_BY) value=[graded_by];
        div #outlook .stale-able aria-live="polite" { (headline("Wisdom holds", chance, &[note])) }
        div #picks .picks {
            @if is_suggested {
                (suggested(form, act))
                (motives(form, rules))
            } @else {
                (one_of(field!(Hubris.tier), "Tier", &tiers(form, mage, act, rules)))
                (motives(form, rules))
                (acts(form, mage, rules))
                (menu(field!(Hubris.spell), "With the spell", &listed_values(form, field!(Hubris.spell), Some("None"))))
            }
            (more(form, is_suggested, snapshot))
        }
        (dock(form, &preview, "Roll", snapshot))
    };
    Ok(form_frame(form, "acting hubris", body))
}

/// The tier of a named `act` shows as picked, and states nothing itself.
fn tiers(form: &ActionForm, mage: &Mage, act: Option<Act>, rules: &Settings) -> Vec<Priced> {
    let mut all = Vec::new();
    for &tier in Tier::ALL {
        let is_the_acts = act.is_some_and(|act| act.tier == Some(tier));
        let is_chosen = is_the_acts || holds(form, field!(Hubris.tier), tier.id());
        let price = mage.hubris_dice(tier, rules).map_or("no risk".into(), |count| dice(count.into()).replace('+', ""));
        all.push(Priced { price: vec![price], ..plain(if is_the_acts { "" } else { tier.id() }, tier, is_chosen) });
    }
    all
}

fn motives(form: &ActionForm, rules: &Settings) -> Markup {
    let [obsession, virtue, vice] = rules.motive_dice().map(|change| Some(dice(change)));
    let chips = html! {
        (switch(form, field!(Hubris.motives.obsession), "Obsession", obsession))
        (switch(form, field!(Hubris.motives.virtue), "Virtue", virtue))
        (switch(form, field!(Hubris.motives.vice), "Vice", vice))
    };
    row(field!(Hubris.motives), html! { "Motives" }, chips)
}

/// The acts that can touch her, and any other that is picked.
fn acts(form: &ActionForm, mage: &Mage, rules: &Settings) -> Markup {
    let field = field!(Hubris.act);
    let is_chosen = |act: &Act| holds(form, field, act.id.as_str());
    let touches = |act: &Act| act.tier.is_some_and(|tier| mage.hubris_dice(tier, rules).is_some());
    let mut acts: Vec<Act> = rules.acts_of_hubris().filter(|act| touches(act) || is_chosen(act)).collect();
    acts.sort_by_key(|act| act.tier);
    html! {
        div #acts {
            input type="search" data-filter="#acts label" aria-label="Find the act" placeholder="Or find the act" autocomplete="off";
            div.cards role="radiogroup" aria-label="Acts of hubris" {
                @for act in &acts {
                    label {
                        input type="radio" name=(field.key()) value=(act.id) checked[is_chosen(act)];
                        span {
                            (sentence(act.id.key())) " "
                            @if let Some(tier) = act.tier { i.tag { (tier) } " " }
                            small { (act.description) }
                        }
                    }
                }
            }
        }
    }
}

/// The act and the spell that a casting has put forward, which are taken as they are.
fn suggested(form: &ActionForm, act: Option<Act>) -> Markup {
    let kept = [field!(Hubris.suggestion).key(), field!(Hubris.act).key(), field!(Hubris.spell).key()];
    let mut otherwise = form.inputs.clone();
    otherwise.remove(field!(Hubris.suggestion).key().as_str());
    html! {
        div #suggested {
            @for key in kept { input type="hidden" name=(key) value=[form.inputs.get(key.as_str())]; }
            @if let Some(act) = act {
                h3 { (sentence(act.id.key())) @if let Some(tier) = act.tier { " " span.tag { (tier) } } }
                p { (act.description) }
            }
            @if let Some(spell) = form.draft.get(field!(Hubris.spell)).flatten() { p { "With " b { (spell) } } }
            a.button href=(otherwise.link("act")) data-pop="here" { "Judge it as another act" }
        }
    }
}

fn more(form: &ActionForm, is_suggested: bool, snapshot: &mut Snapshot) -> Markup {
    let actor = form.actor.as_ref().filter(|_| !is_suggested);
    let others = actor.and_then(|actor| snapshot.companions(actor, form.action_type()).ok()).unwrap_or_default();
    let condition = field!(Hubris.condition);
    let level = field!(Hubris.level);
    let attainment = field!(Hubris.attainment);
    let body = html! {
        (one_of(condition, "The Condition, if Wisdom falls", &listed_values(form, condition, Some("Choose then"))))
        @if !is_suggested {
            (menu(level, "Or the least Wisdom that it risks", &numbers(form, level, "By its tier", 1..=HIGHEST_WISDOM)))
        }
        div.values { (switch(form, attainment, "Done with a Legacy Attainment", None)) }
        @for name in &others {
            @let is_on = form.inputs.all(ALSO).any(|given| given == name.as_str());
            (toggle(ALSO, name.as_str(), is_on, &format!("{name} rolls too"), ""))
        }
    };
    let is_open = is_filled(form, condition) || is_filled(form, level) || is_filled(form, attainment);
    fold("more", "More", is_open || form.inputs.has(ALSO), body)
}
