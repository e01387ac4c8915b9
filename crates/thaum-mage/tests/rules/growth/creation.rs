//! The budgets of a starting mage.

use super::*;

/// A mage who meets every budget. Her Mental Attributes have Awakening's dot.
const LEGAL: &str = r#"path=moros
    attributes.intelligence=3 attributes.wits=3 attributes.resolve=3
    attributes.strength=2 attributes.dexterity=3 attributes.stamina=2
    attributes.presence=2 attributes.manipulation=2 attributes.composure=2
    skills.academics=4 skills.occult=3 skills.science=4 skills.athletics=4 skills.drive=3 skills.empathy=4
    arcana.death=3 arcana.matter=2 arcana.mind=1
    'merits=[{ name = "Resources", dots = 5 }, { name = "Library", dots = 5 }]'"#;

/// The command that makes her, with `changes` in place of the fields that they name.
fn starting(changes: &str) -> String {
    let mut fields = LEGAL.replace('\n', " ");
    for (key, _) in changes.split(' ').filter_map(|change| change.split_once('=')) {
        let Some(start) = fields.find(&format!(" {key}=")) else { continue };
        let end = if key.starts_with('\'') { fields.len() } else { start + key.len() + 3 };
        fields.replace_range(start..end, "");
    }
    format!("create mage Crow {fields} {changes} --starting")
}

#[track_caller]
fn allows(changes: &str) {
    Game::with(&[LIBRARY]).play(&starting(changes));
}

/// Checks that only `rule` refuses her, and that it says `words`.
#[track_caller]
fn refused(changes: &str, rule: &str, words: &str) {
    let all = refusals(&mut Game::with(&[LIBRARY]), &starting(changes));
    let budgets: Vec<_> = all.iter().filter(|(id, _)| id.starts_with("creation.")).collect();
    assert!(budgets.iter().all(|(id, _)| id == rule), "{all:?}");
    assert!(budgets.iter().any(|(_, message)| message.contains(words)), "{all:?}");
}

mod creation_attributes {
    use super::*;

    const RULE: &str = "creation.attributes";

    #[test]
    fn the_groups_get_five_four_and_three_in_any_order_and_awakening_one_more() {
        allows("");
        allows("attributes.resolve=2 attributes.composure=3");
        allows("attributes.intelligence=1 attributes.presence=4");
    }

    #[test]
    fn a_refusal_counts_the_dots_that_are_over_or_left() {
        refused("attributes.wits=5", RULE, "2 dots over");
        refused("attributes.presence=1", RULE, "1 dot left");
    }

    #[test]
    fn awakenings_dot_goes_to_resolve_stamina_or_composure() {
        refused("attributes.resolve=1 attributes.wits=5", RULE, "1 dot over");
        let none = "attributes.resolve=1 attributes.wits=4 attributes.stamina=1 attributes.strength=3 \
                    attributes.composure=1 attributes.presence=3";
        refused(none, RULE, "1 dot left from Awakening");
    }

    #[test]
    fn none_is_over_five() {
        refused("attributes.intelligence=1 attributes.wits=2 attributes.resolve=6", RULE, "Resolve has 1 dot over");
    }

    #[test]
    fn it_can_be_waived_and_binds_only_a_mage_who_asks_for_it() {
        let mut game = Game::with(&[LIBRARY]);
        game.play(&format!("{} --waive creation.attributes", starting("attributes.wits=5")));
        game.play("set crow skills.drive=5");
        game.play("create mage Jay path=moros");
        game.play("create hallow Well rating=1 --starting");
        assert_eq!(game.get("crow.attributes.wits"), 5);
    }
}

mod creation_skills {
    use super::*;

    const RULE: &str = "creation.skills";

    #[test]
    fn the_groups_get_eleven_seven_and_four_in_any_order() {
        allows("skills.academics=0 skills.brawl=4");
        refused("skills.drive=1", RULE, "Physical 5 of 7: 2 dots left");
        refused("skills.science=6 skills.academics=2", RULE, "Science has 1 dot over");
    }

    #[test]
    fn an_order_adds_a_dot_of_occult() {
        allows("order=mysterium skills.occult=4");
        refused("order=mysterium", RULE, "1 dot left");
        refused("skills.occult=4", RULE, "1 dot over");
        refused("order=mysterium skills.occult=0 skills.crafts=3", RULE, "1 dot left from her Order");
    }

    #[test]
    fn she_has_up_to_three_specialties_in_skills_with_dots() {
        let specialties = |skills: &[&str]| {
            let each = skills.iter().map(|skill| format!(r#"{{skill="{skill}",name="Old {skill}"}}"#));
            format!("'specialties=[{}]'", each.collect::<Vec<_>>().join(","))
        };
        allows(&specialties(&["occult", "drive", "science"]));
        refused(&specialties(&["occult", "drive", "science", "empathy"]), RULE, "1 over");
        refused(&specialties(&["brawl"]), RULE, "no dot of Brawl");
    }
}

mod creation_arcana {
    use super::*;

    const RULE: &str = "creation.arcana";

    #[test]
    fn she_has_exactly_six_dots() {
        refused("arcana.mind=0", RULE, "1 dot left");
        refused("arcana.time=2", RULE, "2 dots over");
    }

    #[test]
    fn her_ruling_arcana_have_one_each_and_three_to_five_together() {
        allows("arcana.death=2 arcana.matter=1 arcana.mind=3");
        refused("arcana.matter=0 arcana.time=2", RULE, "Matter is Ruling");
        refused("arcana.death=1 arcana.matter=1 arcana.mind=2 arcana.time=2", RULE, "2 together, with 1 dot left");
        refused("arcana.matter=3 arcana.mind=0", RULE, "6 together, with 1 dot over");
    }

    #[test]
    fn one_may_be_at_three_none_higher_and_the_inferior_has_none() {
        refused("arcana.matter=3 arcana.mind=0", RULE, "2 Arcana that reach 3");
        refused("arcana.death=4 arcana.matter=1", RULE, "Death has 1 dot over");
        refused("arcana.mind=0 arcana.spirit=1", RULE, "Spirit is Inferior");
    }
}

mod creation_merits {
    use super::*;

    #[test]
    fn gnosis_takes_five_of_the_ten_dots_and_gifts_take_none() {
        allows("gnosis=3 'merits=[]'");
        allows(r#"gnosis=2 'merits=[{name="Library",dots=5},{name="Status",dots=1,free=true}]'"#);
        refused("gnosis=2", "creation.merits", "5 dots over");
        refused(r#"'merits=[{name="Library",dots=3}]'"#, "creation.merits", "7 dots left");
    }
}

mod creation_spells {
    use super::*;

    const RULE: &str = "creation.spells";

    #[test]
    fn she_has_three_rotes_with_her_own_and_a_praxis_for_each_dot_of_gnosis() {
        allows(r#"'rotes=["Chill","Hush"]' 'own_rotes=["Pall"]' 'praxes=["Shroud"]'"#);
        refused(r#"'rotes=["Chill","Hush","Rust"]' 'own_rotes=["Pall"]'"#, RULE, "4 rotes, which is 1 over");
        refused(r#"'praxes=["Chill","Hush"]'"#, RULE, "2 Praxes, which is 1 over");
    }

    #[test]
    fn she_can_cast_them_all() {
        refused(r#"'rotes=["Reap"]'"#, RULE, "Reap needs Death 4");
        refused(r#"'praxes=["Reap"]'"#, RULE, "Reap needs Death 4");
    }

    #[test]
    fn wisdom_is_seven_and_she_has_no_legacy() {
        refused("wisdom=8", RULE, "1 dot over");
        refused("wisdom=5", RULE, "2 dots left");
        refused(r#"'legacy={name="Sextons",arcanum="death"}'"#, RULE, "Legacy");
    }
}
