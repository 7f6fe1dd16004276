//! The two ways down, what they promise, and their risks.

use super::*;
use crate::game::condition::Condition;
use crate::game::fight::relic::Relic;
use crate::game::item::ItemKind;
use crate::game::ware::Goods;
use crate::game::weapons::WeaponKind;
use crate::world::device::FIRST_GIFT;

/// Steps onto an exit, as if the task were done.
fn leave_by(game: &mut Game, exit: usize) {
    let cell = game.scene.level.exits().nth(exit).unwrap();
    game.scene.exit_sealed = false;
    stand_in(game, cell);
}

/// At the foot of an exit that `suits`, and that exit.
fn before_exit(suits: impl Fn(Promise) -> bool) -> (Game, usize) {
    let exit_of = |junction: &Junction| {
        junction.onward.iter().position(|stop| stop.and_then(|it| it.promise).is_some_and(&suits))
    };
    let (seed, depth) = find(|junction| junction.here.depth == 1 && exit_of(junction).is_some());
    (arriving(seed, 0, depth), exit_of(&junction(seed, 0, depth)).unwrap())
}

fn gifts(game: &Game) -> Vec<Goods> {
    let is_gift = |cell| {
        game.scene.level.devices.iter().any(|device| device.cell == cell && device.signal >= FIRST_GIFT)
    };
    game.scene.wares.iter().filter(|ware| is_gift(ware.cell)).map(|ware| ware.goods).collect()
}

#[test]
fn a_run_opens_on_a_choice_of_three_relics_which_the_way_leads_to() {
    for seed in 0..20 {
        let mut game = arriving(seed, 0, 1);
        let is_opener = |goods: &&Goods| matches!(goods, Goods::Relic(relic) if RULES_2.campaign.stock.first_relics.contains(relic));
        assert_eq!(gifts(&game).iter().filter(is_opener).count(), 3);
        let goals = game.scene.goals.clone();
        assert!(
            goals.len() == 3 && goals.iter().all(|goal| goal.manhattan_distance(game.scene.level.start) < 30)
        );
        use_device(&mut game, goals[0]);
        assert!(
            status(&game).fight.relics.len() == 1
                && !status(&game).has_first_choice
                && gifts(&game).len() == 2
        );
    }
}

#[test]
fn each_exit_leads_where_it_says_and_a_save_remembers_the_way() {
    for (seed, exit) in (0..12).zip([0, 1].into_iter().cycle()) {
        let mut game = arriving(seed, 0, 1);
        let signpost = game.scene.signposts[exit].unwrap();
        leave_by(&mut game, exit);
        assert_eq!(status(&game).in_camp, signpost.promise.unwrap().reward == Reward::Pedlar);
        if status(&game).in_camp {
            game = Game::restore(&game.save().unwrap()).unwrap();
            leave_by(&mut game, 0);
        }
        let restored = Game::restore(&game.save().unwrap()).unwrap();
        assert_eq!(
            (&restored.scene.level, restored.scene.signposts),
            (&game.scene.level, game.scene.signposts)
        );
        let there = status(&restored);
        assert_eq!(
            (there.region, there.shape, there.risk),
            (signpost.region.name(), signpost.shape, signpost.promise.unwrap().risk)
        );
    }
}

#[test]
fn a_ghost_that_took_the_other_exit_is_in_another_place() {
    let places = [0, 1, 1].map(|exit| {
        let mut game = arriving(3, 0, 1);
        leave_by(&mut game, exit);
        game.place()
    });
    assert!(places[0] != places[1] && places[1] == places[2]);
}

#[test]
fn each_promise_is_kept_and_a_risk_adds_a_relic() {
    for (name, is_risky) in
        ["relic", "weapon", "health", "treasure"].into_iter().flat_map(|name| [(name, false), (name, true)])
    {
        let (mut game, exit) =
            before_exit(|promise| promise.reward.name() == name && promise.risk.is_some() == is_risky);
        let reward = game.scene.signposts[exit].unwrap().promise.unwrap().reward;
        leave_by(&mut game, exit);
        let mut gifts = gifts(&game);
        assert!(!is_risky || matches!(gifts.pop(), Some(Goods::Relic(_))));
        let is_near =
            |item: &&crate::game::item::Item| item.position.distance(game.scene.player.position()) < 16.0;
        let is_kept = match (reward, &gifts[..]) {
            (Reward::Relic(family), [Goods::Relic(relic)]) => relic.row().family == family,
            (Reward::Weapon, [Goods::Weapon(_), Goods::Weapon(_), Goods::Weapon(_)])
            | (Reward::Health, [Goods::Healing, Goods::Vigour]) => true,
            (Reward::Treasure, []) => {
                game.scene.items.iter().filter(is_near).filter(|item| item.kind == ItemKind::Hoard).count()
                    >= 3
            }
            _ => false,
        };
        assert!(is_kept, "{reward:?}: {gifts:?}");
    }
}

fn under(risk: Condition) -> Game {
    let (mut game, exit) =
        before_exit(|promise| promise.risk == Some(risk) && promise.reward != Reward::Pedlar);
    leave_by(&mut game, exit);
    game
}

#[test]
fn a_risk_lasts_one_level() {
    for &risk in RULES_2.campaign.twists {
        let mut game = under(risk);
        assert_eq!(fight(&mut game).conditions, risk);
        let safe = game.scene.signposts.iter().position(|it| it.unwrap().promise.unwrap().risk.is_none());
        leave_by(&mut game, safe.unwrap());
        assert!(fight(&mut game).conditions.is_empty() && status(&game).risk.is_none());
    }
}

#[test]
fn a_ransom_gives_back_the_health_that_it_held_and_roulette_the_weapon() {
    let leave_safely = |game: &mut Game| {
        let safe = game.scene.signposts.iter().position(|it| it.unwrap().promise.unwrap().risk.is_none());
        leave_by(game, safe.unwrap());
    };
    let mut game = under(Condition::Ransom);
    assert_eq!((game.status().hp, game.status().max_hp), (5, 5));
    game.scene.player.hp = 3;
    leave_safely(&mut game);
    assert_eq!((game.status().hp, game.status().max_hp), (8, 10));
    let mut game = under(Condition::Roulette);
    game.scene.held = Some(crate::game::scene::Held::Weapon(WeaponKind::Maul));
    leave_safely(&mut game);
    assert_eq!(game.scene.weapon(), WeaponKind::Sword);
}

#[test]
fn a_risk_that_is_the_days_twist_outlasts_its_level() {
    let (seed, _) = find(|it| it.here.depth == 2 && it.here.promise.unwrap().risk == Some(Condition::Ransom));
    let mut game =
        arriving_with(AbyssOptions { twist: Some(Condition::Ransom), ..AbyssOptions::default() }, seed, 0, 2);
    assert_eq!(game.status().max_hp, 5);
    leave_by(&mut game, 0);
    assert!(fight(&mut game).is_under(Condition::Ransom) && game.status().max_hp == 5);
}

#[test]
fn on_easy_a_gift_is_not_given_again_after_a_death() {
    let options = AbyssOptions { difficulty: Difficulty::Easy, ..AbyssOptions::default() };
    let mut game = arriving_with(options, 0, 0, 1);
    let cell = game.scene.goals[0];
    use_device(&mut game, cell);
    game.scene.player.hp = 0;
    game.hold(&[], 1);
    assert!(
        gifts(&game).iter().all(|goods| matches!(goods, Goods::Weapon(_))) && !status(&game).has_first_choice
    );
}

#[test]
fn the_whistles_hound_is_on_every_level_and_never_twice() {
    let mut game = arriving_with(AbyssOptions { kit: Kit::Houndsman, ..AbyssOptions::default() }, 0, 0, 1);
    assert!(fight(&mut game).has(Relic::Whistle));
    for _ in 0..4 {
        assert_eq!(
            game.scene
                .creatures
                .iter()
                .filter(|it| it.is_friend() && it.pose != crate::game::creature::Pose::Asleep)
                .count(),
            1
        );
        game.hold(&[Action::NextLevel], 1);
    }
}
