//! The daily of Abyss. Its seed names its day, and the day gives its twist.

use chrono::NaiveDate;

use super::AbyssRuleset;
use super::run::AbyssOptions;

/// The days since 1970 of a seed of the form `daily-YYYY-MM-DD`, if there is such a day.
pub fn day_of(seed: &str) -> Option<u32> {
    let text = seed.strip_prefix("daily-").filter(|text| text.len() == "YYYY-MM-DD".len())?;
    // The parser forgives blanks, signs and missing zeros, but such a seed is an ordinary one.
    let date = text.parse::<NaiveDate>().ok().filter(|date| date.to_string() == text)?;
    date.to_epoch_days().try_into().ok()
}

/// What everyone plays on, if this is the seed of a day.
pub fn options_of(ruleset: &AbyssRuleset, seed: &str) -> Option<AbyssOptions> {
    let twists = ruleset.campaign.twists;
    let twist = twists[day_of(seed)? as usize % twists.len()];
    Some(AbyssOptions { twist: Some(twist), ..AbyssOptions::default() })
}

#[cfg(test)]
mod tests {
    use enumset::EnumSet;

    use super::*;
    use crate::rulesets::LATEST_ABYSS;

    #[test]
    fn every_day_of_two_centuries_follows_the_last_and_no_other_exists() {
        let mut expected = 0;
        for (year, month) in (1970..2170_u32).flat_map(|year| (1..=12).map(move |month| (year, month))) {
            let february = if year.is_multiple_of(4) && year != 2100 { 29 } else { 28 };
            let length = [31, february, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
            for day in 0..=32 {
                let exists = (1..=length).contains(&day);
                assert_eq!(day_of(&format!("daily-{year}-{month:02}-{day:02}")), exists.then_some(expected));
                expected += u32::from(exists);
            }
        }
    }

    #[test]
    fn a_seed_that_only_looks_like_a_day_is_an_ordinary_one() {
        for day in [
            "",
            "2030-2-3",
            "2030-13-01",
            "2030-00-10",
            "0000-01-01",
            "+030-02-03",
            "2030-02-03x",
            "2030-é-03",
        ] {
            assert_eq!(options_of(LATEST_ABYSS, &format!("daily-{day}")), None, "{day}");
        }
        assert_eq!(options_of(LATEST_ABYSS, "2030-02-03"), None);
    }

    #[test]
    fn any_eleven_days_have_every_twist() {
        let twist =
            |day| options_of(LATEST_ABYSS, &format!("daily-2030-02-{day:02}")).unwrap().twist.unwrap();
        assert_eq!((3..14).map(twist).collect::<EnumSet<_>>().len(), 11);
    }
}
