//! The controls of a sheet or a library entry, laid out as a sheet. A list always ends in an empty row.

use maud::{Markup, html};

pub use super::shape::{Part, Wording, filled_rows};
use super::{
    Fields,
    shape::{Shape, title},
};

/// How many dots make a row. Those beyond it show as the ones before them fill.
const ROW_OF_DOTS: u32 = 5;

/// What is said at a control, or at a group of them.
pub struct Remark {
    /// The name of the control; empty for the whole form.
    pub at: String,
    pub says: Markup,
}

/// A form as it stands.
#[derive(Clone, Copy)]
pub struct Document<'a> {
    pub fields: &'a Fields,
    pub remarks: &'a [Remark],
}

impl Document<'_> {
    /// The plain values, then a panel for each group, and then what is seldom written.
    pub fn draw(self, shape: &Shape) -> Markup {
        let (seldom, usual): (Vec<&Part>, Vec<&Part>) = shape.parts().iter().partition(|part| part.is_seldom_written);
        let is_remarked = seldom.iter().any(|part| self.has_remarks_under(&format!("/{}", part.key)));
        html! {
            (self.panels(&usual))
            @if !seldom.is_empty() { details #seldom .mk-more open[is_remarked] { summary { "More" } (self.panels(&seldom)) } }
        }
    }

    fn panels(self, parts: &[&Part]) -> Markup {
        let (groups, plain): (Vec<&Part>, Vec<&Part>) = parts.iter().partition(|part| is_group(part));
        html! {
            div.mk-panels {
                @if !plain.is_empty() { div.panel.mk-full.mk-grid { @for part in plain { (self.control("", part)) } } }
                @for part in groups { div.panel.mk-full[is_rated(&part.shape)] { (self.control("", part)) } }
            }
        }
    }

    fn has_remarks_under(self, at: &str) -> bool {
        self.remarks.iter().any(|remark| remark.at == at || remark.at.starts_with(&format!("{at}/")))
    }

    /// The id of what is said at `at`, if anything is.
    fn remark_id(self, at: &str) -> Option<String> {
        self.remarks.iter().any(|remark| remark.at == at).then(|| format!("remark{at}"))
    }

    /// What is said at `at`.
    pub fn said(self, at: &str) -> Markup {
        html! {
            @if let Some(id) = self.remark_id(at) {
                div.mk-fault id=(id) { @for remark in self.remarks.iter().filter(|remark| remark.at == at) { div { (remark.says) } } }
            }
        }
    }

    fn value(&self, at: &str) -> &str {
        self.fields.get(at).unwrap_or_default()
    }

    fn control(self, parent: &str, part: &Part) -> Markup {
        let at = &format!("{parent}/{}", part.key);
        let about = html! { @if !part.about.is_empty() { small { (part.about) } } };
        html! {
            @match &part.shape {
                Shape::Kept => input type="hidden" name=(at) value=(self.value(at));,
                Shape::Dots { least, most } => (self.dots(at, &part.label, *least, *most)),
                Shape::Flag => div {
                    label.toggle {
                        input type="checkbox" name=(at) value="true" checked[self.fields.has(at)];
                        span { (part.label) (about) }
                    }
                    (self.said(at))
                }
                _ if is_group(part) => fieldset.mk-full {
                    legend { (part.label) }
                    (about)
                    (self.said(at))
                    (self.group(at, part))
                    @if !part.suggestions.is_empty() {
                        datalist id={ "names" (at) } { @for name in &part.suggestions { option value=(name) {} } }
                    }
                }
                _ => div.mk-field.mk-full[part.is_long] {
                    label for=(at) { (part.label) @if part.is_required { " " small { "needed" } } }
                    (self.input(&part.shape, at, &part.label, part))
                    (self.said(at))
                    (about)
                }
            }
        }
    }

    fn group(self, at: &str, part: &Part) -> Markup {
        let remove =
            html! { button.mk-remove.scripted type="button" aria-label={ "Remove from " (part.label) } { "×" } };
        html! {
            @match &part.shape {
                Shape::List(item) => div.mk-rows id={ "rows" (at) } { @for (row, is_new) in self.rows(at) {
                    @if let Shape::Table(parts) = &**item {
                        details.mk-item id={ "row" (row) } open[!is_new] data-row {
                            summary { "Add to " (part.label) }
                            (self.said(&row))
                            div.mk-grid { @for inner in parts { (self.control(&row, inner)) } }
                            (remove)
                        }
                    } @else {
                        div.mk-row id={ "row" (row) } data-row { (self.input(item, &row, &part.label, part)) (remove) (self.said(&row)) }
                    }
                } }
                Shape::Map(item) => div.mk-rows id={ "rows" (at) } { @for (row, _) in self.rows(at) {
                    div.mk-row id={ "row" (row) } data-row {
                        input type="text" name={ (row) "/key" } value=(self.value(&format!("{row}/key"))) placeholder="Name"
                            aria-label={ (part.label) ": name" } list={ "names" (at) } autocomplete="off";
                        (self.input(item, &format!("{row}/value"), &format!("{}: value", part.label), part))
                        (remove)
                    }
                } }
                shape if is_rated(shape) => div.mk-thirds { @for third in shape.parts().chunks(shape.parts().len().div_ceil(3)) {
                    div { @for inner in third { (self.control(at, inner)) } }
                } }
                shape => div.mk-grid { @for inner in shape.parts() { (self.control(at, inner)) } }
            }
        }
    }

    /// The places of the rows of the list at `at`, and of one that is new.
    fn rows(self, at: &str) -> Vec<(String, bool)> {
        let filled = filled_rows(at, self.fields);
        let next = filled.last().map_or(0, |last| u32::from(*last) + 1);
        filled.into_iter().map(u32::from).chain([next]).map(|row| (format!("{at}/{row}"), row == next)).collect()
    }

    /// One value of `part`.
    fn input(self, shape: &Shape, at: &str, label: &str, part: &Part) -> Markup {
        let value = self.value(at);
        let remark = self.remark_id(at);
        let invalid = remark.as_ref().map(|_| "true");
        html! {
            @match shape {
                Shape::Keyword(words) => select id=(at) name=(at) aria-label=(label) aria-invalid=[invalid] aria-describedby=[remark] {
                    option value="" { "–" }
                    @for word in words { option value=(word) selected[word == value] { (title(word)) } }
                }
                Shape::Number { least } => (self.number(at, label, [*least, None], part.default.as_deref())),
                Shape::Penalty => (self.number(at, label, [None, Some(0)], None)),
                _ if part.is_long => textarea id=(at) name=(at) rows="3" aria-invalid=[invalid] aria-describedby=[remark] { (value) }
                _ => input id=(at) type="text" name=(at) value=(value) aria-label=(label) list=[&part.shelf]
                    autocomplete="off" aria-invalid=[invalid] aria-describedby=[remark];
            }
        }
    }

    /// A number between limits. While it is empty it shows what it counts as.
    pub fn number(self, at: &str, label: &str, [least, most]: [Option<i64>; 2], unstated: Option<&str>) -> Markup {
        let remark = self.remark_id(at);
        html! {
            span.stepper {
                button type="button" data-step="-1" aria-label={ "Less " (label) } { "−" }
                input id=(at) type="number" name=(at) value=(self.value(at)) min=[least] max=[most] placeholder=[unstated]
                    aria-label=(label) aria-invalid=[remark.as_ref().map(|_| "true")] aria-describedby=[&remark];
                button type="button" data-step="1" aria-label={ "More " (label) } { "+" }
            }
        }
    }

    /// A rating to tap. A tap on its last dot takes that dot back.
    pub fn dots(self, at: &str, label: &str, least: u32, most: u32) -> Markup {
        let rating = self.value(at).parse().unwrap_or(least);
        html! {
            div.mk-rating role="radiogroup" aria-label=(label) {
                span { (label) }
                span.mk-dots { @for dots in least.min(1)..=most.max(rating.min(2 * ROW_OF_DOTS)) {
                    input.mk-none[dots == 0].mk-beyond[dots > ROW_OF_DOTS] type="radio" name=(at) value=(dots)
                        checked[dots == rating] aria-label={ (label) " " (dots) };
                } }
                (self.said(at))
            }
        }
    }
}

fn is_group(part: &Part) -> bool {
    matches!(part.shape, Shape::Table(_) | Shape::List(_) | Shape::Map(_))
}

fn is_rated(shape: &Shape) -> bool {
    !shape.parts().is_empty() && shape.parts().iter().all(|part| matches!(part.shape, Shape::Dots { .. }))
}
