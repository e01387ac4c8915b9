//! Rows under known headings, as entries of the library.

use serde_json::{Value, json};
use thaum_rules::{BadInput, Library, slug};

use crate::{
    Import, cells,
    columns::{Header, is_prose},
    entries::{self, Row},
    grid::Grid,
    writing::unguarded,
};

/// A file may hold several tables, each under its own header. What is above the first is a title.
pub fn read(grids: &[Grid], library: &Library) -> Result<Import, BadInput> {
    let (mut rows, mut notes, mut has_header) = (Vec::new(), Vec::new(), false);
    for Grid { tab, rows: grid } in grids {
        let (mut header, tab) = (None, if tab.is_empty() { String::new() } else { format!(" of {tab}") });
        for (&number, cells) in grid {
            let place = format!("Row {number}{tab}");
            match (Header::read(cells).map_err(|error| BadInput::new(format!("{place}: {error}")))?, &header) {
                (Some(new), _) => {
                    notes.extend((!new.unknown.is_empty()).then(|| {
                        format!("These columns have no field, and were left out: {}.", new.unknown.join(", "))
                    }));
                    header = Some(new);
                }
                (None, Some(header)) if !is_aside(cells) => rows.push(row(number, place, header, cells)),
                (None, _) => {}
            }
        }
        notes.extend(
            (header.is_none() && !grid.is_empty())
                .then(|| format!("The rows{tab} have no known headings, and were left out.")),
        );
        has_header |= header.is_some();
    }
    if !has_header {
        return Err(BadInput::new(
            "No row has known headings. Head the columns Name, Arcanum and Level for Mage spells; Name, Path, Circle and Motes for mortal ones; or Name, Type, Sphere and Tags for powers.",
        ));
    }
    notes.dedup();
    Ok(Import { format: "a spreadsheet", notes, ..entries::gather(rows, library)? })
}

/// A comment, or a row of dashes that only divides.
fn is_aside(cells: &[String]) -> bool {
    matches!(cells, [only] if only.starts_with('#')) || cells.concat().chars().all(|c| "-–—=_ ".contains(c))
}

fn row(number: usize, place: String, header: &Header, cells: &[String]) -> Row {
    let (list, mut entry) = (header.layout.list, json!({}));
    for (field, text) in header.fields.iter().zip(cells).filter_map(|(field, cell)| Some(((*field)?, unguarded(cell))))
    {
        if !text.is_empty() && (matches!(field, "name" | "description") || !cells::is_blank(text)) {
            put(&mut entry, list, field, text);
        }
    }
    if list == "powers"
        && entry.get("type").is_none()
        && entry.get("parent").is_none()
        && !header.fields.contains(&Some("type"))
    {
        entry["type"] = if entry.get("sphere").is_some() { "sorcery" } else { "chi" }.into();
    }
    let fault = cells.get(header.fields.len()..).and_then(|beyond| beyond.iter().find(|cell| !cell.is_empty())).map(|stray| {
        format!("\"{stray:.60}\" is under no heading. Put quotes around a cell that holds the separator, or add a heading.")
    });
    Row { number, place, list, entry, fault }
}

fn put(entry: &mut Value, list: &str, field: &str, text: &str) {
    let value = match field {
        "name" => text.split_whitespace().collect::<Vec<_>>().join(" ").into(),
        "level" | "circle" | "value" => cells::level(text),
        "mana" | "motes" => cells::number(text, &["mana", "motes", "mote", "m"]),
        "range" => cells::number(text, &["metres", "meters", "m"]),
        "commits" | "taboo" => cells::truth(text),
        "rote_skill" if cells::items(text, &[',', ';', '/']).count() > 1 => {
            cells::skill(cells::items(text, &[',', ';', '/'])).map_or_else(|| text.into(), |skill| json!(skill))
        }
        "requires" if list == "mage_spells" => cells::arcana(text),
        "requires" => cells::items(text, &[';', '\n']).collect(),
        "options" => cells::options(text),
        "ritual" | "duration" if matches!(slug(text).as_str(), "no" | "false" | "quick" | "instant") => return,
        "minor" | "major" => return entry["upcast"][field] = text.into(),
        "tags" | "cost" => {
            let words = cells::items(text, &[',', ';', '/', ' ', '\n'])
                .filter(|word| !matches!(slug(word).as_str(), "1" | "chamber"));
            let tags = entry["tags"].as_array().into_iter().flatten().cloned().chain(words.map(Value::from)).collect();
            return entry["tags"] = tags;
        }
        _ => match entry[field].as_str() {
            Some(earlier) if is_prose(field) => format!("{earlier} {text}").into(),
            _ => text.into(),
        },
    };
    entry[field] = value;
}
