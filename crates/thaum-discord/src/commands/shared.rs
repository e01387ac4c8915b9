//! The commands that are the same in every system: dice, the clock, fights and undo.

use thaum_core::{
    ActionType, Draft,
    actions::{Next, RollDice},
    field,
    fight::{EndFight, JoinFight, LeaveFight, PassGo, StartFight},
};
use thaum_table::{Command, Failure, Table, grammar::Flags, printed_rules};

use super::{
    Caller, acting,
    answer::Answer,
    definitions::{
        AS, ENTRY, FIGHT_END, FIGHT_JOIN, FIGHT_LEAVE, FIGHT_START, Parameter, ROLL, SECRET, STEP, WILLPOWER,
    },
    request::Request,
    seats,
    verb::Verb,
};

pub fn verbs() -> Vec<Verb> {
    let fighters = Parameter::text("who", "Those who fight, with commas between them").required();
    let fighter = Parameter::text("who", "Who").required();
    vec![
        roll(),
        Verb::new(FIGHT_START, ActionType::of::<StartFight>(), vec![fighters.fills(field!(StartFight.names))]),
        Verb::new(FIGHT_JOIN, ActionType::of::<JoinFight>(), vec![fighter.fills(field!(JoinFight.who))]),
        Verb::new(FIGHT_LEAVE, ActionType::of::<LeaveFight>(), vec![fighter.fills(field!(LeaveFight.who))]),
        Verb::new(FIGHT_END, ActionType::of::<EndFight>(), Vec::new()),
    ]
}

fn roll() -> Verb {
    let inputs = vec![
        Parameter::text("dice", "Such as 6, 2d6+3 or wits+composure-2").required().fills(field!(RollDice.pool)),
        Parameter::number("again", "Roll again on this face or more").fills(field!(RollDice.manner.again)),
        Parameter::switch("rote", "Throw each failed die once more").fills(field!(RollDice.manner.rote)),
        Parameter::switch("exalted", "Use Exalted dice").fills(field!(RollDice.manner.exalted)),
        Parameter::number("difficulty", "The successes that Exalted dice need")
            .fills(field!(RollDice.manner.difficulty)),
        WILLPOWER.fills(field!(RollDice.manner.willpower)),
    ];
    Verb::new(ROLL, ActionType::of::<RollDice>(), inputs)
}

/// The roll that `request` asks for, if it names no character and needs none.
pub fn plain_roll(request: &Request) -> Option<Command> {
    if request.command != ROLL || request.value(AS).is_some() {
        return None;
    }
    let verb = roll();
    let mut draft = Draft::new(verb.action);
    for (option, value) in request.given.iter().filter(|(option, _)| option != SECRET) {
        draft.set(&verb.input(option)?.field, value.clone());
    }
    let action = draft.complete().ok()?;
    let roll = action.of::<RollDice>().filter(|roll| !roll.manner.willpower)?;
    roll.plain_pool(printed_rules()).ok()?;
    Some(Command::acting(action, Flags::default()))
}

/// Whether it is a plain roll for all to see.
pub fn is_open_roll(request: &Request) -> bool {
    !request.flags().secret && plain_roll(request).is_some()
}

pub fn next(table: &mut Table, caller: &Caller, request: &Request) -> Result<Answer, Failure> {
    let viewer = seats::in_order(table, caller, request)?.remove(0);
    let action = match request.value(STEP) {
        Some(step) => {
            let mut draft = Draft::new(ActionType::of::<Next>());
            draft.set(&field!(Next.step).key(), step.clone());
            draft.complete()?
        }
        None if table.snapshot(&viewer, |snapshot| snapshot.fight())?.is_some() => PassGo {}.into(),
        None => {
            viewer.permit_gm()?;
            return Err(Failure::bad_input("No fight is on. Pick the step by which the clock moves, such as a scene."));
        }
    };
    acting::take(table, &viewer, &request.key, &Command::acting(action, Flags::default()))
}

/// With several seats, she takes back what any of them may.
pub fn undo(table: &mut Table, caller: &Caller, request: &Request) -> Result<Answer, Failure> {
    let bad_number = || Failure::bad_input("Entries count up from 1. Give the number that stands under one.");
    let entry = request.value(ENTRY).map(|entry| entry.as_u64().ok_or_else(bad_number)).transpose()?;
    let viewer = match entry {
        Some(entry) => seats::first_that(table, caller, request, |snapshot| {
            Ok(snapshot.entry(entry)?.is_some_and(|entry| entry.can_undo))
        })?,
        None => seats::only(table, caller, request)?,
    };
    acting::take(table, &viewer, &request.key, &Command::Undo { entry, back: false })
}
