//! Ready questions about Wisdom and Mana.

use maud::{Markup, html};
use thaum_core::{
    Action, Draft, Keyword,
    actions::{Next, Step},
    field, input,
};
use thaum_mage::{Hallow, Harvest, Hubris, Mage, Oblation, Spend, Tier};
use thaum_table::{
    Failure,
    grammar::Forecast,
    reply::{SheetView, Status},
};

use crate::{
    forms::Fields,
    screens::study::question::{Amount, Question, menu, read_name, sheet_menu, sheets_of, watches},
};

pub const FALL: Question = Question {
    id: "fall",
    title: "How soon does this mage fall?",
    step: "chapter",
    rests_on: &["mage.hubris.tiers", "mage.hubris.wisdom_lost", "dice.target"],
    controls: fall_controls,
    forecast: fall,
};

pub const DRAW: Question = Question {
    id: "draw",
    title: "How much Mana can the cabal draw?",
    step: "day",
    rests_on: &["mage.hallow", "dice.target", "dice.again", "mage.gnosis.mana_max"],
    controls: draw_controls,
    forecast: draw,
};

const ACTS: Amount = Amount { name: "often", label: "Acts of hubris in a chapter", usual: 1, most: 100 };
const CHAPTERS: Amount = Amount { name: "chapters", label: "Chapters", usual: 20, most: 200 };
const DAYS: Amount = Amount { name: "days", label: "Days", usual: 30, most: 365 };
/// The input that holds the id of each mage who draws.
const CABAL: &str = "cabal";

fn fall_controls(status: &Status, fields: &Fields) -> Option<Markup> {
    Some(html! {
        (sheet_menu::<Mage>("mage", "The mage", status, fields)?)
        (menu("tier", "How grave the acts are", Tier::ALL.iter().rev().map(|tier| tier.title()), fields))
        (ACTS.control(fields))
        (CHAPTERS.control(fields))
    })
}

fn fall(_: &Status, fields: &Fields) -> Result<Forecast, Failure> {
    let mage = read_name("mage", fields)?;
    let tier = Tier::parse(fields.get("tier").unwrap_or_default())?;
    let hubris = Draft::by::<Hubris>(&mage).with(field!(Hubris.tier), Some(tier)).complete()?;
    let mut actions = vec![hubris; ACTS.read(fields)? as usize];
    actions.push(Next::new(Step::Chapter).into());
    let watch = watches(&mage, &["wisdom", "mad"]);
    Ok(Forecast { actions, watch, repeat: CHAPTERS.read(fields)?, ..Forecast::default() })
}

/// The mages who may be of the cabal: no hidden one is.
fn known_mages(status: &Status) -> Vec<&SheetView> {
    let mut mages = sheets_of::<Mage>(status);
    mages.retain(|mage| mage.whole.as_ref().is_some_and(|whole| !whole.is_hidden));
    mages
}

/// Whether `mage` is ticked. Until some are, all are.
fn draws(mage: &SheetView, fields: &Fields) -> bool {
    !fields.has(CABAL) || fields.all(CABAL).any(|id| id == mage.id.to_string())
}

fn draw_controls(status: &Status, fields: &Fields) -> Option<Markup> {
    let mages = Some(known_mages(status)).filter(|mages| !mages.is_empty())?;
    Some(html! {
        p.hint { "Each mage makes one Oblation a day, and spends what she draws. The tass is harvested, and is not counted." }
        fieldset {
            legend { "The cabal" }
            // It tells a form with nobody ticked from a link that does not say.
            input type="hidden" name=(CABAL) value="these";
            div.chips { @for mage in mages {
                label { input type="checkbox" name=(CABAL) value=(mage.id) checked[draws(mage, fields)]; span { (mage.name) } }
            } }
        }
        (sheet_menu::<Hallow>("hallow", "The Hallow", status, fields)?)
        (DAYS.control(fields))
    })
}

fn draw(status: &Status, fields: &Fields) -> Result<Forecast, Failure> {
    let hallow = read_name("hallow", fields)?;
    let whole = status.sheets.get(hallow.key()).and_then(|sheet| sheet.whole.as_ref());
    let sheet = whole.and_then(|whole| serde_json::from_value::<Hallow>(whole.json.clone()).ok());
    let rating = sheet.map_or(0, |sheet| sheet.rating);
    let one = input::read(&1.into())?;
    let mut actions: Vec<Action> = vec![Next::new(Step::Day).into()];
    // The rolls come last in the day, so that the other lines are played before the futures have parted.
    let mut oblations = Vec::new();
    let mut gained = Vec::new();
    for mage in known_mages(status).into_iter().filter(|mage| draws(mage, fields)) {
        let mage = &mage.name;
        // She makes room for all that she could draw.
        for _ in 0..rating {
            actions.push(Spend { name: mage.clone(), amount: one }.into());
        }
        oblations.push(Draft::by::<Oblation>(mage).with(field!(Oblation.hallow), Some(hallow.clone())).complete()?);
        actions.push(Draft::by::<Harvest>(mage).with(field!(Harvest.hallow), hallow.clone()).complete()?);
        gained.extend(watches(mage, &["mana"]));
    }
    actions.append(&mut oblations);
    if gained.is_empty() {
        return Err(Failure::bad_input("Nobody is in the cabal. Pick at least one mage."));
    }
    Ok(Forecast { actions, gained, repeat: DAYS.read(fields)?, ..Forecast::default() })
}
