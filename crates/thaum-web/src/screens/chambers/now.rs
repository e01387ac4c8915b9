//! A Chambers character's Now: her powers as cards, between what she holds and her dice.

use maud::{Markup, html};
use thaum_chambers::{Cast, Chambers, Settings, library::effect::Effect, rule};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{holding, tray, upgrade, words};
use crate::{
    pages::actions::shortcuts,
    screens::repertoire::{self, Tap, way_out, whose},
};

pub fn draw(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Option<Markup>, Failure> {
    let Some(adept) = repertoire::read::<Chambers>(sheet) else { return Ok(None) };
    let canon = snapshot.canon()?;
    let rules = canon.rules.of();
    Ok(Some(html! {
        (upgrade::banner(&adept, sheet))
        (holding::attention(&adept, sheet, rules, snapshot)?)
        section #powers {
            h2.unseen { "Powers" }
            ul.rep-cards { @for effect in adept.effects(&canon.library) { (card(effect, &adept, sheet, rules, snapshot)?) } }
            @if adept.powers.is_empty() { p.hint { "No powers yet. They come from upgrades, which the GM grants." } }
        }
        (shortcuts(sheet, snapshot)?)
        (tray::panel(sheet))
        (holding::sustained(sheet, snapshot))
        (holding::circuits(&adept, sheet, snapshot))
    }))
}

fn card(
    effect: Effect,
    adept: &Chambers,
    sheet: &SheetView,
    rules: &Settings,
    snapshot: &mut Snapshot,
) -> Result<Markup, Failure> {
    let name = effect.name.as_str();
    let cast = Cast::new(&adept.name, effect.name);
    let displaced = adept.displaced_by(effect);
    let tap = Tap::of(sheet.id, cast.clone(), snapshot)?.asking_first_if(displaced.is_some());
    let mut upcasts = Vec::new();
    for (&chamber, stronger) in effect.upcast {
        let tap = Tap::of(sheet.id, Cast { upcast: Some(chamber), ..cast.clone() }, snapshot)?;
        upcasts.push((words::price(effect, Some(chamber), rules), stronger, tap.asking_first_if(displaced.is_some())));
    }
    // The panel of her attention says once what bars every power.
    let shortage = tap.refusal.as_ref().filter(|refusal| refusal.rule == rule::CHAMBERS_COST);
    let is_up = adept.find_sustained(effect.name).is_some();
    Ok(html! {
        li.panel.rep-card.is-up[is_up] id={ "power-" (effect.name.key()) } {
            div.rep-top {
                div {
                    h3 { a href=(tap.link()) data-pop { (name) } }
                    span.rep-price { (words::price(effect, None, rules)) }
                    @if is_up { " " span.tag.known { "sustained" } }
                }
                (tap.draw("Cast", name, true))
            }
            (repertoire::facts(&words::facts(effect, rules)))
            p.rep-about { (effect.description) }
            @for (price, stronger, tap) in upcasts {
                div.rep-top.upcast {
                    p.rep-about { b.rep-price { (price) ": " } (stronger) }
                    (tap.draw("Upcast", &format!("{name}, for {price}"), false))
                }
            }
            @if let Some(refusal) = shortage {
                (way_out(refusal, sheet.id, snapshot))
            } @else if let Some(attention) = displaced.filter(|_| !is_up && tap.refusal.is_none()) {
                p.rep-why { "It would end " (whose(sheet, snapshot)) " " (attention.words()) "." }
            }
        }
    })
}
