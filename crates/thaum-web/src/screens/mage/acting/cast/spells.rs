//! A search over what she can cast.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{Action, Draft, Keyword, Name, field, input::limits::Amount};
use thaum_mage::{Arcanum, Cast, Forget, Mage, Spell};
use thaum_table::{Failure, Snapshot};

use super::{
    super::{controls::options, sheet_as},
    cast_in,
};
use crate::{
    forms::{
        Fields,
        action::{ActionForm, form_link, inputs_of},
    },
    pages::{
        fight::strip_on_her_go,
        layout::Page,
        search::{SEARCH, matches, on_page, pager, search_box},
    },
    server::PageSession,
};

/// The page that is a player's Cast tab.
pub const PAGE: &str = "cast";
const PER_PAGE: usize = 40;

pub async fn show(session: PageSession, query: Fields) -> Response {
    session
        .page(move |snapshot| {
            let no_mage = || Failure::bad_input("Only a mage casts from here. Open a mage’s sheet first.");
            let sheet = match (query.sheet(snapshot)?, snapshot.viewer().player().cloned()) {
                (Some(sheet), _) => sheet,
                (None, Some(name)) => snapshot.sheet(&name)?,
                (None, None) => return Err(no_mage()),
            };
            let mage = sheet_as::<Mage>(&sheet).ok_or_else(no_mage)?;
            let mut inputs = query.clone();
            for (name, value) in inputs_of(&Draft::by::<Cast>(&sheet.name), Some(sheet.id)).filled() {
                inputs.remove(name);
                inputs.push(name, value);
            }
            let mut form = ActionForm::read(inputs, snapshot)?;
            form.open(snapshot)?;
            let body = html! { (strip_on_her_go(snapshot)?) (list(&form, &mage, snapshot)?) };
            Ok(Page::new(PAGE, "Cast", body).following())
        })
        .await
}

/// Each spell is a link to the Cast screen, which keeps whom it is cast on and how far.
pub(super) fn list(form: &ActionForm, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let casting = cast_in(form, mage)?.casting.for_another_spell();
    let start = Action::new(Cast { spell: None, casting, ..Cast::of(&mage.name, &mage.name) }).draft();
    let words = form.inputs.get(SEARCH).unwrap_or_default();
    let mut found: Vec<_> = options(form, field!(Cast.spell)).iter().collect();
    found.retain(|spell| matches(&format!("{} {} {}", spell.title, spell.group, spell.about), words));
    let library = snapshot.canon()?.library;

    let best = Arcanum::ALL.iter().copied().rev().max_by_key(|&arcanum| mage.arcana.of(arcanum));
    let made_up =
        start.clone().with(field!(Cast.casting.arcanum), best).with(field!(Cast.casting.level), Some(Amount::ONE));
    let actor = form.actor.as_ref().map(|actor| actor.id);
    Ok(html! {
        div.acting.spells.narrow {
            header {
                h1 { "Cast " small { (mage.name) } }
                @if !mage.saved.is_empty() {
                    a href=(form_link(&Draft::by::<Forget>(&mage.name), actor)) data-pop { "Change favourites" }
                }
            }
            (search_box(PAGE, "Find a spell", &form.inputs))
            div #found .picks {
                @for group in on_page(&found, &form.inputs, PER_PAGE).chunk_by(|a, b| a.group == b.group) {
                    section {
                        h2 { (group[0].group) }
                        ul {
                            @for option in group {
                                @let name = Name::ours(&option.value);
                                @let spell = library.find::<Spell>(&name)?;
                                li {
                                    a href=(form.link_to(&start.clone().with(field!(Cast.spell), Some(name)))) data-pop="here" {
                                        b { (spell.name) } " "
                                        span.tag { (spell.arcanum) " " (spell.level) @if !option.cost.is_empty() { " · " (option.cost) } }
                                        small { (option.about) }
                                    }
                                }
                            }
                        }
                    }
                }
                @if found.is_empty() { p.hint { "No spell in reach matches. Try fewer words, or make one up." } }
                (pager(PAGE, &form.inputs, found.len(), PER_PAGE))
            }
            a #make-up .button href=(form.link_to(&made_up)) data-pop="here" { "Make one up" }
        }
    })
}
