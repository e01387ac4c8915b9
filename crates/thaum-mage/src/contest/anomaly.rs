//! What a released Paradox does, which is the Storyteller's to say.

use thaum_core::{input::within, prelude::*, sheet::card::Row};

use crate::{Duration, Mage, Settings, darkness::traits::MOST_DOTS, rule};

/// A released Paradox.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
pub struct Anomaly {
    /// The Reach that the Storyteller has still to spend.
    #[serde(default)]
    pub reach: u32,
    /// What she has spent the rest on.
    #[serde(default)]
    pub picked: Vec<String>,
    /// How long it lasts in all.
    #[serde(default)]
    pub duration: Duration,
    /// Seconds until it ends, if the clock decides that.
    #[serde(default)]
    pub left: Option<Seconds>,
    #[serde(default)]
    #[schemars(extend("x-written" = "never"))]
    pub id: ThingId,
    /// Whether it comes from a secret action.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[schemars(extend("x-written" = "never"))]
    pub secret: bool,
}

keywords! {
    /// What an anomaly's Reach can buy.
    pub enum Twist: "use of an anomaly's Reach" {
        AddReach = "add-reach" as "Add a use of Reach",
        UndoReach = "undo-reach" as "Undo a use of Reach",
        Condition = "condition" as "A Condition on the subject",
        Subject = "subject" as "Another subject",
        Tilt = "tilt" as "An Abyssal Tilt on the place",
        Entity = "entity" as "An Abyssal entity",
    }
}

/// The `mage.contest.anomaly` settings: prices in Reach.
#[derive(Clone, Debug, Deserialize)]
pub(crate) struct Prices {
    reach: u32,
    condition: u32,
    subject: u32,
    tilt: u32,
    entity: u32,
    /// The Rank of the entity that its price buys.
    entity_rank: u32,
    each_rank_more: u32,
}

impl Prices {
    /// For an entity, that of the lowest Rank.
    fn of(&self, twist: Twist) -> u32 {
        match twist {
            Twist::AddReach | Twist::UndoReach => self.reach,
            Twist::Condition => self.condition,
            Twist::Subject => self.subject,
            Twist::Tilt => self.tilt,
            Twist::Entity => self.entity,
        }
    }
}

/// Spend the Reach of a Paradox that a mage has released
#[derive(Clone, Debug, PartialEq, Args, Serialize, Deserialize, JsonSchema)]
pub struct SpendAnomaly {
    /// The mage who released it
    pub name: Name,
    /// What the Reach buys
    pub twist: Twist,
    /// What happens, in a few words
    #[serde(default)]
    pub what: Option<Name>,
    /// The entity's Rank, if it is above the lowest
    #[arg(long, value_name = "N")]
    #[serde(default)]
    pub rank: Option<Amount>,
    /// Which anomaly; else her oldest that has the Reach
    #[arg(long)]
    #[serde(default)]
    pub id: Option<ThingId>,
}

impl SpendAnomaly {
    fn of(mage: &Mage, anomaly: &Anomaly, twist: Twist) -> Self {
        Self { name: mage.name.clone(), twist, what: None, rank: None, id: Some(anomaly.id) }
    }

    /// What is bought, in words, and its price.
    fn purchase(&self, prices: &Prices) -> Result<(String, u32), BadInput> {
        let mut words = self.twist.title().to_owned();
        let mut price = prices.of(self.twist);
        if self.twist == Twist::Entity {
            let rank = self.rank.map_or(prices.entity_rank, Amount::get);
            within("rank", rank, prices.entity_rank, MOST_DOTS.max(prices.entity_rank))?;
            words = format!("{words} of Rank {rank}");
            price += (rank - prices.entity_rank) * prices.each_rank_more;
        } else if self.rank.is_some() {
            return Err(BadInput::new("Only an entity has a Rank.").in_terminal("Leave --rank out."));
        }
        if let Some(what) = &self.what {
            words = format!("{words} ({what})");
        }
        Ok((words, price))
    }

    /// The place of the anomaly that is meant: the oldest that can pay, or else the one that comes nearest.
    fn place_among(&self, anomalies: &[Anomaly], price: u32) -> Option<usize> {
        if let Some(id) = self.id {
            return anomalies.iter().position(|anomaly| anomaly.id == id);
        }
        let most = anomalies.iter().map(|anomaly| anomaly.reach).max()?;
        anomalies.iter().position(|anomaly| anomaly.reach >= price.min(most))
    }
}

impl SheetAction for SpendAnomaly {
    type Actor = Mage;

    fn plan<'a>(&'a self, mage: Found<Mage>, check: &mut Check<'a>) -> Planned<'a> {
        let name = &mage.name;
        let (words, price) = self.purchase(&check.rules.of::<Settings>().contest.anomaly)?;
        let Some(place) = self.place_among(&mage.anomalies, price) else {
            impossible!(
                check,
                rule::PARADOX_ANOMALY,
                "{name} has no such anomaly.",
                "Her sheet shows each Paradox that she has released, while it lasts."
            )
        };
        let Anomaly { reach, secret, .. } = mage.anomalies[place];
        if price > reach {
            refuse!(
                check,
                rule::PARADOX_ANOMALY,
                "That takes {price} Reach, and the anomaly has {reach} left.",
                "Pick something that costs less."
            );
        }
        let plan = mage.surely(move |mage, resolution| {
            let anomaly = &mut mage.anomalies[place];
            anomaly.reach = reach.saturating_sub(price);
            anomaly.picked.push(words.clone());
            note!(resolution, "anomaly-spent", "{}'s anomaly, for {price} Reach: {words}.", mage.name);
        });
        Ok(plan.secret_if(secret))
    }

    fn candidates(mage: Found<Mage>, _: &Canon) -> Vec<Self> {
        mage.anomalies.iter().map(|anomaly| Self::of(&mage, anomaly, Twist::AddReach)).collect()
    }

    fn options(mage: Found<Mage>, form: &mut FormBuilder) {
        let prices = &form.canon().rules.of::<Settings>().contest.anomaly;
        let mut twists = Vec::new();
        for &twist in Twist::ALL {
            let mut cost = format!("{} Reach", prices.of(twist));
            if twist == Twist::Entity {
                cost = format!("{cost} at Rank {}, +{} a Rank", prices.entity_rank, prices.each_rank_more);
            }
            twists.push(FieldOption::keyword(twist).costing(cost));
        }
        form.offer(field!(SpendAnomaly.twist), FieldOptions::of(twists));
        let anomalies = mage.anomalies.iter().map(|anomaly| {
            let lasting = anomaly.duration.remaining(anomaly.left);
            FieldOption::new(anomaly.id, format!("{} Reach to spend, {lasting}", anomaly.reach))
        });
        form.offer(field!(SpendAnomaly.id), FieldOptions::of(anomalies));
        form.label(field!(SpendAnomaly.twist), "What the Reach buys", "");
        form.label(field!(SpendAnomaly.what), "What happens", "In a few words, for the log");
        form.label(field!(SpendAnomaly.id), "The anomaly", "");
        form.label(field!(SpendAnomaly.rank), "The entity's Rank", "");
        form.limit(field!(SpendAnomaly.rank), prices.entity_rank, MOST_DOTS.max(prices.entity_rank));
        form.counts_as(field!(SpendAnomaly.rank), prices.entity_rank);
        if form.given(field!(SpendAnomaly.twist)) != Some(Twist::Entity) {
            form.hide_if_empty(field!(SpendAnomaly.rank));
        }
    }

    /// An anomaly outlasts whatever becomes of her.
    fn check_actor(_: &Mage, _: &mut Check) {}
}

impl Mage {
    pub(super) fn anomaly_rows(&self, rules: &Settings) -> Vec<Row> {
        let mut rows = Vec::new();
        for anomaly in &self.anomalies {
            let mut parts = anomaly.picked.clone();
            if anomaly.reach > 0 {
                parts.push(format!("{} Reach to spend", anomaly.reach));
            }
            let mut row = Row::item(format!("Anomaly: {}", parts.join("; ")))
                .remark(anomaly.duration.remaining(anomaly.left))
                .rule(rule::PARADOX_ANOMALY)
                .id(anomaly.id)
                .secret_if(anomaly.secret);
            for &twist in Twist::ALL {
                let price = rules.contest.anomaly.of(twist);
                if price <= anomaly.reach {
                    row = row.offer(format!("{} ({price})", twist.title()), SpendAnomaly::of(self, anomaly, twist));
                }
            }
            rows.push(row);
        }
        rows
    }

    /// Keeps a released Paradox for the Storyteller to spend. No rule reads it, so a forecast's futures do without.
    pub(crate) fn release_anomaly(&mut self, reach: u32, duration: Duration, resolution: &Resolution) {
        if reach > 0 && resolution.is_recorded() {
            self.anomalies.push(Anomaly {
                reach,
                picked: Vec::new(),
                duration,
                left: duration.seconds(),
                id: ThingId::default(),
                secret: resolution.is_secret(),
            });
        }
    }

    pub(super) fn end_anomalies(&mut self, is_over: impl Fn(&Anomaly) -> bool, resolution: &mut Resolution) {
        for anomaly in self.anomalies.extract_if(.., |anomaly| is_over(anomaly)) {
            resolution.secretly(anomaly.secret, |resolution| {
                note!(resolution, "anomaly-ended", "The anomaly of {}'s Paradox ends.", self.name);
            });
        }
    }
}
