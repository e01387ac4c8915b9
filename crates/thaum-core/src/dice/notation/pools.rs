//! Pools as other tools write them, and what they say of how they are rolled.

use super::parts::{Part, Reader, Typed, Word};
use crate::{
    BadInput,
    dice::{Again, Manner, Settings},
};

/// A whole pool in one part, such as `8d10>8!`, `4cod9` or `7ex`.
#[derive(Default)]
pub(super) struct Shorthand {
    pub dice: u32,
    words: Vec<Word>,
    /// Whether only Chronicles of Darkness dice are written so.
    is_darkness: bool,
    is_exalted: bool,
    /// Whether it has a `!` that names no face.
    explodes: bool,
    /// Whether it is like `8d10!>8`.
    is_ambiguous: bool,
}

impl Shorthand {
    pub fn read(part: &Part) -> Option<Self> {
        let mut reader = Reader::of(part);
        let is_braced = reader.take("{");
        let mut pool = Self { dice: reader.number()?, ..Self::default() };
        if reader.take("d") {
            reader.number().filter(|&sides| sides == 10)?;
            pool.read_marks(&mut reader, is_braced)?;
        } else if is_braced {
            return None;
        } else if reader.take("cod") {
            pool.is_darkness = true;
            pool.words.extend(reader.take("r").then_some(Word::Rote));
            pool.words.extend(reader.number().map(|face| Word::Again(Some(face))));
            pool.words.extend(reader.take("r").then_some(Word::Rote));
        } else {
            pool.is_exalted = reader.take("ex").then_some(true)?;
        }
        reader.is_done().then_some(pool)
    }

    /// Reads what follows `d10`. Dice that earn more dice need a target, or they would be a sum with no end.
    fn read_marks(&mut self, reader: &mut Reader, is_braced: bool) -> Option<()> {
        if reader.take("!") {
            let is_compared = take_comparison(reader);
            let face = reader.number();
            if is_compared && !is_braced && reader.is_done() {
                self.is_ambiguous = true;
                self.words.push(Word::Target(face?));
                return Some(());
            }
            self.explode(face);
        }
        if is_braced && !reader.take("}") {
            return None;
        }
        if !take_comparison(reader) {
            return (!self.explodes && self.words.is_empty()).then_some(());
        }
        self.words.push(Word::Target(reader.number()?));
        if reader.take("!") {
            take_comparison(reader);
            self.explode(reader.number());
        }
        Some(())
    }

    fn explode(&mut self, face: Option<u32>) {
        match face {
            Some(_) => self.words.push(Word::Again(face)),
            None => self.explodes = true,
        }
    }
}

/// Passes `>` or `>=`, which dice tools both read as "or more".
fn take_comparison(reader: &mut Reader) -> bool {
    reader.take(">=") || reader.take(">")
}

/// All that a pool says of how it is rolled.
pub(super) struct Stated(Shorthand);

impl Stated {
    pub fn read(typed: &Typed) -> Result<Self, BadInput> {
        let mut pool = typed.alone().and_then(Shorthand::read).unwrap_or_default();
        pool.words.extend(&typed.words);
        if pool.words.iter().any(|word| matches!(word, Word::Advantage | Word::Disadvantage)) {
            return Err(BadInput::new("adv and dis are for a die that is read by its face, as in d20 adv. Drop it."));
        }
        Ok(Self(pool))
    }

    /// The manner that this and the `flags` ask for together.
    pub fn with(self, flags: &Manner, settings: &Settings) -> Result<Manner, BadInput> {
        let Self(pool) = self;
        let mut manner = Manner { exalted: flags.exalted || pool.is_exalted, ..flags.clone() };
        if manner.exalted && (pool.is_darkness || !pool.words.is_empty()) {
            return Err(BadInput::new(
                "Exalted dice have no again, no rote quality and no other target. Give only their number, as in 7ex.",
            ));
        }
        let (dice, target) = (pool.dice, settings.target);
        for word in pool.words {
            match word {
                Word::Again(face) => manner.again = Some(again(face, manner.again)?),
                Word::Rote => manner.rote = true,
                Word::Target(other) if other != target => {
                    return Err(BadInput::new(format!(
                        "A die succeeds on {target} or more, so {other} cannot be the target. Write {target}, or leave it out."
                    )));
                }
                Word::Target(_) | Word::Advantage | Word::Disadvantage => {}
            }
        }
        if pool.is_ambiguous {
            return Err(BadInput::new(format!(
                "Tools disagree on what {dice}d10!>{target} means. Write {dice}cod for 10-again, or {dice}cod8 for 8-again."
            )));
        }
        if pool.explodes {
            manner.again.get_or_insert(Again::Ten);
        }
        Ok(manner)
    }
}

/// The kind of again that starts at `face`, which has to agree with an `earlier` one.
fn again(face: Option<u32>, earlier: Option<Again>) -> Result<Again, BadInput> {
    let again = match face {
        None => Again::None,
        Some(10) => Again::Ten,
        Some(9) => Again::Nine,
        Some(8) => Again::Eight,
        Some(face) => return Err(BadInput::new(format!("There is no {face}-again. Use 10, 9 or 8."))),
    };
    if earlier.is_some_and(|earlier| earlier != again) {
        return Err(BadInput::new("This pool has two kinds of again. Keep one."));
    }
    Ok(again)
}
