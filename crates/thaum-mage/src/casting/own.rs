//! What a mage has of her own to cast with.

use std::{collections::BTreeMap, sync::Arc};

use thaum_core::{
    input::within,
    prelude::*,
    sheet::{
        Renamed, Written,
        card::{Role, Row, Section},
    },
};

use crate::{CastingSettings, Mage, Settings, Skill, Spell, YantraKind, rule};

/// A Yantra that she has, which a casting takes by its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct OwnYantra {
    pub name: Name,
    /// A tool unless given.
    #[serde(default)]
    pub kind: YantraKind,
    /// Those of its kind unless given.
    #[serde(default)]
    pub dice: Option<u32>,
    /// Whether it is her dedicated tool, and takes dice from Paradox.
    #[serde(default)]
    pub dedicated: bool,
}

/// A Skill for each rote, by the spell's lower-case hyphenated name.
pub type RoteSkills = Arc<BTreeMap<Name, Skill>>;

impl OwnYantra {
    pub(crate) fn is_dedicated(&self) -> bool {
        self.dedicated || self.kind == YantraKind::DedicatedTool
    }

    pub(crate) fn dice(&self, rules: &CastingSettings) -> u32 {
        self.dice.unwrap_or(*self.kind.ratings(rules).start())
    }

    /// The kind whose limits it has. A tool that is dedicated need not give a die.
    pub(crate) fn ruled_as(&self) -> YantraKind {
        if self.dedicated && self.kind == YantraKind::Tool { YantraKind::DedicatedTool } else { self.kind }
    }

    /// "Tool, +1, dedicated".
    pub(crate) fn summary(&self, rules: &CastingSettings) -> String {
        let mut parts = vec![self.kind.to_string()];
        let dice = self.dice(rules);
        if dice > 0 {
            parts.push(format!("+{dice}"));
        }
        if self.dedicated && self.kind != YantraKind::DedicatedTool {
            parts.push("dedicated".into());
        }
        listed(parts)
    }

    fn check(&self, earlier: &[Self], rules: &CastingSettings) -> Result<(), BadInput> {
        let name = &self.name;
        if earlier.iter().any(|other| other.name == *name) {
            return Err(BadInput::new(format!("Two Yantras are called \"{name}\". Rename one.")));
        }
        if name.as_str().contains('=') {
            return Err(BadInput::new(format!("\"{name}\" would be read as a rating. Leave out the equals sign.")));
        }
        let ratings = self.ruled_as().ratings(rules);
        within("dice", self.dice(rules), *ratings.start(), *ratings.end())
    }
}

impl Mage {
    /// Settles the Skill of her mudra for a rote.
    pub(crate) fn set_rote_skill(&mut self, spell: &Name, skill: Skill) {
        Arc::make_mut(&mut self.rote_skills).insert(Name::ours(spell.key()), skill);
    }

    pub(crate) fn validate_casting(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        for (spell, &skill) in std::mem::take(&mut self.rote_skills).iter() {
            check.library.find::<Spell>(spell).map_err(|error| error.at("rote_skills"))?;
            self.set_rote_skill(spell, skill);
        }
        // A house rule may since have narrowed a kind, which must not stop her other edits.
        if written.before::<Self>().is_some_and(|before| before.yantras == self.yantras) {
            return Ok(());
        }
        let rules = &check.rules.of::<Settings>().casting;
        for (place, yantra) in self.yantras.iter().enumerate() {
            yantra.check(&self.yantras[..place], rules).map_err(|error| error.at(place).at("yantras"))?;
        }
        Ok(())
    }

    pub(crate) fn casting_sections(&self, canon: &Canon) -> Vec<Section> {
        let rules = &canon.rules.of::<Settings>().casting;
        let row = |yantra: &OwnYantra| Row::item(&yantra.name).remark(yantra.summary(rules)).rule(rule::CAST_YANTRAS);
        vec![Section::new("Yantras", Role::Repertoire, self.yantras.iter().map(row))]
    }

    pub(crate) fn follow_rename_for_casting(&mut self, renamed: &Renamed) {
        if let Some(skill) = Arc::make_mut(&mut self.rote_skills).remove(&renamed.old) {
            self.set_rote_skill(&renamed.new, skill);
        }
        for saved in Arc::make_mut(&mut self.saved).values_mut() {
            renamed.apply(renamed.shelf, &mut saved.casting.against);
        }
    }
}
