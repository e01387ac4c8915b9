//! The screens: the GM's, a player's, and what each system adds to them.

pub mod gm;
mod player;
pub mod question;

mod chambers;
mod mage;
mod mortal;

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{Draft, action::FieldKey};
use thaum_table::{Failure, Snapshot};

use crate::{
    pages::layout::{self, Page},
    server::PageSession,
};
use question::Question;

/// A system that is not listed here still has every page, in the usual colours.
pub const SYSTEM_SCREENS: &[&SystemScreens] = &[&mage::SCREENS, &mortal::SCREENS, &chambers::SCREENS];

/// What one system adds to the pages.
pub struct SystemScreens {
    /// Its colours. A sheet has its kind as a class, and a part of the library its list.
    pub style: &'static str,
    /// Its ready questions about the future.
    pub questions: &'static [Question],
    /// The key and the value of a setting that a table might add for itself.
    pub own_setting: Option<(&'static str, &'static str)>,
    /// How the form of one of its actions differs from the usual.
    pub form_look: fn(&Draft) -> Option<FormLook>,
}

impl SystemScreens {
    const PLAIN: Self = Self { style: "", questions: &[], own_setting: None, form_look: |_| None };
}

#[derive(Default)]
pub struct FormLook {
    /// Whether it is ready to be sent, so that its fields can be put out of the way.
    pub is_folded: bool,
    /// The fields whose values go in a menu, however few they are.
    pub menus: Vec<FieldKey>,
}

pub fn form_look(draft: &Draft) -> FormLook {
    SYSTEM_SCREENS.iter().find_map(|screens| (screens.form_look)(draft)).unwrap_or_default()
}

/// The parts of this viewer's home page.
fn home_regions(snapshot: &mut Snapshot) -> Result<Vec<Markup>, Failure> {
    match snapshot.viewer().player().cloned() {
        Some(name) => player::regions(&name, snapshot),
        None => gm::regions(snapshot),
    }
}

/// All that the event stream keeps up to date on this viewer's pages.
pub fn live_regions(snapshot: &mut Snapshot) -> Result<Vec<Markup>, Failure> {
    let mut regions = vec![layout::bar(snapshot)?];
    regions.extend(home_regions(snapshot)?);
    Ok(regions)
}

pub async fn home(session: PageSession) -> Response {
    session
        .page(|snapshot| {
            let player = snapshot.viewer().player().cloned();
            let class = if player.is_some() { "sheet" } else { "screen" };
            let body = html! { div class=(class) { @for region in home_regions(snapshot)? { (region) } } };
            Ok(Page::new("./", player.as_ref().map_or("The table", |name| name.as_str()), body))
        })
        .await
}
