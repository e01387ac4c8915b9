//! The order of a fight.

use serde_json::{Value, json};
use thaum_testing::{Game, player};

/// Ash adds 5 to the die, Birch 4, and Cedar, a mortal, her counter of 2.
fn grove() -> Game {
    let mut game = Game::empty();
    game.play("create mage Ash path=moros attributes.dexterity=3 attributes.composure=2");
    game.play("create npc Birch");
    game.play("create mortal Cedar counters.initiative=2");
    game
}

/// The order is Ash 14, Birch 9, Cedar 3.
fn fighting() -> Game {
    let mut game = grove();
    game.play("fight start ash birch cedar --dice 9 --dice 5 --dice 1");
    game
}

fn fight(game: &mut Game) -> Value {
    game.play("status")["fight"].take()
}

/// "Ash 14, Birch 9".
fn order(game: &mut Game) -> String {
    let fight = fight(game);
    let each = fight["order"].as_array().unwrap().iter();
    let each: Vec<_> = each.map(|it| format!("{} {}", it["name"].as_str().unwrap(), it["initiative"])).collect();
    each.join(", ")
}

fn go_and_turn(game: &mut Game) -> Value {
    let status = game.play("status");
    json!([status["fight"]["current"], status["clock"]["turn"]])
}

mod fight_order {
    use super::*;

    #[test]
    fn each_rolls_in_the_order_named_and_the_highest_goes_first() {
        let mut game = grove();
        let started = game.play("fight start cedar ash birch --dice 10 --dice 1 --dice 5");
        assert_eq!(started["rolls"][0]["total"], 12);
        assert_eq!(order(&mut game), "Cedar 12, Birch 9, Ash 6");
        assert_eq!(go_and_turn(&mut game), json!(["Cedar", 1]));
    }

    #[test]
    fn in_turns_it_takes_no_time() {
        let mut game = grove();
        let clock = game.play("next turn")["clock"].take();
        assert_eq!(game.play("fight start ash")["clock"], clock);
    }

    #[test]
    fn wounds_and_her_first_weapon_slow_her() {
        let mut game = grove();
        game.play("set birch wounds.bashing=5 'weapons=[{name=\"Axe\", initiative=4}, {name=\"Pin\"}]'");
        game.play("fight start birch --dice 6");
        assert_eq!(order(&mut game), "Birch 5");
    }

    #[test]
    fn a_tie_goes_to_the_quicker_and_then_by_name() {
        let mut game = grove();
        game.play("create npc Alder");
        game.play("fight start birch alder ash --dice 5 --dice 5 --dice 4");
        assert_eq!(order(&mut game), "Ash 9, Alder 9, Birch 9");
    }

    #[test]
    fn a_place_a_namesake_the_dead_and_a_second_fight_will_not_do() {
        let mut game = grove();
        game.play("create hallow Well rating=1");
        game.rejects("fight start ash well", "cannot fight");
        game.rejects("fight start ash ASH", "twice");
        game.play("hurt birch 7 aggravated");
        game.refuses("fight start birch", "health.dead");
        game.play("fight start ash");
        game.refuses("fight start cedar", "fight.order");
    }

    #[test]
    fn it_is_part_of_the_clock_for_undo() {
        let mut game = fighting();
        let hurt = game.play("hurt birch 1")["entry"].take();
        game.play("fight next");
        game.refuses(&format!("undo {hurt}"), "undo.depends");
        game.play("undo");
        assert_eq!(go_and_turn(&mut game), json!(["Ash", 1]));
        game.play("verify");
    }

    #[test]
    fn a_player_sees_no_hidden_fighter() {
        let mut game = grove();
        game.play("hide birch");
        game.play("fight start birch ash --dice 10 --dice 1");
        let seen = game.play_as("ash", "status")["fight"].take();
        assert_eq!(seen, json!({ "order": [{ "name": "Ash", "initiative": 6, "dead": false }], "current": null }));
        let log = game.play_as("ash", "log --last 1").to_string();
        assert!(log.contains("Ash has Initiative 6") && !log.contains("Birch"), "{log}");
    }
}

mod fight_next {
    use super::*;

    #[test]
    fn it_passes_over_the_dead_and_after_the_last_begins_a_turn() {
        let mut game = fighting();
        game.play("hurt birch 7 aggravated");
        assert_eq!(game.play("fight next")["takes"], 0);
        assert_eq!(go_and_turn(&mut game), json!(["Cedar", 1]));
        assert_eq!(game.play("fight next")["takes"], 3);
        assert_eq!(go_and_turn(&mut game), json!(["Ash", 2]));
    }

    #[test]
    fn any_new_turn_starts_at_the_top() {
        let mut game = fighting();
        game.play("fight next");
        game.play("next turn");
        assert_eq!(go_and_turn(&mut game), json!(["Ash", 2]));
    }

    #[test]
    fn only_the_player_whose_go_it_is_may_pass_it() {
        let mut game = fighting();
        let answer = game.answer(&player("cedar"), "fight next");
        assert!(answer["error"]["message"].as_str().unwrap().contains("not your go"), "{answer}");
        assert_eq!(game.answer(&player("ash"), "fight end")["ok"], false);
        game.play_as("ash", "fight next");
        assert_eq!(go_and_turn(&mut game), json!(["Birch", 1]));
    }

    #[test]
    fn one_who_joins_or_is_placed_goes_after_her_equals_and_the_go_stays() {
        let mut game = fighting();
        game.play("create npc Alder");
        game.play("fight join alder --dice 5");
        game.play("fight place ash 3");
        assert_eq!(order(&mut game), "Birch 9, Alder 9, Cedar 3, Ash 3");
        assert_eq!(go_and_turn(&mut game), json!(["Ash", 1]));
        game.refuses("fight join alder", "fight.next");
    }

    #[test]
    fn one_who_leaves_or_is_removed_on_her_go_passes_it_on() {
        let mut game = fighting();
        game.play("fight next");
        game.play("fight leave birch");
        assert_eq!(go_and_turn(&mut game), json!(["Cedar", 1]));
        game.refuses("fight leave birch", "fight.next");
        game.refuses("fight place birch 3", "fight.next");
        game.play("remove cedar");
        assert_eq!(go_and_turn(&mut game), json!(["Ash", 2]));
        game.play("fight leave ash");
        assert_eq!(go_and_turn(&mut game), json!([null, null]));
    }

    #[test]
    fn ending_it_leaves_turns_with_no_time_passing() {
        let mut game = fighting();
        assert_eq!(game.play("fight end")["clock"], json!({ "seconds": 3, "turn": null, "day": 1 }));
        for line in ["fight next", "fight end", "fight join ash", "fight leave ash", "fight place ash 1"] {
            game.refuses(line, "fight.next");
        }
    }

    #[test]
    fn leaving_turns_in_any_way_ends_it() {
        for line in ["wait 1t", "next encounter", "next scene"] {
            let mut game = fighting();
            game.play(line);
            assert_eq!(fight(&mut game), Value::Null, "{line}");
        }
    }

    #[test]
    fn it_can_be_forecast() {
        let mut game = fighting();
        let forecast = game.play("forecast --line 'fight next' --line 'hurt cedar 1' --watch cedar.wounds.lethal");
        assert_eq!(forecast["watch"]["cedar"]["wounds"]["lethal"], json!({ "1": 1.0 }));
    }
}

mod fight_delay {
    use super::*;

    #[test]
    fn she_goes_just_after_the_other_for_the_rest_of_the_fight() {
        let mut game = fighting();
        game.play_as("ash", "fight delay ash --after birch");
        assert_eq!(go_and_turn(&mut game), json!(["Birch", 1]));
        game.play("next turn");
        assert_eq!(order(&mut game), "Birch 9, Ash 9, Cedar 3");
    }

    #[test]
    fn it_has_to_be_her_go_and_the_other_has_to_be_later() {
        let mut game = fighting();
        game.refuses("fight delay birch --after cedar", "fight.delay");
        assert_eq!(game.answer(&player("ash"), "fight delay birch --after cedar")["ok"], false);
        game.play("fight next");
        game.refuses("fight delay birch --after ash", "fight.delay");
    }
}
