//! Spend Experience: the list, and the screen that makes one purchase.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{Action, ActionType, Draft, Keyword, SheetId, field};
use thaum_mage::{Buy, Mage, Purchase};
use thaum_table::{Failure, Snapshot};

use super::shop::{SHELF, Shop, purse};
use crate::{
    forms::{
        Fields,
        action::{ActionForm, form_link},
        controls::Controls,
        sheet_link,
    },
    pages::{
        act::{
            odds,
            parts::{footer, form_frame, obstacles},
            preview,
        },
        layout::Page,
        sheet,
    },
    screens::player::what_if,
    server::PageSession,
};

pub const PAGE: &str = "experience";

/// What she types for a purchase that has no list, and the tile that leads there.
fn to_name(what: Purchase) -> Option<(&'static str, &'static str)> {
    match what {
        Purchase::Merit => Some(("The Merit", "A new Merit…")),
        Purchase::Specialty => Some(("The Specialty", "A new Specialty…")),
        _ => None,
    }
}

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let sheet = sheet::asked_for(&query, snapshot)?;
            Ok(Page::new(sheet::PAGE, "Spend Experience", list(sheet.id, &query, snapshot)?).following())
        })
        .await
}

fn list(sheet: SheetId, query: &Fields, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let copy = snapshot.what_if(sheet)?;
    let mage = copy.state().at::<Mage>(copy.place());
    let mage = mage.ok_or_else(|| Failure::bad_input("Only a mage spends Experience here. Open a mage’s sheet."))?;
    let mut kept = Fields::default();
    kept.set_sheet(sheet);
    let offer = |buy: &Buy, _: &Fields, inside: Markup| {
        html! { a href=(form_link(&Action::new(buy.clone()).draft(), Some(sheet))) data-pop { (inside) } }
    };
    let naming = |what: Purchase| {
        let draft = Draft::by::<Buy>(&mage.name).with(field!(Buy.what), what);
        html! {
            @if let Some((_, tile)) = to_name(what) {
                li { a href=(form_link(&draft, Some(sheet))) data-pop { b { (tile) } small { (mage.price_of_naming(what, copy.canon())) } } }
            }
        }
    };
    let reader = snapshot.viewer().player();
    let shop =
        Shop { copy: &copy, mage, page: PAGE, kept, reader, gives_credit: false, offer: &offer, naming: &naming };
    Ok(html! {
        div.narrow {
            h1 { "Spend Experience" }
            (purse(&mage))
            (shop.draw(query))
            a.button href=(sheet_link(what_if::PAGE, sheet)) { "What if there were more to spend?" }
        }
    })
}

/// One purchase, which cannot be turned into another. A form that names none is the list.
pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    if form.action_type() != ActionType::of::<Buy>() {
        return None;
    }
    let sheet = form.actor.as_ref()?.id;
    let copy = snapshot.what_if(sheet).ok()?;
    let mage = copy.state().at::<Mage>(copy.place())?;
    let what = form.draft.get(field!(Buy.what));
    let action = form.draft.complete().ok();
    let quote = action.as_ref().and_then(|action| action.of::<Buy>()?.quote(mage, copy.canon()).ok());
    let typed = what.and_then(to_name);
    let Some(what) = what.filter(|_| quote.is_some() || typed.is_some()) else {
        let mut query = Fields::default();
        query.push(SHELF, what.map_or("", Purchase::id));
        return list(sheet, &query, snapshot).ok();
    };

    let which = field!(Buy.which).key();
    let mut rest = ActionForm::read(form.inputs.clone(), snapshot).ok()?;
    rest.form.fields.retain(|field| field.key != field!(Buy.what).key() && field.key != which);
    let preview = preview(form, snapshot);
    let body = html! {
        header {
            h1 { @match &quote { Some(quote) => (quote.title), None => (what) } }
            p { @if let Some(quote) = &quote { (quote.price) } }
        }
        div #fields .stack {
            input type="hidden" name=(field!(Buy.what).key()) value=(what.id());
            @if let Some((label, _)) = typed {
                label.stacked { span { (label) } input type="text" name=(which) value=[form.inputs.get(which.as_str())] autocomplete="off"; }
            } @else {
                input type="hidden" name=(which) value=[form.inputs.get(which.as_str())];
            }
            div #paying { (Controls { form: &rest, unstated: &[], menus: &[] }.draw()) }
        }
        div #after .stale-able aria-live="polite" {
            @if let Ok(reply) = &preview { (odds::headline(reply)) }
            @if form.draft.value(&which).is_some() || typed.is_none() { (obstacles(form, &preview, snapshot)) }
        }
        (footer(form, &preview, "Buy"))
    };
    Some(form_frame(form, "buying", body))
}
