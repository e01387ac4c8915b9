//! A Mystery: what it hides, and who has seen how far into it.

use std::{collections::BTreeMap, sync::Arc};

use serde_json::json;
use thaum_core::{
    Body, Rulebook,
    input::within,
    prelude::*,
    sheet::{
        Glimpse, Kind, Linked, Timed, Written,
        card::{Card, Role, Row, Section},
    },
    time::{Period, run_down},
};

use crate::{Settings, rule, sheet::derived::NothingDerived, sight::study::Study};

/// Something magical that Mage Sight can unravel.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Mystery {
    pub name: Name,
    /// From 0 to 20: how hard it is to see into.
    #[serde(default)]
    pub opacity: u32,
    /// What revealing it tells.
    #[serde(default)]
    #[schemars(extend("x-long" = true))]
    pub surface: Arc<str>,
    /// What each level that is cleared tells, in order.
    #[serde(default)]
    pub depths: Arc<Vec<String>>,
    /// Each mage's study, by her lower-case, hyphenated name.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub studies: BTreeMap<Name, Study>,
    /// Whether nobody can see into it for now.
    #[serde(default)]
    #[schemars(extend("x-written" = "seldom"))]
    pub clouded: bool,
    /// Seconds until it is no longer clouded.
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub clears_in: Option<Seconds>,
    /// Whether it only stands in, in a player's odds, for a Mystery that she has not seen through.
    #[serde(skip)]
    pub(super) is_stand_in: bool,
}

impl Mystery {
    /// The study of this mage, who may not have begun one.
    pub(super) fn study_of(&self, mage: &Name) -> Study {
        self.studies.get(mage).cloned().unwrap_or_default()
    }

    pub(super) fn keep_study(&mut self, mage: &Name, study: Study) {
        self.studies.insert(Name::ours(mage.key()), Study { mage: Some(mage.clone()), ..study });
    }

    /// The texts that a mage has at `now` and did not have `before`, the surface first.
    pub(super) fn learned_since(&self, before: &Study, now: &Study) -> Vec<&str> {
        let mut texts = Vec::new();
        if now.knows_surface && !before.knows_surface && !self.surface.is_empty() {
            texts.push(&*self.surface);
        }
        texts.extend(self.depths.iter().take(now.depths_known()).skip(before.depths_known()).map(String::as_str));
        texts
    }

    fn learned(&self, study: &Study) -> Vec<&str> {
        self.learned_since(&Study::default(), study)
    }

    pub(super) fn cloud(&mut self, rules: &Settings) {
        self.clouded = true;
        self.clears_in = Some(rules.sight.clouded_for.seconds());
    }

    fn study_row(&self, key: &Name, study: &Study) -> Row {
        let row = study.row(study.mage.as_ref().unwrap_or(key));
        let mut remark = format!("Opacity {}; {}", study.opacity(self.opacity), row.remark);
        let depths = study.depths_known().min(self.depths.len());
        match (study.knows_surface, depths) {
            (false, 0) => {}
            (true, 0) => remark += "; knows the surface",
            (false, _) => remark += &format!("; knows down to depth {depths}"),
            (true, _) => remark += &format!("; knows the surface, and down to depth {depths}"),
        }
        row.remark(remark)
    }
}

impl Kind for Mystery {
    const ID: &'static str = "mystery";
    const TITLE: &'static str = "Mystery";
    const TEMPLATE: &'static str = include_str!("../../content/mystery.template.toml");
    const FOLLOWED: &'static [&'static str] = &["opacity"];
    const IN_PLAY: &'static [&'static str] = &["clouded"];
    const UNTOLD: &'static [&'static str] = &["clears_in"];

    type Derived = NothingDerived;

    fn name(&self) -> &Name {
        &self.name
    }

    fn derived(&self, _: &Canon) -> NothingDerived {
        NothingDerived {}
    }

    fn card(&self, _: &Canon) -> Card {
        let mut vital = vec![Row::text("Opacity", self.opacity).rule(rule::SIGHT_SCRUTINY)];
        if let Some(left) = self.clears_in {
            vital.push(Row::text("Clouded", "yes").remark(format!("{} left", Lasting(left))).rule(rule::SIGHT_REVEAL));
        }
        let mut texts = Vec::new();
        if !self.surface.is_empty() {
            texts.push(Row::text("Surface", &self.surface).rule(rule::SIGHT_REVEAL));
        }
        for (place, depth) in self.depths.iter().enumerate() {
            texts.push(Row::text(format!("Depth {}", place + 1), depth));
        }
        let studies = self.studies.iter().map(|(key, study)| self.study_row(key, study));
        Card::new(
            Self::TITLE,
            [
                Section::vital("Mystery", vital),
                Section::new("Studies", Role::Ongoing, studies),
                Section::new("What it hides", Role::Reference, texts),
            ],
        )
    }

    fn validate(&mut self, _: &Written, check: &mut Check) -> Result<(), BadInput> {
        let rules = check.rules.of::<Settings>();
        within("opacity", self.opacity, 0, rules.sight.highest_opacity)?;
        if !self.clouded {
            self.clears_in = None;
        } else if self.clears_in.is_none() {
            self.cloud(rules);
        }
        for (key, study) in std::mem::take(&mut self.studies) {
            let mage = study.mage.clone().filter(|mage| *mage == key).unwrap_or(key);
            self.keep_study(&mage, study);
        }
        Ok(())
    }
}

impl Timed for Mystery {
    fn end(&mut self, period: Period, _: &mut Resolution) -> Result<(), Halt> {
        if period == Period::Scene {
            for study in self.studies.values_mut() {
                study.in_this_scene = false;
            }
        }
        Ok(())
    }

    fn next_due(&self, _: &Rulebook) -> Option<Seconds> {
        self.clears_in
    }

    fn elapse(&mut self, seconds: Seconds, resolution: &mut Resolution) {
        if run_down(&mut self.clears_in, seconds) {
            self.clouded = false;
            self.clears_in = None;
            resolution.secretly(true, |resolution| {
                note!(resolution, "mystery-unclouded", "{} is no longer clouded.", self.name);
            });
        }
    }
}

impl Linked for Mystery {
    fn follow_sheet(&mut self, old: &Name, new: &Name) {
        if let Some(study) = self.studies.remove(old) {
            self.keep_study(new, study);
        }
    }

    fn forget_sheets(&mut self, is_gone: &dyn Fn(&Name) -> bool) {
        self.studies.retain(|mage, _| !is_gone(mage));
    }

    fn glimpse(&self, reader: &Name) -> Option<Glimpse> {
        let (key, study) = self.studies.get_key_value(reader)?;
        let Study { cleared, successes, rolls, .. } = study;
        let learned = self.learned(study);
        let json = json!({
            "studies": { key.key(): { "cleared": cleared, "successes": successes, "rolls": rolls } },
            "learned": learned,
        });
        let sections = [
            Section::new("Study", Role::Ongoing, [study.row(reader)]),
            Section::new("Learned", Role::Ongoing, learned.iter().map(Row::item)),
        ];
        Some(Glimpse { json, card: Card::new(Self::TITLE, sections) })
    }

    fn stand_in(&self, reader: &Name) -> Option<Body> {
        let mut stand_in = Self {
            name: self.name.clone(),
            opacity: 0,
            surface: Arc::default(),
            depths: Arc::default(),
            studies: BTreeMap::new(),
            clouded: false,
            clears_in: None,
            is_stand_in: true,
        };
        if let Some(study) = self.studies.get(reader) {
            stand_in.keep_study(reader, study.clone());
        }
        Some(Body::new(stand_in))
    }
}
