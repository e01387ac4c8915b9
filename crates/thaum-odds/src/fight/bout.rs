//! One fight, from its Initiative to its end.

use thaum_core::{
    Action, BadInput, Canon, Check, Halt, Plan, Resolution, State,
    dice::Dice,
    fight::{Cost, JoinFight, Measure, PassGo, StartFight},
    time::TURN,
};

use super::{
    Encounter, Side, Target,
    field::{Counted, Fared, Field},
    ready::Ready,
};

/// How a fight ended.
pub(super) struct Ending {
    pub winner: Option<Side>,
    pub turns: u32,
}

/// What follows a go.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Sequel {
    NextGo,
    NextTurn,
    /// The fight is over, with this winner.
    End(Option<Side>),
}

/// Plays one encounter again and again, in the same memory.
pub(super) struct Bout<'a> {
    canon: &'a Canon,
    costs: &'a [Cost],
    most_turns: u32,
    start: State,
    /// What brings everyone into the order.
    openings: Vec<Action>,
    pass: Action,
    fighters: Vec<Ready<'a>>,
}

impl<'a> Bout<'a> {
    pub fn new(encounter: &'a Encounter, costs: &'a [Cost], canon: &'a Canon) -> Result<Self, BadInput> {
        // Copies of a sheet share counted references, and cores that count on the same ones slow each other down.
        let start = encounter.state.unshared()?;
        let mut fighters = Vec::new();
        let mut names = Vec::new();
        for index in 0..encounter.fighters.len() {
            let ready = Ready::new(index, &encounter.fighters, &start, canon)?;
            if ready.policy.health_left > 0 && !start.is_in_fight(ready.place) {
                names.push(ready.policy.name.clone());
            }
            fighters.push(ready);
        }
        let openings = match start.fight {
            None => vec![StartFight { names }.into()],
            Some(_) => names.into_iter().map(|who| JoinFight { who }.into()).collect(),
        };
        Ok(Self { canon, costs, most_turns: encounter.most_turns, start, openings, pass: PassGo {}.into(), fighters })
    }

    /// Every action that a go can be.
    pub fn actions(&self) -> Vec<&Action> {
        let mut actions = vec![&self.pass];
        for fighter in &self.fighters {
            actions.extend(fighter.strikes.iter().chain(&fighter.fallbacks).chain([&fighter.dodge]));
        }
        actions
    }

    /// Forgets what cannot come to anything before the fight is over.
    pub fn forget_the_distant(&self, field: &mut Field) {
        let within = u64::from(self.most_turns) * TURN;
        for fighter in &self.fighters {
            fighter.tactics.forget_the_distant(field.state.body_mut(fighter.place), within, &self.canon.rules);
        }
    }

    pub fn play(&self, field: &mut Field, dice: &mut dyn Dice) -> Result<Ending, Halt> {
        self.open(field, dice)?;
        let mut turns = 1;
        let winner = loop {
            match self.go(field, dice)? {
                Sequel::NextGo => {}
                Sequel::NextTurn if turns < self.most_turns => turns += 1,
                Sequel::NextTurn => break None,
                Sequel::End(winner) => break winner,
            }
        };
        self.reckon(field, dice)?;
        Ok(Ending { winner, turns })
    }

    /// Makes `field` the start of a fight, with everyone in the order.
    pub fn open(&self, field: &mut Field, dice: &mut dyn Dice) -> Result<(), Halt> {
        field.state.clone_from(&self.start);
        field.fared.clear();
        field.fared.resize(self.fighters.len(), Fared::default());
        field.paid.clear();
        field.paid.resize(self.costs.len(), 0);
        for opening in &self.openings {
            let plan = opening.plan(&field.state, Check::new(self.canon, &[]))?;
            plan.resolve(&mut field.state, &mut Resolution::new(self.canon, dice, None))?;
        }
        self.take_stock(field);
        Ok(())
    }

    /// Plays the present go, and passes it on.
    pub fn go(&self, field: &mut Field, dice: &mut dyn Dice) -> Result<Sequel, Halt> {
        let current = field.state.fight.as_ref().map(|fight| fight.current);
        let index = self.fighters.iter().position(|fighter| Some(fighter.id) == current);
        if let Some(index) = index.filter(|&index| field.fared[index].fights_on()) {
            self.take_go(index, field, dice)?;
            self.take_stock(field);
        }
        if let Some(end) = self.end(field) {
            return Ok(end);
        }
        let pass = self.pass.plan(&field.state, Check::new(self.canon, &[]))?;
        pass.resolve(&mut field.state, &mut Resolution::new(self.canon, dice, None))?;
        if pass.takes == 0 {
            return Ok(Sequel::NextGo);
        }
        self.take_stock(field);
        Ok(self.end(field).unwrap_or(Sequel::NextTurn))
    }

    /// `None` while both sides fight on.
    fn end(&self, field: &Field) -> Option<Sequel> {
        match Side::BOTH.map(|side| self.fighting(side, field).next().is_some()) {
            [true, true] => None,
            [true, false] => Some(Sequel::End(Some(Side::Cabal))),
            [false, true] => Some(Sequel::End(Some(Side::Foes))),
            [false, false] => Some(Sequel::End(None)),
        }
    }

    /// Reads everyone's Health, and lets those stop who have had enough.
    fn take_stock(&self, field: &mut Field) {
        for (fighter, fared) in self.fighters.iter().zip(&mut field.fared) {
            let body = &field.state.sheets()[fighter.place].body;
            fared.health_left = fighter.tactics.health_left(body, &self.canon.rules).unwrap_or(0);
            fared.has_stopped |= (1..=fighter.policy.stop_at).contains(&fared.health_left);
        }
    }

    /// Those of `side` who have neither fallen nor stopped.
    fn fighting(&self, side: Side, field: &Field) -> impl Iterator<Item = usize> + Clone {
        let fighters = &self.fighters[..];
        let fared = &field.fared[..];
        (0..fighters.len()).filter(move |&index| fighters[index].policy.side == side && fared[index].fights_on())
    }

    fn target_of(&self, fighter: &Ready, field: &Field) -> Option<usize> {
        let other_side = if fighter.policy.side == Side::Cabal { Side::Foes } else { Side::Cabal };
        let mut foes = self.fighting(other_side, field);
        let health = |&index: &usize| field.fared[index].health_left;
        match fighter.policy.target {
            Target::Opposite => foes.cycle().nth(fighter.rank),
            Target::Weakest => foes.min_by_key(health),
            Target::Strongest => foes.max_by_key(health),
            Target::Named(_) => {
                let weakest = foes.clone().min_by_key(health);
                foes.find(|&index| Some(index) == fighter.quarry).or(weakest)
            }
        }
    }

    /// `None` if the rules refuse it.
    fn allowed<'p>(&'p self, action: &'p Action, state: &State) -> Result<Option<Plan<'p>>, Halt> {
        match action.plan(state, Check::new(self.canon, &[]).wordless()) {
            Err(Halt::Refused(_)) => Ok(None),
            planned => planned.map(Some),
        }
    }

    fn take_go(&self, index: usize, field: &mut Field, dice: &mut dyn Dice) -> Result<(), Halt> {
        let fighter = &self.fighters[index];
        let Some(target) = self.target_of(fighter, field) else { return Ok(()) };
        let fared = &mut field.fared[index];
        let dodges = fared.health_left <= fighter.policy.dodge_at;
        let mut plan = self.allowed(if dodges { &fighter.dodge } else { &fighter.strikes[target] }, &field.state)?;
        if plan.is_none() && !dodges {
            plan = self.allowed(&fighter.fallbacks[target], &field.state)?;
            fared.fell_back |= plan.is_some();
        }
        let Some(plan) = plan else { return Ok(()) };
        fared.readied += 1;
        if fared.readied * TURN < plan.takes {
            return Ok(());
        }
        fared.readied = 0;
        let costs = if fighter.policy.side == Side::Cabal { self.costs } else { &[] };
        let mut dice = Counted { dice, costs, paid: &mut field.paid };
        let mut suggested = Vec::new();
        let mut resolution = Resolution::new(self.canon, &mut dice, None);
        resolution.suggested = Some(&mut suggested);
        plan.resolve(&mut field.state, &mut resolution)?;
        for suggestion in suggested {
            if fared.suggested.iter().all(|earlier| earlier.act != suggestion.act) {
                fared.suggested.push(suggestion);
            }
        }
        Ok(())
    }

    /// Has each of the cabal answer once for each kind of act that her moves suggested, and adds up what they lost.
    pub fn reckon(&self, field: &mut Field, dice: &mut dyn Dice) -> Result<(), Halt> {
        for (fighter, fared) in self.fighters.iter().zip(&field.fared) {
            if fighter.policy.side != Side::Cabal {
                continue;
            }
            for suggestion in &fared.suggested {
                let Some(action) = fighter.tactics.judge(&fighter.policy.name, suggestion, self.canon) else {
                    continue;
                };
                let Some(plan) = self.allowed(&action, &field.state)? else { continue };
                plan.resolve(&mut field.state, &mut Resolution::new(self.canon, dice, None))?;
            }
            for (cost, paid) in self.costs.iter().zip(&mut field.paid) {
                let Measure::Loss(number) = cost.measure else { continue };
                let read = |state: &State| number(&state.sheets()[fighter.place].body).unwrap_or(0);
                *paid += read(&self.start).saturating_sub(read(&field.state));
            }
        }
        Ok(())
    }
}
