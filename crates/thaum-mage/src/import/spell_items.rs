//! A Foundry VTT spell, as a row for the library and as something that a mage knows.

use serde_json::{Value, json};
use thaum_core::{
    Keyword, Library, Name,
    import::{Row, cells},
    input::limits::AMOUNT,
};

use super::{
    lists,
    reading::{Item, Notes, Reading},
    values::{snake_case, take, without_nulls},
};
use crate::{
    Skill, Spell,
    spells::spell::{HIGHEST_LEVEL, Primary},
};

/// Each box that an item may have ticked, and the sheet's list for it.
const LISTS: [(&str, &str); 3] = [("isRote", "rotes"), ("isPraxis", "praxes"), ("isInured", "inured")];

pub(super) struct OwnSpell {
    pub row: Row,
    marks: Marks,
}

/// How a mage knows a spell.
pub(super) struct Marks {
    name: Name,
    lists: Vec<&'static str>,
    skill: Option<Skill>,

    is_in_library: bool,
    /// Whether an earlier item has its name.
    is_repeated: bool,
}

pub(super) fn take_spell(item: &mut Item, notes: &mut Notes) -> OwnSpell {
    let skills = skills(item, notes);
    let factor = item.text("primaryFactor", notes);
    let primary = Primary::find(&factor);
    if primary.is_none() && !factor.is_empty() {
        notes.add(format!("{}'s primary factor was \"{factor:.60}\", and is Potency here.", item.name));
    }
    let listed = json!({
        "name": item.name.clone(),
        "arcanum": item.text("arcanum", notes),
        "level": item.number("level", "level", 1..=HIGHEST_LEVEL.into(), notes),
        "mana": item.number("mana", "Mana", 0..=AMOUNT.into(), notes),
        "primaryFactor": primary,
        "withstand": item.text("withstand", notes),
        "practice": item.text("practice", notes),
        "skills": skills,
        "reaches": options(item, notes),
        "description": item.text("description", notes),
        "source": item.text("source", notes),
    });
    item.is_placed = true;
    let lists = LISTS.into_iter().filter(|(mark, _)| item.flag(mark)).map(|(_, list)| list).collect();
    let skill = skills.first().copied();
    OwnSpell {
        row: Row { place: format!("Item {}", item.number), ..lists::row(item.number, &without_nulls(listed)) },
        marks: Marks { name: item.name.clone(), lists, skill, is_in_library: false, is_repeated: false },
    }
}

/// The Rote Skill is free text, which may name several, or a trait by its path.
fn skills(item: &mut Item, notes: &mut Notes) -> Vec<Skill> {
    let written = item.text("roteSkill", notes).replace(" or ", ",");
    let mut skills = Vec::new();
    for word in cells::items(&written, &[',', ';', '/', '\n']) {
        let key = snake_case(word.rsplit('.').next().unwrap_or(word));
        match Skill::find(&key).or_else(|| Skill::find(&format!("{key}s"))) {
            Some(skill) => skills.push(skill),
            None => notes.add(format!("{}'s Rote Skill \"{word:.60}\" is no Skill, and is left out.", item.name)),
        }
    }
    skills
}

fn options(item: &mut Item, notes: &mut Notes) -> Vec<Value> {
    let Some(Value::Array(addons)) = item.fields.get_mut("addons") else { return Vec::new() };
    let label = format!("The cost of an option of {}", item.name);
    let mut options = Vec::new();
    for addon in addons {
        take(addon, "variant");
        options.push(json!({
            "effect": notes.text(take(addon, "desc"), item.name.as_str()),
            "level": notes.number(take(addon, "reachCost"), &label, 0..=AMOUNT.into()).unwrap_or(0),
            "mana": notes.number(take(addon, "manaCost"), &label, 0..=AMOUNT.into()).unwrap_or(0),
        }));
    }
    options
}

/// The spells among a mage's items.
pub(super) fn take_known(reading: &mut Reading, library: &Library) -> Vec<OwnSpell> {
    let mut spells: Vec<OwnSpell> = Vec::new();
    for item in reading.items.iter_mut().filter(|item| item.kind == "spell") {
        let mut spell = take_spell(item, &mut reading.notes);
        let name = &item.name;
        spell.marks.is_in_library = has_spell(library, name);
        match spells.iter().find(|earlier| earlier.marks.name == *name) {
            Some(_) => {
                spell.marks.is_repeated = true;
                reading.notes.add(format!("She has {name} more than once, and the library takes the first."));
            }
            None if spell.marks.is_in_library => {
                reading.notes.add(format!("The library has {name} already, and keeps its own."));
            }
            None => {}
        }
        spells.push(spell);
    }
    spells
}

/// A row for each spell that the library lacks, and how she knows them all.
pub(super) fn part(spells: Vec<OwnSpell>) -> (Vec<Row>, Vec<Marks>) {
    let mut rows = Vec::new();
    let mut all = Vec::new();
    for OwnSpell { row, marks } in spells {
        if !marks.is_in_library && !marks.is_repeated {
            rows.push(row);
        }
        all.push(marks);
    }
    (rows, all)
}

/// Gives the sheet its rotes, Praxes and inured spells, but for those that the library will not have.
pub(super) fn list_marked(sheet: &mut Value, spells: &[Marks], imported: &Library) {
    for spell in spells.iter().filter(|spell| spell.is_in_library || has_spell(imported, &spell.name)) {
        for &list in &spell.lists {
            let mut names: Vec<Name> = serde_json::from_value(sheet[list].take()).unwrap_or_default();
            if !names.contains(&spell.name) {
                names.push(spell.name.clone());
            }
            sheet[list] = json!(names);
        }
        if let Some(skill) = spell.skill.filter(|_| spell.lists.contains(&"rotes")) {
            sheet["rote_skills"][spell.name.key()] = json!(skill);
        }
    }
}

fn has_spell(library: &Library, name: &Name) -> bool {
    library.of::<Spell>().iter().any(|spell| spell.name == *name)
}
