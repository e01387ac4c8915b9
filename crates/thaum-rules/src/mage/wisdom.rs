//! Wisdom apart from hubris: attacks on it, inuring, and growing wiser.

use std::sync::Arc;

use super::{Mage, Settings};
use crate::{Span, library, prelude::*};

/// An attack on the soul, while it lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Affliction {
    pub dots: u32,
    /// Seconds until it wears off.
    pub left: Seconds,
}

words! {
    /// The way to a dot of Wisdom: progress on the Obsession, and then a story's end.
    #[derive(Default)]
    pub enum Growth: "stage of growth" { #[default] None = "none", Progress = "progress", Ready = "ready" }
}

impl Mage {
    /// Wisdom, less what afflicts it.
    pub(super) fn effective_wisdom(&self, rules: &Settings) -> u32 {
        let lowered =
            self.afflictions.iter().fold(self.wisdom, |wisdom, affliction| wisdom.saturating_sub(affliction.dots));
        lowered.max(rules.wisdom.afflicted_floor.max(1).min(self.wisdom))
    }

    pub(super) fn check_can_grow_wiser(&self, check: &mut Check) {
        let (name, obsession) = (&self.name, &check.rules.mage.wisdom.obsession);
        if !self.obsessions.contains(obsession) {
            refuse!(
                check,
                WisdomRaise,
                "{name} does not hold the Obsession \"{obsession}\".",
                "Take it with `mage obsession`."
            );
        } else if self.wisdom_growth == Growth::None {
            refuse!(
                check,
                WisdomRaise,
                "{name} has made no fresh progress on \"{obsession}\".",
                "Make progress, then end a story."
            );
        } else if self.wisdom_growth == Growth::Progress {
            refuse!(check, WisdomRaise, "No story has ended since {name}'s progress.", "Wait for `next story`.");
        }
    }
}

/// Lower a mage's effective Wisdom for a time
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Afflict {
    /// The mage
    pub name: Name,
    /// By how many dots
    #[arg(value_name = "N")]
    pub dots: Amount,
    /// For how long, such as 2h or 1d
    #[arg(long = "for")]
    pub duration: Span,
}

impl Afflict {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, _: &mut Check<'a>) -> Planned<'a> {
        let (dots, left) = (self.dots.get(), self.duration.seconds());
        Ok(mage.surely(move |mage, play| {
            if dots > 0 && left > 0 {
                mage.afflictions.push(Affliction { dots, left });
            }
            let wisdom = mage.effective_wisdom(&play.rules.mage);
            note!(
                play,
                "afflicted",
                "{}'s soul is attacked: Wisdom counts as {wisdom}, for {}.",
                mage.name,
                Lasting(left)
            );
        }))
    }
}

/// Become inured to a spell that has cost Wisdom
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct Inure {
    /// The mage
    pub name: Name,
    /// The spell
    pub spell: Name,
}

impl Inure {
    pub(super) fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let (name, spell) = (&mage.name, &library::find(&check.library.mage_spells, &self.spell)?.name);
        if mage.inured.contains(spell) {
            impossible!(check, InureAfterLoss, "{name} is already inured to {spell}.", "It lasts for ever.");
        }
        if !mage.wisdom_lost_through.contains(spell) {
            refuse!(
                check,
                InureAfterLoss,
                "{name} has lost no Wisdom through {spell}.",
                "Name the spell with `mage hubris --spell`."
            );
        }
        let inure = move |mage: &mut Mage| Arc::make_mut(&mut mage.inured).push(spell.clone());
        mage.supposing(inure).check_inured(check);
        Ok(mage.surely(move |mage, play| {
            inure(mage);
            note!(
                play,
                "inured",
                "{} is inured to {spell}. It never risks Wisdom again, and always risks Paradox.",
                mage.name
            );
        }))
    }
}
