//! Traits to tap, as they stand on paper. Each that is ticked is part of a roll's pool.

use maud::{Markup, html};
use thaum_core::{actions::RollDice, field, slug, text::titled};
use thaum_mage::sheet::paper::{Column, Paper, Rating};

use crate::{forms::Fields, pages::card};

/// The dots that a trait is drawn with, unless it has more.
const DOTS: u32 = 5;

/// A pool, in the parts that a form shows it in.
#[derive(Default)]
pub struct Pool {
    /// The keys of the traits that it adds.
    tapped: Vec<String>,
    pub modifier: Option<i64>,
    /// All that is neither.
    pub typed: Vec<String>,
}

impl Pool {
    pub fn read(inputs: &Fields, paper: &Paper) -> Self {
        let mut pool = Self::default();
        for part in inputs.all(field!(RollDice.pool).key().as_str()).flat_map(|value| value.split('+')) {
            let key = slug(part);
            let is_trait = !part.starts_with('-') && paper.ratings().any(|rating| rating.name.key() == key);
            match part.parse() {
                Ok(number) if pool.modifier.is_none() => pool.modifier = Some(number),
                _ if is_trait && !pool.tapped.contains(&key) => pool.tapped.push(key),
                _ => pool.typed.push(part.to_owned()),
            }
        }
        pool
    }

    pub fn has_any(&self, ratings: &[Rating]) -> bool {
        ratings.iter().any(|rating| self.has(rating))
    }

    fn has(&self, rating: &Rating) -> bool {
        self.tapped.iter().any(|key| key == rating.name.key())
    }

    /// Mental, Physical and Social, side by side.
    pub fn columns(&self, title: &str, columns: &[Column]) -> Markup {
        html! {
            @if !columns.is_empty() {
                fieldset.thirds {
                    legend { (title) }
                    @for column in columns {
                        div { h4 { (column.title) } @for rating in &column.ratings { (self.tap(rating)) } }
                    }
                }
            }
        }
    }

    pub fn list(&self, title: &str, ratings: &[Rating]) -> Markup {
        html! {
            @if !ratings.is_empty() { fieldset.thirds { legend { (title) } @for rating in ratings { (self.tap(rating)) } } }
        }
    }

    fn tap(&self, rating: &Rating) -> Markup {
        let title = titled(&rating.name);
        html! {
            label.trait.untrained[rating.dots == 0] {
                input type="checkbox" name=(field!(RollDice.pool).key()) value=(title.replace(' ', "-")) checked[self.has(rating)];
                span {
                    span.name { (title) }
                    @match u32::try_from(rating.dots) {
                        Ok(dots) => (card::dots(dots, DOTS)),
                        Err(_) => (rating.dots),
                    }
                    @if !rating.remark.is_empty() { small { (rating.remark) } }
                    @for specialty in &rating.specialties { small.specialty { (specialty) } }
                }
            }
        }
    }
}
