//! The row of values of each factor.

use thaum_core::{prelude::*, sentence};

use super::prices::{Priced, Pricer};
use crate::{Area, CastPlan, CastingSettings, Duration, Range, Settings};

/// Potency has no end, so it is offered this many values at a time, up to a few times as many.
const POTENCIES: u32 = 6;
const MOST_POTENCIES: u32 = 4 * POTENCIES;

/// `values` in order, with `more` among them.
fn including(values: impl IntoIterator<Item = u32>, more: impl IntoIterator<Item = u32>) -> Vec<u32> {
    let mut all: Vec<u32> = values.into_iter().chain(more).collect();
    all.sort_unstable();
    all.dedup();
    all
}

impl Pricer<'_> {
    fn rules(&self) -> &CastingSettings {
        &self.canon.rules.of::<Settings>().casting
    }

    pub(super) fn potencies(&self, plan: &CastPlan) -> Result<Vec<Priced>, BadInput> {
        let usual = self.trial(|casting| casting.potency = None)?.plan.intent.full_potency;
        let chosen = plan.intent.full_potency;
        let highest = (usual.max(chosen) + 1).next_multiple_of(POTENCIES).min(MOST_POTENCIES);
        Ok(self.row(
            including(1..=highest, [chosen]),
            |casting, potency| casting.potency = Some(Amount::capped(potency)),
            |potency| Priced::new(potency, potency, potency == chosen).usual_if(potency == usual),
        ))
    }

    pub(super) fn durations(&self, plan: &CastPlan) -> Result<Vec<Priced>, BadInput> {
        let usual = self.trial(|casting| casting.duration = None)?.plan.duration;
        let mut all: Vec<Duration> = self.rules().usual_durations().chain([usual, plan.duration]).collect();
        all.sort_by_key(|duration| match *duration {
            Duration::Turns(turns) => (None, turns),
            Duration::Advanced(step) => (Some(step), 0),
        });
        all.dedup();
        let describe = |duration: Duration| {
            let title = match duration {
                Duration::Turns(_) => duration.words(),
                Duration::Advanced(step) => step.to_string(),
            };
            Priced::new(duration, title, duration == plan.duration).usual_if(duration == usual)
        };
        Ok(self.row(all, |casting, duration| casting.duration = Some(duration), describe))
    }

    /// Those that cover the subjects who are named.
    pub(super) fn scales(&self) -> Vec<Priced> {
        let casting = &self.stated.casting;
        let named = casting.on.len().max(1) as u32;
        let chosen = casting.subjects.unwrap_or(named);
        let steps = self.rules().factors.subject_steps(casting.has_advanced_scale());
        let counts = including(steps.iter().copied(), [1, named, chosen]);
        let mut row = self.row(
            counts.iter().copied(),
            |casting, count| casting.subjects = Some(count),
            |count| Priced::new(count, count, count == chosen).usual_if(count == named),
        );
        for (priced, _) in row.iter_mut().zip(counts).filter(|(_, count)| *count < named) {
            priced.obstacle = Some(format!("It is cast on {}.", Count(named, "subject")));
        }
        row
    }

    pub(super) fn ranges(&self) -> Vec<Priced> {
        let chosen = self.stated.casting.range.unwrap_or(Range::Touch);
        self.row(
            Range::ALL.iter().copied(),
            |casting, range| casting.range = Some(range),
            |range| Priced::new(range.id(), sentence(range.id()), range == chosen).usual_if(range == Range::Touch),
        )
    }

    pub(super) fn paces(&self) -> Vec<Priced> {
        let chosen = self.stated.casting.instant;
        self.row(
            [false, true],
            |casting, instant| {
                casting.instant = instant;
                casting.intervals = None;
            },
            |instant| {
                Priced::new(instant, if instant { "Instant" } else { "Ritual" }, instant == chosen).usual_if(!instant)
            },
        )
    }

    pub(super) fn intervals(&self) -> Vec<Priced> {
        if self.stated.casting.instant {
            return Vec::new();
        }
        let chosen = self.stated.casting.intervals.map_or(1, Amount::get);
        self.row(
            including(1..=self.rules().interval_bonus_max + 1, [chosen]),
            |casting, count| casting.intervals = Some(Amount::capped(count)),
            |count| Priced::new(count, count, count == chosen).usual_if(count == 1),
        )
    }

    pub(super) fn areas(&self) -> Vec<Priced> {
        let chosen = self.stated.casting.area;
        let describe = |area: Option<Area>| match area {
            None => Priced::new("", "No area", chosen.is_none()),
            Some(Area::Reach) => Priced::new(Area::Reach.id(), "Arm’s reach", area == chosen),
            Some(step) => Priced::new(step.id(), sentence(step.id()), area == chosen),
        };
        let areas = [None].into_iter().chain(Area::ALL.iter().copied().map(Some));
        self.row(areas, |casting, area| casting.area = area, describe)
    }

    pub(super) fn sizes(&self) -> Vec<Priced> {
        let casting = &self.stated.casting;
        let chosen = casting.size.map(Amount::get);
        let steps = self.rules().factors.size_steps(casting.has_advanced_scale());
        let describe = |size: Option<u32>| match size {
            None => Priced::new("", "The subjects’ own", chosen.is_none()),
            Some(stated) => Priced::new(stated, format!("Size {stated}"), size == chosen),
        };
        let sizes = [None].into_iter().chain(including(steps.iter().copied(), chosen).into_iter().map(Some));
        self.row(sizes, |casting, size| casting.size = size.map(Amount::capped), describe)
    }
}
