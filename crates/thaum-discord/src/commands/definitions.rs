//! The commands, as Discord is told of them.

use serde_json::{Value, json};
use twilight_model::application::command::{Command, CommandOptionType, CommandType};

use super::verb;

pub const CAST: &str = "cast";
pub const ATTACK: &str = "attack";
pub const ROLL: &str = "roll";
pub const HUBRIS: &str = "hubris";
pub const SHEET: &str = "sheet";
pub const RULE: &str = "rule";
pub const UNDO: &str = "undo";
pub const NEXT: &str = "next";
pub const LINE: &str = "thaum";
const FIGHT: &str = "fight";
pub const FIGHT_START: &str = "fight start";
pub const FIGHT_JOIN: &str = "fight join";
pub const FIGHT_LEAVE: &str = "fight leave";
pub const FIGHT_END: &str = "fight end";

pub const AS: &str = "as";
pub const SECRET: &str = "secret";
pub const OF: &str = "of";
pub const ABOUT: &str = "about";
pub const ENTRY: &str = "entry";
pub const STEP: &str = "step";
pub const WORDS: &str = "line";

/// What is cast, in any system.
pub const SPELL: Parameter = Parameter::text("spell", "A spell, a favourite or a power").required();
pub const WILLPOWER: Parameter = Parameter::switch("willpower", "Spend Willpower on it");
const WHO: Parameter = Parameter::text(AS, "Which character, if you have several");
const IN_SECRET: Parameter = Parameter::switch(SECRET, "Keep it from the other players");

/// An option of a command.
#[derive(Clone, Copy)]
pub struct Parameter {
    pub name: &'static str,
    about: &'static str,
    kind: CommandOptionType,
    is_required: bool,
}

impl Parameter {
    /// Text, which is completed as it is typed.
    pub const fn text(name: &'static str, about: &'static str) -> Self {
        Self { name, about, kind: CommandOptionType::String, is_required: false }
    }

    pub const fn number(name: &'static str, about: &'static str) -> Self {
        Self { kind: CommandOptionType::Integer, ..Self::text(name, about) }
    }

    pub const fn switch(name: &'static str, about: &'static str) -> Self {
        Self { kind: CommandOptionType::Boolean, ..Self::text(name, about) }
    }

    pub const fn required(self) -> Self {
        Self { is_required: true, ..self }
    }

    fn to_json(self) -> Value {
        let mut option =
            json!({ "type": self.kind, "name": self.name, "description": self.about, "required": self.is_required });
        if self.kind == CommandOptionType::String {
            option["autocomplete"] = true.into();
        }
        option
    }
}

/// Every command but the one that takes a seat.
pub fn definitions() -> Vec<Command> {
    let of = Parameter::text(OF, "Another's sheet, as far as you know it");
    let about = Parameter::text(ABOUT, "Its title, or some words of that").required();
    let entry = Parameter::number(ENTRY, "Its number; the last unless stated");
    let step = Parameter::text(STEP, "How far the clock moves; in a fight, to the next go unless stated");
    let words = Parameter::text(WORDS, "The line, such as: status").required();
    let fight = [
        subcommand(FIGHT_START, "Roll Initiative, and start a fight"),
        subcommand(FIGHT_JOIN, "Bring someone into the fight"),
        subcommand(FIGHT_LEAVE, "Take someone out of the fight"),
        subcommand(FIGHT_END, "End the fight"),
    ];
    vec![
        command(CAST, "See the plan and the odds of a spell, and then cast it", options(CAST, &[WHO, IN_SECRET])),
        command(ATTACK, "Attack someone", options(ATTACK, &[WHO, IN_SECRET])),
        command(ROLL, "Roll plain dice, or your character's traits", options(ROLL, &[WHO, IN_SECRET])),
        command(SHEET, "Show your sheet, and what waits for you", options(SHEET, &[of, WHO])),
        command(HUBRIS, "Roll for an act of hubris", options(HUBRIS, &[WHO, IN_SECRET])),
        command(RULE, "Read a rule, as it stands at this table", options(RULE, &[about])),
        command(UNDO, "Take back an entry", options(UNDO, &[entry, WHO])),
        command(NEXT, "For the GM: pass the go, or move the clock", options(NEXT, &[step])),
        command(FIGHT, "For the GM: start, change or end a fight", fight.into()),
        command(LINE, "Give any line of thaum's", options(LINE, &[words, WHO])),
    ]
}

/// The options of all the verbs of a command, each once, and then `more`.
fn options(command: &str, more: &[Parameter]) -> Value {
    let mut all: Vec<Parameter> = Vec::new();
    for input in verb::all().into_iter().filter(|verb| verb.command == command).flat_map(|verb| verb.inputs) {
        if all.iter().all(|known| known.name != input.parameter.name) {
            all.push(input.parameter);
        }
    }
    all.extend(more);
    all.sort_by_key(|parameter| !parameter.is_required);
    all.into_iter().map(Parameter::to_json).collect()
}

fn subcommand(words: &str, about: &str) -> Value {
    let name = words.rsplit(' ').next();
    json!({ "type": CommandOptionType::SubCommand, "name": name, "description": about, "options": options(words, &[]) })
}

fn command(name: &str, about: &str, options: Value) -> Command {
    let command = json!({ "type": CommandType::ChatInput, "name": name, "description": about, "options": options, "version": "1" });
    serde_json::from_value(command).expect("our own commands are well formed")
}
