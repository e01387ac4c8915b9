//! What may go in the option that is being typed. It comes from the action's form, and so from what she may see.

use thaum_core::{
    Keyword,
    action::{Control, FieldOption, Form},
    actions::Step,
    sentence,
    text::matches,
};
use thaum_table::{Failure, Table, Viewer};

use super::{
    Caller,
    acting::{self, Meant},
    answer::Completion,
    definitions::{AS, LINE, NEXT, RULE, SHEET},
    line, looking,
    request::Request,
    seats,
    verb::{FAVOURITE, Input, is_list, offered},
};

pub fn complete(table: &mut Table, caller: &Caller, request: &Request) -> Result<Vec<Completion>, Failure> {
    let Some((option, typed)) = &request.typing else { return Ok(Vec::new()) };
    let mut all = match request.command.as_str() {
        _ if option == AS && !caller.seats.contains(&Viewer::Gm) => {
            caller.seats.iter().filter_map(Viewer::player).map(Completion::plain).collect()
        }
        command if option == AS || command == SHEET => {
            let viewer = seats::in_order(table, caller, request)?.remove(0);
            let sheets = table.snapshot(&viewer, |snapshot| snapshot.status())?.sheets;
            sheets.into_values().map(|sheet| Completion::plain(sheet.name)).collect()
        }
        NEXT => {
            Step::ALL.iter().map(|step| Completion { title: sentence(step.id()), value: step.id().into() }).collect()
        }
        RULE => {
            let rules = looking::rules_for(table, typed.trim())?.into_iter();
            return Ok(rules.map(|rule| Completion { title: rule.title, value: rule.id.to_string() }).collect());
        }
        LINE => return line::complete(table, caller, request, typed),
        _ if caller.seats.len() > 1 && acting::meant(table, caller, request).is_err() => {
            return Ok(field_in_any_seat(table, caller, request, option, typed));
        }
        _ => return field(table, caller, request, option, typed),
    };
    keep_matching(&mut all, typed);
    Ok(all)
}

fn keep_matching(all: &mut Vec<Completion>, typed: &str) {
    all.retain(|completion| matches(&format!("{} {}", completion.title, completion.value), typed));
}

/// While it is not clear which of her characters she means: the first of each one's values, then the second, and so on.
fn field_in_any_seat(
    table: &mut Table,
    caller: &Caller,
    request: &Request,
    option: &str,
    typed: &str,
) -> Vec<Completion> {
    let mut ranked: Vec<(usize, Completion)> = Vec::new();
    for seated in caller.in_each_seat() {
        for (rank, completion) in field(table, &seated, request, option, typed).into_iter().flatten().enumerate() {
            if ranked.iter().all(|(_, known)| known.value != completion.value) {
                ranked.push((rank, completion));
            }
        }
    }
    ranked.sort_by_key(|(rank, _)| *rank);
    ranked.into_iter().map(|(_, completion)| completion).collect()
}

fn field(
    table: &mut Table,
    caller: &Caller,
    request: &Request,
    option: &str,
    typed: &str,
) -> Result<Vec<Completion>, Failure> {
    let Meant { viewer, verb, blank } = acting::meant(table, caller, request)?;
    let Some(input) = verb.input(option) else { return Ok(Vec::new()) };
    let form = table.snapshot(&viewer, |snapshot| {
        let draft = verb.fill(blank, request, snapshot)?;
        snapshot.form(&draft)
    })?;
    let is_sum = form.fields.iter().any(|field| field.key == input.field && field.control == Control::Sum);
    let between: &[char] = match (is_sum, is_list(&form, &input.field)) {
        (true, _) => &['+', '-'],
        (_, true) => &[','],
        _ => &[],
    };
    // Only the last item of a list or a sum is still open.
    let (settled, last) = typed.split_at(typed.rfind(between).map_or(0, |place| place + 1));
    let mut all = values(input, &form);
    keep_matching(&mut all, last);
    if is_sum && last.trim_start().starts_with(|first: char| first.is_ascii_digit()) {
        return Ok(vec![Completion::plain(typed)]);
    }
    all.retain(|completion| !settled.split(between).any(|item| item.trim() == completion.value));
    for Completion { title, value } in &mut all {
        title.insert_str(0, settled);
        value.insert_str(0, settled);
    }
    Ok(all)
}

/// Her favourites come first.
fn values(input: &Input, form: &Form) -> Vec<Completion> {
    let favourites = input.favourites.iter().flat_map(|key| offered(form, key));
    let mut all: Vec<_> = favourites.map(|saved| Completion::plain(format!("{FAVOURITE}{}", saved.value))).collect();
    for FieldOption { value, title, cost, .. } in offered(form, &input.field) {
        let title = if cost.is_empty() { title.clone() } else { format!("{title} · {cost}") };
        all.push(Completion { title, value: value.clone() });
    }
    all.extend(input.nothing.map(Completion::plain));
    all
}
