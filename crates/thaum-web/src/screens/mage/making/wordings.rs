//! How the editor puts Mage's sheets and entries to people.

use thaum_core::Keyword;
use thaum_mage::{Attribute, Skill};

use crate::forms::document::Wording;

fn traits() -> Vec<&'static str> {
    let attributes = Attribute::ALL.iter().map(|attribute| attribute.title());
    attributes.chain(Skill::ALL.iter().map(|skill| skill.title())).collect()
}

const AS_PRINTED: &str = "As the book prints it, such as −2.";
const TRAITS: &str = "Attributes, Skills and anything else to roll, each with its dots.";

pub const ALL: &[Wording] = &[
    Wording::new("mage/armor", "Mage Armor", "The Arcanum that she has up."),
    Wording::new("mage/rotes", "Rotes", "Pick from the library as you type."),
    Wording::new("mage/experiences", "Experiences", "").usual(),
    Wording::new("mage/beats", "Beats", "").usual(),
    Wording::new("arcane_experiences", "Arcane Experiences", "").usual(),
    Wording::new("arcane_beats", "Arcane Beats", "").usual(),
    Wording::new("animal_ken", "Animal Ken", ""),
    Wording::new("lost_willpower", "Willpower dots given up", ""),
    Wording::new("own_rotes", "Rotes that she made", ""),
    Wording::new("inured", "Inured to", "Spells that never risk her Wisdom, and always risk Paradox."),
    Wording::new("order_skills", "Her own Rote Skills", "They take the place of her Order’s."),
    Wording::new("mage/ruling", "Further Ruling Arcana", "Beside her Path’s and her Legacy’s."),
    Wording::new("mage/rote_skills", "The Skill of each rote", "Name the rote, and pick the Skill of its mudra."),
    Wording::new("mage/yantras", "Yantras", "Her own, by name.").usual(),
    Wording::new("nimbus/tilt", "Nimbus Tilt", "The dice that it gives or takes when it flares.").suggesting(traits),
    Wording::new("specialties", "Specialties", "").usual(),
    Wording::new("merits", "Merits", "").usual(),
    Wording::new("merits/free", "A gift", "It is no part of a starting budget."),
    Wording::new("weapons", "Weapons", "").usual(),
    Wording::new("weapons/initiative", "Initiative", AS_PRINTED).penalty(),
    Wording::new("weapons/piercing", "Armor piercing", ""),
    Wording::new("weapons/again", "Rolls again on", "9 for 9-again, 8 for 8-again."),
    Wording::new("worn", "Armor worn", "").usual(),
    Wording::new("general", "General armor", ""),
    Wording::new("ballistic", "Ballistic armor", ""),
    Wording::new("worn/defense", "Defense", AS_PRINTED).penalty(),
    Wording::new("worn/speed", "Speed", AS_PRINTED).penalty(),
    Wording::new("armor/defense", "Defense", AS_PRINTED).penalty(),
    Wording::new("armor/speed", "Speed", AS_PRINTED).penalty(),
    Wording::new("npc/traits", "Traits", TRAITS).suggesting(traits),
    Wording::new("stock_characters/traits", "Traits", TRAITS).suggesting(traits),
    Wording::new("hallow/available", "Mana left today", "All of it if left empty."),
    Wording::new("hallow/edible", "Its tass can be eaten", ""),
    Wording::new("mage_spells/primary", "Primary factor", ""),
    Wording::new("mage_spells/mana", "Mana cost", ""),
    Wording::new("mage_spells/withstand", "Withstood by", "Such as Resolve."),
    Wording::new("mage_spells/effect", "Effect", "Such as lethal damage, heal 2 bashing, raise armor or tilt Blinded."),
    Wording::new("mage_spells/rote_skill", "Rote Skill", "The Skill of its mudra."),
    Wording::new("mage_spells/rote_skills", "Other Rote Skills", "Each Skill that its mudra may use."),
    Wording::new("mage_spells/requires", "Other Arcana that it needs", ""),
    Wording::new("mage_spells/options", "Reach options", ""),
];
