//! The numbers that are watched.

use serde_json::Value;
use thaum_core::{BadInput, Canon, Name, SheetKind, State, input::nearest, sheet::Reading, slug};

/// A number on a sheet, or something that is true (1) or false (0).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Number {
    pub sheet: Name,
    pub kind: SheetKind,
    pub path: Vec<&'static str>,
    pub is_truth: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Watch {
    Value(Number),
    /// All the rises of these numbers, added up.
    Gained(Vec<Number>),
}

impl Number {
    /// Reads `NAME.FIELD`. A field under `derived` can go without that word.
    pub fn find(text: &str, state: &State, canon: &Canon) -> Result<Self, BadInput> {
        let named = |(dot, _): (usize, &str)| Some((state.place(&text[..dot].parse().ok()?).ok()?, &text[dot + 1..]));
        let (place, field) = match (text.rmatch_indices('.').find_map(named), text.split_once('.')) {
            (Some(found), _) => found,
            (None, Some((name, field))) => (state.place(&name.parse()?)?, field),
            (None, None) => {
                return Err(BadInput::new(format!("\"{text}\" does not name a sheet and one of its numbers."))
                    .in_terminal("It is not NAME.FIELD. Write it as in vesper.wisdom."));
            }
        };
        let body = &state.sheets()[place].body;
        let mut numbers = Vec::new();
        body.each_reading(canon, &mut |path, reading| {
            numbers.push(Self {
                sheet: body.name().clone(),
                kind: body.kind(),
                path: path.to_vec(),
                is_truth: matches!(reading, Reading::Truth(_)),
            });
        });
        let wanted = [slug(field), slug(&format!("derived.{field}"))];
        let found =
            wanted.iter().find_map(|wanted| numbers.iter().find(|number| slug(&number.path.join(".")) == *wanted));
        found.cloned().ok_or_else(|| {
            let fields: Vec<String> = numbers.iter().map(|number| number.path.join(".")).collect();
            let near = nearest(field, &fields.iter().map(String::as_str).collect::<Vec<_>>());
            let advice = near.map_or_else(
                || "It has none that play can change.".into(),
                |(near, _)| format!("The nearest is \"{near}\"."),
            );
            BadInput::new(format!("{}'s sheet has no number \"{field}\" to watch. {advice}", body.name()))
        })
    }

    /// As it is written in a command.
    pub fn key(&self) -> String {
        format!("{}.{}", self.sheet.key(), self.path.join("."))
    }

    /// The slot of this number in a tree that is nested by sheet, and then as on the sheet.
    pub fn slot<'v>(&self, tree: &'v mut Value) -> &'v mut Value {
        self.path.iter().fold(&mut tree[self.sheet.key()], |node, key| &mut node[key])
    }

    fn title(&self) -> String {
        let own = self.path.strip_prefix(&["derived"]).unwrap_or(&self.path);
        format!("{}'s {}", self.sheet, self.kind.label(own).unwrap_or_else(|| own.join(" ")))
    }
}

impl Watch {
    pub fn numbers(&self) -> &[Number] {
        match self {
            Self::Value(number) => std::slice::from_ref(number),
            Self::Gained(numbers) => numbers,
        }
    }

    pub fn key(&self) -> String {
        if let Self::Value(number) = self { number.key() } else { "gained".into() }
    }

    /// "Vesper's Wisdom".
    pub fn title(&self) -> String {
        match self {
            Self::Value(Number { sheet, path, is_truth: true, .. }) => {
                format!("Whether {sheet} is {}", path.last().unwrap_or(&""))
            }
            Self::Value(number) => number.title(),
            Self::Gained(numbers) => {
                format!("Gained in all: {}", numbers.iter().map(Number::title).collect::<Vec<_>>().join(", "))
            }
        }
    }

    pub fn is_truth(&self) -> bool {
        matches!(self, Self::Value(Number { is_truth: true, .. }))
    }
}

/// Reads watched numbers off the states of one part of a chronicle, with their names looked up once.
pub(super) struct Gauge<'a> {
    canon: &'a Canon,
    watches: Vec<Option<(usize, &'a [&'static str])>>,
    summed: Vec<(usize, &'a [&'static str])>,
}

impl<'a> Gauge<'a> {
    pub fn new(watches: &[&'a Watch], part: &State, canon: &'a Canon) -> Self {
        let placed = |number: &'a Number| Some((part.place(&number.sheet).ok()?, &number.path[..]));
        let summed = watches
            .iter()
            .filter(|watch| matches!(watch, Watch::Gained(_)))
            .flat_map(|watch| watch.numbers())
            .filter_map(placed);
        let watches = watches.iter().map(|watch| if let Watch::Value(number) = watch { placed(number) } else { None });
        Self { canon, watches: watches.collect(), summed: summed.collect() }
    }

    fn read(&self, state: &State, (place, path): (usize, &[&'static str])) -> f64 {
        state.sheets()[place].body.reading_at(self.canon, path)
    }

    /// The value of each watch, given what has been `gained` so far.
    pub fn values(&self, state: &State, gained: u64) -> impl Iterator<Item = f64> {
        self.watches.iter().map(move |watch| watch.map_or(gained as f64, |number| self.read(state, number)))
    }

    /// The numbers whose rises are added up.
    pub fn levels(&self, state: &State) -> Vec<f64> {
        self.summed.iter().map(|&number| self.read(state, number)).collect()
    }

    /// How much they have risen from these `levels`.
    pub fn rise(&self, levels: &[f64], state: &State) -> u64 {
        self.summed
            .iter()
            .zip(levels)
            .map(|(&number, before)| (self.read(state, number) - before).max(0.0) as u64)
            .sum()
    }
}
