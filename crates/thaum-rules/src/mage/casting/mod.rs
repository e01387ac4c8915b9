//! Casting a spell: from its flags, to a plan with every total explained, to the dice and what they bring.

mod attainments;
mod exceptional;
mod factors;
mod flags;
mod paradox;
mod parts;
mod plan;
mod resolve;
mod saved;
mod settings;
mod summary;
mod throws;
mod ways;
mod yantras;

use std::rc::Rc;

pub use attainments::{Attainment, Use};
pub use exceptional::{Benefit, Triumph};
pub use factors::Area;
pub use flags::{Casting, Method, Range};
pub(super) use paradox::ParadoxSettings;
pub use paradox::Witnesses;
pub use plan::{CastPlan, CastTerms};
pub use saved::{Forget, Save, Saved};
pub use settings::Settings;
pub use summary::Total;
pub use throws::{Bearing, CastPools, Struck, Thrown};
pub use ways::{Advise, Ways};
pub use yantras::{Yantra, YantraKind};

use super::Mage;
use crate::prelude::*;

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
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (spell, casting) = self.in_full(&mage)?;
        let figures = Rc::new(CastPlan::new(&mage, &spell, &casting, check)?);
        let saved = self.save.as_ref().map(|label| (label, Saved { spell, casting: casting.into_owned() }));
        let (takes, shown) = (figures.takes, Rc::clone(&figures));
        let mut plan = mage.then(move |mage, play| {
            figures.resolve(mage, play)?;
            if let Some((label, saved)) = &saved {
                mage.keep(label, saved, play);
            }
            Ok(())
        });
        plan.casting = Some(shown);
        Ok(plan.taking(takes))
    }
}
