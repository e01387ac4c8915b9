//! The Attainments that dots in the Arcana bring, as her sheet lists them.

use thaum_core::{prelude::*, sheet::card::Row};

use crate::{Arcanum, Attainment, Mage, Settings, rule};

/// One Attainment of an Arcanum, or of them all.
struct Gift {
    name: &'static str,
    /// `None` if every Arcanum brings it.
    arcanum: Option<Arcanum>,
    dots: u32,
    line: &'static str,
    /// The rule by which thaum applies it. The table applies the rest.
    rule: Option<Rule>,
}

impl Gift {
    fn of(arcanum: impl Into<Option<Arcanum>>, dots: u32, name: &'static str, line: &'static str) -> Self {
        Self { name, arcanum: arcanum.into(), dots, line, rule: None }
    }

    fn applied(self, rule: Rule) -> Self {
        Self { rule: Some(rule), ..self }
    }
}

fn gifts(rules: &Settings) -> Vec<Gift> {
    use Arcanum::{Death, Fate, Forces, Life, Matter, Mind, Prime, Space, Spirit, Time};

    let for_casting = |attainment: Attainment, line| {
        let price = rules.casting.attainments.price_of(attainment);
        Gift::of(price.arcanum, price.dots, attainment.title(), line).applied(rule::CAST_ATTAINMENT)
    };
    vec![
        Gift::of(None, 1, "Counterspell", "Clash with a spell as it is cast").applied(rule::CLASH_COUNTER),
        Gift::of(None, rules.mana.armor.dots, "Mage Armor", "a shield for a scene").applied(rule::MANA_ARMOR),
        Gift::of(None, 3, "Targeted Summoning", "say what sort of Supernal being is called"),
        Gift::of(None, rules.rote.dots, "Create Rote", "make new rotes").applied(rule::ROTE_CREATE),
        Gift::of(Death, 2, "Eyes of the Dead", "see ghosts, and touch them for 1 Mana"),
        Gift::of(Death, 4, "Inviolate Soul", "for 1 Mana, Clash with whatever attacks the soul"),
        for_casting(Attainment::ConditionalDuration, "a spell lasts longer if what will end it is named"),
        Gift::of(Fate, 4, "Unbound Fate", "for 1 Mana, Clash with a compulsion or an oath"),
        Gift::of(Forces, 2, "Precise Force", "a turn spent in thought gives 9-again"),
        Gift::of(Forces, 4, "Environmental Immunity", "for 1 Mana the surroundings do no harm this scene"),
        Gift::of(Life, rules.mana.restore.life_dots, "Improved Pattern Restoration", "heal for less Mana")
            .applied(rule::MANA_RESTORE),
        Gift::of(Life, 4, "Body Autonomy", "for 1 Mana, Clash with whatever would change the body"),
        for_casting(Attainment::Permanence, "Mana, and not Reach, makes a Matter spell last"),
        Gift::of(Matter, 4, "Durability Control", "1 Mana moves a thing's Durability either way by the dots in Matter"),
        Gift::of(Mind, 2, "Mind's Eye", "see Goetia, and touch them for 1 Mana"),
        Gift::of(Mind, 4, "Intuitive Leap", "1 Mana makes 3 successes exceptional on a Mental or Social roll"),
        Gift::of(Prime, 2, "Universal Counterspell", "Prime counters a spell of any Arcanum")
            .applied(rule::CLASH_COUNTER),
        Gift::of(Prime, 4, "Imbue Item", "bind a spell into an object"),
        Gift::of(Space, 2, "Sympathetic Range", "cast along a link, however far").applied(rule::CAST_ATTAINMENT),
        for_casting(Attainment::Everywhere, "Mana, and not Reach, gives a spell advanced Scale"),
        Gift::of(Spirit, 2, "Spirit Eyes", "see spirits, and touch them for 1 Mana"),
        Gift::of(Spirit, 4, "Honorary Rank", "spirits take the dots in Spirit for a Rank"),
        Gift::of(Time, 2, "Temporal Sympathy", "cast on something as it was in the past"),
        for_casting(Attainment::TimeInABottle, "Mana, and not Reach, makes a casting instant"),
    ]
}

/// The line of an Attainment, with who applies it.
pub(super) fn marked(line: &str, is_applied: bool) -> String {
    if is_applied { format!("{line} (thaum applies it)").trim_start().to_owned() } else { line.to_owned() }
}

impl Mage {
    pub(super) fn attainment_rows(&self, rules: &Settings) -> Vec<Row> {
        let mut rows = Vec::new();
        for gift in gifts(rules) {
            let mut from = self.known_arcana();
            from.retain(|&arcanum| gift.arcanum.is_none_or(|own| own == arcanum));
            from.retain(|&arcanum| self.arcana.of(arcanum) >= gift.dots);
            if !from.is_empty() {
                let line = format!("{}: {}", listed(from), gift.line);
                let row = Row::item(gift.name).remark(marked(&line, gift.rule.is_some()));
                rows.push(Row { rule: gift.rule, ..row });
            }
        }
        rows
    }
}
