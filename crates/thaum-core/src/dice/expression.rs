//! A pool written as a sum, such as `wits+composure-2`.

use std::{fmt, str::FromStr};

use crate::{BadInput, Name, Rule, Terms, as_text, input::limits, slug};

/// Numbers and the names of traits, with `+` and `-` between them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Expression(String);

impl FromStr for Expression {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let text = text.trim();
        if text.is_empty() || text.len() > limits::NAME || text.ends_with(['+', '-']) {
            return Err(BadInput::new("A pool is a number of dice, or a short sum such as wits+composure-2."));
        }
        Ok(Self(text.into()))
    }
}

impl fmt::Display for Expression {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

as_text!(Expression, "A number of dice, or a sum of traits and numbers such as wits+composure-2.");

impl Expression {
    pub fn of_dice(dice: u32) -> Self {
        Self(dice.to_string())
    }

    /// The traits that it adds, by their full names, also those at 0 dots.
    pub fn named(&self, traits: &[(Name, i64)]) -> Result<Vec<Name>, BadInput> {
        let ones: Vec<(Name, i64)> = traits.iter().map(|(name, _)| (name.clone(), 1)).collect();
        let mut named = Vec::new();
        for term in self.terms(&ones, crate::rule::DICE_POOL)?.parts() {
            let found = traits.iter().find(|(name, _)| term.value > 0 && name.as_str() == term.label);
            named.extend(found.map(|(name, _)| name.clone()));
        }
        Ok(named)
    }

    /// Adds it up, with `traits` giving the names their values. A hyphen inside a trait's name is no minus.
    pub fn terms(&self, traits: &[(Name, i64)], rule: Rule) -> Result<Terms, BadInput> {
        let mut terms = Terms::default();
        for added in self.0.split('+') {
            let pieces: Vec<&str> = added.split('-').map(str::trim).collect();
            let mut start = usize::from(pieces[0].is_empty());
            while start < pieces.len() {
                let sign = if start == 0 { 1 } else { -1 };
                let named = (start + 1..=pieces.len()).rev().find_map(|end| {
                    let key = slug(&pieces[start..end].join("-"));
                    traits.iter().find(|(name, _)| name.key() == key).map(|found| (found, end))
                });
                let (term, end) = match named {
                    Some(((name, value), end)) => (Terms::of(name.to_string(), sign * value, rule.clone()), end),
                    None => {
                        let label = if terms.parts().is_empty() { "Dice" } else { "Modifier" };
                        (Terms::of(label, sign * number(pieces[start], traits)?, rule.clone()), start + 1)
                    }
                };
                terms.append(term);
                start = end;
            }
        }
        Ok(terms)
    }
}

fn number(word: &str, traits: &[(Name, i64)]) -> Result<i64, BadInput> {
    if !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit()) {
        return Ok(word.parse().unwrap_or(u32::MAX).into());
    }
    Err(if traits.is_empty() {
        BadInput::new(format!(
            "\"{word}\" is not a number of dice. To roll traits, name a character who has them with --as."
        ))
    } else {
        BadInput::unknown("trait", word, traits.iter().map(|(name, _)| name.as_str()))
    })
}
