//! One chapter of the log, as Markdown to post for the group.

use std::ops::ControlFlow;

use thaum_chronicle::EntryKind;
use thaum_core::is_control;

use crate::{
    Command, Failure, Reply, Snapshot,
    grammar::Recap,
    reply::Format,
    session::Session,
    viewer::{Onlooker, Telling},
};

/// `text` with nothing in it that Markdown or a chat would act on.
fn escaped(text: &str) -> String {
    let mut plain = String::new();
    for (place, c) in text.chars().enumerate() {
        let starts_a_list =
            matches!(c, '-' | '+' | '.' | ')') && text.chars().take(place).all(|before| before.is_ascii_digit());
        match c {
            _ if is_control(c) => plain.push(' '),
            '@' => plain += "@\u{200b}",
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '#' | '|' | '~' | '&' => plain.extend(['\\', c]),
            _ if starts_a_list => plain.extend(['\\', c]),
            _ => plain.push(c),
        }
    }
    plain
}

fn markdown(entry: &Telling) -> String {
    let rolls: Vec<_> =
        entry.rolls.iter().take(4).map(|roll| format!("{}: {}", escaped(&roll.call.title()), roll.result())).collect();
    let dice = if rolls.is_empty() { String::new() } else { format!(" *({})*", rolls.join("; ")) };
    format!("- {}{dice}{}\n", escaped(&entry.text()), if entry.is_secret { " *(secret)*" } else { "" })
}

/// One entry of a recap.
pub struct RecapItem {
    pub day: u64,
    pub text: String,
    pub is_secret: bool,
    markdown: String,
}

impl Snapshot<'_, '_> {
    /// How many chapters there are, with the one that is being played.
    pub fn chapters(&self) -> Result<usize, Failure> {
        Ok(self.session.ledger.chapter_ends()?.len() + 1)
    }

    /// The number of the chapter that `recap` is of, and what happened in it.
    pub fn recap(&self, recap: &Recap) -> Result<(usize, Vec<RecapItem>), Failure> {
        self.viewer().permit(&Command::Recap(recap.clone()))?;
        self.session.chapter(recap)
    }
}

impl Session<'_> {
    fn chapter(&self, Recap { chapter, secrets }: &Recap) -> Result<(usize, Vec<RecapItem>), Failure> {
        let ends = self.ledger.chapter_ends()?;
        let onlooker = if *secrets { Onlooker::Gm } else { Onlooker::player(self.ledger, None)? };
        let current = ends.len() + 1;
        let played = |chapter: usize| {
            self.played(
                chapter.checked_sub(2).map_or(0, |place| ends[place]),
                ends.get(chapter - 1).map(|end| end + 1),
                &onlooker,
            )
        };
        let chapter = match *chapter {
            Some(chapter) if (1..=current).contains(&chapter) => chapter,
            Some(_) => {
                return Err(Failure::bad_input(format!("There is no such chapter. Give one from 1 to {current}.")));
            }
            None if current > 1 && played(current)?.is_empty() => current - 1,
            None => current,
        };
        Ok((chapter, played(chapter)?))
    }

    pub fn recap(&self, recap: &Recap) -> Result<Reply, Failure> {
        let (chapter, entries) = self.chapter(recap)?;
        let mut text = format!("# Chapter {chapter}\n");
        if entries.is_empty() {
            text += "\nNothing has happened yet.\n";
        }
        for day in entries.chunk_by(|a, b| a.day == b.day) {
            text += &format!("\n## Day {}\n\n", day[0].day);
            text.extend(day.iter().map(|item| item.markdown.as_str()));
        }
        Ok(Reply::Text { format: Format::Markdown, text })
    }

    /// The actions in force between two entries, the oldest first.
    fn played(&self, after: u64, before: Option<u64>, onlooker: &Onlooker) -> Result<Vec<RecapItem>, Failure> {
        let mut entries = Vec::new();
        self.ledger.backwards(after, before, |entry| {
            if entry.kind == EntryKind::Action && self.ledger.is_in_force(entry.entry)? {
                let telling = onlooker.tell(self.ledger, &entry)?;
                if !telling.is_empty() {
                    entries.push(RecapItem {
                        day: entry.clock.day(),
                        text: telling.text(),
                        is_secret: telling.is_secret,
                        markdown: markdown(&telling),
                    });
                }
            }
            Ok::<_, Failure>(ControlFlow::Continue(()))
        })?;
        entries.reverse();
        Ok(entries)
    }
}
