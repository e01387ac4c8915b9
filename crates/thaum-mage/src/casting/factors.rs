//! Potency, Duration and Scale: their steps, and the dice that those cost.

use thaum_core::{input::limits::NUMBER, prelude::*};

use crate::{Advanced, Casting, CastingSettings, Duration, Primary, casting::landing::Target, rule};

keywords! {
    /// The standard steps of area, and then the advanced ones.
    pub enum Area: "area" {
        Reach = "reach", SmallRoom = "small-room", LargeRoom = "large-room", Floor = "floor", SmallHouse = "small-house",
        LargeHouse = "large-house", Warehouse = "warehouse", Supermarket = "supermarket", Mall = "mall",
        Block = "block", Neighbourhood = "neighbourhood",
    }
}

/// A factor's value at each step.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Ladder {
    steps: Vec<u32>,
    times: u32,
    plus: u32,
}

impl Ladder {
    fn values(&self) -> impl Iterator<Item = u32> {
        let further = |&value: &u32| Some(value.saturating_mul(self.times).saturating_add(self.plus));
        self.steps.iter().copied().chain(std::iter::successors(self.steps.last().and_then(further), further))
    }

    /// The first step, from 1, that reaches `value`.
    fn step_for(&self, value: u32) -> u32 {
        1 + self.values().take_while(|&reached| reached < value).count() as u32
    }

    fn at(&self, step: u32) -> u32 {
        self.values().nth(step as usize - 1).unwrap_or(1).min(NUMBER)
    }

    fn climbs(&self) -> bool {
        let first: Vec<u32> = self.values().take(self.steps.len() + 1).collect();
        first.first().is_some_and(|&value| value > 0) && first.is_sorted_by(|a, b| a < b) && self.times > 0
    }
}

#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Ladders {
    turns: Ladder,
    subjects: Ladder,
    size: Ladder,
    advanced_subjects: Ladder,
    advanced_size: Ladder,
}

impl Ladders {
    pub fn check(&self) -> Result<(), BadInput> {
        let all = [
            ("turns", &self.turns),
            ("subjects", &self.subjects),
            ("size", &self.size),
            ("advanced_subjects", &self.advanced_subjects),
            ("advanced_size", &self.advanced_size),
        ];
        match all.into_iter().find(|(_, ladder)| !ladder.climbs()) {
            Some((key, _)) => {
                Err(BadInput::new("Start from 1 or more, and make each step larger than the last.").at(key))
            }
            None => Ok(()),
        }
    }

    fn step_of(&self, duration: Duration) -> u32 {
        match duration {
            Duration::Turns(turns) => self.turns.step_for(turns),
            Duration::Advanced(step) => step.index() as u32 + 1,
        }
    }

    /// The stated steps of the number of subjects.
    pub fn subject_steps(&self, is_advanced: bool) -> &[u32] {
        if is_advanced { &self.advanced_subjects.steps } else { &self.subjects.steps }
    }

    /// The stated steps of Size.
    pub fn size_steps(&self, is_advanced: bool) -> &[u32] {
        if is_advanced { &self.advanced_size.steps } else { &self.size.steps }
    }

    /// One step longer.
    pub fn longer(&self, duration: Duration) -> Duration {
        match duration {
            Duration::Turns(_) => Duration::Turns(self.turns.at(self.step_of(duration) + 1)),
            Duration::Advanced(step) => {
                Advanced::ALL.get(step.index() + 1).map_or(duration, |&next| Duration::Advanced(next))
            }
        }
    }

    /// The same step of the advanced table, a year at most.
    pub fn advanced(&self, duration: Duration) -> Duration {
        match duration {
            Duration::Turns(_) => {
                Duration::Advanced(Advanced::ALL[(self.step_of(duration) as usize - 1).min(Advanced::Year.index())])
            }
            Duration::Advanced(_) => duration,
        }
    }
}

/// The factors of one casting.
pub(crate) struct Factors {
    pub primary: Primary,
    /// Before Withstand.
    pub potency: u32,
    pub duration: Duration,
    pub advanced_scale: bool,
    pub scale_step: u32,
    /// The dice that the steps cost, each as a negative term.
    pub penalties: Terms,
}

impl Factors {
    /// `free_duration` is the steps of Duration that an Attainment gives.
    pub fn new(
        casting: &Casting,
        targets: &[Target],
        own_primary: Primary,
        dots: u32,
        free_duration: u32,
        rules: &CastingSettings,
    ) -> Self {
        let ladders = &rules.factors;
        let primary = if (own_primary == Primary::Potency) != casting.swap_primary {
            Primary::Potency
        } else {
            Primary::Duration
        };
        let free_step = |factor| if factor == primary { dots.max(1) } else { 1 };
        let free_potency = free_step(Primary::Potency);
        let free_duration = free_step(Primary::Duration) + free_duration;

        let potency = casting.potency.map_or(free_potency, Amount::get);
        let duration_step = casting.duration.map_or(free_duration, |duration| ladders.step_of(duration));
        let duration = casting.duration.filter(|duration| !duration.is_in_turns());
        let duration = duration.unwrap_or_else(|| Duration::Turns(ladders.turns.at(duration_step)));

        let advanced_scale = casting.has_advanced_scale();
        let (subjects, size, first_area) = match advanced_scale {
            true => (&ladders.advanced_subjects, &ladders.advanced_size, Area::LargeHouse),
            false => (&ladders.subjects, &ladders.size, Area::Reach),
        };
        let largest = casting.size.map(Amount::get).or_else(|| targets.iter().filter_map(|target| target.size).max());
        let scale_step = (subjects.step_for(casting.subjects.unwrap_or(targets.len() as u32)))
            .max(size.step_for(largest.unwrap_or(0)))
            .max(casting.area.map_or(0, |area| area.index().saturating_sub(first_area.index()) as u32) + 1);

        let mut penalties = Terms::default();
        for (label, step, free) in
            [("Potency", potency, free_potency), ("Duration", duration_step, free_duration), ("Scale", scale_step, 1)]
        {
            penalties.subtract(label, step.saturating_sub(free) * rules.step_penalty, rule::CAST_FACTORS);
        }
        Self { primary, potency, duration, advanced_scale, scale_step, penalties }
    }
}

impl Casting {
    pub(crate) fn has_advanced_scale(&self) -> bool {
        self.advanced_scale || self.area >= Some(Area::LargeHouse)
    }
}

impl CastingSettings {
    /// The stated steps of Duration, standard and then advanced.
    pub(crate) fn usual_durations(&self) -> impl Iterator<Item = Duration> {
        let turns = self.factors.turns.steps.iter().map(|&turns| Duration::Turns(turns));
        turns.chain(Advanced::ALL.iter().map(|&step| Duration::Advanced(step)))
    }
}
