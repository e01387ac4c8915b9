//! An action as a form: from the words of a command to fields, and back.

use clap::{Arg, ArgAction};
use thaum_rules::{
    Name, Refusal,
    picks::{Asked, Pick, Picks},
    sentence,
};
use thaum_table::{
    Command, Failure, Fault, Glance, Viewer,
    grammar::{Partial, join, split},
};

use super::{Fields, link};

/// How many values of a field are tried before an action is shown as refused.
const MOST_TRIED: usize = 12;
/// Stands in for what has not been typed. It will do as a name and as a duration.
const ANY_TEXT: &str = "1t";

/// A command that is being filled in. Each field is named as in the action's JSON.
#[derive(Clone)]
pub struct Form {
    /// Such as `mage cast`.
    pub path: Vec<String>,
    pub grammar: &'static clap::Command,
    pub fields: Fields,
}

/// The link that opens the form of a command, with its `words` filled in.
pub fn form_link<S: AsRef<str>>(words: impl IntoIterator<Item = S>) -> String {
    link("act", [("line", join(words).as_str())])
}

pub fn is_flag(arg: &Arg) -> bool {
    matches!(arg.get_action(), ArgAction::SetTrue)
}

pub fn is_list(arg: &Arg) -> bool {
    matches!(arg.get_action(), ArgAction::Append) || is_sum(arg)
}

/// Whether its values are added up, as a pool's traits are.
pub fn is_sum(arg: &Arg) -> bool {
    id(arg) == "pool"
}

pub fn is_number(arg: &Arg) -> bool {
    arg.get_value_names().is_some_and(|names| names.iter().any(|name| name == "N"))
}

pub fn id(arg: &Arg) -> &str {
    arg.get_id().as_str()
}

impl Form {
    /// The form for the field `line`, with any other `fields` laid over what the line gives.
    pub fn read(mut fields: Fields) -> Result<Self, Failure> {
        let mut form = Self::of(&split(fields.get("line").unwrap_or_default())?)?;
        fields.remove("line");
        form.fields.0.extend(fields.0);
        Ok(form)
    }

    pub fn of(words: &[String]) -> Result<Self, Failure> {
        let Partial { path, grammar, fields, .. } = Partial::of(words);
        if grammar.is_subcommand_required_set() {
            return Err(Failure::bad_input("This names no action. Pick one from the list."));
        }
        Ok(Self { path, grammar, fields: Fields(fields) })
    }

    /// The values of `arg`.
    pub fn values<'a>(&'a self, arg: &'a Arg) -> Vec<&'a str> {
        self.fields
            .all(id(arg))
            .rev()
            .take(if is_list(arg) { usize::MAX } else { 1 })
            .collect::<Vec<_>>()
            .into_iter()
            .rev()
            .collect()
    }

    pub fn command(&self) -> Result<Command, Failure> {
        let mut words = self.path.clone();
        for arg in self.grammar.get_arguments() {
            let Some(long) = arg.get_long() else { continue };
            words.extend(
                self.values(arg)
                    .into_iter()
                    .map(|value| if is_flag(arg) { format!("--{long}") } else { format!("--{long}={value}") }),
            );
        }
        words.push("--".into());
        for arg in self.grammar.get_positionals() {
            match self.values(arg) {
                parts if is_sum(arg) && !parts.is_empty() => words.push(parts.join("+").replace("+-", "-")),
                values => words.extend(values.into_iter().map(String::from)),
            }
        }
        Command::from_words(words)
    }

    pub fn actor(&self) -> Option<Name> {
        self.fields.name("name").ok().flatten()
    }

    /// Whether it only asks, and has nothing to be done.
    pub fn is_advice(&self) -> bool {
        self.grammar.get_name() == "advise"
    }

    /// "Cast", "Hubris".
    pub fn verb(&self) -> String {
        sentence(self.grammar.get_name())
    }

    /// The action's own fields, which people fill in.
    pub fn own_args(&self) -> impl Iterator<Item = &'static Arg> + use<> {
        self.grammar
            .get_arguments()
            .filter(|arg| !matches!(id(arg), "name" | "odds" | "dice" | "ask" | "secret" | "seed" | "waive"))
    }

    /// The first field that has to be filled in, and is not.
    pub fn missing(&self) -> Option<&'static Arg> {
        self.grammar.get_arguments().find(|arg| arg.is_required_set() && self.fields.get(id(arg)).is_none())
    }

    /// The values that suit `arg`, if there is a list of them.
    pub fn picks(&self, arg: &Arg, glance: &mut Glance) -> Result<Option<Picks>, Failure> {
        let asked = Asked { action: self.grammar.get_name(), field: id(arg), given: &self.fields.0 };
        let suited = self.actor().map(|name| glance.picks(&name, &asked)).transpose()?.flatten();
        let mut words = if is_flag(arg) { Vec::new() } else { arg.get_possible_values() };
        words
            .retain(|word| !arg.is_positional() || self.with(arg, word.get_name()).might_be_permitted(glance.viewer()));
        let all: Vec<_> = words.iter().map(|word| Pick::new(word.get_name(), sentence(word.get_name()))).collect();
        Ok(suited.or((!all.is_empty()).then(|| Picks { all, ..Picks::default() })))
    }

    fn with(&self, arg: &Arg, value: &str) -> Self {
        let mut varied = self.clone();
        varied.fields.remove(id(arg));
        varied.fields.push(id(arg), value);
        varied
    }

    /// Whether it may be this viewer's to do, whatever goes in its empty fields.
    fn might_be_permitted(mut self, viewer: &Viewer) -> bool {
        while let Some(arg) = self.missing() {
            self.fields.push(id(arg), ANY_TEXT);
        }
        self.command().ok().is_none_or(|command| viewer.permit(&command).is_ok())
    }

    /// The form as it first appears, with the usual values where none is given.
    pub fn opened(mut self, glance: &mut Glance) -> Result<Self, Failure> {
        for arg in self.own_args() {
            if self.fields.get(id(arg)).is_none() {
                let one = (arg.is_required_set() && is_number(arg)).then(|| "1".to_owned());
                let picks = if arg.get_help_heading().is_none() { self.picks(arg, glance)? } else { None };
                picks
                    .and_then(|picks| picks.usual)
                    .or(one)
                    .into_iter()
                    .for_each(|usual| self.fields.push(id(arg), usual));
            }
        }
        Ok(self)
    }

    /// The first refusal of the form as it stands, or `Err` if it is not complete enough to be judged.
    pub fn refusal(&self, glance: &mut Glance) -> Result<Option<Refusal>, Failure> {
        match self.command().and_then(|command| glance.check(&command)) {
            Err(Failure { fault: Fault::Refused(refusals), .. }) => Ok(refusals.into_iter().next()),
            checked => checked.map(|()| None),
        }
    }

    /// The form with something in every field that it needs, or `None` if one of them has nothing to pick from.
    pub fn sample(mut self, glance: &mut Glance) -> Result<Option<Self>, Failure> {
        while let Some(arg) = self.missing() {
            let value = match self.picks(arg, glance)? {
                Some(Picks { all, open: false, .. }) => all.into_iter().next().map(|pick| pick.value),
                _ => Some(ANY_TEXT.into()),
            };
            let Some(value) = value else { return Ok(None) };
            self.fields.push(id(arg), value);
        }
        Ok(Some(self))
    }

    /// Why the rules refuse this sample, and also every form that differs from it in one of its main fields, with any
    /// later field that this then calls for.
    pub fn obstacle(&self, glance: &mut Glance) -> Result<Option<Refusal>, Failure> {
        let mut first = None;
        let args: Vec<_> = self.own_args().filter(|arg| arg.get_help_heading().is_none()).collect();
        let is_open =
            self.is_allowed(glance, &mut first) == Some(true) || self.any_allowed(&args, true, glance, &mut first)?;
        Ok(first.filter(|_| !is_open))
    }

    /// `None` if it is not complete enough to be judged. The `first` refusal that is met is kept.
    fn is_allowed(&self, glance: &mut Glance, first: &mut Option<Refusal>) -> Option<bool> {
        let refusal = self.refusal(glance).ok()?;
        let is_allowed = refusal.is_none();
        *first = first.take().or(refusal);
        Some(is_allowed)
    }

    fn any_allowed(
        &self,
        args: &[&Arg],
        goes_deeper: bool,
        glance: &mut Glance,
        first: &mut Option<Refusal>,
    ) -> Result<bool, Failure> {
        for (place, arg) in args.iter().enumerate() {
            let picks =
                if is_flag(arg) { vec![Pick::new("on", "")] } else { self.picks(arg, glance)?.unwrap_or_default().all };
            for pick in picks.into_iter().take(MOST_TRIED) {
                let varied = self.with(arg, &pick.value);
                let is_allowed = match varied.is_allowed(glance, first) {
                    None if goes_deeper => varied.any_allowed(&args[place + 1..], false, glance, first)?,
                    judged => judged == Some(true),
                };
                if is_allowed {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }
}
