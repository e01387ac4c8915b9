//! A mortal spell as the library holds it, and the trees that spells form.

use std::collections::{BTreeMap, BTreeSet};

use thaum_core::{
    Body, Library, Span,
    input::{limits::AMOUNT, within},
    library::{
        ShelfType, Shelved,
        catalogue::{Shelf, for_reader},
    },
    prelude::*,
    sheet::Renamed,
    time::TURN,
};

use crate::{Settings, library::catalogue};

/// How many Circles there are.
pub const CIRCLES: u32 = 3;

/// A spell of mortal magic.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "MortalSpell")]
pub struct Spell {
    pub name: Name,
    /// One of the fourteen Paths, or one of the table's own.
    pub path: Name,
    /// From 1 to 3.
    pub circle: u32,
    #[serde(default)]
    pub motes: u32,
    /// The spells that have to be learned first.
    #[serde(default)]
    #[schemars(extend("x-shelf" = "mortal_spells"))]
    pub requires: Vec<Name>,
    /// How long a ritual is shaped. A quick spell has none.
    #[serde(default)]
    pub ritual: Option<Span>,
    /// Whether it keeps its motes until it is released.
    #[serde(default)]
    pub commits: bool,
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub description: String,
    /// Where it comes from, such as a book and page.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub source: String,
}

impl Spell {
    /// Its place in a setting that goes by Circle.
    fn rank(&self) -> usize {
        self.circle.clamp(1, CIRCLES) as usize - 1
    }

    pub fn willpower(&self, rules: &Settings) -> u32 {
        rules.willpower[self.rank()]
    }

    /// "4 motes, 1 Willpower".
    pub fn price(&self, rules: &Settings) -> String {
        let motes = Count(self.motes, "mote");
        match self.willpower(rules) {
            0 => motes.to_string(),
            willpower => format!("{motes}, {willpower} Willpower"),
        }
    }

    /// Its Circle, cost and time.
    pub(crate) fn facts(&self, rules: &Settings) -> String {
        let mut facts = vec![rules.circle_title(Some(&self.path), self.circle), self.price(rules)];
        facts.extend(self.ritual.map(|time| format!("ritual of {}", Lasting(time.seconds()))));
        facts.extend(self.commits.then(|| "commits".into()));
        listed(facts)
    }

    /// As a form offers it.
    pub(crate) fn option(&self, rules: &Settings) -> FieldOption {
        FieldOption::named(&self.name).about(format!("{}. {}", self.facts(rules), self.description))
    }

    /// Whether it takes effect as it is cast, with no shaping to wait for.
    pub fn works_at_once(&self, in_turns: bool, rules: &Settings) -> bool {
        self.shaping_time(rules) == 0 || (self.ritual.is_none() && !in_turns)
    }

    /// How long it is shaped, when time is counted.
    pub fn shaping_time(&self, rules: &Settings) -> Seconds {
        self.ritual.map_or(Seconds::from(rules.shaping_turns[self.rank()]) * TURN, Span::seconds)
    }
}

impl Shelved for Spell {
    const LIST: &'static str = "mortal_spells";
    const NOUN: &'static str = "mortal spell";

    fn name(&self) -> &Name {
        &self.name
    }

    fn name_mut(&mut self) -> &mut Name {
        &mut self.name
    }

    fn check_together(library: &Library) -> Result<(), BadInput> {
        check_trees(library.of())
    }

    fn heading(&self) -> Option<&Name> {
        Some(&self.path)
    }

    fn follow_rename(&mut self, renamed: &Renamed) {
        renamed.apply(ShelfType::of::<Self>(), &mut self.requires);
    }

    fn catalogue(canon: &Canon, reader: Option<&Body>) -> Vec<Shelf> {
        for_reader(reader, |reader| catalogue::paths(canon, reader))
    }

    fn check(&self) -> Result<(), BadInput> {
        if self.ritual.is_some_and(|time| time.seconds() == 0) {
            return Err(BadInput::new("A ritual takes some time. Give one, or leave this out.").at("ritual"));
        }
        within("circle", self.circle, 1, CIRCLES).and(within("motes", self.motes, 0, AMOUNT))
    }
}

/// Checks that every prerequisite is among `spells`, and that none leads back to itself.
fn check_trees(spells: &[Spell]) -> Result<(), BadInput> {
    let by_name: BTreeMap<&Name, &Spell> = spells.iter().map(|spell| (&spell.name, spell)).collect();
    for spell in spells {
        if let Some(missing) = spell.requires.iter().find(|name| !by_name.contains_key(name)) {
            let others = spells.iter().filter(|other| other.name != spell.name).map(|other| other.name.as_str());
            let unknown = BadInput::unknown(Spell::NOUN, missing.as_str(), others).message;
            return Err(BadInput::new(format!("{} requires a spell that is missing. {unknown}", spell.name)));
        }
    }
    let mut rooted = BTreeSet::new();
    for spell in spells {
        let mut trail = vec![(&spell.name, spell.requires.iter())];
        while let Some((name, requires)) = trail.last_mut() {
            let Some(next) = requires.find(|next| !rooted.contains(next)) else {
                rooted.insert(*name);
                trail.pop();
                continue;
            };
            if let Some(start) = trail.iter().position(|(name, _)| *name == next) {
                let names: Vec<_> =
                    trail[start..].iter().map(|(name, _)| name.as_str()).chain([next.as_str()]).collect();
                let circle = names.join(" requires ");
                return Err(BadInput::new(format!("This spell tree has a loop: {circle}. Take one of these out.")));
            }
            trail.push((&by_name[next].name, by_name[next].requires.iter()));
        }
    }
    Ok(())
}
