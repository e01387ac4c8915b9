//! Which of her seats a caller speaks from, and for which character.

use thaum_core::{Name, text::listed};
use thaum_table::{Failure, Fault, Snapshot, Table, Viewer, reply::SheetView};

use super::{Caller, definitions::AS, request::Request};

/// The viewer for plain dice and rules, which touch no sheet. Nothing else is ever asked as her.
pub fn nobody() -> Viewer {
    Viewer::Player(Name::ours("Nobody"))
}

pub fn no_seat() -> Failure {
    let message =
        "You have no seat, so you can only roll plain dice and read rules. Ask the GM for a code, and use /seat.";
    Fault::Forbidden(message.into()).into()
}

fn named(request: &Request) -> Result<Option<Name>, Failure> {
    Ok(request.text(AS).map(str::parse).transpose()?)
}

/// The seats that `request` may come from, the likeliest first. There is at least one. The GM needs no other.
pub fn in_order(table: &mut Table, caller: &Caller, request: &Request) -> Result<Vec<Viewer>, Failure> {
    if caller.seats.is_empty() {
        return Err(no_seat());
    }
    if caller.seats.contains(&Viewer::Gm) {
        return Ok(vec![Viewer::Gm]);
    }
    if let Some(name) = named(request)? {
        let own = listed(caller.seats.iter().filter_map(Viewer::player));
        let seat = caller.seats.iter().find(|seat| seat.player() == Some(&name));
        let seat = seat.ok_or_else(|| Fault::Forbidden(format!("You play {own}, and can act for nobody else.")))?;
        return Ok(vec![seat.clone()]);
    }
    let mut seats = Vec::new();
    for seat in &caller.seats {
        let place = if has_the_go(table, seat)? { 0 } else { seats.len() };
        seats.insert(place, seat.clone());
    }
    Ok(seats)
}

fn has_the_go(table: &mut Table, seat: &Viewer) -> Result<bool, Failure> {
    let fight = table.snapshot(seat, |snapshot| snapshot.fight())?;
    Ok(fight.and_then(|fight| fight.current).is_some_and(|current| seat.player() == Some(&current)))
}

/// The first of her seats that `suits`, or else the likeliest.
pub fn first_that(
    table: &mut Table,
    caller: &Caller,
    request: &Request,
    suits: impl Fn(&mut Snapshot) -> Result<bool, Failure>,
) -> Result<Viewer, Failure> {
    let mut seats = in_order(table, caller, request)?;
    let place = seats.iter().position(|seat| table.snapshot(seat, &suits).unwrap_or(false));
    Ok(seats.remove(place.unwrap_or(0)))
}

/// The one seat that she can mean.
pub fn only(table: &mut Table, caller: &Caller, request: &Request) -> Result<Viewer, Failure> {
    let seats = in_order(table, caller, request)?;
    settle(table, seats)
}

fn settle(table: &mut Table, mut seats: Vec<Viewer>) -> Result<Viewer, Failure> {
    if seats.len() > 1 && !has_the_go(table, &seats[0])? {
        let own = listed(seats.iter().filter_map(Viewer::player));
        return Err(Failure::bad_input(format!("You play {own}. Say which you mean with the option “{AS}”.")));
    }
    Ok(seats.remove(0))
}

/// The character that she means, of those that are `able`, and the seat from which she plays her.
pub fn character(
    table: &mut Table,
    caller: &Caller,
    request: &Request,
    able: impl Fn(&SheetView, &mut Snapshot) -> Result<bool, Failure>,
) -> Result<(Viewer, SheetView), Failure> {
    let mut seats = in_order(table, caller, request)?;
    if seats.len() > 1 {
        let mut fit = seats.clone();
        fit.retain(|seat| {
            let Some(name) = seat.player() else { return false };
            table.snapshot(seat, |snapshot| able(&snapshot.sheet(name)?, snapshot)).unwrap_or(false)
        });
        seats = if fit.is_empty() { vec![seats.remove(0)] } else { fit };
    }
    let viewer = settle(table, seats)?;
    let sheet = table.snapshot(&viewer, |snapshot| {
        let mut own = caller.seats.iter().filter_map(Viewer::player);
        let only_own = own.next().filter(|_| own.next().is_none()).cloned();
        let current = snapshot.fight()?.and_then(|fight| fight.current);
        let name = viewer.player().cloned().or(named(request)?).or(current).or(only_own);
        let unsaid = || Failure::bad_input(format!("Say which character you mean with the option “{AS}”."));
        snapshot.sheet(&name.ok_or_else(unsaid)?)
    })?;
    Ok((viewer, sheet))
}
