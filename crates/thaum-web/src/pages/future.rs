//! Looking ahead: exactly where that can be done, and otherwise by trials.

use axum::response::Response;
use maud::{Markup, html};
use thaum_odds::{range_text, shared_bars};
use thaum_table::{
    Command, Failure, Glance, Reply,
    outlook::{Outlook, value_text},
};

use super::{downloads::download, layout::Page, odds::bar, outcome, questions};
use crate::{
    chart::Chart,
    forms::{Fields, link},
    guest::{Guest, TurnedAway},
};

/// Enough for a chart, and few enough to wait for.
const TRIALS: &str = "--trials=4000";

fn answer(glance: &mut Glance, fields: &Fields) -> Result<Option<Outlook>, Failure> {
    glance.viewer().permit_gm()?;
    let Some(flags) = questions::flags(&glance.status()?, fields) else { return Ok(None) };
    let mut ask = |method: &[&str]| {
        glance.ask(&Command::from_words(method.iter().map(|&word| word.to_owned()).chain(flags.clone()).collect())?)
    };
    let reply = ask(&["forecast"]).or_else(|_| ask(&["simulate", TRIALS, "--seed=1"]))?;
    Ok(if let Reply::Outlook(outlook) = reply {
        Some(Outlook {
            step: questions::step(fields).filter(|_| outlook.repeat > 1).unwrap_or(outlook.step),
            ..*outlook
        })
    } else {
        None
    })
}

fn drawn(outlook: &Outlook, fields: &Fields) -> Markup {
    let download = |format| {
        link(
            "future/file",
            fields.0.iter().map(|(name, value)| (name.as_str(), value.as_str())).chain([("format", format)]),
        )
    };
    html! {
        @for remark in outlook.remarks() { p.panel.ongoing { (remark) } }
        @for ((watch, both), chart) in outlook.compared().zip(Chart::of(outlook)) {
            @let ends: Vec<_> = both.iter().map(|(_, series)| series.end()).collect();
            @let bars = shared_bars(&ends);
            section.panel {
                (chart.svg())
                div.controls.columns { @for (side, (rules, series)) in both.iter().enumerate() { div {
                    h4 {
                        "In the end" @if both.len() > 1 { ", under the " (rules) }
                        @if !watch.is_truth() { ": " (format!("{:.1}", ends[side].mean())) @if let Some(margin) = series.mean_margin() { " ± " (format!("{margin:.1}")) } " on average" }
                    }
                    ul.bars { @for (range, chances) in &bars { (bar(if watch.is_truth() { value_text(watch, *range.start()) } else { range_text(range) }, chances[side], "")) } }
                } } }
            }
        }
        p.hint { "A line is the mean, and its band holds four futures in five. " (outlook.method()) }
        div.offers { a.button href=(download("csv")) { "Save as CSV" } a.button href=(download("svg")) { "Save as SVG" } }
    }
}

pub async fn show(guest: Guest, fields: Fields) -> Response {
    guest
        .page(move |glance| {
            glance.viewer().permit_gm()?;
            let answer = answer(glance, &fields);
            let body = html! {
                header.who { h1 { "Looking ahead" } a.button href="charts" { "Look back" } }
                div.future {
                    div.stack { @match &answer {
                        Ok(Some(outlook)) => (drawn(outlook, &fields)),
                        Ok(None) => p.hint { "Pick a question. It is played out under this table’s own rules, and nothing changes." }
                        Err(failure) => (outcome::plain(failure)),
                    } }
                    div.stack { (questions::forms(&glance.status()?, &fields)) }
                }
            };
            Ok(Page { status: answer.map_or_else(|failure| failure.http_status(), |_| 200), ..Page::new("charts", "Looking ahead", body) })
        })
        .await
}

pub async fn file(Guest { app, seat, .. }: Guest, fields: Fields) -> Result<Response, TurnedAway> {
    let is_svg = fields.get("format") == Some("svg");
    let outlook = app.read(move |table| table.glance(&seat.viewer, |glance| answer(glance, &fields))).await?;
    let outlook = outlook.ok_or_else(|| Failure::bad_input("There is no question here. Go back, and pick one."))?;
    Ok(if is_svg {
        download("future.svg", "image/svg+xml", Chart::file(&outlook))
    } else {
        download("future.csv", "text/csv", outlook.to_csv())
    })
}
