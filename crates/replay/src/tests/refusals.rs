//! No file may stop the game, or be believed. `PROPTEST_CASES` makes the fuzzers run longer.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::RngSeed;
use voidwalker_rules::codec::Lenient;
use voidwalker_rules::codec::packing::{checksum, compress};

use super::*;

fn refusal(bytes: &[u8]) -> Option<ReplayFault> {
    SharedRun::read(bytes).err()
}

fn with_right_checksum(mut bytes: Vec<u8>) -> Vec<u8> {
    bytes.truncate(bytes.len().saturating_sub(4));
    bytes.extend((checksum(&bytes) as u32).to_be_bytes());
    bytes
}

#[test]
fn a_claim_gives_way_to_what_the_commands_do() {
    let run = Run::descent(3000);
    let bytes = run.forged(|file| (file.claim.outcome.phase, file.claim.outcome.level) = (Phase::Won, 99));
    assert_eq!(SharedRun::read(&bytes).unwrap().challenge().summary().level, 99);
    let replay = verified(&bytes);
    assert_eq!((replay.is_as_claimed(), replay.challenge().summary()), (false, run.challenge().summary()));
    assert_eq!(replay.replay_bytes(), Some(run.bytes()));
}

#[test]
fn commands_after_a_death_count_for_nothing() {
    let (run, mut tape) = (Run::of(Game::hunt("ember")).play(20_000, |_| Command::default()), Tape::blank());
    (0..20_000).for_each(|_| tape.push(Command::default()));
    let replay = verified(&run.forged(|file| (file.ticks, file.tape) = (20_000, tape.bytes_after(0).into())));
    assert_eq!((run.game.status().phase, replay.length()), (Phase::Over, run.game.scene().tick));
}

#[test]
fn each_kind_of_bad_file_is_refused_for_its_cause() {
    let run = Run::descent(300);
    let bytes = run.bytes();
    let mut later = bytes.clone();
    later[3] = 3;
    for (bytes, fault) in [
        (Vec::new(), NotAReplay),
        (b"{\"format\": \"voidwalker-backup\"}".into(), NotAReplay),
        (run.challenge().into_bytes(), NotAReplay),
        (b"VWR".into(), Damaged),
        (bytes[..bytes.len() - 1].into(), Damaged),
        ([&bytes[..], b"\r\n"].concat(), Damaged),
        (with_right_checksum(later), Newer),
        ([&bytes[..], &vec![0; LARGEST_REPLAY]].concat(), TooLarge),
        (run.forged(|file| file.ticks = u64::from(LONGEST_REPLAY) + 1), TooLarge),
        (run.forged(|file| file.ticks = 365 * 24 * 60 * 60 * 60), TooLarge),
        (run.forged(|file| file.ticks = LONGEST_REPLAY.into()), Damaged),
        (run.forged(|file| file.ticks -= 1), Damaged),
        (run.forged(|file| file.tape.push(0)), Damaged),
        (Run::custom(9).forged(|file| file.dungeon = None), Damaged),
        (Run::custom(9).forged(|file| file.dungeon = Some(compress(&vec![b'.'; 9 << 20]).into())), Damaged),
    ] {
        assert_eq!(refusal(&bytes), Some(fault), "{:?}", &bytes[..bytes.len().min(40)]);
    }
}

#[test]
fn one_from_other_rules_opens_with_its_claim_and_cannot_be_played() {
    for run in [Run::abyss(300), Run::custom(300)] {
        let bytes = run.forged(|file| {
            let (Setting::Abyss { rules, .. } | Setting::Custom { rules, .. }) =
                &mut file.claim.start.setting
            else {
                unreachable!()
            };
            // Its commands need mean nothing here.
            (*rules, *file.tape) = (LATEST_ABYSS.number + 1, vec![7]);
        });
        let replay = verified(&bytes);
        assert_eq!(
            replay.challenge().summary(),
            RunSummary { rules: Some(LATEST_ABYSS.number + 1), ..run.challenge().summary() }
        );
        assert_eq!((replay.fault(), replay.has_replay()), (Some(OtherRules), false));
        assert!(replay.start().is_none() && Film::of(replay).is_none());
    }
}

#[test]
fn a_weapon_from_a_later_release_hides_only_the_build() {
    let run = Run::abyss(300);
    let details = run.challenge().outcome.details;
    let known = voidwalker_rules::codec::encode(&details);
    let mut bytes = run.bytes();
    let place = bytes.windows(known.len()).position(|window| window == known).unwrap();
    bytes[place + known.len() - 1] = 23;
    let claim = SharedRun::read(&with_right_checksum(bytes)).unwrap().challenge();
    assert_eq!(claim.summary(), RunSummary { build: Vec::new(), ..run.challenge().summary() });

    let bytes = run.forged(|file| {
        file.claim.start.setting = Setting::Abyss { rules: LATEST_ABYSS.number, options: Lenient(None) }
    });
    assert_eq!(SharedRun::read(&bytes).unwrap().fault(), Some(Newer));
}

fn try_all_of(run: &SharedRun) {
    run.verify(&mut for_ticks(200));
    run.challenge().summary();
    Challenge::read(&run.challenge().into_bytes()).unwrap();
    run.start();
}

thread_local! {
    static SAMPLES: [[Vec<u8>; 2]; 4] = Run::of_each_mode(40).map(|run| [run.bytes(), run.challenge().into_bytes()]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(17), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_forgery_with_a_right_checksum_is_refused_or_plays(
        mode in 0..4_usize,
        edits in prop::collection::vec((any::<Index>(), prop_oneof![0..28_u8, any::<u8>()], 0..8), 1..4),
    ) {
        let [replay, challenge] = SAMPLES.with(|samples| samples[mode].clone()).map(|mut bytes| {
            for (place, byte, how) in &edits {
                let place = place.index(bytes.len());
                match how {
                    0 => _ = bytes.remove(place),
                    1 => _ = bytes.splice(place..=place, [0x1a, byte % 33, 0xff, 0xff, 0xff]),
                    _ => bytes[place] = *byte,
                }
            }
            with_right_checksum(bytes)
        });
        SharedRun::read(&replay).iter().for_each(try_all_of);
        if let Ok(claim) = Challenge::read(&challenge) {
            try_all_of(&SharedRun::of_challenge(claim, Some(DUNGEON)));
        }
    }

    #[test]
    fn any_bytes_as_a_tape_give_commands_that_play(bytes in prop::collection::vec(any::<u8>(), 0..200)) {
        let mut game = Game::hunt("ember");
        Tape::read(bytes, 300, &mut |command| game.tick(command));
        prop_assert!(game.scene().player.position().is_finite());
    }
}
