//! The steps that any person has: Attributes, Skills, Merits, and what drives her.

use maud::{Markup, html};
use thaum_core::{Keyword, text::listed};
use thaum_mage::{Attribute, Skill, rule};

use super::{MERITS, hint, parts};
use crate::screens::making::steps::{
    Making,
    parts::{budget, figures},
};

pub fn attributes(making: &Making) -> Option<Markup> {
    let (mage, rules) = parts(making)?;
    let spending = mage.spending(rules);
    let derived = &spending.derived;
    let groups = Attribute::ALL.chunks(Attribute::ALL.len() / spending.attributes.len());
    Some(html! {
        (figures(&[
            ("Health", &derived.health),
            ("Willpower", &derived.willpower_max),
            ("Initiative", &derived.initiative),
            ("Speed", &derived.speed),
        ]))
        @for (group, attributes) in spending.attributes.iter().zip(groups) {
            section.panel {
                (budget(group.title, group.spent, group.budget))
                @for attribute in attributes {
                    (making.dots(&format!("attributes/{}", attribute.id()), attribute.title(), 1, spending.trait_max))
                }
            }
        }
        section.panel {
            (budget("Awakening", spending.awakened.is_some().into(), 1))
            p.hint #awakened data-reckoned { @match spending.awakened {
                Some(attribute) => { "Its dot is in " (attribute) "." }
                None => { "One more dot, on top of the budgets, in one of: " (listed(&spending.awakening)) "." }
            } }
        }
    })
}

pub fn skills(making: &Making) -> Option<Markup> {
    let (mage, rules) = parts(making)?;
    let spending = mage.spending(rules);
    let groups = Skill::ALL.chunks(Skill::ALL.len() / spending.skills.len());
    let specialties = spending.specialties;
    Some(html! {
        (figures(&[("Defense", &spending.derived.defense)]))
        @if let Some(skill) = spending.order_skill { (hint(format!("Your Order gives you a dot of {skill}, on top of the budgets: tap it too."))) }
        @for (group, skills) in spending.skills.iter().zip(groups) {
            section.panel {
                (budget(group.title, group.spent, group.budget))
                @for skill in skills { (making.dots(&format!("skills/{}", skill.id()), skill.title(), 0, spending.trait_max)) }
            }
        }
        section.panel.mk-stack {
            (budget(specialties.title, specialties.spent, specialties.budget))
            (hint("A narrow part of a Skill that you have dots in. It adds a die when it applies."))
            (making.faults_at("specialties"))
            @for row in making.rows("specialties", specialties.budget) {
                @let at = format!("/specialties/{row}/skill");
                div.mk-pair {
                    label.mk-field { span { "Skill" } select name=(at) {
                        option value="" { "–" }
                        @for skill in Skill::ALL { option value=(skill.id()) selected[making.fields.get(&at) == Some(skill.id())] { (skill) } }
                    } }
                    (making.text(&format!("specialties/{row}/name"), "Specialty", ""))
                }
            }
        }
        (making.breaches(&rule::CREATION_SKILLS))
    })
}

pub fn merits(making: &Making) -> Option<Markup> {
    let (mage, rules) = parts(making)?;
    let spending = mage.spending(rules);
    let derived = &spending.derived;
    let merits = spending.merits;
    Some(html! {
        (figures(&[("Mana", &derived.mana_max), ("Mana a turn", &derived.mana_per_turn), ("Yantras", &derived.yantras)]))
        section.panel.mk-stack {
            (budget(merits.title, merits.spent, merits.budget))
            div {
                (making.dots("gnosis", "Gnosis", 1, spending.gnosis_max))
                (hint(format!("Each dot after the first takes {} Merit dots.", spending.merits_per_gnosis)))
            }
            (making.faults_at(MERITS))
            @for row in making.rows(MERITS, merits.budget) {
                div.mk-spare {
                    (making.text(&format!("{MERITS}/{row}/name"), "Merit", "Such as Resources"))
                    (making.dots(&format!("{MERITS}/{row}/dots"), "Dots", 0, spending.merit_max))
                }
            }
        }
    })
}

pub fn drives(making: &Making) -> Option<Markup> {
    let (mage, rules) = parts(making)?;
    let spending = mage.spending(rules);
    let list = |key: &str, count: u32, label: &str, example: &str| {
        html! {
            section.panel.mk-stack {
                @for row in making.rows(key, count) { (making.text(&format!("{key}/{row}"), label, example)) }
                (making.faults_at(key))
            }
        }
    };
    Some(html! {
        section.panel.mk-pair {
            (making.text("virtue", "Virtue", "Such as Loyal"))
            (making.text("vice", "Vice", "Such as Proud"))
        }
        (list("aspirations", spending.aspirations, "Aspiration", "Something you hope to do"))
        (list("obsessions", spending.derived.obsessions, "Obsession", "A mystery you cannot leave alone"))
    })
}
