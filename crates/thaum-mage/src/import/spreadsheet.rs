//! Spells in a spreadsheet.

use serde_json::{Value, json};
use thaum_core::{
    Keyword,
    import::{Column, Layout, Standing, cells},
    library::ShelfType,
    text::plain,
};

use super::{effects, values::name_or_null};
use crate::{Skill, Spell, effects::effect::Effect};

pub(crate) const LAYOUTS: &[Layout] = &[SPELLS];

const ROTE_SKILL: Column = Column::new("rote_skill", &["Rote Skill", "Skill"]).read_as(rote_skill);
const DESCRIPTION: Column = Column::DESCRIPTION.headed(&["Description", "Summary", "Text"]);

const COLUMNS: &[Column] = &[
    Column::name(&["Name", "Spell", "Spell Name"]),
    Column::new("arcanum", &["Arcanum", "Arcana"]).mark(),
    Column::new("level", &["Level", "Dots", "Lvl", "Tier"]).read_as(cells::rating),
    Column::new("primary", &["Primary Factor", "Primary", "Primary Spell Factor", "PSF", "Factor"]),
    Column::new("mana", &["Mana", "Cost", "Mana Cost"]).read_as(cells::cost),
    Column::new("withstand", &["Withstand", "Withstood By"]),
    ROTE_SKILL,
    Column::new("requires", &["Requires"]).read_as(arcana),
    Column::new("options", &["Options", "Reach", "Reaches", "Reach Options"])
        .read_as(options)
        .written_as(written_options),
    DESCRIPTION,
    Column::SOURCE,
    Column::new("effect", &["Effect"])
        .prose()
        .never_guessed()
        .read_into(effects::read)
        .remarked_by(effects::remark)
        .written_as(effects::written),
    Column::new("practice", &["Practice"]).never_guessed().read_as(name_or_null),
    Column::new("rote_skills", &["Rote Skills", "Skills", "Suggested Rote Skills"])
        .never_guessed()
        .read_as(rote_skills),
];

pub(super) const SPELLS: Layout = Layout {
    fill_in,
    ..Layout::new(
        ShelfType::of::<Spell>(),
        Standing::Main { advice: "Name, Arcanum and Level for Mage spells" },
        COLUMNS,
    )
};

/// In a table without them, Rote Skills stands for Rote Skill too, and Effect for Description.
fn fill_in(spell: &mut Value, columns: &[&Column]) {
    if !columns.contains(&&ROTE_SKILL) && !spell["rote_skills"][0].is_null() {
        spell["rote_skill"] = spell["rote_skills"][0].clone();
    }
    if !columns.contains(&&DESCRIPTION) && spell["description"].is_null() && !spell["effect"].is_null() {
        spell["description"] = spell["effect"].clone();
    }
}

/// Those of the suggestions that are Skills. If none is, the cell stays as it is, to be named.
fn rote_skills(text: &str) -> Value {
    let skills: Vec<Skill> = cells::items(text, &[',', ';', '/']).filter_map(Skill::find).collect();
    if skills.is_empty() { json!([text]) } else { json!(skills) }
}

/// Of several suggestions, the first that is a Skill.
fn rote_skill(text: &str) -> Value {
    let suggested: Vec<&str> = cells::items(text, &[',', ';', '/']).collect();
    match suggested.iter().copied().find_map(Skill::find) {
        Some(skill) if suggested.len() > 1 => json!(skill),
        _ => text.into(),
    }
}

/// `Mind 2, Prime ••`.
fn arcana(text: &str) -> Value {
    let mut arcana = json!({});
    for item in cells::items(text, &[',', ';', '+', '\n']) {
        let (arcanum, dots) = item.split_at(item.find(|c: char| !c.is_alphabetic()).unwrap_or(item.len()));
        arcana[arcanum] = if dots.is_empty() { "no dots".into() } else { cells::rating(dots.trim()) };
    }
    arcana
}

/// One a line.
fn options(text: &str) -> Value {
    cells::items(text, &['\n']).enumerate().map(|(place, line)| option(place, line)).collect()
}

/// `Forked (+1 Reach, 1 Mana, lethal damage): It strikes twice.` or `+1 Reach: It strikes twice.`
fn option(place: usize, line: &str) -> Value {
    let named = line.split_once("(+").and_then(|(name, rest)| Some((name, rest.split_once(')')?)));
    let (name, (price, effect)) = match named {
        Some(parts) if !line.starts_with('+') => parts,
        _ => ("", line.split_once(':').unwrap_or((line, ""))),
    };
    let effect = effect.trim_start_matches(':').trim();
    let name = match name.trim() {
        "" => option_name(place, effect),
        name => name.to_owned(),
    };
    let mut option = json!({ "name": name, "description": effect });
    for part in cells::items(price, &[',']) {
        if part.parse::<Effect>().is_ok() {
            option["effect"] = part.into();
            continue;
        }
        let unit = if part.to_lowercase().ends_with("mana") { "mana" } else { "reach" };
        option[unit] = cells::number(part.trim_start_matches('+'), &[unit]);
    }
    option
}

/// The name of an option that has none: its number, and its first words.
pub(super) fn option_name(place: usize, effect: &str) -> String {
    let words: Vec<_> = effect.split_whitespace().take(5).collect();
    let start: String = words.join(" ").chars().filter(|c| !c.is_control()).take(60).collect();
    format!("Option {} {}", place + 1, start.trim_end_matches(['.', ',', ':'])).trim_end().into()
}

fn written_options(spell: &Value) -> String {
    let mut lines = Vec::new();
    for option in spell["options"].as_array().into_iter().flatten() {
        let name = plain(&option["name"]);
        let description = plain(&option["description"]);
        let effect = option["effect"].as_str().map(|effect| format!(", {effect}")).unwrap_or_default();
        let line = format!("{name} (+{} Reach, {} Mana{effect}): {description}", option["reach"], option["mana"]);
        lines.push(line.replace('\n', " ").trim_end_matches([':', ' ']).to_owned());
    }
    lines.join("\n")
}
