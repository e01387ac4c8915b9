//! The screens: a player's, the GM's at play and in her study, making a character, and what each system adds to them.

pub mod gm;
pub mod making;
pub mod player;
pub mod study;

mod chambers;
mod mage;
mod mortal;
mod repertoire;

use axum::{response::Response, routing::get};
use maud::Markup;
use thaum_table::{Failure, Snapshot};

use crate::{
    forms::action::ActionForm,
    pages::layout::{self, Tab},
    server::{PageSession, Route},
};

/// A system that is not listed here still has every page, with generated forms and in the usual colours.
pub const SYSTEM_SCREENS: &[&SystemScreens] = &[&mage::SCREENS, &mortal::SCREENS, &chambers::SCREENS];

/// Draws the screen that is made for an action, or gives `None` for any other action.
pub type ActionScreen = fn(&ActionForm, &mut Snapshot) -> Option<Markup>;

/// What one system adds to the pages.
pub struct SystemScreens {
    /// Its colours and the styles of its screens. A sheet has its kind as a class, and a part of the library its list.
    pub styles: &'static [&'static str],
    /// Its own pages.
    pub routes: &'static [fn() -> Vec<Route>],
    pub action_screens: &'static [ActionScreen],
    pub player: player::SystemPart,
    pub making: making::SystemPart,
    pub gm: gm::SystemPart,
    pub study: study::SystemPart,
}

/// Every screen's pages.
pub fn routes() -> Vec<Route> {
    let mut routes = vec![("", get(home))];
    let ours: &[fn() -> Vec<Route>] = &[player::routes, making::routes, gm::routes, study::routes];
    for more in ours.iter().chain(SYSTEM_SCREENS.iter().flat_map(|screens| screens.routes)) {
        routes.extend(more());
    }
    routes
}

/// The screen that is made for the action of `form`, if it has one.
pub fn action_screen(form: &ActionForm, snapshot: &mut Snapshot) -> Option<Markup> {
    let systems = SYSTEM_SCREENS.iter().flat_map(|screens| screens.action_screens);
    let mut screens = systems.chain(player::ACTION_SCREENS).chain(gm::ACTION_SCREENS);
    screens.find_map(|draw| draw(form, snapshot))
}

pub fn tabs(snapshot: &mut Snapshot) -> Result<Vec<Tab>, Failure> {
    match snapshot.viewer().player().cloned() {
        Some(name) => player::tabs(&name, snapshot),
        None => gm::tabs(snapshot),
    }
}

/// All that the event stream keeps up to date on this viewer's pages.
pub fn live_regions(notices: &Markup, snapshot: &mut Snapshot) -> Result<Vec<Markup>, Failure> {
    let mut regions = vec![layout::bar(snapshot)?];
    regions.extend(match snapshot.viewer().player().cloned() {
        Some(name) => player::regions(&name, snapshot)?,
        None => [vec![notices.clone()], gm::regions(snapshot)?].concat(),
    });
    Ok(regions)
}

async fn home(session: PageSession) -> Response {
    let notice = gm::notices::region(&session.app);
    session
        .page(move |snapshot| match snapshot.viewer().player().cloned() {
            Some(name) => player::home(&name, snapshot),
            None => gm::home(&notice, snapshot),
        })
        .await
}
