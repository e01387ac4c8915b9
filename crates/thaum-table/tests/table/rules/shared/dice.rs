//! The dice of both systems.

use super::*;

/// The successes and the outcome of a plain roll.
#[track_caller]
fn score(roll: &str) -> Value {
    let rolled = Game::empty().play(&format!("roll {roll}"));
    json!([rolled["rolls"][0]["successes"], rolled["rolls"][0]["outcome"]])
}

mod dice_pool {
    use super::*;

    #[test]
    fn eights_and_over_succeed_and_five_are_exceptional() {
        assert_eq!(score("3 --dice 1,1,7"), json!([0, "failure"]));
        assert_eq!(score("2 --dice 7,8"), json!([1, "success"]));
        assert_eq!(score("5 --dice 8,9,8,9,1"), json!([4, "success"]));
        assert_eq!(score("5 --dice 8,9,8,9,8"), json!([5, "exceptional"]));
    }

    #[test]
    fn two_hundred_dice_is_the_most() {
        assert_eq!(score("200 --dice 3s"), json!([3, "success"]));
        Game::empty().rejects("roll 201", "200");
    }

    #[test]
    fn a_character_adds_up_her_traits_and_wounds_and_willpower() {
        let mut game = wren("wounds.lethal=6");
        let rolled = game.play("roll stamina+medicine-1 --as wren --willpower --dice 1s");
        assert_eq!(rolled["rolls"][0]["name"], "roll");
        assert_eq!(rolled["rolls"][0]["pool"], 2 + 2 - 1 - 2 + 3);
        assert_eq!(game.get("wren.willpower"), 1);
    }
}

mod dice_again {
    use super::*;

    #[test]
    fn each_ten_adds_a_die_without_limit() {
        assert_eq!(score("1 --dice 10,10,10,10,9"), json!([5, "exceptional"]));
    }

    #[test]
    fn nine_and_eight_again_leave_the_target_at_eight() {
        assert_eq!(score("2 --again 9 --dice 9,8,7"), json!([2, "success"]));
        assert_eq!(score("2 --again 8 --dice 8,7,9,7"), json!([2, "success"]));
    }

    #[test]
    fn a_pool_may_have_no_again() {
        assert_eq!(score("2 --again none --dice 10,10"), json!([2, "success"]));
    }
}

mod dice_rote {
    use super::*;

    #[test]
    fn each_failed_die_is_thrown_once_more() {
        assert_eq!(score("3 --rote --dice 8,2,1,9,3"), json!([2, "success"]));
    }

    #[test]
    fn that_die_may_earn_another_but_a_failed_extra_die_stays() {
        assert_eq!(score("1 --rote --dice 4,10,8"), json!([2, "success"]));
        assert_eq!(score("1 --rote --dice 10,4"), json!([1, "success"]));
    }
}

mod dice_chance {
    use super::*;

    #[test]
    fn only_a_ten_succeeds_and_a_one_is_dramatic() {
        assert_eq!(score("0 --dice 10"), json!([1, "success"]));
        assert_eq!(score("0 --again 8 --dice 9"), json!([0, "failure"]));
        assert_eq!(score("0 --dice 1"), json!([0, "dramatic-failure"]));
    }

    #[test]
    fn the_rote_quality_throws_two_to_nine_again() {
        assert_eq!(score("0 --rote --dice 9,10"), json!([1, "success"]));
        assert_eq!(score("0 --rote --dice 2,1"), json!([0, "failure"]));
        assert_eq!(score("0 --rote --dice 1"), json!([0, "dramatic-failure"]));
    }
}

mod dice_exalted {
    use super::*;

    #[test]
    fn sevens_succeed_and_tens_count_twice_and_ones_take_nothing() {
        assert_eq!(score("5 --exalted --dice 6,7,9,10,1"), json!([4, "success"]));
    }

    #[test]
    fn the_difficulty_must_be_met() {
        assert_eq!(score("2 --exalted --difficulty 3 --dice 10,7"), json!([3, "success"]));
        assert_eq!(score("2 --exalted --difficulty 3 --dice 10,1"), json!([2, "failure"]));
    }

    #[test]
    fn a_ten_counts_once_for_damage() {
        assert_eq!(score("2 --exalted --damage --dice 10,7"), json!([2, "success"]));
    }
}

mod dice_botch {
    use super::*;

    #[test]
    fn a_one_with_no_successes_is_a_botch_except_for_damage() {
        assert_eq!(score("2 --exalted --dice 1,6"), json!([0, "botch"]));
        assert_eq!(score("2 --exalted --dice 2,6"), json!([0, "failure"]));
        assert_eq!(score("2 --exalted --damage --dice 1,1"), json!([0, "failure"]));
    }

    #[test]
    fn an_empty_pool_fails_without_asking_for_dice() {
        assert_eq!(score("0 --exalted --ask"), json!([0, "failure"]));
    }
}

mod dice_bought_success {
    use super::*;

    #[test]
    fn willpower_adds_a_success_so_the_roll_cannot_botch() {
        assert_eq!(score("2 --exalted --willpower --dice 1,1"), json!([1, "success"]));
        assert_eq!(score("2 --exalted --willpower --difficulty 2 --dice 1,1"), json!([1, "failure"]));
        assert_eq!(score("2 --exalted --willpower --dice 2s"), json!([3, "success"]));
    }
}
