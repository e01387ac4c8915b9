//! The action of casting.

use std::rc::Rc;

use thaum_core::prelude::*;

use crate::{
    Advise, CastPlan, Casting, Mage, Saved,
    casting::{
        form::{casting_form, prefer_instant},
        stated::Stated,
    },
};

/// Cast a spell
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MageCast")]
pub struct Cast {
    /// The mage
    pub name: Name,
    /// A spell of the library, or a new one with --arcanum and --level, which needs no name
    pub spell: Option<Name>,
    /// Keep this casting on her sheet under a name
    #[arg(long, value_name = "LABEL", help_heading = "Saved castings")]
    pub save: Option<Name>,
    /// Start from the flags kept under a name
    #[arg(long, value_name = "SAVED", help_heading = "Saved castings")]
    pub as_saved: Option<Name>,
    #[command(flatten)]
    #[serde(default)]
    pub casting: Casting,
}

impl Cast {
    /// A casting of `spell` that states nothing more.
    pub fn of(mage: &Name, spell: &Name) -> Self {
        Self { name: mage.clone(), spell: Some(spell.clone()), save: None, as_saved: None, casting: Casting::default() }
    }
}

impl SheetAction for Cast {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (spell, casting) = self.in_full(&mage)?;
        let stated = Stated::new(mage, spell, casting, check)?;
        let figures = Rc::new(CastPlan::new(&mage, &stated, &stated.casting, check)?);
        let shown = Rc::clone(&figures);
        let caster = mage.place;
        let plan = mage.then_among(move |state, resolution| {
            figures.resolve(&stated, caster, state, resolution)?;
            if let Some(label) = &self.save {
                let saved = Saved { spell: stated.spell.clone(), casting: Casting::clone(&stated.casting) };
                state.party::<Mage>(caster).keep(label, saved, resolution);
            }
            Ok(())
        });
        Ok(plan.taking(shown.takes).showing(shown))
    }

    /// The spells that she knows by heart, and the least that she could make up. No other asks less of her.
    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let casting = Casting { instant: mage.state.clock.turn.is_some(), ..Casting::default() };
        let mut all = Vec::new();
        for arcanum in mage.known_arcana() {
            let casting = Casting { arcanum: Some(arcanum), level: Some(Amount::ONE), ..casting.clone() };
            all.push(Self { casting, ..Self::of(&mage.name, &Name::ours("A spell made up on the spot")) });
        }
        for spell in mage.own_rotes.iter().chain(&*mage.rotes).chain(&*mage.praxes) {
            all.push(Self { casting: casting.clone(), ..Self::of(&mage.name, spell) });
        }
        all
    }

    fn others(&self) -> Vec<&Name> {
        self.casting.on.iter().collect()
    }

    fn others_from<'a>(&'a self, mage: &'a Mage) -> Vec<&'a Name> {
        mage.saved_subjects(self.as_saved.as_ref(), &self.casting)
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        casting_form(mage, form);
        prefer_instant(form);
        form.advised_by::<Advise>();
    }
}
