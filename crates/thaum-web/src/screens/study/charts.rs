//! Wisdom, Mana and their like over time.

use axum::response::Response;
use maud::html;
use thaum_table::{Reading, SYSTEMS};

use crate::{
    chart::{Chart, Line},
    pages::layout::Page,
    server::PageSession,
};

fn chart(label: &str, readings: &[Reading], now: Reading) -> Option<Chart> {
    let first = readings.first()?;
    let last = readings.last()?;
    let points = readings
        .iter()
        .map(|reading| (reading.entry as f64, reading.value))
        .chain([(now.entry as f64 + 1.0, last.value)]);
    Some(Chart {
        title: format!("{label}: now {}", last.value),
        start: format!("day {}", first.day),
        end: format!("day {}", now.day),
        stepped: true,
        lines: vec![Line { label: String::new(), points: points.collect(), band: Vec::new() }],
    })
}

pub async fn show(session: PageSession) -> Response {
    session
        .page(|snapshot| {
            let mut sheets: Vec<_> = snapshot.status()?.sheets.into_values().collect();
            sheets.sort_by_key(|sheet| SYSTEMS.kinds().position(|kind| kind == sheet.kind));
            sheets.retain(|sheet| !sheet.kind.followed().is_empty());
            let numbers = sheets.iter().flat_map(|sheet| sheet.kind.followed().iter().map(|&field| (sheet.id, field)));
            let mut readings = snapshot.readings(&numbers.collect::<Vec<_>>())?.into_iter();
            let now = Reading { entry: snapshot.bookmark()?, day: snapshot.clock()?.day, value: 0.0 };
            let body = html! {
                header.who { h1 { "Over time" } a.button.primary href="future" { "Look ahead" } }
                @if sheets.is_empty() { p.hint { "There are no sheets yet." } }
                div.shelves { @for sheet in sheets {
                    section class={ "panel " (sheet.kind.id()) } {
                        h2 { (sheet.name) }
                        @for (field, readings) in sheet.kind.followed().iter().zip(&mut readings) {
                            @let label = sheet.kind.label(&[field]).unwrap_or_default();
                            @match chart(&label, &readings, now) {
                                Some(chart) => (chart.figure()),
                                None => p.hint { (label) " has not changed lately." }
                            }
                        }
                    }
                } }
            };
            Ok(Page::new("charts", "Over time", body).following())
        })
        .await
}
