//! Ready questions about the future, each of which fills in a plan.

use maud::{Markup, html};
use thaum_rules::{Body, Name, Word, mage::Tier, sheet::SheetKind};
use thaum_table::{
    grammar::join,
    reply::{SheetView, Status},
};

use crate::forms::{Fields, controls::stepper};

/// The most times that a ready question repeats an action in a day or a chapter.
const MOST_OFTEN: usize = 20;

fn named(status: &Status, kind: SheetKind) -> Vec<&Name> {
    status.sheets.values().filter(|sheet| sheet.kind() == kind).map(SheetView::name).collect()
}

fn menu(name: &str, label: &str, options: impl IntoIterator<Item = impl AsRef<str>>, fields: &Fields) -> Markup {
    html! {
        label.stacked { (label) select name=(name) { @for option in options { option selected[fields.get(name) == Some(option.as_ref())] { (option.as_ref()) } } } }
    }
}

fn count(name: &str, label: &str, usual: &str, fields: &Fields) -> Markup {
    html! { div.beside { (label) (stepper(name, fields.get(name).unwrap_or(usual), label, None)) } }
}

fn question(id: &str, title: &str, fields: &Fields, controls: Markup) -> Markup {
    html! {
        details.panel name="question" open[fields.get("question") == Some(id)] {
            summary { h2 { (title) } }
            form.controls action="future" {
                input type="hidden" name="question" value=(id);
                (controls)
                label.stacked {
                    span { "Beside a house rule" small { "Optional. A setting, which each rule’s page names, and its value: " (match id { "fall" => "mage.hubris.tiers.falling.dice=2", "mend" => "mortal.motes_per_day=2", _ => "mage.paradox.extra_dice=1" }) } }
                    input type="text" name="against" value=[fields.get("against")] autocomplete="off";
                }
                button.primary { "Look ahead" }
            }
        }
    }
}

pub fn forms(status: &Status, fields: &Fields) -> Markup {
    let [mages, hallows, mortals] =
        [SheetKind::Mage, SheetKind::Hallow, SheetKind::Mortal].map(|kind| named(status, kind));
    let names = |names: &[&Name]| names.iter().map(ToString::to_string).collect::<Vec<_>>();
    html! {
        @if !mages.is_empty() { (question("fall", "How soon does this mage fall?", fields, html! {
            (menu("mage", "The mage", names(&mages), fields))
            (menu("tier", "How grave the acts are", Tier::ALL.iter().rev().map(|tier| tier.title()), fields))
            (count("often", "Acts of hubris in a chapter", "1", fields))
            (count("chapters", "Chapters", "20", fields))
        })) }
        @if !mages.is_empty() && !hallows.is_empty() { (question("draw", "How much Mana can the cabal draw?", fields, html! {
            p.hint { "Each mage makes one Oblation a day, and spends what she draws. The tass is harvested, and is not counted." }
            (menu("hallow", "The Hallow", names(&hallows), fields))
            (count("days", "Days", "30", fields))
        })) }
        @if !mortals.is_empty() { (question("mend", "How soon does this mortal recover?", fields, html! {
            (menu("mortal", "The mortal", names(&mortals), fields))
            (count("rest", "Days of rest", "7", fields))
        })) }
        (question("own", "A plan of your own", fields, html! {
            label.stacked { span { "The plan" small { "An action a line, as in the terminal." } } textarea name="plan" rows="4" required placeholder="next day" { (fields.get("plan").unwrap_or_default()) } }
            label.stacked { span { "What to watch" small { "NAME.FIELD, with commas between several." } } input type="text" name="watch" required value=[fields.get("watch")] placeholder="vesper.mana"; }
            (count("repeat", "Repeats", "10", fields))
        }))
    }
}

/// The flags of `forecast` that ask the question in `fields`.
pub fn flags(status: &Status, fields: &Fields) -> Option<Vec<String>> {
    let field = |name| fields.get(name).unwrap_or_default();
    let line = |words: &[&str]| format!("--line={}", join(words));
    let watch =
        |name: &str, fields: &[&str]| fields.iter().map(|field| format!("--watch={name}.{field}")).collect::<Vec<_>>();
    let (lines, watched, repeat) = match fields.get("question")? {
        "fall" => {
            let act = line(&["mage", "hubris", field("mage"), "--tier", field("tier")]);
            let acts = vec![act; field("often").parse().unwrap_or(1).min(MOST_OFTEN)];
            (
                [acts, vec![line(&["next", "chapter"])]].concat(),
                watch(field("mage"), &["wisdom", "mad"]),
                field("chapters"),
            )
        }
        "draw" => {
            let rating = status.sheets.get(&thaum_rules::slug(field("hallow"))).and_then(|sheet| match sheet {
                SheetView::Whole { sheet, .. } => {
                    if let Body::Hallow(hallow) = &sheet.sheet.body {
                        Some(hallow.rating as usize)
                    } else {
                        None
                    }
                }
                SheetView::Glimpse { .. } => None,
            });
            let mages = named(status, SheetKind::Mage);
            let day = |mage: &&Name| {
                let room = vec![line(&["mage", "spend", mage.key(), "1"]); rating.unwrap_or(0).min(MOST_OFTEN)];
                [
                    room,
                    ["oblation", "harvest"]
                        .map(|action| line(&["mage", action, mage.key(), "--hallow", field("hallow")]))
                        .into(),
                ]
                .concat()
            };
            let lines = [line(&["next", "day"])].into_iter().chain(mages.iter().flat_map(day)).collect();
            (lines, mages.iter().map(|mage| format!("--gained={}.mana", mage.key())).collect(), field("days"))
        }
        "mend" => (
            vec![line(&["next", "day"])],
            watch(field("mortal"), &["willpower", "motes", "wound_penalty"]),
            field("rest"),
        ),
        _ => (
            vec![format!("--line={}", field("plan"))],
            field("watch").split(',').map(|it| format!("--watch={}", it.trim())).collect(),
            field("repeat"),
        ),
    };
    let against = fields.get("against").map(|setting| format!("--against-set={setting}"));
    Some([lines, watched, vec![format!("--repeat={repeat}")], Vec::from_iter(against)].concat())
}

/// What one repeat of the question in `fields` stands for.
pub fn step(fields: &Fields) -> Option<&'static str> {
    match fields.get("question")? {
        "fall" => Some("chapter"),
        "draw" | "mend" => Some("day"),
        _ => None,
    }
}
