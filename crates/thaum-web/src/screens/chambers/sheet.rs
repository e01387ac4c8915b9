//! A Chambers character's sheet: her powers by sphere, and her Circuits.

use std::collections::BTreeMap;

use maud::{Markup, html};
use thaum_chambers::{Chambers, Settings, library::effect::Effect};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{holding, upgrade, words};
use crate::screens::repertoire;

pub fn draw(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Option<Markup>, Failure> {
    let Some(adept) = repertoire::read::<Chambers>(sheet) else { return Ok(None) };
    let canon = snapshot.canon()?;
    let mut arts: BTreeMap<String, Vec<Effect>> = BTreeMap::new();
    for effect in adept.effects(&canon.library) {
        arts.entry(words::art(effect)).or_default().push(effect);
    }
    Ok(Some(html! {
        (upgrade::banner(&adept, sheet))
        @for (art, effects) in arts {
            section.panel {
                h2 { (art) }
                ul.sphere { @for effect in effects { (entry(effect, canon.rules.of())) } }
            }
        }
        (holding::circuits(&adept, sheet, snapshot))
    }))
}

fn entry(effect: Effect, rules: &Settings) -> Markup {
    html! {
        li {
            span.rep-head { b.rep-name { (effect.name) } " " span.rep-price { (words::price(effect, None, rules)) } }
            (repertoire::facts(&words::facts(effect, rules)))
            p.rep-about { (effect.description) }
            @for (&chamber, stronger) in effect.upcast {
                p.rep-about { b.rep-price { (words::price(effect, Some(chamber), rules)) ": " } (stronger) }
            }
        }
    }
}
