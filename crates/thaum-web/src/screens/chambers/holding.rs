//! What a Chambers character holds: her Focus or Concentration, other powers that last, and attuned things.

use maud::{Markup, html};
use thaum_chambers::{Attune, Chambers, Disrupt, Release, Settings, game::attention::Hold, rule};
use thaum_core::{Draft, sheet::card::Role};
use thaum_table::{Failure, Snapshot, reply::SheetView};

use crate::{
    pages::rules::rule_link,
    screens::repertoire::{self, Tap, opening, whose},
};

/// What her mind is on, and what she can still do this round. It is always there, so that her powers stay put.
pub fn attention(
    adept: &Chambers,
    sheet: &SheetView,
    rules: &Settings,
    snapshot: &mut Snapshot,
) -> Result<Markup, Failure> {
    let in_turns = snapshot.clock()?.clock.turn.is_some();
    let hold = adept.attention.as_ref().map(|attention| attention.kind);
    let power = adept.attention.as_ref().and_then(|attention| adept.find_sustained(attention.power.as_ref()?));
    Ok(html! {
        section #attention .panel.attention.ongoing[hold.is_some() || adept.unconscious] aria-label="Attention" {
            div.rep-top {
                @if let Some(attention) = &adept.attention {
                    div {
                        b { (attention.words()) }
                        @if adept.is_attention_secret() { " " span.tag { "secret" } }
                        small { " " (power.map_or_else(|| "until the short scene ends".into(), |power| power.how_long())) }
                    }
                    @let release = Release { name: adept.name.clone(), power: attention.power.clone() };
                    (Tap::of(sheet.id, release, snapshot)?.draw("Release", &attention.words(), false))
                } @else if adept.unconscious {
                    b { "Unconscious" }
                } @else {
                    span { "Nothing holds " (whose(sheet, snapshot)) " " (rule_link(&rule::CHAMBERS_ATTENTION, "attention")) "." }
                }
            }
            @if adept.unconscious {
                p.rep-why { (rule_link(&rule::CHAMBERS_UNCONSCIOUS, "No power can be cast until the GM says so.")) }
            } @else if hold == Some(Hold::Concentrate) {
                p.rep-why {
                    (rule_link(&rule::CHAMBERS_CONCENTRATING, "No casting or attacks while it lasts."))
                    (opening("Disrupted…", &Draft::by::<Disrupt>(&adept.name), sheet.id))
                }
            } @else if in_turns {
                p.rep-why { (rule_link(&rule::CHAMBERS_LIMIT, &round(adept, rules))) }
            }
        }
    })
}

fn round(adept: &Chambers, rules: &Settings) -> String {
    match adept.essence_left_this_round(rules) {
        0 => "This round’s Essence is spent.".into(),
        left => format!("{left} Essence left to spend this round."),
    }
}

/// The powers that last without her attention.
pub fn sustained(sheet: &SheetView, snapshot: &mut Snapshot) -> Markup {
    let rows = repertoire::rows(sheet, Role::Ongoing, |row| row.rule == Some(rule::CHAMBERS_DEFAULTS), snapshot);
    html! { @if let Some(rows) = rows { section #sustained .panel.ongoing { h2 { "Sustained" } (rows) } } }
}

pub fn circuits(adept: &Chambers, sheet: &SheetView, snapshot: &mut Snapshot) -> Markup {
    let rows = repertoire::rows(sheet, Role::Reference, |row| row.rule == Some(rule::CHAMBERS_CIRCUITS), snapshot);
    html! {
        @if adept.circuits > 0 || rows.is_some() {
            section.panel.circuits {
                h2 { "Attuned" }
                @if let Some(rows) = rows { (rows) }
                div.rep-top {
                    span { (adept.free_circuits()) " of " (adept.circuits) " " (rule_link(&rule::CHAMBERS_CIRCUITS, "Circuits")) " free" }
                    @if adept.free_circuits() > 0 { (opening("Attune…", &Draft::by::<Attune>(&adept.name), sheet.id)) }
                }
            }
        }
    }
}
