//! Ready questions about Wisdom and Mana.

use maud::{Markup, html};
use thaum_core::{
    Action, Draft, Keyword,
    actions::{Next, Step},
    field, input,
};
use thaum_mage::{Hallow, Harvest, Hubris, Mage, Oblation, Spend, Tier};
use thaum_table::{Failure, grammar::Forecast, reply::Status};

use crate::{
    forms::Fields,
    screens::study::{
        SystemPart,
        question::{MOST_OFTEN, Question, count, menu, read_count, read_name, sheet_menu, sheets_of, watches},
    },
};

pub const PART: SystemPart =
    SystemPart { questions: &[FALL, DRAW], own_setting: Some(("mage.hubris.acts.grave-robbing", "understanding")) };

const FALL: Question = Question {
    id: "fall",
    title: "How soon does this mage fall?",
    step: Some("chapter"),
    example_setting: "mage.hubris.tiers.falling.dice=2",
    controls: fall_controls,
    forecast: fall,
};

const DRAW: Question = Question {
    id: "draw",
    title: "How much Mana can the cabal draw?",
    step: Some("day"),
    example_setting: "mage.paradox.extra_dice=1",
    controls: draw_controls,
    forecast: draw,
};

fn fall_controls(status: &Status, fields: &Fields) -> Option<Markup> {
    Some(html! {
        (sheet_menu::<Mage>("mage", "The mage", status, fields)?)
        (menu("tier", "How grave the acts are", Tier::ALL.iter().rev().map(|tier| tier.title()), fields))
        (count("often", "Acts of hubris in a chapter", "1", fields))
        (count("chapters", "Chapters", "20", fields))
    })
}

fn fall(_: &Status, fields: &Fields) -> Result<Forecast, Failure> {
    let mage = read_name("mage", fields)?;
    let tier = Tier::parse(fields.get("tier").unwrap_or_default())?;
    let hubris = Draft::by::<Hubris>(&mage).with(field!(Hubris.tier), Some(tier)).complete()?;
    let often = read_count("often", fields).unwrap_or(1).min(MOST_OFTEN);
    let mut actions = vec![hubris; often as usize];
    actions.push(Next::new(Step::Chapter).into());
    Ok(Forecast {
        actions,
        watch: watches(&mage, &["wisdom", "mad"]),
        repeat: read_count("chapters", fields)?,
        ..Forecast::default()
    })
}

fn draw_controls(status: &Status, fields: &Fields) -> Option<Markup> {
    if sheets_of::<Mage>(status).is_empty() {
        return None;
    }
    Some(html! {
        p.hint { "Each mage makes one Oblation a day, and spends what she draws. The tass is harvested, and is not counted." }
        (sheet_menu::<Hallow>("hallow", "The Hallow", status, fields)?)
        (count("days", "Days", "30", fields))
    })
}

fn draw(status: &Status, fields: &Fields) -> Result<Forecast, Failure> {
    let hallow = read_name("hallow", fields)?;
    let whole = status.sheets.get(hallow.key()).and_then(|sheet| sheet.whole.as_ref());
    let sheet = whole.and_then(|whole| serde_json::from_value::<Hallow>(whole.json.clone()).ok());
    let rating = sheet.map_or(0, |sheet| sheet.rating);
    let one = input::read(&1.into())?;
    let mut actions: Vec<Action> = vec![Next::new(Step::Day).into()];
    let mut gained = Vec::new();
    for mage in sheets_of::<Mage>(status) {
        let mage = &mage.name;
        // She makes room for all that she could draw.
        for _ in 0..rating.min(MOST_OFTEN) {
            actions.push(Spend { name: mage.clone(), amount: one }.into());
        }
        actions.push(Draft::by::<Oblation>(mage).with(field!(Oblation.hallow), Some(hallow.clone())).complete()?);
        actions.push(Draft::by::<Harvest>(mage).with(field!(Harvest.hallow), hallow.clone()).complete()?);
        gained.extend(watches(mage, &["mana"]));
    }
    Ok(Forecast { actions, gained, repeat: read_count("days", fields)?, ..Forecast::default() })
}
