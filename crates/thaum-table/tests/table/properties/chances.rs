//! The worked-out chances of small pools, against a count of every way that their dice can fall.

use std::collections::BTreeMap;

use thaum_core::dice::{Chances, DiceSpec, Outcome, Style};

/// Earned dice are followed until a way is less likely than this.
const UNLIKELY: f64 = 1e-16;

/// The chance of each number of successes, with or without a 1 in the first throw.
type Ways = BTreeMap<(u32, bool), f64>;

fn both(first: &Ways, second: &Ways) -> Ways {
    let mut ways = Ways::new();
    for ((a, p), (b, q)) in first.iter().flat_map(|way| second.iter().map(move |other| (way, other))) {
        *ways.entry((a.0 + b.0, a.1 || b.1)).or_default() += p * q;
    }
    ways
}

/// One die of the first throw, face by face, through every throw that follows from it.
fn die(style: Style, chance_die: bool) -> Ways {
    let (mut ways, mut rolling, mut first) = (Ways::new(), Ways::from([((0, false), 1.0)]), true);
    while rolling.values().sum::<f64>() > UNLIKELY {
        for ((successes, one), chance) in std::mem::take(&mut rolling) {
            for face in 1..=10 {
                let (worth, more) = match style {
                    Style::Sum(_) => panic!("a sum has no successes"),
                    Style::Darkness { rote, .. } if chance_die => {
                        (u32::from(face == 10), first && rote && (2..10).contains(&face))
                    }
                    Style::Darkness { target, rote, .. } if face < target => (0, first && rote),
                    Style::Darkness { again, .. } => (1, again.is_some_and(|again| face >= again)),
                    Style::Exalted { target, ten, .. } => {
                        (if face == 10 { ten } else { u32::from(face >= target) }, false)
                    }
                };
                let way = (successes + worth, one || (first && face == 1));
                *if more { &mut rolling } else { &mut ways }.entry(way).or_default() += chance / 10.0;
            }
        }
        first = false;
    }
    ways
}

fn counted(DiceSpec { dice, style }: DiceSpec) -> BTreeMap<(u32, Outcome), f64> {
    let chance_die = dice == 0 && matches!(style, Style::Darkness { .. });
    let die = die(style, chance_die);
    let ways = (0..dice.max(chance_die.into())).fold(Ways::from([((0, false), 1.0)]), |ways, _| both(&ways, &die));
    let mut scores = BTreeMap::new();
    for ((thrown, one), chance) in ways {
        let successes = thrown + u32::from(matches!(style, Style::Exalted { bought: true, .. }));
        let outcome = match style {
            Style::Darkness { .. } if chance_die && one => Outcome::DramaticFailure,
            Style::Darkness { exceptional, .. } if successes >= exceptional => Outcome::Exceptional,
            Style::Darkness { .. } if successes > 0 => Outcome::Success,
            Style::Exalted { can_botch: true, .. } if successes == 0 && one => Outcome::Botch,
            Style::Exalted { difficulty, .. } if successes >= difficulty => Outcome::Success,
            _ => Outcome::Failure,
        };
        *scores.entry((successes, outcome)).or_default() += chance;
    }
    scores
}

fn agrees(style: Style) {
    let mut grown = Chances::of(DiceSpec { dice: 0, style });
    for dice in 0..=5 {
        let hand = DiceSpec { dice, style };
        for chances in [&Chances::of(hand), &grown] {
            let mut gaps = counted(hand);
            for (score, chance) in chances.scores() {
                *gaps.entry((score.successes, score.outcome)).or_default() -= chance;
            }
            gaps.retain(|_, gap| gap.abs() > 1e-12);
            assert_eq!(gaps, BTreeMap::new(), "{hand:?}");
        }
        grown.grow();
    }
}

#[test]
fn chronicles_of_darkness_chances_match_the_count() {
    for again in [None, Some(10), Some(9), Some(8)] {
        for (rote, exceptional) in [(false, 5), (true, 5), (false, 3)] {
            agrees(Style::Darkness { target: 8, again, rote, exceptional, forced: None });
        }
    }
}

#[test]
fn exalted_chances_match_the_count() {
    for (ten, can_botch) in [(2, true), (1, true), (1, false)] {
        for (difficulty, bought) in [(1, false), (1, true), (3, false), (3, true)] {
            agrees(Style::Exalted { target: 7, ten, difficulty, can_botch, bought });
        }
    }
}
