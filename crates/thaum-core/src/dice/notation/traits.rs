//! The numbers and traits that a pool adds up.

use std::borrow::Cow;

use super::{
    parts::{Part, Typed, number},
    pools::Shorthand,
    sums::is_sum,
};
use crate::{BadInput, Name, slug};

/// The fewest letters that a trait may be shortened to.
const SHORTEST: usize = 3;

/// The Attributes that go with either kind of dice. One of them wins a short name that other traits share.
const ATTRIBUTES: [&str; 12] = [
    "intelligence",
    "wits",
    "resolve",
    "strength",
    "dexterity",
    "stamina",
    "presence",
    "manipulation",
    "composure",
    "charisma",
    "appearance",
    "perception",
];

type Trait = (Name, i64);

enum Source<'t> {
    Number(u32),
    Trait(&'t Trait),
    ChanceDie,
}

/// One term of a pool.
pub(super) struct Addend<'t> {
    source: Source<'t>,
    is_subtracted: bool,
}

impl Addend<'_> {
    pub fn label(&self, is_first: bool) -> Cow<'static, str> {
        match self.source {
            Source::Trait((name, _)) => name.to_string().into(),
            Source::ChanceDie => "Chance die".into(),
            Source::Number(_) if is_first => "Dice".into(),
            Source::Number(_) => "Modifier".into(),
        }
    }

    pub fn value(&self) -> i64 {
        let value = match self.source {
            Source::Number(dice) => dice.into(),
            Source::Trait((_, dots)) => *dots,
            Source::ChanceDie => 0,
        };
        if self.is_subtracted { -value } else { value }
    }

    pub fn added_trait(&self) -> Option<&Name> {
        match self.source {
            Source::Trait((name, _)) if !self.is_subtracted => Some(name),
            _ => None,
        }
    }
}

/// The terms of a pool. A trait's full name comes before any other reading.
pub(super) fn addends<'t>(typed: &Typed, traits: &'t [Trait], is_exalted: bool) -> Result<Vec<Addend<'t>>, BadInput> {
    let mut addends = Vec::new();
    let mut rest = &typed.parts[..];
    while let Some(part) = rest.first() {
        let (source, length) = match spelled_out(rest, traits) {
            Some((found, length)) => (Source::Trait(found), length),
            None => (source(part, typed, traits, is_exalted)?, 1),
        };
        addends.push(Addend { source, is_subtracted: part.is_subtracted });
        rest = &rest[length..];
    }
    Ok(addends)
}

/// The trait whose full name the `parts` start with, and how many of them it takes. A hyphen in a name is no minus.
fn spelled_out<'t>(parts: &[Part], traits: &'t [Trait]) -> Option<(&'t Trait, usize)> {
    let longest = 1 + parts.iter().skip(1).take_while(|part| part.is_subtracted).count();
    (1..=longest).rev().find_map(|length| {
        let words: Vec<&str> = parts[..length].iter().map(|part| part.text.as_str()).collect();
        let key = slug(&words.join("-"));
        traits.iter().find(|(name, _)| name.key() == key).map(|found| (found, length))
    })
}

fn source<'t>(part: &Part, typed: &Typed, traits: &'t [Trait], is_exalted: bool) -> Result<Source<'t>, BadInput> {
    let text = &part.text;
    let is_alone = typed.alone().is_some();
    if let Some(dice) = number(text) {
        return Ok(Source::Number(dice));
    }
    if is_sum(typed) {
        return Err(BadInput::new("A sum has no successes to count. Give a pool here, such as 6 or wits+composure."));
    }
    if let Some(pool) = Shorthand::read(part) {
        let advice = || BadInput::new(format!("{text} is a whole pool. Put all of the dice in its number."));
        return is_alone.then_some(Source::Number(pool.dice)).ok_or_else(advice);
    }
    if is_alone && text.eq_ignore_ascii_case("chance") {
        let advice = || BadInput::new("Exalted dice have no chance die. Give a number of dice.");
        return (!is_exalted).then_some(Source::ChanceDie).ok_or_else(advice);
    }
    if traits.is_empty() {
        return Err(BadInput::new(format!(
            "\"{text}\" is not a number of dice. To roll traits, name a character who has them."
        ))
        .in_terminal("Use --as."));
    }
    shortened(text, traits).map(Source::Trait)
}

/// The only trait whose name starts with `text`, or else the only such Attribute.
fn shortened<'t>(text: &str, traits: &'t [Trait]) -> Result<&'t Trait, BadInput> {
    let start = slug(text);
    let mut fitting: Vec<&Trait> = Vec::new();
    for found in traits {
        let is_new = fitting.iter().all(|(name, _)| *name != found.0);
        if is_new && start.chars().count() >= SHORTEST && found.0.key().starts_with(&start) {
            fitting.push(found);
        }
    }
    let attributes: Vec<&Trait> =
        fitting.iter().copied().filter(|(name, _)| ATTRIBUTES.contains(&name.key())).collect();
    match (&fitting[..], &attributes[..]) {
        ([only], _) | (_, [only]) => Ok(only),
        ([], _) => Err(BadInput::unknown("trait", text, traits.iter().map(|(name, _)| name.as_str()))),
        _ => {
            let names: Vec<&str> = fitting.iter().map(|(name, _)| name.as_str()).collect();
            Err(BadInput::new(format!("\"{text}\" could be {}. Write more of it.", names.join(" or "))))
        }
    }
}
