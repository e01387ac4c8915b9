//! Line charts as SVG, for pages and for files.

use maud::{Markup, html};
use thaum_odds::future::{Point, Series, Watch};
use thaum_table::reply::ForecastReport;

const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 200.0;
const LEFT: f64 = 38.0;
const TOP: f64 = 44.0;
const PLOT_WIDTH: f64 = WIDTH - LEFT - 14.0;
const PLOT_HEIGHT: f64 = HEIGHT - TOP - 26.0;

/// Lines differ in their dashes as well as their colours.
const PENS: [(&str, &str); 2] = [("#8b6cf0", "none"), ("#c9831a", "6 4")];

/// One line.
pub struct Line {
    pub label: String,
    /// Each point's x and y, from left to right.
    pub points: Vec<(f64, f64)>,
    /// The low and high edge of a band around each point, if it has one.
    pub band: Vec<(f64, f64)>,
}

/// Lines over the same axes.
pub struct Chart {
    pub title: String,
    /// The labels of the two ends of the x axis.
    pub start: String,
    pub end: String,
    /// Whether a value holds until the next point.
    pub stepped: bool,
    pub lines: Vec<Line>,
}

fn range(values: impl Iterator<Item = f64>) -> (f64, f64) {
    let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), value| (low.min(value), high.max(value)));
    if low > high { (0.0, 1.0) } else { (low, high.max(low + 1.0)) }
}

impl Chart {
    /// The mean of each watched number, step by step. That of a truth is its chance.
    pub fn of(report: &ForecastReport) -> Vec<Self> {
        let chart = |(watch, both): (&Watch, Vec<(&str, &Series)>)| {
            let scale = if watch.is_truth() { 100.0 } else { 1.0 };
            let line = |(rules, series): &(&str, &Series)| Line {
                label: if both.len() > 1 { (*rules).into() } else { String::new() },
                points: series.points.iter().map(|point| (point.step as f64, point.values.mean() * scale)).collect(),
                band: series.points.iter().filter(|_| !watch.is_truth()).map(Point::band).collect(),
            };
            let last = both.first().and_then(|(_, series)| series.points.last()).map_or(0, |point| point.step);
            let title = watch.title() + if watch.is_truth() { ", in per cent" } else { "" };
            Self {
                title,
                start: "now".into(),
                end: format!("{} {last}", report.step),
                stepped: false,
                lines: both.iter().map(line).collect(),
            }
        };
        report.compared().map(chart).collect()
    }

    /// The charts of `report`, one under another, as an SVG file.
    pub fn file(report: &ForecastReport) -> String {
        let charts = Self::of(report);
        let height = (HEIGHT + 20.0) * charts.len() as f64 + 20.0;
        let sheet = html! {
            svg xmlns="http://www.w3.org/2000/svg" viewBox={ "-20 -20 " (WIDTH + 40.0) " " (height) } color="#241f2e" {
                rect x="-20" y="-20" width=(WIDTH + 40.0) height=(height) fill="#fff" {}
                @for (place, chart) in charts.iter().enumerate() { svg y=((HEIGHT + 20.0) * place as f64) width=(WIDTH) height=(HEIGHT) { (chart.svg()) } }
            }
        };
        sheet.into_string() + "\n"
    }

    pub fn svg(&self) -> Markup {
        let points = || self.lines.iter().flat_map(|line| &line.points);
        let edges = self.lines.iter().flat_map(|line| &line.band).flat_map(|&(low, high)| [low, high]);
        let (first, last) = range(points().map(|point| point.0));
        let (low, high) = range(points().map(|point| point.1).chain(edges).chain([0.0]));
        let step = ((high.ceil() - low.floor()) / 4.0).ceil();
        let low = low.floor();
        let rungs = ((high - low) / step).ceil();
        let x = |x: f64| format!("{:.1}", LEFT + (x - first) / (last - first) * PLOT_WIDTH);
        let y = |y: f64| format!("{:.1}", TOP + PLOT_HEIGHT - (y - low) / (rungs * step) * PLOT_HEIGHT);
        let path = |line: &Line| -> String {
            let piece = |(place, point): (usize, &(f64, f64))| match (place, self.stepped) {
                (0, _) => format!("M{} {}", x(point.0), y(point.1)),
                (_, true) => format!("H{}V{}", x(point.0), y(point.1)),
                _ => format!("L{} {}", x(point.0), y(point.1)),
            };
            line.points.iter().enumerate().map(piece).collect()
        };
        let band = |line: &Line| {
            let edges = || line.points.iter().zip(&line.band);
            let around = edges()
                .map(|(point, band)| (point.0, band.1))
                .chain(edges().rev().map(|(point, band)| (point.0, band.0)));
            around.map(|point| format!("{},{} ", x(point.0), y(point.1))).collect::<String>()
        };
        html! {
            svg.chart xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(self.in_words())
                font-family="system-ui, sans-serif" font-size="13" fill="currentColor" {
                text x="0" y="14" font-size="15" font-weight="600" { (self.title) }
                @for value in (0..=rungs as u32).map(|rung| low + f64::from(rung) * step) {
                    path d={ "M" (LEFT) " " (y(value)) "h" (PLOT_WIDTH) } stroke="currentColor" opacity="0.15" {}
                    text x=(LEFT - 6.0) y=(y(value)) dy="4" text-anchor="end" opacity="0.75" { (value) }
                }
                text x=(LEFT) y=(HEIGHT - 6.0) opacity="0.75" { (self.start) }
                text x=(LEFT + PLOT_WIDTH) y=(HEIGHT - 6.0) text-anchor="end" opacity="0.75" { (self.end) }
                @for (place, (line, (colour, dashes))) in self.lines.iter().zip(PENS.iter().cycle()).enumerate() {
                    @if !line.band.is_empty() { polygon points=(band(line)) fill=(colour) opacity="0.15" {} }
                    g fill="none" stroke=(colour) stroke-width="2.5" stroke-dasharray=(dashes) stroke-linejoin="round" {
                        path d=(path(line)) {}
                        @if !line.label.is_empty() { path d={ "M" (place * 230) " 28h24" } {} }
                    }
                    text x=(place * 230 + 30) y="32" { (line.label) }
                }
            }
        }
    }

    /// The chart for a screen reader.
    fn in_words(&self) -> String {
        let course = |line: &Line| {
            Some(
                format!("{} from {:.1} to {:.1}", line.label, line.points.first()?.1, line.points.last()?.1)
                    .trim_start()
                    .to_owned(),
            )
        };
        format!("{}: {}", self.title, self.lines.iter().filter_map(course).collect::<Vec<_>>().join("; "))
    }
}
