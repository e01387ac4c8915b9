//! Edges, trees and books.

use thaum_table::{Command, Viewer};

use super::*;

mod mortal_edge {
    use super::*;

    #[test]
    fn a_spell_above_her_edge_can_be_neither_learned_nor_cast() {
        let mut game = ilsa("circle = 1; spells = ['Pebble']");
        game.refuses("mortal learn ilsa wall", "mortal.edge");
        game.refuses("mortal cast ilsa wall --from-book", "mortal.edge");
        game.play("mortal edge ilsa");
        game.play("mortal learn ilsa wall");
        shows!(game, "circle" = 2, "spells" = ["Pebble", "Wall"]);
    }

    #[test]
    fn there_is_no_edge_above_the_third() {
        let mut game = ilsa("");
        game.refuses("mortal edge ilsa", "mortal.edge");
    }

    #[test]
    fn a_sheet_may_list_a_spell_that_she_cannot_yet_cast() {
        let mut game = ilsa("circle = 0");
        game.refuses("mortal cast ilsa pebble", "mortal.edge");
    }
}

mod mortal_tree {
    use super::*;

    #[test]
    fn learning_and_a_written_sheet_both_need_the_prerequisites() {
        let mut game = ilsa("spells = ['Pebble']");
        game.refuses("mortal learn ilsa quake", "mortal.tree");
        let added = Game::empty().add(&[LIBRARY, &sheet("spells = ['Wall']")]);
        assert_eq!(added["refusals"][0]["rule"], "mortal.tree");
    }

    #[test]
    fn a_library_with_a_loop_or_a_missing_spell_is_named_and_adds_nothing() {
        for (required, words) in [("Hen", "Hen requires Egg"), ("Nest", "Nest")] {
            let library = format!(
                "kind = 'library'\nmortal_spells = [\n{{ name = 'Hen', path = 'dryomancy', circle = 1, requires = ['Egg'] }},\n\
                 {{ name = 'Egg', path = 'dryomancy', circle = 1, requires = ['{required}'] }}]"
            );
            let mut game = Game::empty();
            let added = game.add(&[&library]);
            assert!(added["error"]["message"].as_str().unwrap().contains(words), "{added}");
            assert_eq!(game.play("library")["mortal_spells"], json!([]));
        }
    }

    #[test]
    fn the_library_shows_what_she_knows_and_what_she_could_learn_next() {
        let mut game = ilsa("spells = ['Pebble']");
        let standing = game.play("library --for ilsa")["standing"].clone();
        assert_eq!(
            ["Pebble", "Wall", "Quake"].map(|spell| &standing[spell]),
            ["known", "open", "closed"],
            "{standing}"
        );
    }

    #[test]
    fn the_starter_library_has_whole_trees() {
        let mut game = Game::empty();
        game.table.execute(&Viewer::Gm, &Command::add_starter()).unwrap();
        assert_eq!(game.add(&[&sheet("spells = ['Warm Hands']")])["ok"], true);
        game.play("mortal learn ilsa 'Luck in the Lining'");
    }
}

mod mortal_known {
    use super::*;

    #[test]
    fn a_spell_that_she_has_not_learned_is_refused() {
        let mut game = ilsa("");
        game.refuses("mortal cast ilsa ember", "mortal.known");
        game.play("mortal learn ilsa ember");
        assert!(takes_effect(&mut game, "mortal cast ilsa ember"));
    }
}

mod mortal_book {
    use super::*;

    #[test]
    fn it_needs_occult_3_heroism_3_and_a_feat() {
        for lack in ["occult = 2", "heroism = 2", "feats = 0"] {
            ilsa(lack).refuses("mortal cast ilsa ember --from-book", "mortal.book");
        }
    }

    #[test]
    fn a_failure_tells_of_the_willpower_that_it_took() {
        let mut game = ilsa("");
        assert!(told(&mut game, "mortal cast ilsa ember --from-book --dice 1s").contains("nothing is lost"));
        let text = told(&mut game, "mortal cast ilsa ember --from-book --willpower --dice 1s");
        assert!(text.contains("only the Willpower") && !text.contains("nothing"), "{text}");
        shows!(game, "willpower" = 5, "feats" = 3, "motes" = 8);
    }

    #[test]
    fn a_failure_costs_nothing_and_a_success_spends_a_feat_until_the_story_ends() {
        let mut game = ilsa("wounds = { lethal = 2 }");
        assert_eq!(roll(&mut game, "mortal cast ilsa ember --from-book --dice 2s"), json!(["book", 4, 3]));
        shows!(game, "feats" = 3, "motes" = 8);
        assert!(takes_effect(&mut game, "mortal cast ilsa ember --from-book --dice 3s"));
        game.play("next chapter");
        shows!(game, "feats" = 2, "motes" = 7);
        game.play("next story");
        shows!(game, "feats" = 3);
    }

    #[test]
    fn a_botch_spends_the_feat_and_the_cost_and_burns_her() {
        let mut game = ilsa("");
        game.play("mortal cast ilsa wall --from-book --dice book=1,2,3,4,5 --dice backlash=2s");
        shows!(game, "feats" = 2, "motes" = 4, "willpower" = 5, "wounds.lethal" = 2);
    }

    #[test]
    fn willpower_buys_a_success_only_from_a_book() {
        let mut game = ilsa("");
        assert!(takes_effect(&mut game, "mortal cast ilsa wall --from-book --willpower --dice 7,7,2,2,2"));
        shows!(game, "willpower" = 4);
        game.rejects("mortal cast ilsa pebble --willpower", "--from-book");
    }
}
