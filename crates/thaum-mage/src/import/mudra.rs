//! The cells that name the Skills of a spell's mudra.

use serde_json::{Value, json};
use thaum_core::{Keyword, import::cells, input::nearest, slug};

use crate::Skill;

/// The first that is a Skill is the spell's own. If there are more, all are kept.
pub(super) fn read_one(spell: &mut Value, text: &str) {
    let skills = skills(text);
    if let Some(first) = skills.first() {
        spell["rote_skill"] = first.clone();
    }
    if skills.len() > 1 {
        read_all(spell, text);
    }
}

pub(super) fn read_all(spell: &mut Value, text: &str) {
    let mut all = spell["rote_skills"].as_array().cloned().unwrap_or_default();
    for skill in skills(text) {
        if !all.contains(&skill) {
            all.push(skill);
        }
    }
    spell["rote_skills"] = all.into();
}

/// Names what is no Skill.
pub(super) fn remark(text: &str) -> Option<String> {
    let is_unknown = |word: &&str| find(word).is_none() && !says_none(word);
    let unknown: Vec<_> = words(text).filter(is_unknown).map(|word| format!("\"{word:.60}\"")).collect();
    (!unknown.is_empty()).then(|| format!("Left out of its Skills, as no Skill: {}.", unknown.join(", ")))
}

/// The Skills in a cell. If it has none, a slip for one stays as it is, to be named with the nearest.
fn skills(text: &str) -> Vec<Value> {
    let found: Vec<Value> = words(text).filter_map(find).map(|skill| json!(skill)).collect();
    if !found.is_empty() {
        return found;
    }
    let known: Vec<&str> = Skill::ALL.iter().map(|skill| skill.id()).collect();
    words(text).take(1).filter(|word| matches!(nearest(word, &known), Some((_, true)))).map(Value::from).collect()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    let parts = text.split(" or ").flat_map(|part| part.split(" and "));
    parts.flat_map(|part| cells::items(part, &[',', ';', '/', '\n']))
}

fn says_none(word: &str) -> bool {
    // "n/a" comes here as two words.
    matches!(slug(word).as_str(), "" | "–" | "—" | "n" | "a" | "na" | "none" | "null")
}

/// Singular or plural, and however its words are joined.
fn find(word: &str) -> Option<Skill> {
    let stem = |word: &str| slug(word).replace('-', "").trim_end_matches(['s', '.']).to_owned();
    Skill::find(word).or_else(|| {
        let word = stem(word);
        Skill::ALL.iter().copied().find(|skill| stem(skill.id()) == word)
    })
}
