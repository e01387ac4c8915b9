//! What armor leaves of a hit.

use super::*;

/// What the Thug's hit with these flags deals to Wren, after these lines.
#[track_caller]
fn hit(lines: &[&str], flags: &str) -> [u64; 2] {
    dealt(&mut after(lines), &format!("attack thug wren --modifier 5 {flags}"))
}

mod fight_armor {
    use super::*;

    const VEST: &[&str] = &["set wren worn.general=2 worn.ballistic=2"];

    #[test]
    fn ballistic_turns_a_shot_to_bashing_and_general_stops_lethal_first() {
        assert_eq!(hit(VEST, "--weapon pistol --dice 3s"), [2, 1]);
        assert_eq!(hit(VEST, "--weapon pistol --dice 1s"), [1, 0]);
        assert_eq!(hit(VEST, "--weapon knife --dice 3s"), [0, 1]);
    }

    #[test]
    fn piercing_lowers_ballistic_first_but_only_for_a_firearm() {
        assert_eq!(hit(VEST, "--weapon rifle --dice 1s"), [0, 4]);
        assert_eq!(hit(VEST, "--weapon pick --dice 1s"), [0, 3]);
    }

    #[test]
    fn only_a_lethal_hit_always_leaves_a_bruise() {
        assert_eq!(hit(VEST, "--weapon knife --dice 1s"), [1, 0]);
        assert_eq!(hit(VEST, "--dice 2s"), [0, 0]);
    }
}

mod fight_mage_armor {
    use super::*;

    #[test]
    fn fate_and_mind_add_defense_and_only_fate_meets_firearms() {
        let mut game = after(&["mage armor wren fate"]);
        assert_eq!(pool(&mut game, "attack thug wren --weapon pistol"), -3);
        game.play("mage armor wren mind");
        shows!(game, "wren.derived.defense" = 6);
        assert_eq!(pool(&mut game, "attack thug wren --weapon pistol"), 3);
    }

    #[test]
    fn forces_and_matter_add_to_what_she_wears_and_matter_is_never_pierced() {
        assert_eq!(hit(&["set wren worn.general=1", "mage armor wren forces"], "--weapon pick --dice 3s"), [0, 4]);
        assert_eq!(hit(&["set wren worn.general=1", "mage armor wren matter"], "--weapon pick --dice 3s"), [0, 2]);
    }

    #[test]
    fn life_gives_half_to_both_and_the_higher_attribute() {
        let mut game = after(&["mage armor wren life"]);
        shows!(game, "wren.derived.defense" = 7, "wren.derived.armor.general" = 2);
    }

    #[test]
    fn death_makes_a_hit_bashing_and_prime_leaves_it_alone() {
        assert_eq!(hit(&["mage armor wren death"], "--weapon pistol --dice 2s"), [4, 0]);
        assert_eq!(hit(&["mage armor wren prime"], "--weapon pistol --dice 2s"), [0, 4]);
    }
}
