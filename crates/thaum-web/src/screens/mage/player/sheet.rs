//! A mage's or an NPC's sheet, as on paper. Tapping its traits builds a roll.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{
    ActionType, Draft,
    actions::RollDice,
    sheet::card::{Role, Row},
};
use thaum_mage::{
    Mage,
    sheet::{
        belongings::{Carry, KeepYantra, Wear, Wield},
        paper::Paper,
    },
};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use super::{buying, roll, traits::Pool};
use crate::{
    forms::{
        Fields,
        action::{ActionForm, form_link, inputs_of},
        once, sheet_link,
    },
    pages::{
        act::{parts::obstacles, preview},
        card,
        layout::Page,
    },
    screens::player::what_if,
    server::PageSession,
};

/// The page that draws the roll which the tapped traits make.
pub const TAPPED: &str = "tapped";
/// The section of her card that is drawn here with its buttons.
const YANTRAS: &str = "Yantras";

pub fn draw(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Option<Markup>, Failure> {
    let body = snapshot.whole_sheet(sheet.id)?.body;
    let Some(paper) = Paper::of(&body, &snapshot.canon()?) else { return Ok(None) };
    let mage = body.of::<Mage>();
    let pool = Pool::default();
    let roll = inputs_of(&Draft::by::<RollDice>(&sheet.name), Some(sheet.id));
    let mut gear = vec![("Weapon", ActionType::of::<Wield>()), ("Gear", ActionType::of::<Carry>())];
    gear.extend(mage.filter(|mage| mage.worn.is_none()).map(|_| ("Armor", ActionType::of::<Wear>())));
    let yantras = [("Yantra", ActionType::of::<KeepYantra>())];
    let rest = card::own_sections(sheet.id, &[Role::Repertoire, Role::Reference], snapshot)?;
    Ok(Some(html! {
        @if mage.is_some() {
            p.offers.growing {
                a.button href=(sheet_link(buying::PAGE, sheet.id)) { "Spend Experience" }
                a.button href=(sheet_link(what_if::PAGE, sheet.id)) { "What if…" }
            }
        }
        form #tapping .panel.tapping method="post" action="act" data-action data-tapping=(TAPPED) {
            div hidden { (roll.hidden()) (once()) }
            (pool.columns("Attributes", &paper.attributes))
            (pool.columns("Skills", &paper.skills))
            (pool.list("Arcana", &paper.arcana))
            (pool.list("Other traits", &paper.others))
            button.primary.unscripted { "Roll" }
        }
        div.shelves {
            (panel("In a fight", sheet, &paper.fighting, &[], snapshot))
            (panel("Merits", sheet, &paper.merits, &[], snapshot))
            (panel("Weapons and gear", sheet, &paper.gear, if mage.is_some() { &gear } else { &[] }, snapshot))
            @if mage.is_some() { (panel(YANTRAS, sheet, &paper.yantras, &yantras, snapshot)) }
            @for section in rest.iter().filter(|section| section.title != YANTRAS) { (card::panel(sheet.id, section, snapshot)) }
        }
    }))
}

/// Some rows, with a button for each action that `adds` one.
fn panel(title: &str, sheet: &SheetView, rows: &[Row], adds: &[(&str, ActionType)], snapshot: &mut Snapshot) -> Markup {
    html! {
        section.panel.belongings hidden[rows.is_empty() && adds.is_empty()] {
            h2 { (title) }
            ul.rows { @for row in rows { (card::row(sheet.id, row, snapshot)) } }
            p.offers {
                @for &(label, action) in adds {
                    a.button href=(form_link(&Draft::new(action), Some(sheet.id))) data-pop aria-label={ "Add: " (label) } { "+ " (label) }
                }
            }
        }
    }
}

/// The odds of the traits that are tapped, and the buttons that roll them.
pub async fn tapped(session: PageSession, inputs: Fields) -> Response {
    session
        .page(move |snapshot| {
            let form = ActionForm::read(inputs, snapshot)?;
            let preview = preview(&form, snapshot);
            let body = html! {
                (roll::outlook(&form, &preview))
                (obstacles(&form, &preview, snapshot))
                div.offers {
                    button type="reset" { "Clear" }
                    a.button href=(form.inputs.link("act")) data-pop { "Options" }
                    button.primary { "Roll" }
                }
            };
            Ok(Page::new("", "Roll", body))
        })
        .await
}
