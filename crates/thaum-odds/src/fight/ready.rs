//! A fighter, made ready for many trials.

use thaum_core::{Action, BadInput, Canon, SheetId, State, fight::Tactics};

use super::{Combatant, Target};

/// A fighter with her names looked up, and her actions made.
pub(super) struct Ready<'a> {
    pub policy: &'a Combatant,
    pub id: SheetId,
    pub place: usize,
    pub tactics: &'static dyn Tactics,
    /// How many of her side come before her.
    pub rank: usize,
    /// The fighter whom her policy names.
    pub quarry: Option<usize>,
    /// Her move against each fighter, and the one that she falls back on.
    pub strikes: Vec<Action>,
    pub fallbacks: Vec<Action>,
    pub dodge: Action,
}

impl<'a> Ready<'a> {
    pub fn new(index: usize, all: &'a [Combatant], state: &State, canon: &Canon) -> Result<Self, BadInput> {
        let policy = &all[index];
        let place = state.place(&policy.name)?;
        let sheet = &state.sheets()[place];
        let unable = || BadInput::new(format!("{} cannot use {}. Pick something else.", policy.name, policy.uses));
        let tactics = canon.tactics_for(&sheet.body).ok_or_else(unable)?;
        let moves = tactics.moves(&sheet.body, canon);
        let chosen = moves.iter().find(|it| it.name == policy.uses).ok_or_else(unable)?;
        let fallback = moves.iter().find(|it| it.is_free).unwrap_or(chosen);
        Ok(Self {
            policy,
            id: sheet.id,
            place,
            tactics,
            rank: all[..index].iter().filter(|other| other.side == policy.side).count(),
            quarry: all.iter().position(|other| matches!(&policy.target, Target::Named(name) if *name == other.name)),
            strikes: all.iter().map(|other| (chosen.aim)(&other.name)).collect(),
            fallbacks: all.iter().map(|other| (fallback.aim)(&other.name)).collect(),
            dodge: tactics.dodge(sheet.name()),
        })
    }
}
