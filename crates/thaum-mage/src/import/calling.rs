//! A mage's Path, Order and Legacy, which Foundry keeps as free text and ticked boxes.

use std::cmp::Reverse;

use serde_json::json;
use thaum_core::{Keyword, Library, slug};

use super::{
    reading::{Reading, printed},
    traits::ticked,
    values::take,
};
use crate::{Arcanum, Order, Path, Skill, growth::legacies::KnownLegacy};

/// A word by which each Order is known. The last five are the Seers and their Ministries.
const ORDER_WORDS: [(&str, Order); 10] = [
    ("arrow", Order::AdamantineArrow),
    ("council", Order::FreeCouncil),
    ("guardian", Order::GuardiansOfTheVeil),
    ("mysterium", Order::Mysterium),
    ("ladder", Order::SilverLadder),
    ("seer", Order::SeersOfTheThrone),
    ("hegemony", Order::SeersOfTheThrone),
    ("panopticon", Order::SeersOfTheThrone),
    ("paternoster", Order::SeersOfTheThrone),
    ("praetorian", Order::SeersOfTheThrone),
];

pub(super) fn read(reading: &mut Reading, library: &Library) {
    let mut ruling = ticked::<Arcanum>(reading, "arcana_", "isRuling");
    let path = read_path(reading, &ruling);
    let lore = &printed().paths[&path];
    for arcanum in ticked::<Arcanum>(reading, "arcana_", "isInferior") {
        if arcanum != lore.inferior {
            reading.notes.add(format!("{arcanum} was marked Inferior. Here that is {}, by her Path.", lore.inferior));
        }
    }
    ruling.retain(|arcanum| !lore.ruling.contains(arcanum));
    let of_legacy = read_legacy(reading, ruling.first().copied(), library);
    ruling.retain(|&arcanum| Some(arcanum) != of_legacy);
    reading.sheet["path"] = json!(path);
    reading.sheet["ruling"] = json!(ruling);
    read_order(reading);
}

/// The Path that she names, or else the one that best fits her Arcana.
fn read_path(reading: &mut Reading, ruling: &[Arcanum]) -> Path {
    let written = reading.text("path");
    if let Some(path) = slug(&written).split('-').find_map(Path::find) {
        return path;
    }
    let fit = |path: &Path| {
        let own = &printed().paths[path].ruling;
        let dots: i64 = own.iter().filter_map(|arcanum| reading.sheet["arcana"][arcanum.id()].as_i64()).sum();
        Reverse((own.iter().filter(|arcanum| ruling.contains(arcanum)).count(), dots))
    };
    let path = Path::ALL.iter().copied().min_by_key(fit).unwrap_or(Path::Acanthus);
    let was = if written.is_empty() { "She had no Path".into() } else { format!("\"{written:.60}\" is no Path") };
    reading.notes.add(format!("{was}, so she is {path}, which best fits her Arcana. Change it if that is wrong."));
    path
}

/// A name that says more than the Order's, such as a Ministry's, stays among the extras.
fn read_order(reading: &mut Reading) {
    let written = reading.system["order"].as_str().unwrap_or_default().to_owned();
    let key = slug(&written);
    let order = ORDER_WORDS.iter().find(|(word, _)| key.contains(word)).map(|&(_, order)| order);
    match order {
        Some(order) if key.trim_start_matches("the-") == order.id() => drop(take(&mut reading.system, "order")),
        Some(order) => reading.notes.add(format!("Her Order, \"{written:.60}\", is read as {order}.")),
        None if key.is_empty() => {}
        None => reading.notes.add(format!("\"{written:.60}\" is none of the Orders, so she has none.")),
    }
    reading.sheet["order"] = json!(order);

    let skills = ticked::<Skill>(reading, "skills_", "isRote");
    let usual = order.map_or(&[][..], |order| &printed().orders[&order]);
    // She may have ticked only those of her Order's that she uses.
    if skills.iter().any(|skill| !usual.contains(skill)) {
        reading.sheet["order_skills"] = json!(skills);
    }
}

/// Gives the Legacy's Arcanum, if anything tells it.
fn read_legacy(reading: &mut Reading, third_ruling: Option<Arcanum>, library: &Library) -> Option<Arcanum> {
    let name = reading.notes.name(reading.system["legacy"].as_str()?)?;
    let mut attainments: Vec<_> = reading
        .items
        .iter()
        .filter(|item| item.kind == "attainment")
        .filter(|item| item.fields["legacy"].as_str().is_some_and(|legacy| !legacy.trim().is_empty()))
        .collect();
    let known = library.of::<KnownLegacy>().iter().find(|legacy| legacy.name == name).map(|legacy| legacy.arcanum);
    let attained = attainments.iter().find_map(|item| Arcanum::find(item.fields["arcanum"].as_str()?));
    let Some(arcanum) = known.or(third_ruling).or(attained) else {
        reading.notes.add(format!("Nothing tells the Arcanum of her Legacy, {name}. Put the Legacy on her sheet."));
        return None;
    };
    // An optional effect is an item of its own, with its Attainment's level.
    attainments.sort_by_key(|item| item.fields["level"].as_i64());
    attainments.dedup_by_key(|item| item.fields["level"].as_i64());
    reading.sheet["legacy"] = json!({ "name": name, "arcanum": arcanum, "attainments": attainments.len() });
    take(&mut reading.system, "legacy");
    Some(arcanum)
}
