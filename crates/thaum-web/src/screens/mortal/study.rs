//! The GM's questions about a mortal's future.

use maud::{Markup, html};
use thaum_core::actions::{Next, Step};
use thaum_mortal::Mortal;
use thaum_table::{Failure, grammar::Forecast, reply::Status};

use crate::{
    forms::Fields,
    screens::study::{
        SystemPart,
        question::{Amount, Question, read_name, sheet_menu, watches},
    },
};

pub const PART: SystemPart = SystemPart { questions: &[RECOVERY], ..SystemPart::PLAIN };

const RECOVERY: Question = Question {
    id: "mend",
    title: "How soon does this mortal recover?",
    step: "day",
    rests_on: &["mortal.motes_per_day", "mortal.health"],
    controls: recovery_controls,
    forecast: recovery,
};

const DAYS: Amount = Amount { name: "rest", label: "Days of rest", usual: 7, most: 365 };

fn recovery_controls(status: &Status, fields: &Fields) -> Option<Markup> {
    Some(html! {
        (sheet_menu::<Mortal>("mortal", "The mortal", status, fields)?)
        (DAYS.control(fields))
    })
}

fn recovery(_: &Status, fields: &Fields) -> Result<Forecast, Failure> {
    Ok(Forecast {
        actions: vec![Next::new(Step::Day).into()],
        watch: watches(&read_name("mortal", fields)?, &["willpower", "motes", "wound_penalty"]),
        repeat: DAYS.read(fields)?,
        ..Forecast::default()
    })
}
