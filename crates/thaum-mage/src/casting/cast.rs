//! The action of casting.

use std::{borrow::Cow, rc::Rc};

use thaum_core::{Library, prelude::*};

use crate::{
    Advise, CastPlan, Casting, Mage, Saved, Spell,
    casting::form::{casting_form, prefer_instant},
};

/// Cast a spell
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MageCast")]
pub struct Cast {
    /// The mage
    pub name: Name,
    /// A spell of the library, or a new one with --arcanum and --level
    pub spell: Option<Name>,
    /// Keep these flags on her sheet under a name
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
        let figures = Rc::new(CastPlan::new(&mage, &spell, &casting, check)?);
        let shown = Rc::clone(&figures);
        let stated = Stated { spell, casting, library: check.library };
        let plan = mage.then(move |mage, resolution| {
            figures.resolve(mage, &stated, resolution)?;
            if let Some(label) = &self.save {
                let saved = Saved { spell: stated.spell.clone(), casting: Casting::clone(&stated.casting) };
                mage.keep(label, saved, resolution);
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

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        casting_form(mage, form);
        prefer_instant(form);
        form.advised_by::<Advise>();
    }
}

/// What the player said of a casting, with any saved one underneath. Only its telling reads it.
pub(crate) struct Stated<'a> {
    spell: Name,
    casting: Cow<'a, Casting>,
    library: &'a Library,
}

impl Stated<'_> {
    fn part_names(&self) -> impl Iterator<Item = &Name> {
        std::iter::once(&self.spell).chain(&self.casting.with)
    }

    /// The library's spell of this name. A made-up one has none.
    fn shelved(&self, name: &Name) -> Option<&Spell> {
        self.library.of::<Spell>().iter().find(|spell| spell.name == *name)
    }

    /// "Arc Lash (Forked) on the door", for a casting called `name`.
    pub fn title(&self, name: &Name) -> String {
        let mut options = Vec::new();
        for wanted in &self.casting.options {
            let mut all = self.part_names().filter_map(|part| self.shelved(part)).flat_map(|spell| &spell.options);
            options.push(all.find(|option| option.name == *wanted).map_or(wanted, |option| &option.name));
        }
        let mut title = name.to_string();
        if !options.is_empty() {
            title += &format!(" ({})", listed(options));
        }
        if let Some(target) = &self.casting.target {
            title += &format!(" on {target}");
        }
        title
    }

    /// The library's spell that an act of hubris in this casting is done with. She is only exempt if she is inured to
    /// every part.
    pub fn answerable_spell(&self, mage: &Mage) -> Option<Name> {
        let part = self.part_names().find(|part| !mage.inured.contains(part)).unwrap_or(&self.spell);
        self.shelved(part).map(|spell| spell.name.clone())
    }
}
