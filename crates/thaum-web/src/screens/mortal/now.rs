//! A mortal's Now: what she is shaping, her spells at a tap each, and those that keep her motes.

use maud::{Markup, html};
use thaum_core::{Draft, field, sheet::card::Role};
use thaum_mortal::{Cast, Mortal, Settings, Spell, rule};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{shaping, trees, words};
use crate::{
    pages::actions::shortcuts,
    screens::repertoire::{self, Tap, opening, way_out},
};

pub fn draw(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Option<Markup>, Failure> {
    let Some(mortal) = repertoire::read::<Mortal>(sheet) else { return Ok(None) };
    let canon = snapshot.canon()?;
    let from_book = Draft::by::<Cast>(&mortal.name).with(field!(Cast.from_book), true);
    let committed = repertoire::rows(sheet, Role::Ongoing, |row| row.rule == Some(rule::MORTAL_COMMIT), snapshot);
    Ok(Some(html! {
        (shaping::panel(&mortal, sheet, snapshot)?)
        section #spells .stack {
            h2.unseen { "Spells" }
            ul.rep-cards {
                @for spell in mortal.known_spells(&canon.library) {
                    (card(spell, sheet, canon.rules.of(), snapshot)?)
                }
            }
            @if mortal.spells.is_empty() { p.hint { "No spell is learned yet." } }
            (shortcuts(sheet, snapshot)?)
            p.offers {
                (opening("Cast from a book", &from_book, sheet.id))
                a.button href=(trees::link(sheet.id)) { "Learn a spell" }
            }
        }
        @if let Some(rows) = committed { section #committed .panel.ongoing { h2 { "Committed" } (rows) } }
    }))
}

fn card(spell: &Spell, sheet: &SheetView, rules: &Settings, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let tap = Tap::of(sheet.id, Cast::new(&sheet.name, &spell.name), snapshot)?;
    // The panel above says once what bars every spell.
    let own_refusal = tap.refusal.as_ref().filter(|refusal| !shaping::bars_every_spell(refusal));
    Ok(html! {
        li.panel.rep-card id={ "spell-" (spell.name.key()) } {
            div.rep-top {
                div {
                    h3 { a href=(tap.link()) data-pop { (spell.name) } }
                    span.rep-price { (spell.price(rules)) }
                }
                (tap.draw("Cast", spell.name.as_str(), true))
            }
            (repertoire::facts(&words::facts(spell, rules)))
            p.rep-about { (spell.description) }
            @if let Some(refusal) = own_refusal { (way_out(refusal, sheet.id, snapshot)) }
        }
    })
}
