//! What a character's roll is made for, and with whom. Her system says what each means.

use std::{ffi::OsStr, str::FromStr};

use clap::{Arg, ArgAction, Command, builder::TypedValueParser};

use super::RollDice;
use crate::{
    action::{FieldKey, Group},
    dice::Expression,
    prelude::*,
};

const HEADING: &str = "For a character with Chronicles of Darkness dice";

/// The occasion of a roll.
#[derive(Clone, Debug, Default, PartialEq, Eq, Args, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[command(disable_help_flag = true, arg = usage_flag())]
pub struct Occasion {
    /// A Specialty of hers that applies
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    pub specialty: Option<Name>,
    /// A Condition that she resolves, for its effect on this roll
    #[arg(long, value_name = "CONDITION", help_heading = HEADING)]
    pub shed: Option<Name>,
    /// The roll concerns what her Sight shows her
    #[arg(long, help_heading = HEADING)]
    pub magical: bool,
    /// The pool that contests the roll
    #[arg(long, value_name = "POOL", help_heading = HEADING)]
    pub against: Option<Expression>,
    /// The character who contests the roll
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    pub by: Option<Name>,
    /// The task that the roll works toward
    #[arg(long, value_name = "TEXT", help_heading = HEADING)]
    pub toward: Option<Name>,
    /// The successes that a new task needs
    #[arg(long, value_name = "N", help_heading = HEADING)]
    pub needs: Option<Amount>,
    /// The character whose next roll takes these successes as dice
    #[arg(long, value_name = "NAME", help_heading = HEADING)]
    #[arg(num_args = 0..=1, default_missing_value = "", value_parser = NameOrUsage)]
    pub help: Option<Name>,
}

/// The flag that prints the usage, since `--help` is taken.
fn usage_flag() -> Arg {
    Arg::new("usage").short('h').action(ArgAction::HelpLong).help("Print help, as --help does with no name")
}

/// Reads the name after `--help`. With none, the command prints its usage as any other does.
#[derive(Clone)]
struct NameOrUsage;

impl TypedValueParser for NameOrUsage {
    type Value = Name;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, value: &OsStr) -> Result<Name, clap::Error> {
        if value.is_empty() {
            command.clone().no_binary_name(true).try_get_matches_from(["-h"])?;
        }
        Name::from_str.parse_ref(command, flag, value)
    }
}

impl Occasion {
    /// The other sheets that it names.
    pub fn others(&self) -> Vec<&Name> {
        self.by.iter().chain(&self.help).collect()
    }

    /// For a roll that has no use for any of it.
    pub fn check_empty(&self) -> Result<(), BadInput> {
        if *self == Self::default() {
            return Ok(());
        }
        Err(BadInput::new(
            "Specialties, shedding, contests, tasks and help are for a character who rolls Chronicles of Darkness dice. Leave them out, or name such a character.",
        ).in_terminal("Drop --specialty, --shed, --magical, --against, --toward and --help, or add --as."))
    }

    /// Puts the fields that make a roll more than one character's single throw under a heading.
    pub fn group_in(form: &mut FormBuilder) {
        let keys: [FieldKey; 5] = [
            field!(RollDice.occasion.against).key(),
            field!(RollDice.occasion.by).key(),
            field!(RollDice.occasion.toward).key(),
            field!(RollDice.occasion.needs).key(),
            field!(RollDice.occasion.help).key(),
        ];
        form.group(Group { title: "Contest, task or teamwork", is_open: false }, &keys);
    }

    /// Takes all its fields off the form of a character who has no use for them.
    pub fn hide_in(form: &mut FormBuilder) {
        form.hide(field!(RollDice.occasion.specialty));
        form.hide(field!(RollDice.occasion.shed));
        form.hide(field!(RollDice.occasion.magical));
        form.hide(field!(RollDice.occasion.against));
        form.hide(field!(RollDice.occasion.by));
        form.hide(field!(RollDice.occasion.toward));
        form.hide(field!(RollDice.occasion.needs));
        form.hide(field!(RollDice.occasion.help));
    }
}
