//! The notes of a sheet, which its player writes herself.

use maud::{Markup, html};
use thaum_core::{ActionType, Draft, field, input::limits, sheet::Note, text::plain};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use crate::forms::{
    action::{ActionForm, form_link},
    once,
};

/// The notes and whatever else is in the margin, with the button that opens them for writing.
pub fn panel(sheet: &SheetView, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let margin = snapshot.whole_sheet(sheet.id)?.margin;
    let draft = Draft::by::<Note>(&sheet.name);
    let may_write = snapshot.may_take(&draft);
    Ok(html! {
        section #notes .panel hidden[!may_write && margin.notes.is_empty() && margin.extra.is_empty()] {
            header.titled {
                h2 { "Notes" }
                @if may_write { a.button href=(form_link(&draft, Some(sheet.id))) data-pop aria-label="Write notes" { "Write" } }
            }
            @if !margin.notes.is_empty() { p.written { (margin.notes) } }
            @for (key, value) in &margin.extra { p.change { span { (key) } b { (plain(value)) } } }
        }
    })
}

/// The notes in a box. If another has changed them since she began, both are shown.
pub fn screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    if form.action_type() != ActionType::of::<Note>() {
        return None;
    }
    let actor = form.actor.as_ref()?;
    let margin = snapshot.whole_sheet(actor.id).ok()?.margin;
    let action = form.draft.complete().ok().filter(|_| form.was_opened());
    let typed = action.as_ref().and_then(|action| action.of::<Note>());
    let has_clashed = typed.is_some_and(|note| note.clashes_with(&margin.notes));
    let text = typed.map_or(margin.notes.as_str(), |note| note.text.as_deref().unwrap_or_default());
    Some(html! {
        form.act.writing method="post" action="act" data-action data-draft={ "notes " (actor.id) } {
            h1 { "Notes" }
            (form.heading())
            (once())
            input type="hidden" name=(field!(Note.was).key()) value=(margin.notes);
            @if has_clashed {
                div.refusal role="alert" {
                    p { b { "Someone changed these notes while you wrote." } " Take what you want from theirs, and save again." }
                    p.written { (margin.notes) }
                }
            }
            textarea name=(field!(Note.text).key()) rows="10" maxlength=(limits::TEXT) aria-label="Notes" { (text) }
            footer { button.primary { "Save" } }
        }
    })
}
