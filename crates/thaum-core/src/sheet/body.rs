//! The part of a sheet that the rules read, whatever its kind.

use std::{
    any::Any,
    fmt,
    hash::{BuildHasher, Hash, Hasher},
    ops::{Deref, DerefMut},
};

use rustc_hash::FxBuildHasher;
use serde_json::{Value, json};

use super::{
    Kind, Linked, Proposal, Reading, Renamed, RolledTraits, SheetKind, Stamp, Timed, Written, card::Card, numbers,
};
use crate::{
    BadInput, Canon, Check, Name, Resolution, Rulebook, State, Terms,
    action::FormBuilder,
    actions::RollDice,
    play::{Planned, Suggestion},
};

/// A value of any [`Kind`].
#[derive(Debug)]
pub struct Body(Box<dyn AnyKind>);

/// What can be asked of a [`Body`]. Unless it says otherwise, each method is that of [`Kind`].
pub trait AnyKind: Any + Timed + Linked + fmt::Debug + Send + Sync {
    fn kind(&self) -> SheetKind;
    fn name(&self) -> &Name;
    fn to_json(&self) -> Value;
    fn derived(&self, canon: &Canon) -> Value;
    fn card(&self, canon: &Canon) -> Card;
    fn validate(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput>;
    fn fit(&mut self, resolution: &mut Resolution);
    fn has_died(&self, rules: &Rulebook) -> bool;
    fn initiative(&self, rules: &Rulebook) -> Option<Terms>;
    fn check_alive(&self, check: &mut Check);
    fn rolled_traits(&self, rules: &Rulebook) -> Option<RolledTraits>;
    fn plan_roll<'a>(&self, state: &State, roll: &'a RollDice, check: &mut Check<'a>) -> Planned<'a>;
    fn roll_options(&self, form: &mut FormBuilder);
    fn stamps(&mut self) -> Vec<Stamp<'_>>;
    fn follow_rename(&mut self, renamed: &Renamed);
    fn propose(&self, suggestion: &Suggestion, canon: &Canon) -> Option<Proposal>;

    /// Shows `visit` the path and value of each plain value, those under `derived` included. What is inside lists and
    /// maps is passed over.
    fn each_reading(&self, canon: &Canon, visit: &mut dyn FnMut(&[&'static str], Reading));
    /// The value at `path`. What is false or missing is 0, and what is true is 1.
    fn reading_at(&self, canon: &Canon, path: &[&'static str]) -> f64;

    fn boxed(&self) -> Box<dyn AnyKind>;
    /// Becomes a copy of `source` in place, and says whether it could: they have to be of one kind.
    fn copy_from(&mut self, source: &Body) -> bool;
    fn equals(&self, other: &Body) -> bool;
    fn fingerprint(&self) -> u64;
}

impl<T: Kind> AnyKind for T {
    fn kind(&self) -> SheetKind {
        SheetKind::of::<T>()
    }

    fn name(&self) -> &Name {
        Kind::name(self)
    }

    fn to_json(&self) -> Value {
        json!(self)
    }

    fn derived(&self, canon: &Canon) -> Value {
        json!(Kind::derived(self, canon))
    }

    fn card(&self, canon: &Canon) -> Card {
        Kind::card(self, canon)
    }

    fn validate(&mut self, written: &Written, check: &mut Check) -> Result<(), BadInput> {
        Kind::validate(self, written, check)
    }

    fn fit(&mut self, resolution: &mut Resolution) {
        Kind::fit(self, resolution);
    }

    fn has_died(&self, rules: &Rulebook) -> bool {
        Kind::has_died(self, rules)
    }

    fn initiative(&self, rules: &Rulebook) -> Option<Terms> {
        Kind::initiative(self, rules)
    }

    fn check_alive(&self, check: &mut Check) {
        Kind::check_alive(self, check);
    }

    fn rolled_traits(&self, rules: &Rulebook) -> Option<RolledTraits> {
        Kind::rolled_traits(self, rules)
    }

    fn plan_roll<'a>(&self, state: &State, roll: &'a RollDice, check: &mut Check<'a>) -> Planned<'a> {
        <T as Kind>::plan_roll(state.find(Kind::name(self))?, roll, check)
    }

    fn roll_options(&self, form: &mut FormBuilder) {
        Kind::roll_options(self, form);
    }

    fn stamps(&mut self) -> Vec<Stamp<'_>> {
        Kind::stamps(self)
    }

    fn follow_rename(&mut self, renamed: &Renamed) {
        Kind::follow_rename(self, renamed);
    }

    fn propose(&self, suggestion: &Suggestion, canon: &Canon) -> Option<Proposal> {
        Kind::propose(self, suggestion, canon)
    }

    fn each_reading(&self, canon: &Canon, visit: &mut dyn FnMut(&[&'static str], Reading)) {
        numbers::read(self, canon, None, visit);
    }

    fn reading_at(&self, canon: &Canon, path: &[&'static str]) -> f64 {
        let mut found = 0.0;
        numbers::read(self, canon, Some(path), |_, reading| match reading {
            Reading::Number(number) => found = number,
            Reading::Truth(truth) => found = truth.into(),
        });
        found
    }

    fn boxed(&self) -> Box<dyn AnyKind> {
        Box::new(self.clone())
    }

    fn copy_from(&mut self, source: &Body) -> bool {
        let Some(source) = source.of::<T>() else { return false };
        self.clone_from(source);
        true
    }

    fn equals(&self, other: &Body) -> bool {
        other.of::<T>() == Some(self)
    }

    fn fingerprint(&self) -> u64 {
        FxBuildHasher.hash_one(self)
    }
}

impl Body {
    pub fn new(sheet: impl Kind) -> Self {
        Self(Box::new(sheet))
    }

    /// The sheet, if it is a `T`.
    pub fn of<T: Kind>(&self) -> Option<&T> {
        (&*self.0 as &dyn Any).downcast_ref()
    }

    pub fn of_mut<T: Kind>(&mut self) -> Option<&mut T> {
        (&mut *self.0 as &mut dyn Any).downcast_mut()
    }
}

impl Deref for Body {
    type Target = dyn AnyKind;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl DerefMut for Body {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut *self.0
    }
}

impl Clone for Body {
    fn clone(&self) -> Self {
        Self(self.0.boxed())
    }

    /// The odds copy a sheet thousands of times, so this keeps the box.
    fn clone_from(&mut self, source: &Self) {
        if !self.0.copy_from(source) {
            *self = source.clone();
        }
    }
}

impl PartialEq for Body {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Eq for Body {}

impl Hash for Body {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.0.fingerprint());
    }
}
