//! `mortal edge`: opening the next Circle.

use thaum_core::prelude::*;

use crate::{Mortal, Settings, library::spell::CIRCLES, rule};

/// Give the Occult Edge of the next Circle
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Edge {
    /// The mortal
    pub name: Name,
}

impl SheetAction for Edge {
    type Actor = Mortal;

    fn plan<'a>(&'a self, mortal: Found<Mortal>, check: &mut Check<'a>) -> Planned<'a> {
        if mortal.circle >= CIRCLES {
            let name = &mortal.name;
            impossible!(check, rule::MORTAL_EDGE, "{name} has the Edge of every Circle.", "There is none higher.");
        }
        Ok(mortal.surely(|mortal, resolution| {
            mortal.circle += 1;
            let rules = resolution.rules.of::<Settings>();
            note!(
                resolution,
                "edge",
                "{} gains the Occult Edge of the {}.",
                mortal.name,
                rules.circle_title(None, mortal.circle)
            );
        }))
    }

    fn candidates(mortal: Found<Mortal>, _: &Canon) -> Vec<Self> {
        vec![Self { name: mortal.name.clone() }]
    }
}
