//! The game's words as Discord's Markdown. All that users wrote comes in through [`escape`].

use std::fmt::Display;

use thaum_core::{dice::Roll, is_control};
use thaum_table::reply::LogEntry;

/// The most characters in a message.
pub const MOST_IN_MESSAGE: usize = 2_000;
/// A long wait can roll thousands of times. The log keeps them all.
const MOST_ROLLS: usize = 12;
/// It shows as nothing, and keeps Discord from finding a mention or an invitation.
const UNSEEN_GAP: char = '\u{200b}';

/// `users_text` on one line, with no Markdown, mention or link left in it.
pub fn escape(users_text: &str) -> String {
    let mut escaped = String::new();
    let mut word_has_dot = false;
    let mut letters = users_text.trim().chars().peekable();
    while let Some(letter) = letters.next() {
        let ends_word = letters.peek().is_none_or(|next| next.is_whitespace());
        match letter {
            '\\' | '*' | '_' | '~' | '`' | '|' | '<' | '>' | '#' | '[' | ']' => escaped.extend(['\\', letter]),
            '-' if escaped.is_empty() => escaped.extend(['\\', letter]),
            ':' if !ends_word => escaped.extend(['\\', letter]),
            '@' => escaped.extend([letter, UNSEEN_GAP]),
            '/' if word_has_dot => escaped.extend([UNSEEN_GAP, letter]),
            _ if letter.is_whitespace() => escaped.push(' '),
            _ if is_control(letter) => escaped.push(char::REPLACEMENT_CHARACTER),
            _ => escaped.push(letter),
        }
        word_has_dot = letter == '.' || (word_has_dot && !letter.is_whitespace());
    }
    escaped
}

/// The same for anything that can be shown.
pub(crate) fn text(shown: impl Display) -> String {
    escape(&shown.to_string())
}

/// An entry with its dice, as messages that each fit.
pub fn entry(entry: &LogEntry) -> Vec<String> {
    let mut lines = vec![escape(&entry.text)];
    lines.extend(rolls(&entry.rolls));
    let waived = if entry.waived.is_empty() { "" } else { " · the GM set a rule aside" };
    lines.push(format!("-# Entry {}{waived}", entry.entry));
    split(&lines.join("\n"), MOST_IN_MESSAGE)
}

/// A line for each roll, with the dice that succeed in bold.
pub(crate) fn rolls(rolls: &[Roll]) -> Vec<String> {
    let mut lines: Vec<String> = rolls.iter().take(MOST_ROLLS).map(roll).collect();
    if rolls.len() > MOST_ROLLS {
        lines.push(format!("> and {} more rolls", rolls.len() - MOST_ROLLS));
    }
    lines
}

fn roll(roll: &Roll) -> String {
    let whose = roll.sheet.as_ref().map(|name| format!("{name}, ")).unwrap_or_default();
    let pool = text(format_args!("{whose}{}: {}", roll.call.title(), roll.call.summary()));
    let mut line = format!("> {pool} → **{}**", text(roll.result()));
    for (place, (stage, faces)) in roll.throws().enumerate() {
        line += " ·";
        if place > 0 {
            line += &format!(" {stage}");
        }
        for &face in faces {
            line += &if roll.succeeds_on(face) { format!(" **{face}**") } else { format!(" {face}") };
        }
    }
    if roll.real {
        line += " (real dice)";
    }
    line
}

/// `markdown` in pieces of at most `most` characters, as Discord counts them. Each ends with a line if it can, or else
/// with a word, and never inside an escape.
pub(crate) fn split(markdown: &str, most: usize) -> Vec<String> {
    let mut pieces = Vec::new();
    let mut rest = markdown.trim();
    while !rest.is_empty() {
        let mut end = start_of(rest, most).len();
        if end < rest.len() {
            let fitting = &rest[..end];
            let open_escape = (fitting.len() - fitting.trim_end_matches('\\').len()) % 2;
            end = fitting.rfind('\n').or_else(|| fitting.rfind(' ')).unwrap_or(end - open_escape);
        }
        pieces.push(rest[..end].to_owned());
        rest = rest[end..].trim_start();
    }
    pieces
}

/// As much of `text` as fits `most` characters. Discord counts some, such as most emoji, as two.
pub(crate) fn start_of(text: &str, most: usize) -> &str {
    let mut length = 0;
    for (place, letter) in text.char_indices() {
        length += letter.len_utf16();
        if length > most {
            return &text[..place];
        }
    }
    text
}

/// The label of a button or a choice, where Discord reads no Markdown.
pub(crate) fn label(text: &str, most: usize) -> String {
    if start_of(text, most) == text { text.to_owned() } else { format!("{}…", start_of(text, most - 1)) }
}
