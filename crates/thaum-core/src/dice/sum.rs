//! Dice of any size whose faces are added up.

use std::fmt;

use crate::BadInput;

/// How many kinds of dice one sum may have.
const MOST_HANDFULS: usize = 8;
const MOST_DICE: u32 = 200;
pub(super) const MOST_SIDES: u16 = 1000;
/// The most that all the dice of a sum may show together, which keeps its exact odds quick.
const MOST_PIPS: u32 = 10_000;
/// The same limits for a handful of which only some dice count.
const MOST_SORTED_DICE: u32 = 40;
const MOST_SORTED_PIPS: u32 = 2000;

/// Like dice that are thrown together, such as `4d6kh3`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Handful {
    pub dice: u16,
    pub sides: u16,
    /// How many of them count.
    pub kept: u16,
    pub keeps_lowest: bool,
    pub is_subtracted: bool,
}

impl Handful {
    pub const fn of(dice: u16, sides: u16) -> Self {
        Self { dice, sides, kept: dice, keeps_lowest: false, is_subtracted: false }
    }

    fn pips(self) -> u32 {
        u32::from(self.dice) * u32::from(self.sides)
    }

    fn check(self) -> Result<(), BadInput> {
        let advice = if self.dice == 0 {
            "Throw at least one die.".to_owned()
        } else if !(1..=MOST_SIDES).contains(&self.sides) {
            format!("Give a die 1 to {MOST_SIDES} sides.")
        } else if !(1..=self.dice).contains(&self.kept) {
            "Keep at least one die, and no more than are thrown.".to_owned()
        } else if self.kept < self.dice && (u32::from(self.dice) > MOST_SORTED_DICE || self.pips() > MOST_SORTED_PIPS) {
            format!("Keep dice out of at most {MOST_SORTED_DICE}, with at most {MOST_SORTED_PIPS} sides between them.")
        } else {
            return Ok(());
        };
        Err(BadInput::new(format!("{self} cannot be rolled. {advice}")))
    }

    /// What these `faces` add to the sum.
    fn total(self, mut faces: Vec<u16>) -> i64 {
        faces.sort_unstable();
        if !self.keeps_lowest {
            faces.reverse();
        }
        let total: i64 = faces.into_iter().take(self.kept.into()).map(i64::from).sum();
        if self.is_subtracted { -total } else { total }
    }
}

impl fmt::Display for Handful {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}d{}", self.dice, self.sides)?;
        if self.kept != self.dice {
            write!(f, "k{}{}", if self.keeps_lowest { 'l' } else { 'h' }, self.kept)?;
        }
        Ok(())
    }
}

/// The dice of a sum. What is added to them is in its pool's terms.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sum([Handful; MOST_HANDFULS]);

impl Sum {
    /// One ten-sided die.
    pub const D10: Self = {
        let mut handfuls = [Handful::of(0, 0); MOST_HANDFULS];
        handfuls[0] = Handful::of(1, 10);
        Self(handfuls)
    };

    pub(super) fn new(handfuls: &[Handful]) -> Result<Self, BadInput> {
        let too_large = || {
            BadInput::new(format!(
                "This sum is too large. Use at most {MOST_DICE} dice of {MOST_HANDFULS} kinds, with at most \
                 {MOST_PIPS} sides between them."
            ))
        };
        let mut sum = Self(Default::default());
        sum.0.get_mut(..handfuls.len()).ok_or_else(too_large)?.copy_from_slice(handfuls);
        for handful in handfuls {
            handful.check()?;
        }
        if sum.dice() > MOST_DICE || sum.handfuls().map(Handful::pips).sum::<u32>() > MOST_PIPS {
            return Err(too_large());
        }
        Ok(sum)
    }

    pub(super) fn handfuls(self) -> impl Iterator<Item = Handful> {
        self.0.into_iter().filter(|handful| handful.dice > 0)
    }

    /// How many dice are thrown.
    pub fn dice(self) -> u32 {
        self.handfuls().map(|handful| u32::from(handful.dice)).sum()
    }

    /// Throws the dice and adds them up. `next` is told the sides of each die in turn, and gives its face.
    pub(super) fn throw<E>(self, mut next: impl FnMut(u16) -> Result<u16, E>) -> Result<i64, E> {
        let mut total = 0;
        for handful in self.handfuls() {
            let faces = (0..handful.dice).map(|_| next(handful.sides)).collect::<Result<_, E>>()?;
            total += handful.total(faces);
        }
        Ok(total)
    }
}

impl fmt::Display for Sum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (place, handful) in self.handfuls().enumerate() {
            let sign = match (place, handful.is_subtracted) {
                (0, false) => "",
                (0, true) => "−",
                (_, false) => " + ",
                (_, true) => " − ",
            };
            write!(f, "{sign}{handful}")?;
        }
        Ok(())
    }
}
