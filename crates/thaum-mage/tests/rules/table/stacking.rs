//! Spells that last on their subjects.

use serde_json::json;
use thaum_testing::Game;

const LIBRARY: &str = r#"
kind = "library"
mage_spells = [{ name = "Mould", arcanum = "life", level = 1 }]"#;

/// Ivy casts. Oak, a mage, has 3 in Stamina and in Resolve; Gate is an NPC and Wisp an entity.
fn garden() -> Game {
    let mut game = Game::with(&[LIBRARY]);
    game.play("create mage Ivy path=thyrsus gnosis=6 arcana.life=1");
    game.play("create mage Oak path=moros attributes.stamina=3 attributes.resolve=3 skills.brawl=1");
    game.play("create npc Gate traits.strength=6");
    game.play("create npc Wisp rank=1 traits.power=5");
    game
}

#[track_caller]
fn cast(game: &mut Game, subject: &str, effect: &str, potency: u32, duration: &str) {
    let wanted = format!("--on {subject} --willing --effect '{effect}' --potency {potency} --duration {duration}");
    game.play(&format!("mage cast ivy mould {wanted} --waive cast.impossible --dice paradox=0s --dice spell=1s"));
}

mod cast_stacking {
    use super::*;

    #[test]
    fn the_strongest_raising_and_the_strongest_lowering_offset_each_other() {
        let mut game = garden();
        for (effect, potency) in
            [("raise stamina", 1), ("raise stamina", 4), ("lower stamina", 1), ("lower stamina", 3)]
        {
            cast(&mut game, "oak", effect, potency, "scene");
        }
        assert_eq!(game.get("oak.derived.attributes.stamina"), 4);
        assert_eq!(game.get("oak.derived.health"), 9);
    }

    #[test]
    fn the_limits_take_no_dot_of_her_own() {
        let mut game = garden();
        cast(&mut game, "oak", "raise stamina", 4, "scene");
        cast(&mut game, "oak", "lower resolve", 4, "scene");
        cast(&mut game, "oak", "lower brawl", 4, "scene");
        cast(&mut game, "gate", "raise strength", 2, "scene");
        cast(&mut game, "wisp", "raise presence", 2, "scene");
        let paths = ["oak.derived.attributes.stamina", "oak.derived.attributes.resolve", "oak.derived.skills.brawl"];
        assert_eq!(paths.map(|path| game.get(path)), [5, 1, 0]);
        assert_eq!(game.get("gate.derived.attributes.strength"), 6);
        assert_eq!(game.get("wisp.derived.attributes.strength"), 7);
    }

    #[test]
    fn willpower_above_its_maximum_is_lost() {
        let mut game = garden();
        cast(&mut game, "oak", "lower resolve", 2, "scene");
        game.play("next scene");
        assert_eq!([game.get("oak.willpower"), game.get("oak.derived.willpower_max")], [2, 4]);
    }

    #[test]
    fn the_strongest_attack_on_wisdom_counts_beside_an_affliction() {
        let mut game = garden();
        cast(&mut game, "oak", "lower wisdom", 1, "scene");
        cast(&mut game, "oak", "lower wisdom", 2, "scene");
        game.play("mage afflict oak 1 --for 1d");
        assert_eq!(game.get("oak.derived.wisdom"), 4);
    }

    #[test]
    fn wounds_worsen_at_the_moment_that_health_shrinks() {
        let mut game = garden();
        cast(&mut game, "oak", "raise stamina", 2, "day");
        game.play("hurt oak 10 lethal");
        game.play("wait 36h");
        assert_eq!([game.get("oak.wounds.lethal"), game.get("oak.wounds.aggravated")], [6, 2]);
    }

    #[test]
    fn a_spell_ends_with_its_caster_unless_she_has_relinquished_it() {
        let mut game = garden();
        cast(&mut game, "oak", "raise stamina", 1, "day");
        game.play("mage relinquish ivy mould");
        cast(&mut game, "gate", "tilt blinded", 1, "day");
        game.play("hurt ivy 6 aggravated");
        assert_eq!(game.get("gate.derived.under"), json!([]));
        assert_eq!(game.get("oak.derived.health"), 9);
        game.play("remove ivy");
        assert_eq!(game.get("oak.derived.health"), 8);
    }

    #[test]
    fn the_dead_keep_the_health_that_they_died_with() {
        let mut game = garden();
        cast(&mut game, "oak", "lower stamina", 2, "scene");
        game.play("hurt oak 6 aggravated");
        game.play("next scene");
        assert_eq!(json!([game.get("oak.derived.health"), game.get("oak.derived.state")]), json!([6, "dead"]));
    }

    #[test]
    fn a_spell_follows_a_rename_and_outlasts_its_subject() {
        let mut game = garden();
        cast(&mut game, "oak", "raise stamina", 1, "day");
        game.play("rename oak Holm");
        game.play("rename ivy Vine");
        assert_eq!([game.get("vine.active.0.on.0.name"), game.get("holm.derived.under.0.caster")], ["Holm", "Vine"]);
        game.play("remove holm");
        assert_eq!(game.get("vine.active.0.on"), json!([]));
    }

    #[test]
    fn sheets_keep_their_spells_in_another_chronicle_only_together() {
        let mut game = garden();
        cast(&mut game, "oak", "raise stamina", 1, "day");
        let [ivy, oak] = ["ivy", "oak"].map(|name| game.get(name).to_string());
        assert_eq!(Game::with(&[LIBRARY, &ivy, &oak]).get("oak"), game.get("oak"));
        assert_eq!(Game::with(&[LIBRARY, &oak]).get("oak.derived.health"), 8);
        assert_eq!(Game::with(&[LIBRARY, &ivy]).get("ivy.active.0.on"), json!([]));
    }

    #[test]
    fn a_change_in_what_she_is_under_is_a_change_to_her_sheet() {
        let mut game = garden();
        cast(&mut game, "oak", "raise stamina", 1, "day");
        let hurt = game.play("hurt oak 9 bashing")["entry"].take();
        game.play("mage dismiss ivy mould");
        game.refuses(&format!("undo {hurt}"), "undo.depends");
    }

    #[test]
    fn a_forecast_of_the_subject_follows_the_caster() {
        let mut game = garden();
        cast(&mut game, "oak", "raise stamina", 1, "scene");
        let forecast = game.play("forecast --line 'next scene' --watch oak.derived.health");
        assert_eq!(forecast["watch"]["oak"]["derived"]["health"], json!({ "8": 1.0 }));
    }
}
