//! The Cast screen: a spell, its subjects, its factors and her Yantras, under its totals and its odds.

pub mod advice;
pub mod figures;
mod made_up;
mod more;
mod rows;
pub mod saving;
pub mod spells;

use maud::{Markup, html};
use thaum_core::{Action, ActionType, Draft, field, slug};
use thaum_mage::{Cast, Mage, casting::CastMenu};
use thaum_table::{Failure, Snapshot};

use super::controls::{dock, fold, is_filled, odds_in, options};
use crate::{
    forms::action::{ActionForm, inputs_of},
    pages::act::{odds, parts::form_frame, preview, refusals},
};

/// A casting that is being put together, on the form of any action that has a casting's fields.
struct Builder {
    /// With all that a saved casting holds stated, and without what no longer applies.
    form: ActionForm,
    /// What of the form makes sense so far.
    cast: Cast,
    menu: CastMenu,
}

/// The casting that `form` states, without any field that will not do.
fn cast_in(form: &ActionForm, mage: &Mage) -> Result<Cast, Failure> {
    let mut draft = Draft::by::<Cast>(&mage.name);
    let own = [field!(Cast.spell).key(), field!(Cast.as_saved).key()];
    let casting = format!("{}.", field!(Cast.casting).key());
    for key in form.form.fields.iter().map(|field| &field.key) {
        let is_shared = own.contains(key) || key.as_str().starts_with(&casting);
        let Some(value) = form.draft.value(key).filter(|_| is_shared) else { continue };
        let mut with = draft.clone();
        with.set(key, value.clone());
        if with.complete().is_ok() {
            draft = with;
        }
    }
    draft.complete()?.of::<Cast>().cloned().ok_or_else(|| Failure::bad_input("Pick a spell."))
}

impl Builder {
    /// `None` while there is no spell.
    fn new(form: &ActionForm, mage: &Mage, snapshot: &mut Snapshot) -> Result<Option<Self>, Failure> {
        let canon = snapshot.canon()?;
        let given = cast_in(form, mage)?;
        if given.spell.is_none() && given.as_saved.is_none() && given.casting.arcanum.is_none() {
            return Ok(None);
        }
        let mut cast = given.clone();
        if given.as_saved.is_some() {
            cast = cast.fitted(mage, &canon.library)?;
        }
        let people = options(form, field!(Cast.casting.on));
        cast.casting.on.retain(|name| people.iter().any(|person| slug(&person.value) == name.key()));
        let cast = cast.fitted(mage, &canon.library)?;

        let before = Action::new(given).draft();
        let after = Action::new(cast.clone()).draft();
        let stated = inputs_of(&after, None);
        let mut inputs = form.inputs.clone();
        for key in form.form.fields.iter().map(|field| &field.key).filter(|key| before.value(key) != after.value(key)) {
            inputs.remove(key.as_str());
            for value in stated.all(key.as_str()) {
                inputs.push(key.as_str(), value);
            }
        }
        let form = ActionForm::read(inputs, snapshot)?;

        // The name of a made-up spell has no bearing on its prices, even while it is half typed.
        let priced = Cast { spell: cast.spell.clone().filter(|_| cast.casting.arcanum.is_none()), ..cast.clone() };
        let menu = CastMenu::new(mage, &priced, &canon, snapshot.clock()?.clock.turn.is_some())?;
        Ok(Some(Self { form, cast, menu }))
    }

    fn is_made_up(&self) -> bool {
        is_filled(&self.form, field!(Cast.casting.arcanum))
    }

    /// What `cast` states, as the draft of another action that has a casting's fields.
    fn draft_of(action: ActionType, cast: &Cast) -> Draft {
        let stated = Action::new(cast.clone()).draft();
        let mut draft = Draft::new(action).with_actor(&cast.name);
        for key in [field!(Cast.spell).key(), field!(Cast.casting).key()] {
            draft.set(&key, stated.value(&key).cloned().unwrap_or_default());
        }
        draft
    }

    /// The link to the screen of such an action.
    fn link(&self, action: ActionType, cast: &Cast) -> String {
        self.form.link_to(&Self::draft_of(action, cast))
    }

    fn heading(&self) -> Markup {
        let spell = &self.menu.spell;
        let another = Cast { spell: None, casting: self.cast.casting.for_another_spell(), ..self.cast.clone() };
        html! {
            header {
                h1 { (self.cast.spell.as_ref().unwrap_or(&spell.name)) }
                p {
                    (spell.arcanum) " " (spell.level) ", " (self.menu.method) " · "
                    a href=(self.link(ActionType::of::<Cast>(), &another)) data-pop="here" { "Another spell" }
                }
            }
        }
    }
}

/// The screen that `draw` makes of the casting in `form`, or else the list of spells.
fn with_a_spell(
    form: &ActionForm,
    mage: &Mage,
    snapshot: &mut Snapshot,
    draw: fn(&Builder, &Mage, &mut Snapshot) -> Result<Markup, Failure>,
) -> Result<Markup, Failure> {
    match Builder::new(form, mage, snapshot) {
        Ok(Some(builder)) => draw(&builder, mage, snapshot),
        Ok(None) => spells::list(form, mage, snapshot),
        Err(failure) => Ok(html! { (refusals::plain(&failure)) (spells::list(form, mage, snapshot)?) }),
    }
}

pub fn screen(form: &ActionForm, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    with_a_spell(form, mage, snapshot, draw)
}

fn draw(builder: &Builder, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let form = &builder.form;
    let preview = preview(form, snapshot);
    let body = html! {
        (builder.heading())
        div #outlook .stale-able aria-live="polite" { (figures::summary(&builder.menu, odds_in(&preview))) }
        (builder.advice_slot(preview.is_ok()))
        div #picks .picks {
            (builder.spell(mage))
            (builder.subjects(snapshot)?)
            (builder.yantras())
            (builder.factors())
            (builder.paradox())
            (builder.more(snapshot, html! {
                @if let Ok(reply) = &preview { (fold("odds", "All the odds", false, odds::details(reply))) }
            }))
            a #keep .button href=(builder.link_to_save()) data-pop { "Save as a favourite" }
        }
        (dock(form, &preview, "Cast", snapshot))
    };
    Ok(form_frame(form, "acting casting", body))
}
