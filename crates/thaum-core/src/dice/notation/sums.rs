//! Sums as they are usually written, such as `2d6+3`, `4d6kh3` or `d20 adv`.

use super::{
    parts::{Part, Reader, Typed, Word, number},
    pools::Shorthand,
};
use crate::{
    BadInput, Terms,
    dice::{Sum, sum::Handful},
    input::limits::AMOUNT,
    rule,
};

const EXAMPLES: &str = "Write a sum as 2d6+3, 4d6kh3 or d20 adv, and a pool as 8d10>8!, 4cod9 or wits+composure.";

/// Whether it has dice that are read by their faces. Ten-sided dice with nothing added to them are a pool.
pub(super) fn is_sum(typed: &Typed) -> bool {
    let has_edge = typed.words.iter().any(|word| matches!(word, Word::Advantage | Word::Disadvantage));
    let is_pool = !has_edge && typed.alone().and_then(Shorthand::read).is_some();
    !is_pool && typed.parts.iter().any(|part| dice(&mut Reader::of(part)).is_some())
}

/// The dice of a sum, and the numbers that are added to them.
pub(super) fn read(typed: &Typed) -> Result<(Sum, Terms), BadInput> {
    let mut handfuls = Vec::new();
    let mut terms = Terms::default();
    for part in &typed.parts {
        let text = &part.text;
        match (handful(part), number(text)) {
            (Some(handful), _) => handfuls.push(handful),
            (None, Some(value @ ..=AMOUNT)) if part.is_subtracted => {
                terms.subtract("Modifier", value, rule::DICE_NOTATION);
            }
            (None, Some(value @ ..=AMOUNT)) => terms.add("Modifier", value, rule::DICE_NOTATION),
            (None, Some(_)) => return Err(BadInput::new(format!("{text} is too much to add. Add {AMOUNT} at most."))),
            (None, None) => {
                return Err(BadInput::new(format!("\"{text}\" is neither a number nor dice to add up. {EXAMPLES}")));
            }
        }
    }
    if handfuls.is_empty() {
        return Err(BadInput::new(format!("This sum has no dice. {EXAMPLES}")));
    }
    for word in &typed.words {
        match word {
            Word::Advantage => throw_twice(&mut handfuls, false)?,
            Word::Disadvantage => throw_twice(&mut handfuls, true)?,
            Word::Again(_) | Word::Rote | Word::Target(_) => {
                return Err(BadInput::new(format!("A sum has no again, no rote quality and no target. {EXAMPLES}")));
            }
        }
    }
    Ok((Sum::new(&handfuls)?, terms))
}

/// Throws the first d20, or else the first die, twice, and keeps one face.
fn throw_twice(handfuls: &mut [Handful], keeps_lowest: bool) -> Result<(), BadInput> {
    let place = handfuls.iter().position(|handful| handful.sides == 20).unwrap_or(0);
    match handfuls.get_mut(place) {
        Some(handful) if handful.dice == 1 => *handful = Handful { dice: 2, keeps_lowest, ..*handful },
        _ => return Err(BadInput::new("One adv or dis goes with one die, as in d20 adv. For more, write 3d20kh1.")),
    }
    Ok(())
}

/// Reads `2d6`, `d20` or `d%`.
fn dice(reader: &mut Reader) -> Option<Handful> {
    let dice = reader.number().unwrap_or(1);
    if !reader.take("d") {
        return None;
    }
    let sides = if reader.take("%") { 100 } else { reader.number()? };
    Some(Handful::of(small(dice), small(sides)))
}

/// Reads dice, and which of them are kept or dropped.
fn handful(part: &Part) -> Option<Handful> {
    let mut reader = Reader::of(part);
    let mut handful = Handful { is_subtracted: part.is_subtracted, ..dice(&mut reader)? };
    if reader.take("k") {
        handful.keeps_lowest = !reader.take("h") && reader.take("l");
        handful.kept = small(reader.number().unwrap_or(1));
    } else if reader.take("d") {
        handful.keeps_lowest = !reader.take("l") && reader.take("h");
        handful.kept = handful.dice.saturating_sub(small(reader.number().unwrap_or(1)));
    }
    reader.is_done().then_some(handful)
}

/// A number that does not fit is past every limit anyway.
fn small(number: u32) -> u16 {
    u16::try_from(number).unwrap_or(u16::MAX)
}
