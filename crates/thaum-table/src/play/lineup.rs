//! Who is in a fight that is played out by trials, and the policy of each.

use serde_json::{Value, json};
use thaum_core::{BadInput, Canon, Check, Name, Sheet, State, input::within, sheet::Arrival};
use thaum_odds::fight::{Combatant, Encounter, Side, Target};

use super::muster::stock_of;
use crate::{
    Failure, SYSTEMS, Snapshot,
    grammar::{Said, Survive},
    reply::Lineup,
    session::Session,
};

const MOST_FIGHTERS: u32 = 60;

impl Snapshot<'_, '_> {
    /// For the GM: the fighters of this question, before any fight is played.
    pub fn lineup(&mut self, args: &Survive) -> Result<Lineup, Failure> {
        self.viewer().permit_gm()?;
        let canon = self.canon()?;
        let table = self.session.whole_state()?;
        let able = table.sheets().iter().filter(|sheet| canon.tactics_for(&sheet.body).is_some());
        Ok(Lineup {
            able: able.map(|sheet| sheet.name().clone()).collect(),
            fighters: self.session.encounter(args)?.0.fighters,
        })
    }
}

impl Session<'_> {
    /// The fight that `args` describe, and those who are left out of it since their system has no tactics.
    pub(super) fn encounter(&mut self, args: &Survive) -> Result<(Encounter, Vec<Name>), Failure> {
        let canon = self.canon()?;
        let mut state = self.whole_state()?;
        let mut names = if args.names.is_empty() { usual_names(&state) } else { args.names.clone() };
        for Said { of, value: count } in &args.foes {
            within("foes", count.get(), 0, MOST_FIGHTERS)?;
            let (stock, written) = find_stock(of, &canon)?;
            for _ in 0..count.get() {
                check_room(&names)?;
                names.push(add_copy(&mut state, &stock, written.clone(), &canon)?);
            }
        }
        let mut fighters: Vec<Combatant> = Vec::new();
        let mut left_out = Vec::new();
        for (place, name) in names.iter().enumerate() {
            check_room(&names[..place])?;
            if names[..place].contains(name) {
                return Err(Failure::bad_input(format!("{name} is named twice. Name each once.")));
            }
            let sheet = &state.sheets()[state.place(name)?];
            match usual_policy(sheet, &canon) {
                Some(fighter) => fighters.push(fighter),
                None => left_out.push(sheet.name().clone()),
            }
        }
        set_policies(&mut fighters, args)?;
        let state = state.part_around(fighters.iter().map(|fighter| &fighter.name).collect(), Vec::new());
        Ok((Encounter { state, fighters, most_turns: args.turns }, left_out))
    }
}

fn check_room(names: &[Name]) -> Result<(), BadInput> {
    if names.len() < MOST_FIGHTERS as usize {
        return Ok(());
    }
    Err(BadInput::new(format!("At most {MOST_FIGHTERS} can be in such a fight. Leave some out.")))
}

fn is_of_the_cabal(sheet: &Sheet) -> bool {
    sheet.kind().is_played() && !sheet.margin.hidden
}

/// Those in the fight that is on, or else the cabal.
fn usual_names(state: &State) -> Vec<Name> {
    let mut names = Vec::new();
    for (place, sheet) in state.sheets().iter().enumerate() {
        if state.is_in_fight(place) || (state.fight.is_none() && is_of_the_cabal(sheet)) {
            names.push(sheet.name().clone());
        }
    }
    names
}

fn find_stock(name: &Name, canon: &Canon) -> Result<(Name, Value), BadInput> {
    let stock: Vec<_> = SYSTEMS.kinds().flat_map(|kind| stock_of(kind, canon)).collect();
    let found = stock.iter().find(|(known, _)| known == name).cloned();
    found.ok_or_else(|| BadInput::unknown("stock foe", name.as_str(), stock.iter().map(|(known, _)| known.as_str())))
}

/// Adds a sheet to `state` alone, named `stem` with the first number that is free.
pub(super) fn add_copy(state: &mut State, stem: &Name, mut written: Value, canon: &Canon) -> Result<Name, Failure> {
    let mut number = 0;
    let name = loop {
        number += 1;
        let name: Name = format!("{stem} {number}").parse()?;
        if state.sheets().iter().all(|sheet| *sheet.name() != name) {
            break name;
        }
    };
    written["name"] = json!(name);
    let sheet = Sheet::validate(&written, Arrival::New, &mut Check::new(canon, &[]))?;
    *state = state.with_sheets([state.sheets(), &[sheet]].concat());
    Ok(name)
}

/// `None` if her system cannot say how she fights.
fn usual_policy(sheet: &Sheet, canon: &Canon) -> Option<Combatant> {
    let tactics = canon.tactics_for(&sheet.body)?;
    let mut moves = Vec::new();
    for found in tactics.moves(&sheet.body, canon) {
        if !moves.contains(&found.name) {
            moves.push(found.name);
        }
    }
    Some(Combatant {
        name: sheet.name().clone(),
        side: if is_of_the_cabal(sheet) { Side::Cabal } else { Side::Foes },
        health_left: tactics.health_left(&sheet.body, &canon.rules)?,
        uses: moves.first()?.clone(),
        moves,
        target: Target::Opposite,
        dodge_at: 0,
        stop_at: 0,
    })
}

fn find<'f>(fighters: &'f mut [Combatant], name: &Name) -> Result<&'f mut Combatant, BadInput> {
    match fighters.iter().position(|fighter| fighter.name == *name) {
        Some(place) => Ok(&mut fighters[place]),
        None => Err(BadInput::unknown("fighter", name.as_str(), fighters.iter().map(|it| it.name.as_str()))),
    }
}

fn set_policies(fighters: &mut [Combatant], args: &Survive) -> Result<(), BadInput> {
    for Said { of, value } in &args.sides {
        find(fighters, of)?.side = *value;
    }
    for Said { of, value } in &args.uses {
        let fighter = find(fighters, of)?;
        let Some(known) = fighter.moves.iter().find(|known| *known == value) else {
            let noun = format!("attack of {}'s called", fighter.name);
            return Err(BadInput::unknown(&noun, value.as_str(), fighter.moves.iter().map(Name::as_str)));
        };
        fighter.uses = known.clone();
    }
    for Said { of, value } in &args.targets {
        let mut target = value.clone();
        if let Target::Named(name) = &mut target {
            let side = find(fighters, of)?.side;
            let quarry = find(fighters, name)?;
            if quarry.side == side {
                return Err(BadInput::new(format!("{of} and {name} are on one side. Pick another target.")));
            }
            *name = quarry.name.clone();
        }
        find(fighters, of)?.target = target;
    }
    for Said { of, value } in &args.dodge_at {
        find(fighters, of)?.dodge_at = value.get();
    }
    for Said { of, value } in &args.stop_at {
        find(fighters, of)?.stop_at = value.get();
    }
    Ok(())
}
