//! Naming her own Yantras.

use std::sync::Arc;

use thaum_core::prelude::*;

use super::{Belonging, put, writing};
use crate::{Mage, Settings, Yantra, YantraKind, casting::own::OwnYantra};

/// Name a Yantra on the sheet, or change one
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct KeepYantra {
    /// The mage
    pub name: Name,
    /// What it is called
    #[schemars(title = "Name")]
    pub yantra: Name,
    /// A tool unless stated
    #[arg(long)]
    pub kind: Option<YantraKind>,
    /// The dice that it adds; those of its kind unless stated
    #[arg(long, value_name = "N")]
    pub bonus: Option<Amount>,
    /// It is the dedicated tool, which takes dice from Paradox
    #[arg(long)]
    #[serde(default)]
    pub dedicated: bool,
    /// The Yantra that it takes the place of
    #[arg(long, value_name = "YANTRA")]
    pub replacing: Option<Name>,
}

impl KeepYantra {
    /// What writes `yantra` over itself.
    pub fn changing(mage: &Name, yantra: &OwnYantra) -> Self {
        Self {
            name: mage.clone(),
            yantra: yantra.name.clone(),
            kind: Some(yantra.kind),
            bonus: yantra.dice.map(Amount::capped),
            dedicated: yantra.dedicated,
            replacing: Some(yantra.name.clone()),
        }
    }
}

impl SheetAction for KeepYantra {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let place = mage.place_for(Belonging::Yantra, &self.yantra, self.replacing.as_ref())?;
        let name = &self.yantra;
        if !matches!(name.as_str().parse(), Ok(Yantra::Own(_))) {
            let message = format!("\"{name}\" would be taken for a kind of Yantra. Give it a name of its own.");
            return Err(BadInput::new(message).into());
        }
        let yantra = OwnYantra {
            name: name.clone(),
            kind: self.kind.unwrap_or_default(),
            dice: self.bonus.map(Amount::get),
            dedicated: self.dedicated,
        };
        let rules = &check.rules.of::<Settings>().casting;
        let ratings = yantra.ruled_as().ratings(rules);
        if !ratings.contains(&yantra.dice(rules)) {
            let allowed = listed(ratings.map(|dice| format!("+{dice}")));
            return Err(BadInput::new(format!("No Yantra of this kind gives that. Pick from: {allowed}.")).into());
        }
        Ok(writing(mage, name, move |mage| {
            put(&mut mage.yantras, place, yantra.clone());
            if let Some(old) = &self.replacing {
                mage.follow_yantra(old, Some(name));
            }
        }))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        let yantra = Name::ours("A new Yantra");
        vec![Self { name: mage.name.clone(), yantra, kind: None, bonus: None, dedicated: false, replacing: None }]
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let so_far = OwnYantra {
            name: mage.name.clone(),
            kind: form.given(field!(KeepYantra.kind)).flatten().unwrap_or_default(),
            dice: None,
            dedicated: form.given(field!(KeepYantra.dedicated)).unwrap_or_default(),
        };
        let ratings = so_far.ruled_as().ratings(&form.canon().rules.of::<Settings>().casting);
        let bonuses = ratings.map(|dice| FieldOption::new(dice, format!("+{dice}")));
        form.offer(field!(KeepYantra.bonus), FieldOptions::of(bonuses));
        form.offer(field!(KeepYantra.kind), FieldOptions::keywords::<YantraKind>());
        form.default(field!(KeepYantra.kind), Some(YantraKind::default()));
        form.hide(field!(KeepYantra.replacing));
    }
}

impl Mage {
    /// Has her saved castings take the Yantra that was called `old` by its `new` name, or do without it.
    pub(super) fn follow_yantra(&mut self, old: &Name, new: Option<&Name>) {
        let old = Yantra::Own(old.clone());
        for saved in Arc::make_mut(&mut self.saved).values_mut() {
            let yantras = &mut saved.casting.yantras;
            let Some(place) = yantras.iter().position(|yantra| *yantra == old) else { continue };
            match new {
                Some(new) => yantras[place] = Yantra::Own(new.clone()),
                None => drop(yantras.remove(place)),
            }
        }
    }
}
