//! A spell's Arcanum, level and other Arcana, however they are shared between its cells.

use std::cmp::Reverse;

use serde_json::{Map, Value};
use thaum_core::{Keyword, import::cells, text::plain};

use crate::Arcanum;

const NO_DOTS: &str = "no dots";

/// `Mind 2, Prime ••`.
pub(super) fn read(text: &str) -> Value {
    rated(text).into_iter().collect::<Map<_, _>>().into()
}

fn rated(text: &str) -> Vec<(String, Value)> {
    let mut arcana = Vec::new();
    for item in text.split(" and ").flat_map(|part| cells::items(part, &[',', ';', '+', '/', '&', '\n'])) {
        let (word, dots) = item.split_at(item.find(|c: char| !c.is_alphabetic()).unwrap_or(item.len()));
        let arcanum = Arcanum::find(word).map_or(word, |arcanum| arcanum.id());
        let dots = dots.trim_matches(|c: char| c.is_whitespace() || matches!(c, '(' | ')' | ':'));
        arcana.push((arcanum.to_owned(), if dots.is_empty() { NO_DOTS.into() } else { cells::rating(dots) }));
    }
    arcana
}

/// Its own Arcanum is the first in its Arcanum cell, or else the highest that it requires.
pub(super) fn sort_out(spell: &mut Value) {
    let mut arcana = rated(spell["arcanum"].as_str().unwrap_or_default());
    let mut required: Vec<_> = spell["requires"].as_object().cloned().into_iter().flatten().collect();
    required.sort_by_key(|(_, dots)| Reverse(dots.as_u64()));
    arcana.extend(required);
    let Some((own, _)) = arcana.first().cloned().filter(|(word, _)| !word.is_empty()) else { return };
    let mut requires = Map::new();
    for (arcanum, dots) in arcana {
        if arcanum != own {
            requires.insert(arcanum, dots);
        } else if dots != NO_DOTS && dots != spell["level"] {
            // Two levels that disagree are both kept, so that the row is turned down with them.
            spell["level"] = match &spell["level"] {
                Value::Null => dots,
                level => format!("{} or {}", plain(level), plain(&dots)).into(),
            };
        }
    }
    spell["arcanum"] = own.into();
    spell["requires"] = requires.into();
}

/// Points out a Path that cannot stand for the Arcanum.
pub(super) fn remark_on_path(text: &str) -> Option<String> {
    let (word, _) = rated(text).into_iter().next()?;
    Arcanum::find(&word).is_none().then(|| format!("Its Path, \"{text:.60}\", is no Arcanum, and was left out."))
}
