//! Any line of the grammar, but for those that name a file.

use thaum_table::{
    Command, Failure, Table,
    grammar::{Forecast, House, Simulate, join, split},
};

use super::{
    Caller, acting,
    answer::{Answer, Completion},
    definitions::WORDS,
    request::Request,
    seats, telling,
};

pub fn run(table: &mut Table, caller: &Caller, request: &Request) -> Result<Answer, Failure> {
    let line = request.text(WORDS).unwrap_or_default();
    let (viewer, command) = if caller.seats.is_empty() {
        // She is read without the table, whose hints would name its sheets.
        let command = Command::parse(line).ok();
        let is_open = |command: &Command| command.is_plain_roll() || matches!(command, Command::Rules { .. });
        (seats::nobody(), command.filter(is_open).ok_or_else(seats::no_seat)?)
    } else {
        let viewer = seats::first_that(table, caller, request, |snapshot| {
            let command = snapshot.parse(line)?;
            Ok(snapshot.viewer().permit(&command).is_ok())
        })?;
        let command = table.snapshot(&viewer, |snapshot| snapshot.parse(line))?;
        (viewer, command)
    };
    if names_a_file(&command) {
        return Err(Failure::bad_input("A line from Discord cannot name a file. Use the GM's screen for that."));
    }
    if command.writes() {
        return acting::take(table, &viewer, &request.key, &command);
    }
    Ok(Answer::saying(telling::reply(&table.execute(&viewer, &command)?)))
}

fn names_a_file(command: &Command) -> bool {
    let has_one = |forecast: &Forecast| forecast.plan.is_some() || forecast.against.is_some();
    match command {
        Command::Add(_) | Command::Import(_) | Command::Run(_) | Command::House(House { file: Some(_), .. }) => true,
        Command::Forecast(forecast) | Command::Simulate(Simulate { forecast, .. }) => has_one(forecast),
        _ => false,
    }
}

/// The line as it is, and then with each word that may finish it.
pub fn complete(
    table: &mut Table,
    caller: &Caller,
    request: &Request,
    typed: &str,
) -> Result<Vec<Completion>, Failure> {
    let viewer = seats::in_order(table, caller, request)?.remove(0);
    let mut words = split(typed)?;
    let start = if typed.ends_with(' ') { String::new() } else { words.pop().unwrap_or_default() };
    let mut lines = vec![typed.trim().to_owned()];
    for word in table.snapshot(&viewer, |snapshot| snapshot.completions(&words, &start))? {
        if word != start {
            lines.push(join(words.iter().chain([&word])));
        }
    }
    Ok(lines.into_iter().map(Completion::plain).collect())
}
