//! Looking ahead: exactly where that can be done, and otherwise by trials.

use axum::response::Response;
use maud::{Markup, html};
use thaum_odds::{
    future::{Series, Watch},
    range_text, shared_bars,
};
use thaum_table::{
    Command, Failure, Reply, Snapshot,
    grammar::{Forecast, Simulate},
    reply::{ForecastReport, Status, value_text},
};

use crate::{
    chart::Chart,
    forms::Fields,
    pages::{
        act::{odds::bar, refusals},
        downloads::attachment,
        layout::Page,
    },
    screens::{
        SYSTEM_SCREENS,
        study::question::{Question, count, read_count},
    },
    server::{PageRejection, PageSession},
};

/// Enough for a chart, and few enough to wait for.
const TRIALS: u64 = 4_000;
/// The same question gets the same answer, on the page and in a file.
const SEED: u64 = 1;

const OWN_PLAN: Question = Question {
    id: "own",
    title: "A plan of your own",
    step: None,
    example_setting: "dice.again=9",
    controls: own_controls,
    forecast: own_plan,
};

fn own_controls(_: &Status, fields: &Fields) -> Option<Markup> {
    Some(html! {
        label.stacked {
            span { "The plan" small { "An action a line, as in the terminal." } }
            textarea name="plan" rows="4" required placeholder="next day" { (fields.get("plan").unwrap_or_default()) }
        }
        label.stacked {
            span { "What to watch" small { "NAME.FIELD, with commas between several." } }
            input type="text" name="watch" required value=[fields.get("watch")] placeholder="vesper.mana";
        }
        (count("repeat", "Repeats", "10", fields))
    })
}

/// The GM's own script goes to the table as she wrote it.
fn own_plan(_: &Status, fields: &Fields) -> Result<Forecast, Failure> {
    Ok(Forecast {
        lines: vec![fields.get("plan").unwrap_or_default().to_owned()],
        watch: fields.get("watch").unwrap_or_default().split(',').map(|watch| watch.trim().to_owned()).collect(),
        repeat: read_count("repeat", fields)?,
        ..Forecast::default()
    })
}

fn questions() -> impl Iterator<Item = &'static Question> {
    SYSTEM_SCREENS.iter().flat_map(|screens| screens.study.questions).chain([&OWN_PLAN])
}

fn is_asked(question: &Question, fields: &Fields) -> bool {
    fields.get("question") == Some(question.id)
}

fn answer(snapshot: &mut Snapshot, fields: &Fields) -> Result<Option<ForecastReport>, Failure> {
    snapshot.viewer().permit_gm()?;
    let Some(question) = questions().find(|question| is_asked(question, fields)) else { return Ok(None) };
    let mut forecast = (question.forecast)(&snapshot.status()?, fields)?;
    if let Some(setting) = fields.get("against") {
        forecast.against_set.push(setting.parse()?);
    }
    let reply = match snapshot.ask(&Command::Forecast(forecast.clone())) {
        Ok(exact) => exact,
        Err(_) => {
            snapshot.ask(&Command::Simulate(Simulate { forecast, trials: TRIALS, seed: Some(SEED), threads: None }))?
        }
    };
    let Reply::ForecastReport(mut report) = reply else { return Ok(None) };
    if let Some(step) = question.step.filter(|_| report.repeat > 1) {
        report.step = step;
    }
    Ok(Some(*report))
}

fn form(question: &Question, status: &Status, fields: &Fields) -> Markup {
    let Some(controls) = (question.controls)(status, fields) else { return html! {} };
    html! {
        details.panel name="question" open[is_asked(question, fields)] {
            summary { h2 { (question.title) } }
            form.controls action="future" {
                input type="hidden" name="question" value=(question.id);
                (controls)
                label.stacked {
                    span {
                        "Beside a house rule"
                        small { "Optional. A setting, which each rule’s page names, and its value: " (question.example_setting) }
                    }
                    input type="text" name="against" value=[fields.get("against")] autocomplete="off";
                }
                button.primary { "Look ahead" }
            }
        }
    }
}

/// Where one watched number ends up, under each set of rules.
fn endings(watch: &Watch, sides: &[(&str, &Series)]) -> Markup {
    let ends: Vec<_> = sides.iter().map(|(_, series)| series.end()).collect();
    let bars = shared_bars(&ends);
    html! {
        div.controls.columns {
            @for (side, (rules, series)) in sides.iter().enumerate() {
                div {
                    h4 {
                        "In the end"
                        @if sides.len() > 1 { ", under the " (rules) }
                        @if !watch.is_truth() {
                            ": " (format!("{:.1}", series.end().mean()))
                            @if let Some(margin) = series.mean_margin() { " ± " (format!("{margin:.1}")) }
                            " on average"
                        }
                    }
                    ul.bars {
                        @for (range, chances) in &bars {
                            @let label = if watch.is_truth() { value_text(watch, *range.start()) } else { range_text(range) };
                            (bar(label, chances[side], ""))
                        }
                    }
                }
            }
        }
    }
}

fn drawn(report: &ForecastReport, fields: &Fields) -> Markup {
    let file = |format| {
        let mut query = fields.clone();
        query.push("format", format);
        query.link("future/file")
    };
    html! {
        @for remark in report.remarks() { p.panel.ongoing { (remark) } }
        @for ((watch, sides), chart) in report.compared().zip(Chart::of(report)) {
            section.panel { (chart.svg()) (endings(watch, &sides)) }
        }
        p.hint { "A line is the mean, and its band holds four futures in five. " (report.method()) }
        div.offers { a.button href=(file("csv")) { "Save as CSV" } a.button href=(file("svg")) { "Save as SVG" } }
    }
}

pub async fn show(session: PageSession, fields: Fields) -> Response {
    session
        .page(move |snapshot| {
            snapshot.viewer().permit_gm()?;
            let answer = answer(snapshot, &fields);
            let status = snapshot.status()?;
            let body = html! {
                header.who { h1 { "Looking ahead" } a.button href="charts" { "Look back" } }
                div.future {
                    div.stack {
                        @match &answer {
                            Ok(Some(report)) => (drawn(report, &fields)),
                            Ok(None) => p.hint { "Pick a question. It is played out under this table’s own rules, and nothing changes." }
                            Err(failure) => (refusals::plain(failure)),
                        }
                    }
                    div.stack { @for question in questions() { (form(question, &status, &fields)) } }
                }
            };
            let page = Page::new("charts", "Looking ahead", body);
            Ok(if let Err(failure) = &answer { page.after(failure) } else { page })
        })
        .await
}

pub async fn file(PageSession { app, seat, .. }: PageSession, fields: Fields) -> Result<Response, PageRejection> {
    let is_svg = fields.get("format") == Some("svg");
    let report = app.read(move |table| table.snapshot(&seat.viewer, |snapshot| answer(snapshot, &fields))).await?;
    let report = report.ok_or_else(|| Failure::bad_input("There is no question here. Go back, and pick one."))?;
    Ok(if is_svg {
        attachment("future.svg", "image/svg+xml", Chart::file(&report))
    } else {
        attachment("future.csv", "text/csv", report.to_csv())
    })
}
