//! Line charts as SVG, for pages and for files.

use maud::{Markup, html};
use thaum_core::sentence;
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

/// Where values fall on the plot.
struct Axes {
    /// The two ends of the x axis.
    first: f64,
    last: f64,
    /// The y axis rises from `low` in so many equal steps.
    low: f64,
    step: f64,
    steps: f64,
}

impl Axes {
    fn x(&self, x: f64) -> String {
        format!("{:.1}", LEFT + (x - self.first) / (self.last - self.first) * PLOT_WIDTH)
    }

    fn y(&self, y: f64) -> String {
        format!("{:.1}", TOP + PLOT_HEIGHT - (y - self.low) / (self.steps * self.step) * PLOT_HEIGHT)
    }

    /// The values that the y axis shows, from the lowest.
    fn rungs(&self) -> impl DoubleEndedIterator<Item = f64> {
        (0..=self.steps as u32).map(|rung| self.low + f64::from(rung) * self.step)
    }

    fn path(&self, line: &Line, is_stepped: bool) -> String {
        let piece = |(place, &(x, y)): (usize, &(f64, f64))| match (place, is_stepped) {
            (0, _) => format!("M{} {}", self.x(x), self.y(y)),
            (_, true) => format!("H{}V{}", self.x(x), self.y(y)),
            _ => format!("L{} {}", self.x(x), self.y(y)),
        };
        line.points.iter().enumerate().map(piece).collect()
    }

    /// The corners of the band around `line`.
    fn band(&self, line: &Line) -> String {
        let edges = || line.points.iter().zip(&line.band);
        let upper = edges().map(|(point, band)| (point.0, band.1));
        let lower = edges().rev().map(|(point, band)| (point.0, band.0));
        upper.chain(lower).map(|(x, y)| format!("{},{} ", self.x(x), self.y(y))).collect()
    }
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

    fn axes(&self) -> Axes {
        let points = || self.lines.iter().flat_map(|line| &line.points);
        let edges = self.lines.iter().flat_map(|line| &line.band).flat_map(|&(low, high)| [low, high]);
        let (first, last) = range(points().map(|point| point.0));
        let (low, high) = range(points().map(|point| point.1).chain(edges).chain([0.0]));
        let step = ((high.ceil() - low.floor()) / 4.0).ceil();
        let low = low.floor();
        Axes { first, last, low, step, steps: ((high - low) / step).ceil() }
    }

    /// For a page: the plot stretches to fill its panel, and the words keep the page's size.
    pub fn figure(&self) -> Markup {
        let axes = self.axes();
        html! {
            figure.plot {
                figcaption {
                    b { (self.title) }
                    @for (place, line) in self.lines.iter().enumerate().filter(|(_, line)| !line.label.is_empty()) {
                        span class={ "pen-" (place) } { (sentence(&line.label)) }
                    }
                }
                div.rungs aria-hidden="true" { @for value in axes.rungs().rev() { span { (value) } } }
                svg.chart viewBox={ (LEFT) " " (TOP) " " (PLOT_WIDTH) " " (PLOT_HEIGHT) } preserveAspectRatio="none"
                    role="img" aria-label=(self.in_words()) {
                    @for value in axes.rungs() { path.rung d={ "M" (LEFT) " " (axes.y(value)) "h" (PLOT_WIDTH) } {} }
                    @for (place, line) in self.lines.iter().enumerate() {
                        g class={ "pen-" (place) } {
                            @if !line.band.is_empty() { polygon points=(axes.band(line)) {} }
                            path d=(axes.path(line, self.stepped)) {}
                        }
                    }
                }
                div.ends { span { (sentence(&self.start)) } span { (sentence(&self.end)) } }
            }
        }
    }

    /// For a file: all of it is in the drawing.
    fn svg(&self) -> Markup {
        let axes = self.axes();
        html! {
            svg.chart xmlns="http://www.w3.org/2000/svg" viewBox={ "0 0 " (WIDTH) " " (HEIGHT) } role="img" aria-label=(self.in_words())
                font-family="system-ui, sans-serif" font-size="13" fill="currentColor" {
                text x="0" y="14" font-size="15" font-weight="600" { (self.title) }
                @for value in axes.rungs() {
                    path d={ "M" (LEFT) " " (axes.y(value)) "h" (PLOT_WIDTH) } stroke="currentColor" opacity="0.15" {}
                    text x=(LEFT - 6.0) y=(axes.y(value)) dy="4" text-anchor="end" opacity="0.75" { (value) }
                }
                text x=(LEFT) y=(HEIGHT - 6.0) opacity="0.75" { (self.start) }
                text x=(LEFT + PLOT_WIDTH) y=(HEIGHT - 6.0) text-anchor="end" opacity="0.75" { (self.end) }
                @for (place, (line, (colour, dashes))) in self.lines.iter().zip(PENS.iter().cycle()).enumerate() {
                    @if !line.band.is_empty() { polygon points=(axes.band(line)) fill=(colour) opacity="0.15" {} }
                    g fill="none" stroke=(colour) stroke-width="2.5" stroke-dasharray=(dashes) stroke-linejoin="round" {
                        path d=(axes.path(line, self.stepped)) {}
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
