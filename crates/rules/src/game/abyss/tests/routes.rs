//! How the runs of rules 2 differ from each other.

use std::collections::{BTreeMap, BTreeSet};

use strum::VariantArray;

use super::*;
use crate::game::abyss::incident::Incident;
use crate::game::abyss::route::Stop;
use crate::game::legend::LEGEND;
use crate::world::regions::Region;
use crate::world::regions::shaped::{self, Shape};
use crate::world::rooms::{self, Role};

/// With exits that vary from seed to seed.
fn path(seed: u32) -> Vec<Stop> {
    (1..=10).map(|depth| junction(seed, seed.wrapping_mul(2_654_435_761) >> 8, depth).here).collect()
}

fn rooms_of(seed: u32) -> Vec<Vec<&'static str>> {
    let generate =
        |stop: &Stop| shaped::generate(&stop.blueprint.unwrap(), &Seed::new(&seed.to_string()), &LEGEND);
    path(seed).iter().map(|stop| generate(stop).rooms).collect()
}

#[test]
fn any_region_but_the_void_comes_at_any_depth_and_the_void_comes_last() {
    let paths: Vec<_> = (0..300).map(path).collect();
    let regions_at = |depth: usize| paths.iter().map(|path| path[depth - 1].region).collect::<BTreeSet<_>>();
    for depth in [1, 2, 3, 5, 6, 7] {
        assert_eq!(regions_at(depth).len(), Region::VARIANTS.len() - 1);
    }
    assert_eq!([9, 10].map(regions_at), [(); 2].map(|()| BTreeSet::from([Region::Void])));
    let orders: BTreeSet<Vec<_>> =
        paths.iter().map(|path| path.iter().map(|stop| stop.region).collect()).collect();
    assert!(orders.len() > 250, "{}", orders.len());
    for path in &paths {
        assert!(path.windows(2).all(|pair| pair[0].shape() != pair[1].shape()));
    }
}

#[test]
fn two_of_three_guardians_are_met_in_either_order_and_each_boss_has_two_arenas() {
    let guardians =
        |seed| path(seed).iter().filter_map(|stop| Some((stop.depth, stop.guardian?.name()))).collect();
    let runs: BTreeSet<Vec<_>> = (0..200).map(guardians).collect();
    assert_eq!(runs.len(), 6);
    assert!(
        runs.iter().all(|run| matches!(run[..], [(4, first), (8, second), (10, "king")] if first != second))
    );
    let arenas: BTreeSet<_> =
        (0..24).flat_map(rooms_of).flatten().filter(|name| name.contains("/arena-")).collect();
    assert_eq!(arenas.len(), 8, "{arenas:?}");
}

#[test]
fn no_landmark_comes_twice_in_a_run_and_each_region_has_four_or_more() {
    for &region in Region::VARIANTS {
        let landmarks = rooms::listed(RULES_2.campaign.route.rooms(), region, Role::Landmark).len();
        let most_visits =
            (0..2000).map(|seed| path(seed).iter().filter(|stop| stop.region == region).count()).max();
        assert!(landmarks >= 4 && most_visits <= Some(landmarks), "{region:?}");
    }
    for seed in 0..20 {
        assert_eq!(rooms_of(seed).iter().map(|rooms| rooms[0]).collect::<BTreeSet<_>>().len(), 10);
    }
}

#[test]
fn two_runs_share_under_half_of_their_rooms() {
    let runs: Vec<BTreeSet<_>> = (0..12).map(|seed| rooms_of(seed).into_iter().flatten().collect()).collect();
    let pairs = || runs.iter().zip(&runs[1..]);
    let common: usize = pairs().map(|(one, other)| one.intersection(other).count()).sum();
    assert!(2 * common < pairs().map(|(one, _)| one.len()).sum(), "{common}");
}

#[test]
fn each_of_a_dozen_incidents_is_met_in_a_minority_of_runs_and_never_twice_in_one() {
    let mut runs_with = BTreeMap::new();
    for seed in 0..500 {
        let met: Vec<_> = path(seed).iter().filter_map(|stop| stop.incident).map(<&str>::from).collect();
        assert_eq!(BTreeSet::from_iter(&met).len(), met.len());
        for name in met {
            *runs_with.entry(name).or_insert(0) += 1;
        }
    }
    assert!(Incident::VARIANTS.len() >= 12 && runs_with.len() == Incident::VARIANTS.len());
    assert!(runs_with.values().all(|runs| (25..250).contains(runs)), "{runs_with:?}");
}

#[test]
fn a_level_that_is_no_lair_has_two_exits_that_differ_and_at_most_one_risk() {
    let mut risks = BTreeSet::new();
    for (seed, depth) in (0..200).flat_map(|seed| (1..10).map(move |depth| (seed, depth))) {
        let Junction { here, onward } = junction(seed, seed, depth);
        let [Some(one), Some(other)] = onward else {
            assert!(here.shape() == Some(Shape::Lair) && onward[0].unwrap().camp.is_some());
            continue;
        };
        let promises = [one, other].map(|stop| stop.promise.unwrap());
        assert!(one.region != other.region || one.region == Region::Void);
        assert_ne!(promises[0].reward.name(), promises[1].reward.name());
        assert!(promises.iter().any(|promise| promise.risk.is_none()));
        risks.extend(promises.iter().filter_map(|promise| promise.risk).map(<&str>::from));
    }
    assert_eq!(risks.len(), 11);
}

#[test]
fn no_kit_rung_or_twist_changes_what_a_seed_generates() {
    let twist = Some(crate::game::condition::Condition::Glass);
    for (outfit, seed) in RULES_2.campaign.kits.iter().cycle().zip(0..30) {
        let options = AbyssOptions { kit: outfit.kit, rung: 1, twist, ..AbyssOptions::default() };
        let [plain, earned] =
            [AbyssOptions::default(), options].map(|options| arriving_with(options, seed, 0, 1 + seed % 3));
        assert_eq!((&plain.scene.level, &plain.scene.items), (&earned.scene.level, &earned.scene.items));
        assert_eq!(plain.scene.signposts, earned.scene.signposts);
        let enemies = |game: &Game| -> Vec<_> {
            game.scene
                .creatures
                .iter()
                .filter(|it| !it.is_friend())
                .map(|it| (it.kind, it.position))
                .collect()
        };
        assert_eq!(enemies(&plain), enemies(&earned));
        for (one, other) in plain.scene.wares.iter().zip(&earned.scene.wares) {
            assert!(
                one.goods == other.goods || outfit.gifts.contains(&one.goods),
                "{:?}: {one:?} {other:?}",
                outfit.kit
            );
        }
    }
}
