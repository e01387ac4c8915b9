//! The headings of Mage spells, in a spreadsheet or as the keys of a list.

use serde_json::Value;
use thaum_core::{
    import::{Column, Layout, Standing, cells},
    library::ShelfType,
    text::plain,
};

use super::{arcana, effects, mudra, reach, values::name_or_null};
use crate::Spell;

pub(crate) const LAYOUTS: &[Layout] = &[SPELLS];

const ROTE_SKILL: Column =
    Column::new("rote_skill", &["Rote Skill", "Skill"]).read_into(mudra::read_one).remarked_by(mudra::remark);
pub(super) const OPTIONS: Column = Column::new("options", &["Options", "Reach", "Reaches", "Reach Options"])
    .read_as(reach::options)
    .written_as(reach::written);
pub(super) const DESCRIPTION: Column =
    Column::DESCRIPTION.headed(&["Description", "Text", "Summary", "Short Description", "Short"]);

const COLUMNS: &[Column] = &[
    Column::name(&["Name", "Spell", "Spell Name"]),
    Column::new("arcanum", &["Arcanum", "Arcana"]).mark(),
    Column::new("path", &["Path"]).mark().never_guessed().never_written().remarked_by(arcana::remark_on_path),
    Column::new("level", &["Level", "Dots", "Lvl", "Tier"]).read_as(cells::rating),
    Column::new("primary", &["Primary Factor", "Primary", "Primary Spell Factor", "PSF", "Factor"]),
    Column::new("mana", &["Mana", "Cost", "Mana Cost"]).read_as(cells::cost),
    Column::new("withstand", &["Withstand", "Withstood By"]),
    ROTE_SKILL,
    Column::new("requires", &["Requires", "Requirements", "Secondary Arcana", "Secondary Arcanum", "Other Arcana"])
        .read_as(arcana::read),
    Column::new("secondary", &["Secondary"]).never_guessed().never_written(),
    OPTIONS,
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
        .read_into(mudra::read_all)
        .remarked_by(mudra::remark),
];

pub(super) const SPELLS: Layout = Layout {
    fill_in,
    ..Layout::new(
        ShelfType::of::<Spell>(),
        Standing::Main { advice: "Name, Arcanum and Level for Mage spells" },
        COLUMNS,
    )
};

/// Where they are missing, Path stands for Arcanum, Rote Skills for Rote Skill too, and Effect for Description.
fn fill_in(spell: &mut Value, columns: &[&Column]) {
    if let Some(path) = remove(spell, "path")
        && spell["arcanum"].is_null()
    {
        spell["arcanum"] = path;
    }
    arcana::sort_out(spell);
    if !columns.contains(&&ROTE_SKILL) && !spell["rote_skills"][0].is_null() {
        spell["rote_skill"] = spell["rote_skills"][0].clone();
    }
    if !columns.contains(&&DESCRIPTION) && spell["description"].is_null() && !spell["effect"].is_null() {
        spell["description"] = spell["effect"].clone();
    }
    reach::find_in_description(spell);
    if let Some(arcanum) = remove(spell, "secondary") {
        DESCRIPTION.read(spell, &format!("It has an optional add-on with {}.", plain(&arcanum)));
    }
}

fn remove(spell: &mut Value, key: &str) -> Option<Value> {
    spell.as_object_mut()?.shift_remove(key)
}
