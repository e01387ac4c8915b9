//! Powers in a spreadsheet. A sub-power has a row of its own, which names its power.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use thaum_core::{
    BadInput, Library, Name,
    import::{Column, Layout, MOST_EXPLAINED, Row, Standing, cells},
    library::ShelfType,
    slug,
};

use crate::Power;

pub(crate) const LAYOUTS: &[Layout] =
    &[Layout { fill_in: infer_type, alone: as_power, entries_of: bundled, rows_of: unbundled, ..POWERS }];

const POWERS: Layout = Layout::new(
    ShelfType::of::<Power>(),
    Standing::Main { advice: "Name, Type, Sphere and Tags for powers" },
    &[
        Column::name(&["Name", "Power", "Power Name"]),
        TYPE,
        Column::new("sphere", &["Sphere"]).mark(),
        Column::new("tags", &["Tags", "Tag"]).mark().read_into(add_tags),
        Column::new("cost", &["Cost"]).read_into(add_tags).never_written(),
        Column::new("range", &["Range"]).read_as(|text| cells::number(text, &["metres", "meters", "m"])),
        Column::new("duration", &["Duration"]).read_as(cells::time),
        Column::new("minor", &["Upcast Minor", "Minor Upcast"])
            .read_into(|power, text| power["upcast"]["minor"] = text.into())
            .written_as(|power| power["upcast"]["minor"].as_str().unwrap_or_default().into()),
        Column::new("major", &["Upcast Major", "Major Upcast"])
            .read_into(|power, text| power["upcast"]["major"] = text.into())
            .written_as(|power| power["upcast"]["major"].as_str().unwrap_or_default().into()),
        Column::new(PARENT, &["Sub-power Of", "Parent"]),
        Column::DESCRIPTION,
        Column::SOURCE,
    ],
);

const TYPE: Column = Column::new("type", &["Type", "Kind"]).mark();
/// Where a sub-power's row keeps the name of its power.
const PARENT: &str = "parent";

fn is_sub_power(entry: &Value) -> bool {
    entry.get(PARENT).is_some()
}

/// A cost such as "1 Minor Chamber" is a tag too.
fn add_tags(power: &mut Value, text: &str) {
    let words = cells::items(text, &[',', ';', '/', ' ', '\n']);
    let mut tags = power["tags"].as_array().cloned().unwrap_or_default();
    tags.extend(words.filter(|word| !matches!(slug(word).as_str(), "1" | "chamber")).map(Value::from));
    power["tags"] = tags.into();
}

/// Where no column gives the type, a power with a sphere is sorcery.
fn infer_type(power: &mut Value, columns: &[&Column]) {
    if !columns.contains(&&TYPE) && !is_sub_power(power) {
        power["type"] = if power.get("sphere").is_some() { "sorcery" } else { "chi" }.into();
    }
}

/// A sub-power is checked as a Chi power, which needs no sphere.
fn as_power(entry: &Value) -> Value {
    if !is_sub_power(entry) {
        return entry.clone();
    }
    let mut power = without(entry, &[PARENT, "sphere"]);
    power["type"] = "chi".into();
    power
}

fn without(entry: &Value, keys: &[&str]) -> Value {
    let fields = entry.as_object().into_iter().flatten();
    fields.filter(|(key, _)| !keys.contains(&key.as_str())).map(|(key, value)| (key, value.clone())).collect()
}

/// Puts each sub-power into its power, and faults names that the library already has in the other role.
fn bundled(rows: &mut [&mut Row], library: &Library) -> Vec<Value> {
    let good = rows.iter_mut().map(|row| &mut **row).filter(|row| row.is_good());
    let (subs, mut powers): (Vec<_>, Vec<_>) = good.partition(|row| is_sub_power(&row.entry));
    let owners = owners(library, &powers);
    let clash = |row: &Row| {
        let owner = owners.get(slug(row.name()).as_str())?;
        Some(format!("The library has this name already, in {owner}. Rename one."))
    };

    let mut places = BTreeMap::new();
    for (place, power) in powers.iter_mut().enumerate() {
        power.fault = clash(power);
        if power.is_good() {
            places.insert(slug(power.name()), place);
        }
    }
    for (count, sub) in subs.into_iter().enumerate() {
        let parent = sub.entry[PARENT].as_str().unwrap_or_default();
        if let Some(fault) = clash(sub) {
            sub.fault = Some(fault);
        } else if let Some(&place) = places.get(&slug(parent)) {
            add_sub_power(&mut powers[place].entry, &sub.entry);
        } else {
            let compared = if count < MOST_EXPLAINED { powers.len() } else { 1 };
            let names = powers.iter().take(compared).map(|power| power.name());
            sub.fault = Some(format!("Sub-power of: {}", BadInput::unknown("good row of a power", parent, names)));
        }
    }
    Layout::good_entries(&powers)
}

/// The power that has each name in the library, as its own or a sub-power's, but for powers that `rows` replace.
fn owners<'l>(library: &'l Library, rows: &[&mut Row]) -> BTreeMap<&'l str, &'l Name> {
    let replaced: BTreeSet<String> = rows.iter().map(|row| slug(row.name())).collect();
    let mut owners = BTreeMap::new();
    for power in library.of::<Power>().iter().filter(|power| !replaced.contains(power.name.key())) {
        owners.insert(power.name.key(), &power.name);
        for sub in &power.sub_powers {
            owners.insert(sub.name.key(), &power.name);
        }
    }
    owners
}

fn add_sub_power(power: &mut Value, row: &Value) {
    let sub = without(row, &[PARENT, "type", "sphere", "source"]);
    match &mut power["sub_powers"] {
        Value::Array(subs) => subs.push(sub),
        none => *none = json!([sub]),
    }
}

/// The row of a power, and then one for each of its sub-powers.
fn unbundled(power: &Value) -> Vec<Value> {
    let mut rows = vec![power.clone()];
    for sub in power["sub_powers"].as_array().into_iter().flatten().filter(|sub| sub.is_object()) {
        let mut row = sub.clone();
        row[PARENT] = power["name"].clone();
        rows.push(row);
    }
    rows
}
