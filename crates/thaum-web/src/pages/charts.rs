//! Wisdom, Mana and their like over time.

use axum::response::Response;
use maud::html;
use thaum_rules::{Word, sheet::label};
use thaum_table::Reading;

use super::layout::Page;
use crate::{
    chart::{Chart, Line},
    guest::Guest,
};

fn chart(field: &str, readings: &[Reading], now: Reading) -> Option<Chart> {
    let (first, last) = (readings.first()?, readings.last()?);
    let points = readings
        .iter()
        .map(|reading| (reading.entry as f64, reading.value))
        .chain([(now.entry as f64 + 1.0, last.value)]);
    Some(Chart {
        title: format!("{}: now {}", label(&[field])?, last.value),
        ends: [format!("Day {}, entry {}", first.day, first.entry), format!("Day {}, entry {}", now.day, now.entry)],
        stepped: true,
        lines: vec![Line { label: String::new(), points: points.collect(), band: Vec::new() }],
    })
}

pub async fn show(guest: Guest) -> Response {
    guest
        .page(|glance| {
            let status = glance.status()?;
            let mut sheets: Vec<_> =
                status.sheets.values().filter(|sheet| !sheet.kind().followed().is_empty()).collect();
            sheets.sort_by_key(|sheet| sheet.kind());
            let numbers =
                sheets.iter().flat_map(|sheet| sheet.kind().followed().iter().map(|&field| (sheet.name(), field)));
            let mut readings = glance.readings(&numbers.collect::<Vec<_>>())?.into_iter();
            let now = Reading { entry: glance.bookmark()?, day: status.clock.day, value: 0.0 };
            let body = html! {
                header.who { h1 { "Over time" } a.button.primary href="future" { "Look ahead" } }
                @if sheets.is_empty() { p.hint { "There are no sheets yet." } }
                div.shelves { @for sheet in sheets {
                    section class={ "panel " (sheet.kind().id()) } {
                        h2 { (sheet.name()) }
                        @for (field, readings) in sheet.kind().followed().iter().zip(&mut readings) {
                            @match chart(field, &readings, now) {
                                Some(chart) => (chart.svg()),
                                None => p.hint { (label(&[field]).unwrap_or_default()) " has not changed lately." }
                            }
                        }
                    }
                } }
            };
            Ok(Page::new("charts", "Over time", body).following())
        })
        .await
}
