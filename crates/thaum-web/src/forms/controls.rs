//! The control that suits each field of an action.

use clap::Arg;
use maud::{Markup, html};
use thaum_rules::{
    picks::{Pick, Picks},
    sentence, slug,
};
use thaum_table::{Failure, Glance};

use super::action::{Form, id, is_flag, is_list, is_number, is_sum};

/// More values than these go in a menu.
const MOST_CHIPS: usize = 12;
const MOST_CARDS: usize = 40;
/// The groups of fields that start open.
const OPEN_GROUPS: [&str; 3] = ["Factors", "Dice", "Paradox"];

/// Every field of `form`, in the groups that its help has. `unstated` is what empty fields count as.
pub fn all(form: &Form, unstated: &[(&str, String)], glance: &mut Glance) -> Result<Markup, Failure> {
    let mut groups: Vec<(Option<&str>, Vec<&Arg>)> = Vec::new();
    for arg in form.own_args() {
        match groups.iter_mut().find(|(heading, _)| *heading == arg.get_help_heading()) {
            Some((_, args)) => args.push(arg),
            None => groups.push((arg.get_help_heading(), vec![arg])),
        }
    }
    groups.sort_by_key(|(heading, _)| heading.map(|heading| !OPEN_GROUPS.contains(&heading)));
    Ok(html! {
        @for (heading, args) in groups {
            @let controls = html! { div.controls { @for arg in args { @let unstated = unstated.iter().find(|(field, _)| *field == id(arg)).map(|(_, value)| value.as_str());
                (control(form, arg, unstated, form.picks(arg, glance)?)) } } };
            @match heading {
                None => (controls),
                Some(heading) => details.group open[OPEN_GROUPS.contains(&heading)] { summary { (heading) } (controls) }
            }
        }
    })
}

pub fn label(arg: &Arg) -> String {
    sentence(id(arg))
}

/// A field's help, without what only matters on a command line.
fn help(arg: &Arg) -> String {
    let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    let parts =
        help.split("; ").filter(|part| !part.contains("--") && !part.contains('`') && *part != "may be repeated");
    parts.collect::<Vec<_>>().join("; ")
}

pub fn toggle(name: &str, value: &str, is_on: bool, label: &str, about: &str) -> Markup {
    html! {
        label.toggle {
            input type="checkbox" name=(name) value=(value) checked[is_on];
            span { (label) @if !about.is_empty() { small { (about) } } }
        }
    }
}

/// A number. One that may be left empty shows what it then counts as, and steps from there.
pub fn stepper(name: &str, value: &str, label: &str, unstated: Option<&str>) -> Markup {
    html! {
        span.stepper {
            button type="button" data-step="-1" aria-label={ "Less " (label) } { "−" }
            input type="number" name=(name) value=(value) aria-label=(label) placeholder=[unstated];
            button type="button" data-step="1" aria-label={ "More " (label) } { "+" }
        }
    }
}

fn control(form: &Form, arg: &Arg, unstated: Option<&str>, picks: Option<Picks>) -> Markup {
    let (name, label, help, values) = (id(arg), label(arg), help(arg), form.values(arg));
    let value = values.last().copied().unwrap_or_default();
    html! {
        div id={ "field-" (name) } {
            @match picks {
                Some(picks) if picks.all.is_empty() && !picks.open && values.is_empty() => {}
                _ if is_flag(arg) => (toggle(name, "on", !values.is_empty(), &label, &help)),
                picks if is_sum(arg) => (sum(arg, &values, picks.unwrap_or_default().all)),
                Some(picks) if !picks.all.is_empty() => fieldset { legend { (label) } (choices(arg, &values, unstated, picks)) }
                _ if is_number(arg) => div.beside { span { (label) small { (help) } } (stepper(name, value, &label, unstated.or((!arg.is_required_set()).then_some("–")))) }
                _ => label.stacked { span { (label) small { (help) } } input type="text" name=(name) value=(value) autocomplete="off"; }
            }
        }
    }
}

/// Traits to tap, and a number of dice to add to them.
fn sum(arg: &Arg, values: &[&str], traits: Vec<Pick>) -> Markup {
    let (numbers, names): (Vec<&str>, Vec<&str>) = values.iter().partition(|value| value.parse::<i64>().is_ok());
    let label = if traits.is_empty() { "Dice" } else { "Modifier" };
    html! {
        div.controls {
            fieldset aria-label="Traits" { (choices(arg, &names, None, Picks { all: traits, ..Picks::default() })) }
            div.beside { span { (label) } (stepper(id(arg), numbers.last().unwrap_or(&""), label, Some("–"))) }
        }
    }
}

fn choices(arg: &Arg, values: &[&str], unstated: Option<&str>, Picks { all, open, .. }: Picks) -> Markup {
    let name = id(arg);
    let times = |pick: &Pick| values.iter().filter(|value| slug(value) == slug(&pick.value)).count();
    let others: Vec<&str> =
        values.iter().copied().filter(|value| all.iter().all(|pick| slug(&pick.value) != slug(value))).collect();
    let described = all.iter().any(|pick| !pick.about.is_empty());
    let fits = if described {
        all.len() <= MOST_CARDS
            && arg.get_help_heading().is_none_or(|it| OPEN_GROUPS.contains(&it))
            && arg.get_long() != Some("spell")
    } else {
        all.len() <= MOST_CHIPS || is_list(arg)
    };
    if fits && !open {
        let kind = if is_list(arg) { "checkbox" } else { "radio" };
        // What an earlier choice has made unsuitable stays in view, so that it can be taken off.
        let stale = others.iter().map(|other| Pick::new(other, other));
        let all: Vec<Pick> = all.iter().cloned().chain(stale).collect();
        return html! {
            @for group in all.chunk_by(|a, b| a.group == b.group) {
                @if !group[0].group.is_empty() { h4 { (group[0].group) } }
                div class=(if described { "cards" } else { "chips" }) {
                    @for pick in group { @for nth in 0..times(pick).max(1) + usize::from(pick.repeats && times(pick) > 0) {
                        label.unstated[values.is_empty() && unstated == Some(&pick.value)] {
                            input type=(kind) name=(name) value=(pick.value) checked[nth < times(pick)] data-optional[!arg.is_required_set()];
                            span { (pick.title) @if described { small { (pick.about) } } }
                        }
                    } }
                }
            }
        };
    }
    let menus = values.iter().copied().chain((is_list(arg) || values.is_empty()).then_some(""));
    html! {
        @for value in menus {
            select name=(name) aria-label=(label(arg)) {
                option value="" { "–" }
                @for group in all.chunk_by(|a, b| a.group == b.group) {
                    @let options = html! { @for pick in group { option value=(pick.value) selected[slug(value) == slug(&pick.value)] { (pick.title) } } };
                    @if group[0].group.is_empty() { (options) } @else { optgroup label=(group[0].group) { (options) } }
                }
            }
            @if let Some(pick) = all.iter().find(|pick| slug(value) == slug(&pick.value) && !pick.about.is_empty()) { small { (pick.about) } }
        }
        @if open {
            details.other open[!others.is_empty()] {
                summary { "Or type another" }
                input type="text" name=(name) value=[others.last()] aria-label={ "Another " (name) } autocomplete="off";
            }
        }
    }
}
