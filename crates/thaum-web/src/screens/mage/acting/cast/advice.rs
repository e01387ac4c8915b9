//! Better ways to cast: one line on the Cast screen, and the whole list.

use axum::response::Response;
use maud::{Markup, html};
use thaum_core::{ActionType, Lasting, field};
use thaum_mage::{Advise, Cast, Mage, casting::Priced};
use thaum_table::{Command, Failure, Reply, Snapshot, grammar::Flags, reply::Advised};

use super::{
    super::{
        chances::rounded,
        controls::{fold, holds, is_filled, menu, numbers, one_of, plain, row, switch},
    },
    Builder, with_a_spell,
};
use crate::{
    forms::{
        Fields,
        action::{ASK, ActionForm, ON, SECRET, inputs_of},
    },
    pages::{
        act::{
            odds::{bar, tone},
            parts::{form_frame, obstacles},
            preview,
        },
        layout::Page,
    },
    server::PageSession,
};

/// The page that is the one line. It is fetched after the odds, which so never wait for it.
pub const LINE: &str = "better-way";
/// How many of the ways without a label are listed.
const MOST_OTHERS: usize = 30;
const MOST_MANA: i64 = 10;
const TIMES: [(&str, &str); 4] = [("1t", "1 turn"), ("2t", "2 turns"), ("1h", "1 hour"), ("3h", "3 hours")];

impl Builder {
    /// The room that the line comes into, beside the link to the whole list.
    pub(super) fn advice_slot(&self, is_allowed: bool) -> Markup {
        let question = Self::draft_of(ActionType::of::<Advise>(), &self.cast).with(field!(Advise.better), true);
        let mut inputs = inputs_of(&question, self.form.actor.as_ref().map(|actor| actor.id));
        for flag in [ASK, SECRET].into_iter().filter(|flag| self.form.inputs.has(flag)) {
            inputs.push(flag, ON);
        }
        let mut at_hand = self.cast.clone();
        let unchosen = self.menu.yantras.iter().filter(|yantra| !yantra.is_chosen);
        at_hand.casting.yantras.extend(unchosen.filter_map(|yantra| yantra.value.parse().ok()));
        html! {
            div #counsel {
                div data-later=[is_allowed.then(|| inputs.link(LINE))] aria-live="polite" {}
                a href=(self.link(ActionType::of::<Advise>(), &at_hand)) data-pop="here" { "All ways" }
            }
        }
    }
}

pub async fn line(session: PageSession, inputs: Fields) -> Response {
    session
        .page(move |snapshot| {
            let form = ActionForm::read(inputs, snapshot)?;
            let question = form.draft.complete()?;
            let better = match snapshot.ask(&Command::acting(question, Flags::default())) {
                Ok(Reply::Advice { options, .. }) => options.into_iter().next(),
                _ => None,
            };
            let body = html! {
                @match &better {
                    Some(Advised { way, .. }) => a.better href=(form.link_to(&way.action.draft())) data-pop="here" {
                        (way.words.manner())
                        @if let Some(chance) = way.chances.first() { " " b { (rounded(chance.chance)) span.unseen { " to take effect" } } }
                    }
                    None => p.hint { "No way is plainly better." }
                }
            };
            Ok(Page::new(super::spells::PAGE, "Advice", body))
        })
        .await
}

pub fn screen(form: &ActionForm, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    with_a_spell(form, mage, snapshot, draw)
}

fn draw(builder: &Builder, mage: &Mage, snapshot: &mut Snapshot) -> Result<Markup, Failure> {
    let form = &builder.form;
    let preview = preview(form, snapshot);
    let most_mana = field!(Advise.max_mana);
    let wanted = html! {
        (builder.spell(mage))
        (builder.subjects(snapshot)?)
        (builder.reach_and_strength())
        div #instant .values { (switch(form, field!(Cast.casting.instant), "Only instant ways", None)) }
        (row(field!(Cast.casting.yantras), html! { "Yantras at hand" }, builder.yantra_chips()))
        (builder.paradox())
        (builder.more(snapshot, html! {}))
    };
    let body = html! {
        header { h1 { "Ways to cast " (builder.cast.spell.as_ref().unwrap_or(&builder.menu.spell.name)) } }
        @for flag in [ASK, SECRET] { input type="hidden" name=(flag) value=[form.inputs.get(flag)]; }
        div #picks .picks {
            (one_of(field!(Advise.within), "Within", &times(form)))
            (menu(most_mana, "Most Mana", &numbers(form, most_mana, "Any", 0..=MOST_MANA)))
            (fold("wanted", "What is wanted, and what is at hand", false, wanted))
            (obstacles(form, &preview, snapshot))
            div #ways .picks.stale-able {
                @if let Ok(Reply::Advice { options, assumes }) = &preview {
                    @if !assumes.is_empty() { p.hint { (assumes.join(" ")) } }
                    (ways(options, form))
                }
            }
        }
    };
    Ok(form_frame(form, "acting advising", body))
}

fn times(form: &ActionForm) -> Vec<Priced> {
    let field = field!(Advise.within);
    let mut all = vec![plain("", "Any time", !is_filled(form, field))];
    all.extend(TIMES.map(|(value, title)| plain(value, title, holds(form, field, value))));
    if let Some(other) = form.draft.get(field).flatten().filter(|_| all.iter().all(|time| !time.is_chosen)) {
        all.push(plain(other, Lasting(other.seconds()), true));
    }
    all
}

fn way(advised: &Advised, form: &ActionForm) -> Markup {
    let way = &advised.way;
    html! {
        li {
            a href=(form.link_to(&way.action.draft())) data-pop="here" {
                @if !way.labels.is_empty() { b { (advised.title()) } }
                p { (way.words.manner()) }
                ul.bars { @for chance in &way.chances { (bar(chance.label, chance.chance, tone(!chance.is_harmful))) } }
                small { (way.words.price()) }
            }
        }
    }
}

fn ways(options: &[Advised], form: &ActionForm) -> Markup {
    let (labelled, others): (Vec<_>, Vec<_>) = options.iter().partition(|advised| !advised.way.labels.is_empty());
    html! {
        ul.castings { @for advised in labelled { (way(advised, form)) } }
        @if !others.is_empty() {
            (fold("others", "Other ways that nothing beats", false, html! {
                ul.castings { @for advised in others.iter().take(MOST_OTHERS) { (way(advised, form)) } }
                @if others.len() > MOST_OTHERS {
                    p.hint { "There are " (others.len() - MOST_OTHERS) " more. Limit the Mana or the time to narrow them." }
                }
            }))
        }
    }
}
