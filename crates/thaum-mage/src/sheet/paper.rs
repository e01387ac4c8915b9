//! A person's traits, grouped as on a paper sheet.

use thaum_core::{Body, prelude::*, sheet::card::Row};

use super::belongings::{Belonging, Carry, Discard, KeepYantra, Wear, Wield};
use crate::{
    Attribute, Mage, Settings, Skill,
    darkness::{
        card::{guard_rows, merit_rows, weapon_row},
        person::{Person, person_in},
        ratings::Rated,
    },
    rolls::pools::Pooled,
    rule,
};

/// The columns of the Attributes and of the Skills, which are listed in this order.
const COLUMNS: [&str; 3] = ["Mental", "Physical", "Social"];

/// What a mage's or an NPC's sheet has beside her pools, as spells leave it.
pub struct Paper {
    /// An entity has none, nor any Skills.
    pub attributes: Vec<Column>,
    pub skills: Vec<Column>,
    pub arcana: Vec<Rating>,
    /// Whatever else she can add to a pool.
    pub others: Vec<Rating>,
    pub merits: Vec<Row>,
    /// Defense, Initiative, Speed, Size and Armor.
    pub fighting: Vec<Row>,
    /// Her weapons, armor and gear. A mage's come with the actions that change them.
    pub gear: Vec<Row>,
    pub yantras: Vec<Row>,
}

pub struct Column {
    pub title: &'static str,
    pub ratings: Vec<Rating>,
}

/// A trait that she can roll.
pub struct Rating {
    pub name: Name,
    pub dots: i64,
    /// Such as "Ruling".
    pub remark: &'static str,
    pub specialties: Vec<Name>,
}

impl Rating {
    fn of(word: impl Keyword, dots: u32) -> Self {
        Self { name: Name::ours(word.title()), dots: dots.into(), remark: "", specialties: Vec::new() }
    }
}

fn columns<W: Keyword>(rate: impl Fn(W) -> Rating) -> Vec<Column> {
    let thirds = W::ALL.chunks(W::ALL.len() / COLUMNS.len());
    let column = |(title, words): (&'static str, &[W])| Column {
        title,
        ratings: words.iter().map(|&word| rate(word)).collect(),
    };
    COLUMNS.into_iter().zip(thirds).map(column).collect()
}

fn skill_rating(person: &dyn Person, skill: Skill, rules: &Settings) -> Rating {
    let within = person.parts().specialties.iter().filter(|specialty| specialty.skill == skill);
    let is_for_rotes = person.as_mage().is_some_and(|mage| mage.rote_skills_of_order(rules).contains(&skill));
    Rating {
        specialties: within.map(|specialty| specialty.name.clone()).collect(),
        remark: if is_for_rotes { "Rote Skill" } else { "" },
        ..Rating::of(skill, person.skill(skill, rules))
    }
}

impl Paper {
    /// `None` for a sheet that is no person's.
    pub fn of(sheet: &Body, canon: &Canon) -> Option<Self> {
        let person = person_in(sheet)?;
        let rules = canon.rules.of::<Settings>();
        let mut paper = Self {
            attributes: Vec::new(),
            skills: Vec::new(),
            arcana: Vec::new(),
            others: Vec::new(),
            merits: merit_rows(person),
            fighting: guard_rows(person, rules),
            gear: person.parts().weapons.iter().map(weapon_row).collect(),
            yantras: Vec::new(),
        };
        if person.rank().is_none() {
            paper.attributes = columns(|word: Attribute| Rating::of(word, person.attribute(word, rules)));
            paper.skills = columns(|skill| skill_rating(person, skill, rules));
        }
        if let Some(mage) = person.as_mage() {
            for (arcanum, dots) in mage.arcana.iter() {
                paper.arcana.push(Rating { remark: mage.standing_in(arcanum, rules), ..Rating::of(arcanum, dots) });
            }
            paper.gear = mage.gear_rows();
            paper.yantras = mage.yantra_rows(rules);
        }
        for (name, dots) in person.named_traits(rules) {
            let is_usual = Attribute::find(name.as_str()).is_some() || Skill::find(name.as_str()).is_some();
            if !is_usual && paper.ratings().all(|rating| rating.name != name) {
                paper.others.push(Rating { name, dots, remark: "", specialties: Vec::new() });
            }
        }
        Some(paper)
    }

    /// All that she can roll.
    pub fn ratings(&self) -> impl Iterator<Item = &Rating> {
        let in_columns = self.attributes.iter().chain(&self.skills).flat_map(|column| &column.ratings);
        in_columns.chain(&self.arcana).chain(&self.others)
    }
}

impl Mage {
    fn changeable(&self, row: Row, what: Belonging, which: &Name, change: impl Into<Action>) -> Row {
        row.offer("Change", change).offer("Discard", Discard { name: self.name.clone(), what, which: which.clone() })
    }

    fn gear_rows(&self) -> Vec<Row> {
        let mut rows = Vec::new();
        for weapon in self.weapons.iter() {
            let row = Row::item(&weapon.name).remark(weapon.summary()).rule(rule::FIGHT_ATTACK);
            rows.push(self.changeable(row, Belonging::Weapon, &weapon.name, Wield::changing(&self.name, weapon)));
        }
        if let Some((worn, wear)) = self.worn.as_ref().zip(Wear::changing(self)) {
            let remark = format!("armor, {} general, {} ballistic", worn.general, worn.ballistic);
            let row = Row::item(&wear.armor).remark(remark).rule(rule::FIGHT_ARMOR);
            rows.push(self.changeable(row, Belonging::Armor, &wear.armor, wear.clone()));
        }
        for thing in self.gear.iter() {
            let carry = Carry { name: self.name.clone(), thing: thing.clone(), replacing: Some(thing.clone()) };
            rows.push(self.changeable(Row::item(thing), Belonging::Gear, thing, carry));
        }
        rows
    }

    fn yantra_rows(&self, rules: &Settings) -> Vec<Row> {
        let mut rows = Vec::new();
        for yantra in self.yantras.iter() {
            let row = Row::item(&yantra.name).remark(yantra.summary(&rules.casting)).rule(rule::CAST_YANTRAS);
            rows.push(self.changeable(row, Belonging::Yantra, &yantra.name, KeepYantra::changing(&self.name, yantra)));
        }
        rows
    }
}
