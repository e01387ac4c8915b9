//! A mage's What if: buying on credit, her odds before and after, and her Wisdom and Mana to come.

mod future;
mod odds;

use maud::{Markup, html};
use thaum_core::text::Count;
use thaum_mage::{Beat, Buy, Mage};

use super::shop::{Shop, purse};
use crate::{
    forms::Fields,
    screens::player::what_if::{PAGE, Parts, Trial},
};

pub fn draw(trial: &Trial, query: &Fields) -> Option<Parts> {
    let copy = &trial.after;
    let mage = copy.state().at::<Mage>(copy.place())?;
    let offer = |buy: &Buy, shelf: &Fields, inside: Markup| {
        let mut inputs = trial.inputs_with(&buy.clone().into());
        for (name, value) in shelf.filled() {
            inputs.push(name, value);
        }
        html! { a href=(inputs.link(PAGE)) { (inside) } }
    };
    let shop = Shop {
        copy,
        mage,
        page: PAGE,
        kept: trial.inputs(),
        reader: trial.reader.as_ref(),
        gives_credit: true,
        offer: &offer,
        naming: &|_| html! {},
    };
    Some(Parts {
        outlook: html! { (bill(trial, &mage)) (odds::draw(trial, &mage)) },
        picker: html! {
            h2 { "Try buying, whatever it costs" }
            (shop.draw(query))
            (future::draw(trial, query))
        },
    })
}

/// The Beats that she has yet to earn for it all, or else what she would have left.
fn bill(trial: &Trial, mage: &Mage) -> Markup {
    let gifts = trial.steps.iter().flat_map(|(_, step)| &step.gifts);
    let beats: Vec<&Beat> = gifts.filter_map(|(gift, _)| gift.of()).collect();
    let mut lacking = Vec::new();
    for (is_arcane, title) in [(false, "Beat"), (true, "Arcane Beat")] {
        let of_kind = beats.iter().filter(|beat| beat.arcane == is_arcane);
        let count: u32 = of_kind.filter_map(|beat| beat.amount).map(|amount| amount.get()).sum();
        lacking.extend((count > 0).then(|| Count(count, title).to_string()));
    }
    html! {
        @if lacking.is_empty() {
            (purse(mage))
        } @else {
            p #bill .panel { "Still to earn for all this: " b { (lacking.join(" and ")) } "." }
        }
    }
}
