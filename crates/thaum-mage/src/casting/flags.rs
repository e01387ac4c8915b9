//! Everything that a player can say about a casting.

use thaum_core::{
    input::{limits::NUMBER, within},
    prelude::*,
};

use crate::{
    Arcanum, Area, Benefit, Duration, HubrisCondition, Motives, ParadoxCondition, Primary, Use, Victim, Witnesses,
    Yantra,
    casting::{landing::withstand::Link, parts::Requirement},
    effects::effect::Effect,
};

keywords! {
    /// How she casts.
    pub enum Method: "method" {
        Improvised = "improvised" as "improvised",
        Praxis = "praxis" as "as a Praxis",
        Rote = "rote" as "as a rote",
        OwnRote = "own-rote" as "as a self-made rote",
        Grimoire = "grimoire" as "from a Grimoire",
    }
}

keywords! {
    pub enum Range: "range" {
        Touch = "touch",
        Aimed = "aimed",
        Sensory = "sensory" as "Sensory range",
        Remote = "remote" as "Remote range",
        Sympathetic = "sympathetic" as "Sympathetic range",
    }
}

keywords! {
    /// A Condition that a casting can bring: of hubris, from a sacrifice, or of Paradox.
    pub enum CastCondition: "Condition" {
        Megalomaniacal = "megalomaniacal", Rampant = "rampant",
        AbyssalNimbus = "abyssal-nimbus", AbyssalImago = "abyssal-imago", AbyssalBacklash = "abyssal-backlash",
    }
}

/// The flags of a casting.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Args, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Casting {
    /// How she casts; her best known way unless stated
    #[arg(long, help_heading = "Finer points")]
    pub method: Option<Method>,
    /// Cast in a turn or so, for Reach
    #[arg(long)]
    pub instant: bool,
    /// Ritual intervals; each after the first adds a die
    #[arg(long, value_name = "N", help_heading = "Finer points")]
    pub intervals: Option<Amount>,
    /// A note of who or what it is cast on, which changes no sheet
    #[arg(long, value_name = "TEXT", help_heading = "Finer points")]
    pub target: Option<Name>,
    /// Combine it with another spell; may be repeated
    #[arg(long, value_name = "SPELL", help_heading = "Finer points")]
    #[schemars(title = "Combined with")]
    pub with: Vec<Name>,

    /// A mage or an NPC that it lands on; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "Subjects")]
    #[schemars(title = "Cast on")]
    pub on: Vec<Name>,
    /// They all consent, and so neither Withstand nor evade it
    #[arg(long, help_heading = "Subjects")]
    pub willing: bool,
    /// What it does to them, such as "lethal damage" or "raise stamina"; the spell's own unless stated
    #[arg(long, help_heading = "Subjects")]
    pub effect: Option<Effect>,
    /// The spell to dispel: one that the subject has cast, or is under
    #[arg(long, value_name = "ACTIVE", help_heading = "Subjects")]
    pub against: Option<Name>,
    /// Her sympathy with them, at sympathetic range
    #[arg(long, help_heading = "Subjects")]
    pub link: Option<Link>,
    /// A player's guess at their Defense, for odds and advice
    #[arg(long, value_name = "N", help_heading = "Subjects")]
    pub defense: Option<Amount>,

    /// Its strength; the most that is free unless stated
    #[arg(long, value_name = "N", help_heading = "Factors")]
    pub potency: Option<Amount>,
    /// Harden it against dispelling, for Reach
    #[arg(long, help_heading = "Finer points")]
    pub advanced_potency: bool,
    /// Turns (3t), or for Reach: scene, day, week, month, year, indefinite
    #[arg(long, help_heading = "Factors")]
    pub duration: Option<Duration>,
    /// How many subjects; as many as it is cast on unless stated
    #[arg(long, value_name = "N", help_heading = "Scale")]
    pub subjects: Option<u32>,
    /// The Size of the largest subject
    #[arg(long, value_name = "N", help_heading = "Scale")]
    pub size: Option<Amount>,
    /// The area covered; from large-house on it is advanced
    #[arg(long, help_heading = "Scale")]
    pub area: Option<Area>,
    /// Use the advanced table of Scale, for Reach
    #[arg(long, help_heading = "Scale")]
    pub advanced_scale: bool,
    /// How far away the subject is; touch unless stated
    #[arg(long, help_heading = "Factors")]
    pub range: Option<Range>,
    /// Change which factor is primary, for Reach
    #[arg(long, help_heading = "Finer points")]
    pub swap_primary: bool,
    /// The subject's Withstand, or a player's guess at what her sheet has
    #[arg(long, value_name = "N", help_heading = "Subjects")]
    pub withstand: Option<Amount>,
    /// One of the spell's own options; may be repeated
    #[arg(long = "option", value_name = "OPTION", help_heading = "Factors")]
    pub options: Vec<Name>,
    /// Extra Reach, for an effect that the spell does not list
    #[arg(long, value_name = "N", help_heading = "Finer points")]
    #[schemars(title = "Extra Reach")]
    pub reach: Option<Amount>,

    /// A Yantra, such as mudra, high-speech, sacrament=2 or the name of one of her own; may be repeated
    #[arg(long = "yantra", value_name = "YANTRA", help_heading = "Dice")]
    pub yantras: Vec<Yantra>,
    /// permanence, everywhere, time-in-a-bottle or conditional-duration=N; may be repeated
    #[arg(long = "use", value_name = "ATTAINMENT", help_heading = "Finer points")]
    #[schemars(title = "Attainments")]
    pub uses: Vec<Use>,
    /// Spend Willpower for more dice
    #[arg(long, help_heading = "Dice")]
    pub willpower: bool,
    /// Pay with a killing: animal, or human=INTEGRITY
    #[arg(long, value_name = "VICTIM", help_heading = "Finer points")]
    pub sacrifice: Option<Victim>,

    /// Sleepers who see obvious magic
    #[arg(long, help_heading = "Paradox")]
    pub witnesses: Option<Witnesses>,
    /// Spend up to this much Mana, each for one Paradox die fewer
    #[arg(long, value_name = "N", help_heading = "Paradox")]
    pub mitigate: Option<Amount>,
    /// Take the Paradox into herself, and do not release it
    #[arg(long, help_heading = "Paradox")]
    pub contain: bool,

    /// The Condition that she takes if one is due; may be repeated
    #[arg(long = "condition", value_name = "CONDITION", help_heading = "Choices made beforehand")]
    pub conditions: Vec<CastCondition>,
    /// The benefit of an exceptional success
    #[arg(long, value_name = "BENEFIT", help_heading = "Choices made beforehand")]
    pub exceptional: Option<Benefit>,

    /// Its Arcanum
    #[arg(long, help_heading = "A spell made up on the spot")]
    pub arcanum: Option<Arcanum>,
    /// Its level
    #[arg(long, value_name = "N", help_heading = "A spell made up on the spot")]
    pub level: Option<Amount>,
    /// Its primary factor; Potency unless stated
    #[arg(long, help_heading = "A spell made up on the spot")]
    pub primary: Option<Primary>,
    /// The dots that it needs in another Arcanum, such as fate=2; may be repeated
    #[arg(long, value_name = "ARCANUM=N", help_heading = "A spell made up on the spot")]
    pub requires: Vec<Requirement>,

    #[command(flatten, next_help_heading = "The motives of a sacrifice")]
    pub motives: Motives,
}

impl Casting {
    pub(crate) fn check(&self) -> Result<(), BadInput> {
        if self.instant && self.intervals.is_some() {
            return Err(BadInput::new("A casting is either instant or a ritual of some intervals, not both.")
                .in_terminal("Drop --instant or --intervals."));
        }
        if self.link.is_some() && self.range != Some(Range::Sympathetic) {
            return Err(BadInput::new("A link counts only at sympathetic range.")
                .in_terminal("Add --range sympathetic, or drop --link."));
        }
        if self.defense.is_some() && self.on.is_empty() {
            return Err(BadInput::new("A guess at Defense needs a subject. Name one.")
                .in_terminal("Use --on, or drop --defense."));
        }
        within("intervals", self.intervals.map_or(1, Amount::get), 1, NUMBER)?;
        within("potency", self.potency.map_or(1, Amount::get), 1, NUMBER)?;
        within("subjects", self.subjects.unwrap_or(1), 1, NUMBER)
    }

    /// The options that are named, each once.
    pub(crate) fn different_options(&self) -> impl Iterator<Item = &Name> {
        let firsts = self.options.iter().enumerate().filter(|&(place, name)| !self.options[..place].contains(name));
        firsts.map(|(_, name)| name)
    }

    /// The name of its first spell: the one that is `given`, or else "Forces 2" for one that is made up.
    pub(crate) fn spell_name(&self, given: Option<&Name>) -> Result<Name, BadInput> {
        match (given, self.arcanum, self.level) {
            (Some(given), ..) => Ok(given.clone()),
            (None, Some(arcanum), Some(level)) => Ok(Name::ours(&format!("{arcanum} {level}"))),
            _ => Err(BadInput::new("Pick a spell or a saved casting, or make one up.")
                .in_terminal("Name it, or give --as-saved, or --arcanum and --level.")),
        }
    }

    pub(crate) fn hubris_condition(&self) -> Option<HubrisCondition> {
        self.conditions.iter().find_map(|condition| Keyword::find(condition.id()))
    }

    pub(crate) fn paradox_condition(&self) -> Option<ParadoxCondition> {
        self.conditions.iter().find_map(|condition| Keyword::find(condition.id()))
    }
}
