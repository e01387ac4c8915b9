//! From a command to an action, and taking it once.

use thaum_core::{Action, Draft, Name};
use thaum_table::{Command, Failure, Once, Reply, Snapshot, Table, Viewer, reply::SheetView};

use super::{
    Caller,
    answer::Answer,
    buttons,
    definitions::{AS, CAST, SPELL},
    planning,
    request::Request,
    seats, telling, unknown_command,
    verb::{self, Verb},
};

/// What a command stands for, before its options are read.
pub struct Meant {
    pub viewer: Viewer,
    pub verb: Verb,
    /// With only its actor, if it has one.
    pub blank: Draft,
}

pub fn meant(table: &mut Table, caller: &Caller, request: &Request) -> Result<Meant, Failure> {
    let mut verbs = verb::all();
    verbs.retain(|verb| verb.command == request.command);
    if verbs.first().ok_or_else(unknown_command)?.action.is_the_gms() {
        let viewer = seats::in_order(table, caller, request)?.remove(0);
        viewer.permit_gm()?;
        return Ok(Meant { viewer, blank: Draft::new(verbs[0].action), verb: verbs.remove(0) });
    }
    let caller = &with_the_spell(table, caller, request);
    let able = |sheet: &SheetView, snapshot: &mut Snapshot| Ok(place_of_hers(&verbs, sheet, snapshot)?.is_some());
    let (viewer, sheet) = seats::character(table, caller, request, able)?;
    let Some(place) = table.snapshot(&viewer, |snapshot| place_of_hers(&verbs, &sheet, snapshot))? else {
        let (name, command) = (&sheet.name, &request.command);
        return Err(Failure::bad_input(format!("The rules that {name} plays by have no /{command}. Try /roll.")));
    };
    let verb = verbs.remove(place);
    Ok(Meant { viewer, blank: Draft::new(verb.action).with_actor(&sheet.name), verb })
}

/// The caller with only those of her seats whose characters have the spell that she names, if any has.
fn with_the_spell(table: &mut Table, caller: &Caller, request: &Request) -> Caller {
    let is_in_doubt = caller.seats.len() > 1 && !caller.seats.contains(&Viewer::Gm) && request.value(AS).is_none();
    let Some(spell) = request.text(SPELL.name).filter(|_| is_in_doubt) else { return caller.clone() };
    let mut seats = Vec::new();
    for seated in caller.in_each_seat() {
        let Ok(Meant { viewer, verb, blank }) = meant(table, &seated, request) else { continue };
        let Ok(form) = table.snapshot(&viewer, |snapshot| snapshot.form(&blank)) else { continue };
        if verb.command == CAST && verb.input(SPELL.name).is_some_and(|input| input.offers(spell, &form)) {
            seats.push(viewer);
        }
    }
    if seats.is_empty() { caller.clone() } else { Caller { user: caller.user, seats } }
}

fn place_of_hers(verbs: &[Verb], sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Option<usize>, Failure> {
    for (place, verb) in verbs.iter().enumerate() {
        if snapshot.availability(sheet.id, verb.action)?.is_some() {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

pub fn run(table: &mut Table, caller: &Caller, request: &Request) -> Result<Answer, Failure> {
    let Meant { viewer, verb, blank } = meant(table, caller, request)?;
    let action = table.snapshot(&viewer, |snapshot| Ok(verb.fill(blank, request, snapshot)?.complete()?))?;
    if verb.command == CAST {
        return table.snapshot(&viewer, |snapshot| planning::show(&action, &request.flags(), &request.key, snapshot));
    }
    take(table, &viewer, &request.key, &Command::acting(action, request.flags()))
}

/// Does `command` unless it has been done under `key`, and offers what she can do next.
pub fn take(table: &mut Table, viewer: &Viewer, key: &str, command: &Command) -> Result<Answer, Failure> {
    let reply = match table.succeed_once(viewer, key, command)? {
        Once::First(reply) => reply,
        Once::Repeated { .. } => return Ok(done_already()),
    };
    let mut answer = Answer::saying(telling::reply(&reply));
    if let Reply::Done(_) = reply {
        let actor: Option<&Name> = command.action().map(|(action, _)| action).and_then(Action::actor);
        // It is done, and she must be told so even if what waits for her cannot be read.
        let _ = table.snapshot(viewer, |snapshot| buttons::offer_next(&mut answer, actor, key, snapshot));
    }
    Ok(answer)
}

pub fn done_already() -> Answer {
    Answer::saying("That is done already, and was not done again.".into())
}
