//! Looking ahead: exactly where that can be done, and otherwise by trials.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::Rulebook;
use thaum_odds::{
    future::{Series, Watch},
    range_text, shared_bars,
};
use thaum_table::{
    Command, Failure, Reply, Snapshot,
    reply::{ForecastReport, Status},
};

use crate::{
    chart::Chart,
    forms::Fields,
    pages::{
        act::{
            odds::{bar, margin},
            refusals,
        },
        downloads::attachment,
        layout::Page,
    },
    screens::{
        SYSTEM_SCREENS,
        study::{against, question::Question},
    },
    server::{PageRejection, PageSession},
};

fn questions() -> impl Iterator<Item = &'static Question> {
    SYSTEM_SCREENS.iter().flat_map(|screens| screens.study.questions)
}

fn is_asked(question: &Question, fields: &Fields) -> bool {
    fields.get("question") == Some(question.id)
}

/// What a question comes to, and the house rule that it was compared with, in words.
struct Answer {
    report: ForecastReport,
    against: Option<String>,
}

fn answer(snapshot: &mut Snapshot, fields: &Fields) -> Result<Option<Answer>, Failure> {
    snapshot.viewer().permit_gm()?;
    let Some(question) = questions().find(|question| is_asked(question, fields)) else { return Ok(None) };
    let mut forecast = (question.forecast)(&snapshot.status()?, fields)?;
    let (setting, against) = against::read(question.rests_on, &snapshot.canon()?.rules, fields)?.unzip();
    forecast.against_set.extend(setting);
    let reply = snapshot.ask_at_once(&Command::Forecast(forecast))?;
    let Reply::ForecastReport(mut report) = reply else { return Ok(None) };
    report.step = if report.repeat > 1 { question.step } else { "step" };
    Ok(Some(Answer { report: *report, against }))
}

fn form(question: &Question, status: &Status, rules: &Rulebook, fields: &Fields) -> Option<Markup> {
    let blank = Fields::default();
    let fields = if is_asked(question, fields) { fields } else { &blank };
    let controls = (question.controls)(status, fields)?;
    Some(html! {
        details.panel name="question" open[is_asked(question, fields)] {
            summary { b { (question.title) } }
            form.controls action="future" {
                input type="hidden" name="question" value=(question.id);
                (controls)
                (against::controls(question.rests_on, rules, fields))
                button.primary { "Look ahead" }
            }
        }
    })
}

/// Where one watched number ends up, under each set of rules.
fn endings(watch: &Watch, sides: &[(&str, &Series)]) -> Markup {
    let ends: Vec<_> = sides.iter().map(|(_, series)| series.end()).collect();
    let bars = shared_bars(&ends);
    html! {
        div.ahead-ends {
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
                            @let label = match watch.is_truth() {
                                true if *range.start() > 0.0 => "Yes".into(),
                                true => "No".into(),
                                false => range_text(range),
                            };
                            (bar(label, chances[side], ""))
                        }
                    }
                }
            }
        }
    }
}

fn drawn(Answer { report, against }: &Answer, fields: &Fields) -> Markup {
    let file = |format| {
        let mut query = fields.clone();
        query.push("format", format);
        query.link("future/file")
    };
    let trials = report.series.iter().chain(report.against.iter().flatten()).find_map(|series| series.trials);
    html! {
        @if let Some(rule) = against { p.panel { b { "The other rules. " } (rule) } }
        @for remark in report.remarks() { p.panel.ongoing { (remark) } }
        @for ((watch, sides), chart) in report.compared().zip(Chart::of(report)) {
            section.panel { (chart.figure()) (endings(watch, &sides)) }
        }
        p.hint {
            "A line is the mean, and its band holds four futures in five. "
            @if trials.is_none() { "These chances are exact." }
        }
        (margin(trials))
        div.offers { a.button href=(file("csv")) { "Save as CSV" } a.button href=(file("svg")) { "Save as SVG" } }
    }
}

pub async fn show(session: PageSession, fields: Fields) -> Response {
    session
        .page(move |snapshot| {
            snapshot.viewer().permit_gm()?;
            let answer = answer(snapshot, &fields);
            let status = snapshot.status()?;
            let rules = snapshot.canon()?.rules;
            let forms: Vec<_> = questions().filter_map(|question| form(question, &status, &rules, &fields)).collect();
            let body = html! {
                header.who { h1 { "Look ahead" } a.button href="charts" { "Look back" } }
                div.ahead {
                    div.stack {
                        @match &answer {
                            Ok(Some(answer)) => (drawn(answer, &fields)),
                            Ok(None) if forms.is_empty() => p.hint { "There is nobody to ask about yet. " a href="setup" { "Set the table up" } },
                            Ok(None) => p.hint { "Pick a question. It is played out under this table’s own rules, and nothing changes." }
                            Err(failure) => (refusals::plain(failure)),
                        }
                    }
                    div.stack { @for form in &forms { (form) } }
                }
            };
            let page = Page::new("charts", "Look ahead", body);
            Ok(if let Err(failure) = &answer { page.after(failure) } else { page })
        })
        .await
}

pub async fn file(PageSession { app, seat, .. }: PageSession, fields: Fields) -> Result<Response, PageRejection> {
    let is_svg = fields.get("format") == Some("svg");
    let viewer = seat.viewer.clone();
    let found = app.read_for(&seat, move |table| table.snapshot(&viewer, |snapshot| answer(snapshot, &fields))).await?;
    let Answer { report, .. } =
        found.ok_or_else(|| Failure::bad_input("There is no question here. Go back, and pick one."))?;
    Ok(if is_svg {
        attachment("future.svg", "image/svg+xml", Chart::file(&report))
    } else {
        attachment("future.csv", "text/csv", report.to_csv())
    })
}
