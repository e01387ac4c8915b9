//! Putting what the GM changed in a form together with what has changed at the table since she opened it.

use std::{
    collections::BTreeSet,
    hash::{BuildHasher, BuildHasherDefault, DefaultHasher},
};

use maud::{Markup, html};
use serde_json::{Map, Value};
use thaum_core::{BadInput, text::plain};
use thaum_table::grammar::Assignment;

use crate::forms::{Fields, Shape, document::Remark};

const MINE: &str = "mine";
const THEIRS: &str = "theirs";

/// A value that both she and someone else have changed, each in another way.
pub struct Clash {
    path: Vec<String>,
    theirs: Value,
}

impl Clash {
    /// The input that settles it. Her answer counts only for the value that she was shown.
    fn input(&self) -> String {
        let mark = BuildHasherDefault::<DefaultHasher>::default().hash_one((&self.path, self.theirs.to_string()));
        format!("clash-{mark}")
    }

    pub fn is_settled(&self, fields: &Fields) -> bool {
        fields.has(&self.input())
    }

    pub fn remark(&self, shape: &Shape, fields: &Fields) -> Remark {
        let input = self.input();
        let at = shape.place_of(&self.path);
        let side = |side: &str, label: &str| -> Markup {
            html! { label { input type="radio" name=(input) value=(side) checked[fields.get(&input) == Some(side)]; span { (label) } } }
        };
        let says = html! {
            p {
                @if at.matches('/').count() < self.path.len() { (self.path.last().map_or("", String::as_str)) ": " }
                "While you were editing, this became " b { (in_words(&self.theirs)) } "."
            }
            div.chips role="radiogroup" aria-label="Which stands" { (side(MINE, "Keep mine")) (side(THEIRS, "Take theirs")) }
        };
        Remark { at, says }
    }
}

fn in_words(value: &Value) -> String {
    match value {
        Value::Null => "empty".into(),
        Value::Bool(_) => "ticked".into(),
        Value::Array(items) => items.iter().map(in_words).collect::<Vec<_>>().join("; "),
        Value::Object(table) => {
            let shown = table.values().filter(|value| !value.is_boolean());
            shown.map(in_words).collect::<Vec<_>>().join(", ")
        }
        _ => plain(value),
    }
}

/// One merge. What is absent is null on every side.
pub struct Merge<'a> {
    pub fields: &'a Fields,
    pub clashes: Vec<Clash>,
}

impl Merge<'_> {
    /// `theirs`, with the changes that lead from `was` to `mine`.
    pub fn of(&mut self, path: &[String], was: &Value, mine: &Value, theirs: &Value) -> Value {
        if mine == was || mine == theirs {
            return theirs.clone();
        }
        if theirs == was {
            return mine.clone();
        }
        let sides = [was, mine, theirs];
        if sides.iter().all(|side| side.is_object() || side.is_null()) {
            let mut table = Map::new();
            for key in keys_of([mine, theirs]) {
                let merged = self.of(&[path, std::slice::from_ref(key)].concat(), &was[key], &mine[key], &theirs[key]);
                if !merged.is_null() {
                    table.insert(key.clone(), merged);
                }
            }
            return if table.is_empty() { Value::Null } else { table.into() };
        }
        if sides.iter().all(|side| side.is_array() || side.is_null())
            && let Some(list) = merged_list(items(was), items(mine), items(theirs))
        {
            return if list.is_empty() { Value::Null } else { list.into() };
        }
        let clash = Clash { path: path.to_vec(), theirs: theirs.clone() };
        let standing = if self.fields.get(&clash.input()) == Some(THEIRS) { theirs } else { mine };
        self.clashes.push(clash);
        standing.clone()
    }
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// Each key once, in the order in which they come.
fn keys_of(tables: [&Value; 2]) -> Vec<&String> {
    let mut seen = BTreeSet::new();
    tables.into_iter().filter_map(Value::as_object).flat_map(Map::keys).filter(|key| seen.insert(*key)).collect()
}

/// `None` if an item that she changed or removed is no longer as it was.
fn merged_list(was: &[Value], mine: &[Value], theirs: &[Value]) -> Option<Vec<Value>> {
    let mut list = theirs.to_vec();
    let mut added = mine.iter().filter(|item| !was.contains(item) && !theirs.contains(item)).cloned();
    for gone in was.iter().filter(|item| !mine.contains(item)) {
        let place = list.iter().position(|item| item == gone)?;
        match added.next() {
            Some(item) => list[place] = item,
            None => drop(list.remove(place)),
        }
    }
    list.extend(added);
    Some(list)
}

/// What turns the table `now` into `wanted`, and touches nothing else. `prefix` leads to it.
pub fn assignments(shape: &Shape, prefix: &str, now: &Value, wanted: &Value) -> Result<Vec<Assignment>, BadInput> {
    let mut all = Vec::new();
    for part in shape.parts() {
        let key = format!("{prefix}{}", part.key);
        match (&part.shape, &now[&part.key], &wanted[&part.key]) {
            (_, now, wanted) if now == wanted => {}
            (Shape::Table(_), now, wanted) if now.is_object() && wanted.is_object() => {
                all.extend(assignments(&part.shape, &format!("{key}."), now, wanted)?);
            }
            (_, _, wanted) => all.push(Assignment::of(&key, wanted)?),
        }
    }
    Ok(all)
}
