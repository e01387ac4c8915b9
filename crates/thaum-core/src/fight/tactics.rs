//! What a system says of its characters, so that a fight can be played out with nobody at the table.

use crate::{Action, Body, Canon, Name, Rulebook, Seconds, Systems, dice::RollName, play::Suggestion};

/// How one system's characters fight. It only builds actions, which the rules then judge as they do any other.
pub trait Tactics: Sync {
    /// The wounds that she can still take, which is 0 once she has fallen. `None` if she is no fighter of this system.
    fn health_left(&self, body: &Body, rules: &Rulebook) -> Option<u32>;

    /// What she can do to a foe, with her usual choice first.
    fn moves(&self, body: &Body, canon: &Canon) -> Vec<Move>;

    /// Spending her go on not being hit.
    fn dodge(&self, name: &Name) -> Action;

    /// The action with which the Storyteller takes up what a move of hers suggested.
    fn judge(&self, name: &Name, suggestion: &Suggestion, canon: &Canon) -> Option<Action>;

    /// Forgets what cannot come to anything `within` so many seconds, so that more futures of a fight are equal.
    fn forget_the_distant(&self, body: &mut Body, within: Seconds, rules: &Rulebook);

    /// What a fight can cost, beside wounds.
    fn costs(&self) -> &'static [Cost];

    /// The dotted keys of the settings, and the tables of them, that bear on a fight.
    fn rests_on(&self) -> &'static [&'static str];
}

/// An attack or a casting that lacks only its target.
pub struct Move {
    pub name: Name,
    /// Whether it costs nothing, so that she can fall back on it.
    pub is_free: bool,
    pub aim: Box<dyn Fn(&Name) -> Action>,
}

/// Something that a fight uses up, or brings on.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    pub id: &'static str,
    pub label: &'static str,
    pub measure: Measure,
}

#[derive(Clone, Copy, Debug)]
pub enum Measure {
    /// How much lower this number of a sheet ends than it began.
    Loss(fn(&Body) -> Option<u32>),
    /// The successes of all rolls of this name.
    Successes(RollName),
}

impl Systems {
    /// Those of each system that has any.
    pub fn tactics(self) -> impl Iterator<Item = &'static dyn Tactics> {
        self.iter().filter_map(|system| system.tactics())
    }
}

impl Canon {
    /// How this sheet fights, if its system can say.
    pub fn tactics_for(&self, body: &Body) -> Option<&'static dyn Tactics> {
        self.systems().tactics().find(|tactics| tactics.health_left(body, &self.rules).is_some())
    }
}
