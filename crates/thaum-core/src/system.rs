//! What a rule system must give, and the list of those at the table.

use std::{any::Any, sync::Arc};

use schemars::{Schema, SchemaGenerator};
use serde_json::Value;

use crate::{
    Action, ActionType, BadInput, Body, Library, Resolution, Rule, Rulebook, SheetKind, State, Term, actions,
    dice::RollName,
    fight,
    import::{Foreign, Layout},
    library::ShelfType,
    rule, slug,
};

/// A change to a sheet that forgets what a forecast has no use for.
pub type Reducer = Box<dyn Fn(&mut Body)>;

/// One game's rules. Each is a crate with one value of this trait.
pub trait System: Sync {
    /// The word that its commands start with, and the key of its settings.
    fn id(&self) -> &'static str;

    /// What its commands are for, in a line.
    fn about(&self) -> &'static str;

    fn rules(&self) -> &'static [Rule];

    /// TOML files that explain each of its rules.
    fn rule_texts(&self) -> &'static [&'static str];

    /// Its numbers: a TOML file whose keys are all under [`Self::id`].
    fn rulebook(&self) -> &'static str;

    /// A TOML file that gives each of its numbers a label and a unit.
    fn setting_labels(&self) -> &'static str {
        ""
    }

    /// Reads and checks its part of the settings. [`Rulebook::of`] hands the result back by its type.
    fn read_settings(&self, settings: &Value) -> Result<Arc<dyn Any + Send + Sync>, BadInput>;

    fn kinds(&self) -> &'static [SheetKind];

    fn actions(&self) -> &'static [ActionType];

    /// The names of its rolls.
    fn rolls(&self) -> &'static [RollName] {
        &[]
    }

    /// Those of its rolls whose pool may show a number of another's sheet.
    fn telling_rolls(&self) -> &'static [RollName] {
        &[]
    }

    /// Its lists in the library.
    fn shelves(&self) -> &'static [ShelfType] {
        &[]
    }

    /// A library file of our own writing.
    fn starter_library(&self) -> Option<&'static str> {
        None
    }

    /// Its part of the template of a library file.
    fn library_template(&self) -> &'static str {
        ""
    }

    /// Its part of the template of a file of house rules.
    fn house_template(&self) -> &'static str {
        ""
    }

    /// The spreadsheets that fill its lists.
    fn layouts(&self) -> &'static [Layout] {
        &[]
    }

    /// Reads another tool's JSON file, if it knows that kind.
    fn read_foreign(&self, _json: &Value, _library: &Library) -> Option<Result<Foreign, BadInput>> {
        None
    }

    /// The schema of each field that its actions add to their results.
    fn result_schemas(&self, _types: &mut SchemaGenerator) -> Vec<(&'static str, Schema)> {
        Vec::new()
    }

    /// The dice that Willpower adds to a plain pool of Chronicles of Darkness dice, if this system says.
    fn willpower_dice(&self, _rules: &Rulebook) -> Option<Term> {
        None
    }

    /// How its characters fight when a fight is played out by trials.
    fn tactics(&self) -> Option<&'static dyn fight::Tactics> {
        None
    }

    /// Brings each sheet in line with what others do to it. It follows every action, step of time and edit.
    fn settle(&self, _state: &mut State, _resolution: &mut Resolution) {}

    /// What its sheets may forget while only these actions are played, and these fields of a sheet are watched.
    fn reducer(&self, _actions: &[&Action], _watched: &[&str]) -> Option<Reducer> {
        None
    }

    /// Forgets what the odds of an action never tell of a sheet, so that more of its endings are equal.
    fn blur(&self, _body: &mut Body) {}
}

/// Every system at the table.
#[derive(Clone, Copy)]
pub struct Systems(pub &'static [&'static dyn System]);

impl Systems {
    pub fn iter(self) -> impl Iterator<Item = &'static dyn System> + Clone {
        self.0.iter().copied()
    }

    /// The shared rules, and then each system's.
    pub fn rules(self) -> impl Iterator<Item = &'static Rule> + Clone {
        rule::ALL.iter().chain(self.iter().flat_map(System::rules))
    }

    /// The rule that `text` spells.
    pub fn rule(self, text: &str) -> Result<Rule, BadInput> {
        let key = slug(text);
        let found = self.rules().find(|rule| rule.id() == key);
        found.cloned().ok_or_else(|| BadInput::unknown("rule", text, self.rules().map(Rule::id)))
    }

    pub fn rolls(self) -> impl Iterator<Item = &'static RollName> + Clone {
        [&RollName::PLAIN, &fight::INITIATIVE].into_iter().chain(self.iter().flat_map(System::rolls))
    }

    /// The name of a roll that `text` spells.
    pub fn roll(self, text: &str) -> Result<RollName, BadInput> {
        let key = slug(text);
        let found = self.rolls().find(|roll| roll.id == key);
        found.copied().ok_or_else(|| BadInput::unknown("roll", text, self.rolls().map(|roll| roll.id)))
    }

    /// Every kind of sheet, those that players run first.
    pub fn kinds(self) -> impl Iterator<Item = SheetKind> + Clone {
        let all = self.iter().flat_map(System::kinds).copied();
        all.clone().filter(|kind| kind.is_played()).chain(all.filter(|kind| !kind.is_played()))
    }

    /// The kind of sheet that `text` spells.
    pub fn kind(self, text: &str) -> Result<SheetKind, BadInput> {
        let key = slug(text);
        let found = self.kinds().find(|kind| kind.id() == key);
        found.ok_or_else(|| BadInput::unknown("kind of sheet", text, self.kinds().map(SheetKind::id)))
    }

    pub fn shelves(self) -> impl Iterator<Item = ShelfType> + Clone {
        self.iter().flat_map(System::shelves).copied()
    }

    /// The list of the library that `text` spells.
    pub fn shelf(self, text: &str) -> Result<ShelfType, BadInput> {
        let key = slug(text);
        let found = self.shelves().find(|shelf| slug(shelf.list()) == key);
        found.ok_or_else(|| BadInput::unknown("list of the library", text, self.shelves().map(ShelfType::list)))
    }

    pub fn layouts(self) -> impl Iterator<Item = &'static Layout> + Clone {
        self.iter().flat_map(System::layouts)
    }

    /// Each system's actions, and then the shared ones.
    pub fn actions(self) -> impl Iterator<Item = ActionType> + Clone {
        self.iter().flat_map(System::actions).chain(fight::ACTIONS).chain(actions::ALL).copied()
    }

    /// The action that has this [`ActionType::id`].
    pub fn action(self, id: &str) -> Result<ActionType, BadInput> {
        let found = self.actions().find(|action| action.path().iter().copied().eq(id.split('.')));
        found.ok_or_else(|| BadInput::new("There is no such action. Pick one from the list."))
    }
}

impl std::fmt::Debug for Systems {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.debug_list().entries(self.iter().map(System::id)).finish()
    }
}
