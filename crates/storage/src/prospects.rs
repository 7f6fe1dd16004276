//! What a player has yet to earn, and how near it is.

use serde::Serialize;
use voidwalker_rules::game::Game;
use voidwalker_rules::game::abyss::Kit;
use voidwalker_rules::game::abyss::milestones::{MILESTONES, Prize};
use voidwalker_rules::rulesets::LATEST_ABYSS;

use crate::Storage;
use crate::document::Values;
use crate::journal::JOURNAL;

#[derive(Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Prospect {
    /// The journal's entry that it will be.
    pub entry: String,
    /// What must be done in one run. Without it, `have` and `need` are sums of depths over all runs.
    #[cfg_attr(feature = "typescript", tsify(type = "string | null"))]
    pub deed: Option<&'static str>,
    pub have: u32,
    pub need: u32,
}

fn entry_of_kit(kit: Kit) -> String {
    format!("kit:{}", <&str>::from(kit))
}

/// The first milestone that `journal` lacks: its entry, and the depths that it needs.
fn next_milestone(journal: &Values) -> Option<(String, u32)> {
    let entry_of = |prize| match prize {
        Prize::Kit(kit) => entry_of_kit(kit),
        Prize::Chapter(chapter) => format!("chapter:{}", chapter.name),
    };
    MILESTONES
        .iter()
        .map(|&(depths, prize)| (entry_of(prize), depths))
        .find(|(entry, _)| !journal.contains_key(entry))
}

impl Storage {
    /// The sum of the depths that the history's ranked runs of Abyss reached, under any rules.
    fn depths_reached(&mut self) -> u32 {
        let runs = self.history().into_iter().filter(|run| run.ranked && run.record.kind == "abyss");
        runs.fold(0, |sum, run| sum.saturating_add(run.record.best.level))
    }

    pub(super) fn milestone_reached(&mut self, journal: &Values) -> Option<String> {
        next_milestone(journal).filter(|&(_, depths)| depths <= self.depths_reached()).map(|(entry, _)| entry)
    }

    /// The nearest thing to earn: the next milestone, or a kit whose deed `game` came nearer to. Nothing if all are earned.
    pub fn prospect(&mut self, game: &Game) -> Option<Prospect> {
        let (chronicle, journal) =
            (game.abyss_run()?.chronicle, self.read_document(&JOURNAL).unwrap_or_default());
        let reached = self.depths_reached();
        // Only one opens with each run, so one that is overdue is a single level away.
        let milestone = next_milestone(&journal).map(|(entry, need)| Prospect {
            entry,
            deed: None,
            have: reached.min(need - 1),
            need,
        });
        let kits = LATEST_ABYSS.campaign.kits.iter().filter_map(|outfit| {
            let (have, need) = chronicle.progress_toward(outfit.kit).unwrap_or((0, 1));
            let (entry, deed) = (entry_of_kit(outfit.kit), outfit.kit.deed()?);
            // An unranked run earns nothing, however much it did.
            (!journal.contains_key(&entry) && have < need).then_some(Prospect {
                entry,
                deed: Some(deed),
                have,
                need,
            })
        });
        kits.chain(milestone).max_by_key(|prospect| 1000 * prospect.have / prospect.need)
    }
}
