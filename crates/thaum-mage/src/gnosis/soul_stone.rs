//! Making a soul stone, which is an act of hubris and holds her Gnosis back.

use thaum_core::prelude::*;

use crate::{HubrisCondition, Mage, Motives, Settings, Spell, darkness::traits::MOST_DOTS, rule, wisdom::hubris::Deed};

/// Put a piece of her soul into a stone, which is an act of hubris
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct SoulStone {
    /// The mage
    pub name: Name,
    #[command(flatten)]
    #[serde(default)]
    pub motives: Motives,
    /// The spell that she did it with
    #[arg(long, value_name = "SPELL")]
    pub spell: Option<Name>,
    /// She did it with a Legacy Attainment
    #[arg(long)]
    #[serde(default)]
    pub attainment: bool,
    /// The Condition that she takes if she fails
    #[arg(long)]
    pub condition: Option<HubrisCondition>,
}

impl SheetAction for SoulStone {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let spell = self.spell.as_ref().map(|spell| check.library.find::<Spell>(spell)).transpose()?;
        let deed = Deed {
            gravity: check.rules.of::<Settings>().hubris.gravity_of(&Name::ours("soul-stone"))?,
            motives: self.motives,
            through: spell.map(|spell| &spell.name),
            by_attainment: self.attainment,
            condition: self.condition,
        };
        mage.check_deed(deed, check);
        let name = &mage.name;
        let gnosis = mage.gnosis;
        let Some(top) = mage.top_gnosis().checked_sub(1) else {
            impossible!(
                check,
                rule::GNOSIS_SOUL_STONE,
                "{name} has no soul left for another stone.",
                "Nobody has more than {MOST_DOTS}."
            );
        };
        if gnosis > top {
            refuse!(
                check,
                rule::GNOSIS_SOUL_STONE,
                "Another soul stone would hold {name}'s Gnosis to {top}, and she has {gnosis}.",
                "Each stone lowers the top by one, so she can make no more."
            );
        }
        Ok(mage.then(move |mage, resolution| {
            mage.soul_stones += 1;
            note!(resolution, "soul-stone", "{} makes a soul stone. Her Gnosis now stops at {top}.", mage.name);
            mage.commit_unless_exempt(deed, resolution)
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let name = mage.name.clone();
        vec![Self { name, motives: Motives::default(), spell: None, attainment: false, condition: None }]
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        form.offer(field!(SoulStone.spell), mage.spell_options(&form.canon().library));
    }
}
