//! Making a character in steps. A system gives the steps, and a player with no seat and the GM both go through them.

pub mod parts;

mod page;
mod review;

use maud::Markup;
use serde_json::{Value, json};
use thaum_core::{Canon, Check, Halt, Refusal, Rule, Sheet, SheetKind, sheet::Arrival};
use thaum_table::{Application, Failure, SYSTEMS};

pub use page::{GO, Maker, STEP, kinds};

use super::{KIND, WRITTEN_NAME, flaws::examine, sheet_shape};
use crate::{
    forms::{
        Fields,
        document::{Document, Remark},
    },
    screens::SYSTEM_SCREENS,
};

/// How a character of one kind is made.
pub struct Recipe {
    pub kind: SheetKind,
    /// One line on what it is to play one.
    pub about: &'static str,
    /// Those before the last, in which she is looked over.
    pub steps: &'static [Step],
    /// Adds to her written sheet what her choices bring with them.
    pub complete: fn(&mut Value),
    /// What the last step shows above her sheet.
    pub outlook: fn(&Making) -> Option<Markup>,
}

pub struct Step {
    pub title: &'static str,
    /// One line on what the choice means.
    pub about: &'static str,
    /// The keys of her sheet that it fills in. Nothing else can be put in a draft.
    pub keys: &'static [&'static str],
    /// The rules that it can break.
    pub rules: &'static [Rule],
    /// `None` if her sheet cannot be read.
    pub draw: fn(&Making) -> Option<Markup>,
}

impl Step {
    fn holds(&self, input: &str) -> bool {
        input.strip_prefix('/').and_then(|path| path.split('/').next()).is_some_and(|key| self.keys.contains(&key))
    }
}

impl Recipe {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        SYSTEM_SCREENS.iter().map(|screens| &screens.making.recipe)
    }

    pub fn of(kind: &str) -> Result<&'static Self, Failure> {
        let kind = SYSTEMS.kind(kind)?;
        let none = || Failure::bad_input("That kind of character is not made in steps. Pick another.");
        Self::all().find(|recipe| recipe.kind == kind).ok_or_else(none)
    }

    /// Puts what was `sent` from a step in the place of what that step held.
    pub fn take_in(&self, sent: &Fields, application: &mut Application) {
        let Some(step) = sent.get(STEP).and_then(|step| self.steps.get(step.parse::<usize>().ok()?)) else { return };
        application.inputs.retain(|(input, _)| !step.holds(input));
        let inputs = sent.filled().filter(|(input, _)| step.holds(input));
        application.inputs.extend(inputs.map(|(input, value)| (input.to_owned(), value.to_owned())));
        application.inputs.sort();
    }
}

/// What she is called so far.
pub fn name_in(application: &Application) -> &str {
    let name = application.inputs.iter().find(|(input, _)| input == WRITTEN_NAME);
    name.map_or("No name yet", |(_, name)| name)
}

/// A character in the making, as the rules see her.
pub struct Making {
    pub recipe: &'static Recipe,
    pub canon: Canon,
    pub fields: Fields,
    pub written: Value,
    /// Her sheet, less what is at fault.
    pub sheet: Option<Sheet>,
    /// What has to be mended before she can be admitted.
    faults: Vec<Remark>,
    /// Whether they are marked at their fields.
    marks_faults: bool,
    /// The budgets and rules that she breaks.
    pub refusals: Vec<Refusal>,
}

impl Making {
    pub fn of(application: &Application, canon: Canon) -> Result<Self, Failure> {
        let recipe = Recipe::of(&application.kind)?;
        let mut fields = Fields::default();
        for (input, value) in &application.inputs {
            fields.push(input, value);
        }
        let shape = sheet_shape(recipe.kind);
        let mut written = shape.read("", &fields).unwrap_or_else(|| json!({}));
        written[KIND] = recipe.kind.id().into();
        (recipe.complete)(&mut written);
        let findings = examine(&shape, written.clone(), |written| {
            let mut check = Check::new(&canon, &[]);
            let sheet = Sheet::validate(written, Arrival::Starting, &mut check)?;
            Ok((sheet, check.verdict()))
        });
        let (sheet, refusals) = match findings.rest {
            Some((sheet, Err(Halt::Refused(refusals)))) => (Some(sheet), refusals),
            rest => (rest.map(|(sheet, _)| sheet), Vec::new()),
        };
        Ok(Self { recipe, canon, fields, written, sheet, faults: findings.remarks, marks_faults: false, refusals })
    }

    pub fn has_faults(&self) -> bool {
        !self.faults.is_empty()
    }

    /// Its controls.
    pub fn document(&self) -> Document<'_> {
        Document { fields: &self.fields, remarks: &[] }
    }

    /// What is at fault under `key`, once that is being marked.
    fn faults_under(&self, key: &str) -> impl Iterator<Item = &Remark> {
        self.faults.iter().filter(move |fault| self.marks_faults && fault.at.split('/').nth(1) == Some(key))
    }

    /// The step to show after `sent`. She is not let forward from one that has faults.
    pub fn step_after(&mut self, sent: &Fields) -> usize {
        let last = self.recipe.steps.len();
        let number = |name| sent.get(name).and_then(|step| step.parse::<usize>().ok()).map(|step| step.min(last));
        let here = number(STEP).unwrap_or(0);
        let wanted = number(GO).unwrap_or(here);
        let is_at_fault = |step: &Step| self.faults.iter().any(|fault| step.holds(&fault.at));
        self.marks_faults = wanted > here && self.recipe.steps.get(here).is_some_and(is_at_fault);
        if self.marks_faults { here } else { wanted }
    }

    pub fn is_held_back(&self) -> bool {
        self.marks_faults
    }
}
