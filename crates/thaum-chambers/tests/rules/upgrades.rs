//! Grants, and what they buy.

use super::*;

mod chambers_grant {
    use super::*;

    #[test]
    fn each_grant_pays_for_one_upgrade() {
        let mut game = knowing(&[], "");
        game.refuses("chambers upgrade oren fist", "chambers.grant");
        game.play("chambers grant oren");
        shows!(game, "upgrades" = 1);
        game.play("chambers upgrade oren fist");
        shows!(game, "upgrades" = 0, "powers" = ["Fist"]);
        game.refuses("chambers upgrade oren stance", "chambers.grant");
    }
}

mod chambers_upgrade {
    use super::*;

    #[test]
    fn it_buys_one_chi_power_or_one_of_a_new_sphere_or_two_of_known_spheres() {
        let mut game = knowing(&["Dart"], "upgrades = 3");
        game.play("chambers upgrade oren fist");
        game.play("chambers upgrade oren bolt");
        game.play("chambers upgrade oren glow gust");
        shows!(game, "powers" = ["Dart", "Fist", "Bolt", "Glow", "Gust"], "derived.spheres" = ["gale", "kiln"]);
        casts(&mut game, &["flare"]);
    }

    #[test]
    fn it_buys_no_other_mix() {
        let mut game = knowing(&["Dart"], "upgrades = 1");
        for powers in ["glow", "fist stance", "bolt gust", "glow bolt", "glow fist"] {
            game.refuses(&format!("chambers upgrade oren {powers}"), "chambers.upgrade");
        }
    }

    #[test]
    fn it_buys_no_power_twice_and_no_sub_power_alone() {
        let mut game = knowing(&["Dart"], "upgrades = 1");
        for powers in ["dart glow", "glow glow", "flare glaze"] {
            game.refuses(&format!("chambers upgrade oren {powers}"), "chambers.upgrade");
        }
    }

    #[test]
    fn a_house_rule_may_change_how_many() {
        let mut game = knowing(&[], "upgrades = 1");
        game.play("house set chambers.upgrade.chi=2");
        game.refuses("chambers upgrade oren fist", "chambers.upgrade");
        game.play("chambers upgrade oren fist stance");
    }
}

mod choices {
    use super::*;

    #[test]
    fn a_grant_shows_what_it_could_buy() {
        let mut game = knowing(&["Dart", "Fist"], "");
        let answer = game.play("chambers grant oren");
        let differences = answer["changed"][0]["differences"].as_array().unwrap();
        let shown: Vec<_> = differences.iter().map(|it| [&it["label"], &it["after"]]).collect();
        let choices = [
            ["Upgrades", "1"],
            ["1 Chi power", "Stance"],
            ["1 power of a new sphere", "Bolt, Gust, Listen, Mantle"],
            ["2 powers of known spheres", "Glow, Glaze"],
        ];
        assert_eq!(json!(shown), json!(choices));
    }

    #[test]
    fn the_library_marks_them_and_closes_a_power_that_has_none_to_pair_with() {
        let mut game = knowing(&["Dart", "Glow"], "");
        let standing = &game.play("library --for oren")["standing"];
        for (power, mark) in
            [("Dart", "known"), ("Flare", "known"), ("Bolt", "open"), ("Fist", "open"), ("Glaze", "closed")]
        {
            assert_eq!(standing[power], mark, "{power}");
        }
    }
}
