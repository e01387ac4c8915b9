//! The steps that make her a mage: Path, Order, Arcana and spells, and her odds on those.

use maud::{Markup, html};
use thaum_core::{Action, Canon, Check, Clock, Keyword, Name, State, text::listed};
use thaum_mage::{Arcanum, Cast, Mage, Method, Order, Path, Spell, Yantra, YantraKind, roll, rule};
use thaum_odds::ActionOdds;

use super::{ORDER, hint, parts};
use crate::{
    pages::act::odds::bar,
    screens::making::steps::{
        Making,
        parts::{Pick, budget, figures},
    },
};

pub fn path(making: &Making) -> Option<Markup> {
    let rules = making.canon.rules.of();
    Some(html! {
        (making.name())
        (making.faults_at("path"))
        div.mk-picks role="radiogroup" aria-label="Path" { @for path in Path::ALL {
            @let (ruling, inferior) = path.arcana(rules);
            @let about = format!("Ruling: {}. Inferior: {inferior}. You perceive {}.", listed(ruling), path.perceives(rules));
            (making.option("path", path.id(), path.title(), &about))
        } }
    })
}

pub fn order(making: &Making) -> Option<Markup> {
    let rules = making.canon.rules.of();
    let gifts = listed(Order::gifts().map(|gift| gift.name));
    Some(html! {
        div.mk-picks role="radiogroup" aria-label="Order" {
            @for order in Order::ALL { (making.option(ORDER, order.id(), order.title(), &listed(order.rote_skills(rules)))) }
            (making.option(ORDER, "", "None", "You go your own way."))
        }
        (hint(format!("Any Order also gives you a dot of {}, and these Merits: {gifts}.", Order::gifted_skill(rules))))
    })
}

pub fn arcana(making: &Making) -> Option<Markup> {
    let (mage, rules) = parts(making)?;
    let spending = mage.spending(rules);
    let (ruling, inferior) = mage.path.arcana(rules);
    let castable = making.canon.library.of::<Spell>().iter().filter(|spell| mage.has_dots_for(spell)).count();
    let dots = |arcanum: &Arcanum| {
        making.dots(&format!("arcana/{}", arcanum.id()), arcanum.title(), 0, spending.highest_arcanum)
    };
    Some(html! {
        (figures(&[("spells in the library that you can cast", &castable)]))
        section.panel {
            (budget(spending.arcana.title, spending.arcana.spent, spending.arcana.budget))
            h3.mk-kind { "Ruling" }
            @for arcanum in ruling { (dots(arcanum)) }
            h3.mk-kind { "Common" }
            @for arcanum in Arcanum::ALL.iter().filter(|it| !ruling.contains(it) && **it != inferior) { (dots(arcanum)) }
            h3.mk-kind { "Inferior" }
            (dots(&inferior))
        }
        (making.breaches(&rule::CREATION_ARCANA))
    })
}

pub fn spells(making: &Making) -> Option<Markup> {
    let (mage, rules) = parts(making)?;
    let spending = mage.spending(rules);
    Some(html! {
        @for (key, allowed) in [("rotes", spending.rotes), ("praxes", spending.praxes)] {
            section.panel.mk-stack {
                (budget(allowed.title, allowed.spent, allowed.budget))
                (making.picks(key, "", &offered(making, mage, key)))
            }
        }
    })
}

/// The spells that she can cast, and any other that is in her list `key`.
fn offered<'a>(making: &'a Making, mage: &Mage, key: &str) -> Vec<Pick<'a>> {
    let mut picks = Vec::new();
    for spell in making.canon.library.of::<Spell>() {
        let can_cast = mage.has_dots_for(spell);
        if can_cast || making.has_picked(key, &spell.name) {
            picks.push(Pick {
                name: &spell.name,
                facts: listed(spell.arcana().map(|(arcanum, dots)| format!("{arcanum} {dots}"))),
                description: &spell.description,
                bar: (!can_cast).then(|| "You lack the dots for it.".into()),
            });
        }
    }
    picks
}

pub fn odds(making: &Making) -> Option<Markup> {
    let (mage, _) = parts(making)?;
    let state = State::new(Clock::default(), vec![making.sheet.clone()?]);
    let rotes = mage.rotes.iter().map(|spell| (spell, Method::Rote));
    let praxes = mage.praxes.iter().map(|spell| (spell, Method::Praxis));
    let mut bars = Vec::new();
    for (spell, method) in rotes.chain(praxes) {
        bars.extend(chance(mage, spell, method, &state, &making.canon));
    }
    (!bars.is_empty()).then(|| {
        html! {
            section.panel #odds {
                h2 { "Your odds" }
                ul.bars { @for bar in bars { (bar) } }
                (hint("The chance that the roll succeeds, with no Reach spent. A rote is cast with its mudra."))
            }
        }
    })
}

/// `None` if she cannot cast it.
fn chance(mage: &Mage, spell: &Name, method: Method, state: &State, canon: &Canon) -> Option<Markup> {
    let mut cast = Cast::of(&mage.name, spell);
    cast.casting.method = Some(method);
    let with_mudra = (method == Method::Rote).then(|| {
        let mut cast = cast.clone();
        cast.casting.yantras.push(Yantra::Plain { kind: YantraKind::Mudra, rating: None });
        cast
    });
    let odds = with_mudra.into_iter().chain([cast]).find_map(|cast| {
        let action = Action::from(cast);
        let plan = action.plan(state, Check::new(canon, &[])).ok()?;
        ActionOdds::of(&plan, state, canon, &[]).ok()
    })?;
    let roll = odds.rolls.iter().find(|odds| odds.name == roll::SPELL)?;
    let chance = roll.outcomes.iter().filter(|(outcome, _)| outcome.succeeded()).map(|(_, chance)| chance).sum();
    Some(bar(format!("{spell} ({method})"), chance, "good"))
}
