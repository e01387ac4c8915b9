//! Dice that people threw at the table.

use std::{fmt, str::FromStr};

use super::{
    Call, Dice, DiceSpec, Faces, NoResult, Outcome, Pool, Reads, Score, Sum, Throw, spec::Stage, sum::MOST_SIDES,
};
use crate::{BadInput, Name, as_text, input::limits::AMOUNT, slug, text::Count};

/// One `--dice` value: a result, for the roll of a name or else for the next roll.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Given {
    roll: Option<String>,
    result: Report,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Report {
    Faces(Vec<u16>),
    Successes(u32),
    Blunder(Outcome),
    Auto,
}

impl Given {
    /// The name of the roll that it is for, if it says.
    pub fn roll(&self) -> Option<&str> {
        self.roll.as_deref()
    }
}

impl FromStr for Given {
    type Err = BadInput;

    fn from_str(text: &str) -> Result<Self, BadInput> {
        let (roll, result) = match text.split_once('=') {
            Some((roll, result)) => (Some(slug(roll)), result),
            None => (None, text),
        };
        let result = result.trim().to_lowercase();
        let count =
            result.strip_suffix('s').and_then(|count| count.trim().parse().ok()).filter(|&count| count <= AMOUNT);
        let result = match result.as_str() {
            "auto" => Report::Auto,
            "botch" => Report::Blunder(Outcome::Botch),
            "dramatic" | "dramatic-failure" => Report::Blunder(Outcome::DramaticFailure),
            faces => {
                count.map_or_else(|| read_faces(faces).map(Report::Faces), |count| Ok(Report::Successes(count)))?
            }
        };
        Ok(Self { roll, result })
    }
}

fn read_faces(text: &str) -> Result<Vec<u16>, BadInput> {
    let bad = |word: &str| {
        BadInput::new(format!("\"{word}\" is not the face of a die."))
            .in_terminal("Give faces (8,3,10), a count of successes (2s), dramatic, botch or auto.")
    };
    let words = text.split([',', ' ']).filter(|word| !word.is_empty());
    let faces = words.map(|word| match word.parse() {
        Ok(face @ 0..=MOST_SIDES) => Ok(face),
        _ => Err(bad(word)),
    });
    let faces = faces.collect::<Result<Vec<u16>, _>>()?;
    if faces.is_empty() { Err(bad(text)) } else { Ok(faces) }
}

impl fmt::Display for Given {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some(roll) = &self.roll {
            write!(f, "{roll}=")?;
        }
        match &self.result {
            Report::Faces(faces) => f.write_str(&faces.iter().map(u16::to_string).collect::<Vec<_>>().join(",")),
            Report::Successes(count) => write!(f, "{count}s"),
            Report::Blunder(Outcome::Botch) => f.write_str("botch"),
            Report::Blunder(_) => f.write_str("dramatic"),
            Report::Auto => f.write_str("auto"),
        }
    }
}

as_text!(Given, "Real dice: faces (8,3,10), a count (2s), dramatic, botch or auto, optionally after ROLL=.");

/// Dice that nobody throws: every roll stops the action and asks for its result.
pub struct Nobody;

impl Dice for Nobody {
    fn roll(&mut self, _: Option<&Name>, pool: &Pool, _: Reads) -> Result<Throw, NoResult> {
        Err(NoResult::Needs(Box::new(pool.into())))
    }
}

/// Hands out given results as their rolls come up, and leaves the other rolls to `otherwise`.
pub struct GivenDice<'a> {
    unused: Vec<&'a Given>,
    otherwise: &'a mut dyn Dice,
    asks: bool,
}

impl<'a> GivenDice<'a> {
    pub fn new(given: &'a [Given], otherwise: &'a mut dyn Dice) -> Self {
        Self { unused: given.iter().collect(), otherwise, asks: false }
    }

    /// Leaves only `auto` rolls to the other dice, and asks for any roll that has no result.
    pub fn asking(self, asks: bool) -> Self {
        Self { asks, ..self }
    }

    /// Uses up the result that is meant for `pool`, if there is one.
    pub fn skip(&mut self, pool: &Pool) {
        self.take(pool);
    }

    /// The place of the result that is meant for `pool`.
    fn place(&self, pool: &Pool) -> Option<usize> {
        let first = |roll| self.unused.iter().position(|given| given.roll() == roll);
        first(Some(pool.name.id)).or_else(|| first(None))
    }

    fn take(&mut self, pool: &Pool) -> Option<&'a Given> {
        self.place(pool).map(|place| self.unused.remove(place))
    }

    /// Checks that no unnamed result is left over, which would mean that some landed on the wrong roll.
    pub fn finish(self) -> Result<(), BadInput> {
        match self.unused.iter().find(|given| given.roll.is_none()) {
            None => Ok(()),
            Some(given) => Err(BadInput::new(format!("No roll was left for the dice {given}. Take them out."))
                .in_terminal(format!("Or name their roll, as in --dice spell={given}."))),
        }
    }
}

impl Dice for GivenDice<'_> {
    fn roll(&mut self, who: Option<&Name>, pool: &Pool, reads: Reads) -> Result<Throw, NoResult> {
        let Some(given) = self.take(pool) else {
            return if self.asks { Nobody.roll(who, pool, reads) } else { self.otherwise.roll(who, pool, reads) };
        };
        let spec = pool.spec();
        let throw = match (&given.result, pool.summed()) {
            (Report::Auto, _) => return self.otherwise.roll(who, pool, reads),
            (Report::Faces(faces), Some(sum)) => add_faces(sum, faces),
            (_, Some(_)) => Err("a sum has no successes. Give the face of each die, in order".to_owned()),
            (Report::Faces(faces), None) => from_faces(spec, faces),
            (Report::Successes(count), None) => from_count(spec, *count),
            (Report::Blunder(outcome), None) => Some(spec.score(0, true))
                .filter(|_| DiceSpec { style: spec.style.forced(None), ..spec }.score(0, true).outcome == *outcome)
                .map(Throw::from)
                .ok_or_else(|| format!("it cannot end in a {outcome}. For no successes, give 0s")),
        };
        let explain =
            |why| BadInput::new(format!("The roll \"{}\" is {}: {why}.", pool.name.id, Call::from(pool).summary()));
        Ok(Throw { real: true, ..throw.map_err(explain)? })
    }

    fn decide(&mut self, first: &Pool, second: &Pool) -> Result<Option<bool>, NoResult> {
        if self.asks || self.place(first).is_some() || self.place(second).is_some() {
            return Ok(None);
        }
        self.otherwise.decide(first, second)
    }
}

/// What a die of so many `sides` shows. Those of ten and a hundred are marked 0 on their highest side.
fn face_of(given: u16, sides: u16) -> Result<u16, String> {
    match (given, sides) {
        (0, 10 | 100) => Ok(sides),
        _ if (1..=sides).contains(&given) => Ok(given),
        _ => Err(format!("\"{given}\" is not the face of a die. Give one from 1 to {sides}")),
    }
}

fn too_many(needed: usize, given: usize) -> String {
    let faces = Count(needed as u32, "face");
    format!("this throw has {faces}, but {given} were given. Take out the last {}", given - needed)
}

fn add_faces(sum: Sum, given: &[u16]) -> Result<Throw, String> {
    let mut faces = Faces::default();
    let mut left = given.iter();
    let total = sum.throw(|sides| {
        let Some(&face) = left.next() else {
            return Err(format!("add {}", Count(sum.dice() - given.len() as u32, "more face")));
        };
        let face = face_of(face, sides)?;
        faces.push(Stage::First, face);
        Ok(face)
    })?;
    if left.len() > 0 {
        return Err(too_many(faces.all.len(), given.len()));
    }
    Ok(Throw { score: Score::of_sum(total), faces, real: true })
}

fn from_faces(spec: DiceSpec, given: &[u16]) -> Result<Throw, String> {
    let mut faces = Faces::default();
    let mut left = given.iter();
    let score = spec.throw(|stage, owed| {
        let Some(&face) = left.next() else {
            let what = match stage {
                Stage::First => "of the first throw",
                Stage::Rote => "for the failed dice that the rote quality throws again",
                Stage::Extra => "for the extra dice that high faces earned",
            };
            return Err(format!("add {} {what}", Count(owed, "more face")));
        };
        let face = face_of(face, 10)?;
        faces.push(stage, face);
        Ok(face)
    })?;
    if left.len() > 0 {
        return Err(too_many(faces.all.len(), given.len()));
    }
    Ok(Throw { score, faces, real: true })
}

fn from_count(spec: DiceSpec, count: u32) -> Result<Throw, String> {
    let most = spec.first_throw() * spec.worth(10);
    if spec.again().is_none() && count > most {
        return Err(format!("it gives at most {}, not {count}", Count(most, "success")));
    }
    Ok(spec.score(count, false).into())
}
