//! Advice, and the futures of a plan.

use thaum_odds::{
    Percent,
    future::{Series, Watch},
};
use thaum_table::reply::{Advised, ForecastReport, value_text};

use super::{
    odds::bar,
    page::{ACCENT, BOLD, DIM, Ink, NOTE, Page, ink},
};

/// The size of a chart, in characters.
const COLUMNS: usize = 60;
const ROWS: usize = 8;

impl Page {
    pub(super) fn advice(&mut self, options: &[Advised]) {
        let handful: Vec<_> = options.iter().filter(|option| !option.way.labels.is_empty()).collect();
        for option in &handful {
            self.heading(ink(BOLD, option.title()), "─");
            self.wrap(&"  ".into(), &"    ".into(), &ink(ACCENT, option.command()));
            for chance in &option.way.chances {
                self.bar(chance.label, chance.chance);
            }
            self.text(4, option.way.words.price());
        }
        if options.iter().all(|option| !option.command().contains("--yantra")) {
            self.gap();
            self.text(0, ink(DIM, "None of these uses a Yantra. Name each that is at hand with --yantra."));
        }
        if options.len() > handful.len() {
            self.gap();
            let others = options.len() - handful.len();
            self.text(0, ink(DIM, format!("{others} more ways trade one thing for another. --max-mana and --within narrow them, and --json has them all.")));
        }
    }

    pub(super) fn forecast(&mut self, report: &ForecastReport) {
        for (watch, both) in report.compared() {
            self.heading(ink(BOLD, watch.title()), "─");
            self.course(watch, &both, report.step);
            self.gap();
            self.endings(watch, &both);
        }
        self.gap();
        report.remarks().into_iter().for_each(|remark| self.text(0, remark));
        self.text(0, ink(DIM, report.method() + " Nothing has changed."));
    }

    /// The mean, step by step.
    fn course(&mut self, watch: &Watch, both: &[(&str, &Series)], step: &str) {
        let means: Vec<Vec<f64>> =
            both.iter().map(|(_, series)| series.points.iter().map(|point| point.values.mean()).collect()).collect();
        let top = means.iter().flatten().fold(1.0, |top: f64, mean| top.max((mean - 1e-9).ceil()));
        let (points, pens) = (means[0].len(), [ink(ACCENT, '●'), ink(NOTE, '+')]);
        let columns = if points > COLUMNS / 2 { COLUMNS } else { (points - 1) * (COLUMNS / points) + 1 };
        let mut grid = vec![vec![Ink::from(' '); columns]; ROWS + 1];
        for (means, pen) in means.iter().zip(&pens).rev() {
            for (place, mean) in means.iter().enumerate() {
                grid[(mean / top * ROWS as f64).round().clamp(0.0, ROWS as f64) as usize]
                    [place * (columns - 1) / (points - 1).max(1)] = pen.clone();
            }
        }
        for (row, cells) in grid.into_iter().enumerate().rev() {
            let value = top * row as f64 / ROWS as f64;
            let label = if watch.is_truth() { Percent(value).to_string() } else { format!("{value:.1}") };
            self.text(0, ink(DIM, format!("{:>9} ┤", if row % 4 == 0 { &label } else { "" })) + Ink::joined(cells, ""));
        }
        let last = both[0].1.points.last().map_or(0, |point| point.step);
        self.text(11, ink(DIM, format!("now{:>1$}", format!(" {step} {last}"), columns.saturating_sub(3))));
        if both.len() > 1 {
            self.text(11, Ink::joined(both.iter().zip(pens).map(|((rules, _), pen)| pen + " " + rules), "   "));
        }
    }

    /// The final values, with the sets of rules side by side.
    fn endings(&mut self, watch: &Watch, both: &[(&str, &Series)]) {
        let ends: Vec<_> = both.iter().map(|(_, series)| series.end()).collect();
        let row = |label: String, cells: Vec<Ink>| {
            Ink::from(label).pad(14) + Ink::joined(cells.into_iter().map(|cell| cell.pad(32)), "")
        };
        if both.len() > 1 {
            self.text(2, row(String::new(), both.iter().map(|(rules, _)| ink(BOLD, rules)).collect()));
        }
        if !watch.is_truth() {
            let margin =
                |series: &Series| series.mean_margin().map(|margin| format!(" ± {margin:.2}")).unwrap_or_default();
            self.text(
                2,
                row(
                    "mean".into(),
                    both.iter()
                        .zip(&ends)
                        .map(|((_, series), end)| format!("{:6.2}{}", end.mean(), margin(series)).into())
                        .collect(),
                ),
            );
        }
        for (range, chances) in thaum_odds::shared_bars(&ends) {
            let cell = |(&(_, series), chance): (&(&str, &Series), f64)| {
                let margin = series
                    .interval(chance)
                    .map(|(low, high)| format!(" ± {:.1}", (high - chance).max(chance - low) * 100.0));
                Ink::from(format!("{:>6}{} ", Percent(chance), margin.unwrap_or_default()))
                    + bar(chance / both.len() as f64)
            };
            let label =
                if watch.is_truth() { value_text(watch, *range.start()) } else { thaum_odds::range_text(&range) };
            self.text(2, row(label, both.iter().zip(chances).map(cell).collect()));
        }
    }
}
