//! Keeping a casting as a favourite, without casting it.

use maud::{Markup, html};
use thaum_core::{ActionType, Name, field};
use thaum_mage::{Cast, Mage, Save};
use thaum_table::{Failure, Snapshot};

use super::{super::controls::line, Builder, with_a_spell};
use crate::{
    forms::action::{ActionForm, inputs_of},
    pages::act::{
        parts::{form_frame, obstacles},
        preview,
    },
};

impl Builder {
    /// Her foes are left out, since they change from fight to fight. A stated effect needs its subjects.
    pub(super) fn link_to_save(&self) -> String {
        let mut cast = self.cast.clone();
        if cast.casting.effect.is_none() {
            cast.casting.on.retain(|name| *name == cast.name);
        }
        self.link(ActionType::of::<Save>(), &cast)
    }
}

pub fn screen(form: &ActionForm, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    with_a_spell(form, mage, snapshot, draw)
}

/// The spell's name, with a number after it if she has a favourite of that name.
fn free_label(spell: &Name, mage: &Mage) -> Name {
    let mut label = spell.clone();
    let mut number = 1;
    while mage.saved.contains_key(&label) {
        number += 1;
        label = Name::ours(&format!("{spell} {number}"));
    }
    label
}

fn draw(builder: &Builder, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    /// Marks a screen on which the name has been offered, so that she can clear it.
    const NAMED: &str = "named";

    let field = field!(Save.label);
    let spell = builder.cast.spell.as_ref().unwrap_or(&builder.menu.spell.name);
    let mut inputs = builder.form.inputs.clone();
    if !inputs.has(NAMED) && !inputs.has(field.key().as_str()) {
        inputs.push(field.key().as_str(), free_label(spell, mage));
    }
    let form = &ActionForm::read(inputs, snapshot)?;
    let taken = form.draft.get(field).filter(|label| mage.saved.contains_key(label));
    let preview = preview(form, snapshot);
    let mut kept =
        inputs_of(&Builder::draft_of(form.action_type(), &builder.cast), form.actor.as_ref().map(|it| it.id));
    kept.push(NAMED, true);
    let body = html! {
        header { h1 { "Save as a favourite" } }
        div #kept-casting hidden { (kept.hidden()) }
        div #picks .picks {
            p { b { (spell) } ": " (manner(builder)) }
            (line(field, "Its name", form.inputs.get(field.key().as_str())))
            div #taken role="status" {
                @if let Some(label) = &taken { p.refusal { "There is a favourite called “" (label) "”. Saving replaces it." } }
            }
        }
        div #dock {
            (obstacles(form, &preview, snapshot))
            footer { button #go .primary { @if taken.is_some() { "Replace it" } @else { "Save" } } }
        }
    };
    Ok(form_frame(form, "acting saving", body))
}

/// "Instant, Sensory, Potency 3, with Mudra, on Vesper".
fn manner(builder: &Builder) -> String {
    let menu = &builder.menu;
    let Cast { casting, .. } = &builder.cast;
    let mut parts = Vec::new();
    for (before, values) in [("", &menu.pace), ("", &menu.range), ("Potency ", &menu.potency), ("", &menu.duration)] {
        parts.extend(values.iter().find(|value| value.is_chosen).map(|value| format!("{before}{}", value.title)));
    }
    parts.extend(casting.yantras.iter().map(|yantra| yantra.title()));
    parts.extend(casting.options.iter().map(Name::to_string));
    parts.extend(casting.willpower.then(|| "Willpower".into()));
    parts.extend(casting.on.iter().map(|name| format!("on {name}")));
    parts.join(", ")
}
