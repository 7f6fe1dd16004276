//! Custom: a dungeon that a player typed, played on Abyss's rules.
//! docs/authors/dungeon-format.md describes its text.

pub mod glossary;
mod limits;
mod name;
#[cfg(any(feature = "sketches", test))]
pub mod samples;
mod solver;
mod survey;
mod wares;
mod warnings;
mod wires;

use std::rc::Rc;

use serde::Serialize;
use strum::VariantArray;

use super::abyss::{AbyssOptions, AbyssRuleset, populate};
use super::descent::Difficulty;
use super::weapons::WeaponKind;
use crate::codec::packing::checksum;
use crate::rulesets::ABYSS;
use crate::world::level::Level;
use crate::world::regions::Region;
use crate::world::script::{Script, Text};
use crate::world::seed::{Seed, Stream};
pub use crate::world::text::TextError;
use crate::world::text::{
    self, Code, Draft, Drawn, Gallery, Offer, Outline, Section, Word, comments, spelling, version,
};
use name::Name;
use survey::Survey;
pub(super) use wares::put_on_offer;
pub use wires::Wire;

/// A typed dungeon that has no fault. A clone is cheap.
#[derive(Clone)]
pub struct Dungeon(Rc<Contents>);

/// The levels are drawn again when they are needed, so that a long text holds little memory.
struct Contents {
    text: String,
    hash: u32,
    title: Name,
    level_names: Vec<Name>,
    options: AbyssOptions,
    seed: Seed,
    /// The first rule set that has all its creatures and regions.
    oldest_rules: &'static AbyssRuleset,
    /// The version of the format that it is read as, under rules that allow that.
    version: u32,
    /// With `weapon: none`, the number of levels before the first that offers a weapon.
    unarmed_levels: Option<u32>,
    /// Each with the first level that has it.
    ids: Vec<(Text, u32)>,
    gallery: Gallery,
    is_arena: bool,
}

/// Custom's part of the status.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct CustomStatus {
    pub levels: u32,
    /// The dungeon's, and then the level's. Either may be empty.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub title: Name,
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub name: Name,
    /// Of the text.
    pub hash: u32,
}

type Visit<'a> = &'a mut dyn FnMut(&Section, Drawn) -> Result<(), TextError>;

impl Dungeon {
    /// The longest text, in bytes.
    pub const MAX_BYTES: usize = 256 << 10;

    /// Reads a dungeon, or finds its first fault.
    pub fn read(text: &str) -> Result<Self, TextError> {
        limits::check_size(text.len())?;
        Self::parse(text)
            .map(|contents| Self(Rc::new(contents)))
            .map_err(|fault| spelling::mend(comments::explain(fault, text), text))
    }

    /// As [`Dungeon::read`], for the contents of a file: UTF-8, or UTF-16 with a byte-order mark.
    pub fn read_bytes(bytes: &[u8]) -> Result<Self, TextError> {
        limits::check_size(bytes.len())?;
        Self::read(&text::decode(bytes, false)?)
    }

    /// The Arena of `ruleset`, or else of the first that has one.
    pub(super) fn arena(ruleset: &'static AbyssRuleset, seed: Seed) -> Self {
        let text = [ruleset]
            .iter()
            .chain(ABYSS)
            .find_map(|ruleset| ruleset.campaign.arena)
            .expect("a rule set has an arena");
        Self(Rc::new(Contents { seed, is_arena: true, ..Self::parse(text).expect("the arena has no fault") }))
    }

    pub(super) fn is_arena(&self) -> bool {
        self.0.is_arena
    }

    fn parse(text: &str) -> Result<Contents, TextError> {
        let outline = Outline::of(text);
        check_version(&outline)?;
        limits::check_outline(&outline)?;

        let (title, level_names, options) = Default::default();
        let mut contents = Contents {
            text: text.into(),
            hash: checksum(text.as_bytes()) as u32,
            title,
            level_names,
            options,
            seed: Seed::new(""),
            oldest_rules: ABYSS[0],
            version: version::needed_by(&outline, glossary::vocabulary()),
            unarmed_levels: None,
            ids: Vec::new(),
            gallery: Gallery::read(&outline.blocks)?,
            is_arena: false,
        };
        for (key, value) in outline.settings() {
            contents.set(key, value)?;
        }
        let mut survey = Survey::new(contents.version);
        draw_levels(&outline, contents.gallery_in(contents.version), None, &mut |section, drawn| {
            survey.add(section, &drawn)
        })?;
        let is_unversioned = outline.settings().iter().all(|(key, _)| key.keyword() != "version");
        let check = &mut |section: &Section, drawn: Drawn| limits::check_level(section, &drawn);
        if survey.awaits_version_2
            && is_unversioned
            && draw_levels(&outline, Some(&contents.gallery), None, check).is_ok()
        {
            contents.version = version::LATEST;
        }
        contents.unarmed_levels = contents.unarmed_levels.map(|_| survey.levels_before_weapon);
        (contents.level_names, contents.oldest_rules, contents.ids) =
            (survey.level_names, survey.oldest_rules, survey.ids);
        Ok(contents)
    }

    /// Exactly as it was given.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// Empty if it has none.
    pub fn title(&self) -> &str {
        self.0.title.as_str()
    }

    /// At least one.
    pub fn level_count(&self) -> u32 {
        self.0.level_names.len() as u32
    }

    /// What will not work as its author is likely to mean, such as an exit that cannot be reached.
    pub fn warnings(&self) -> Vec<TextError> {
        warnings::of(self)
    }

    pub fn hash(&self) -> u32 {
        self.0.hash
    }

    /// `ruleset`, unless that is too old for it.
    pub fn playable_under(&self, ruleset: &'static AbyssRuleset) -> &'static AbyssRuleset {
        if ruleset.number < self.0.oldest_rules.number { self.0.oldest_rules } else { ruleset }
    }

    /// Where each signal leads, from a place in the text to another.
    pub fn wires(&self) -> Vec<Wire> {
        wires::of(self)
    }

    /// Those of all its levels, each with the first depth that has it.
    pub fn ids(&self) -> &[(Text, u32)] {
        &self.0.ids
    }

    pub(super) fn begins_unarmed(&self) -> bool {
        self.0.unarmed_levels.is_some()
    }

    fn version_under(&self, ruleset: &'static AbyssRuleset) -> u32 {
        self.0.version.min(self.playable_under(ruleset).campaign.text_version)
    }

    /// That of the level at `depth`, if there is one.
    pub(super) fn script(&self, ruleset: &'static AbyssRuleset, depth: u32) -> Option<Rc<Script>> {
        let mut script = (1..=self.level_count()).contains(&depth).then(Rc::default)?;
        if self.version_under(ruleset) > 1 {
            self.draw_again(ruleset, Some(depth), &mut |_, drawn| {
                script = drawn.level.script;
                Ok(())
            });
        }
        Some(script)
    }

    pub(super) fn options(&self) -> AbyssOptions {
        self.0.options
    }

    pub(super) fn seed(&self) -> &Seed {
        &self.0.seed
    }

    pub(super) fn status(&self, depth: u32) -> CustomStatus {
        let name = self.0.level_names[depth as usize - 1];
        CustomStatus { levels: self.level_count(), title: self.0.title, name, hash: self.0.hash }
    }

    /// The level at `depth`, dressed and peopled, and what its author put on offer there.
    pub(super) fn level(&self, ruleset: &'static AbyssRuleset, depth: u32) -> (Level, Vec<Offer>) {
        let mut found = None;
        self.draw_again(ruleset, Some(depth), &mut |_, mut drawn| {
            let offers = std::mem::take(&mut drawn.offers);
            found = Some((self.finish(drawn, ruleset, depth), offers));
            Ok(())
        });
        found.expect("the dungeon has that level")
    }

    fn finish(&self, drawn: Drawn, ruleset: &'static AbyssRuleset, depth: u32) -> Level {
        let mut level = drawn.finish();
        if !level.posts.is_empty() {
            // Posts are filled as they are at the bottom of the level's region.
            level.depth = ruleset.campaign.route.typed_depth(Region::of(level.theme.scenery()));
            let random = &mut self.0.seed.stream(Stream::Population, depth);
            populate::fill_posts(&mut level, ruleset, self.0.options.difficulty, random);
        }
        Level { depth, ..level }
    }

    fn draw_again(&self, ruleset: &'static AbyssRuleset, only: Option<u32>, visit: Visit) {
        let gallery = self.0.gallery_in(self.version_under(ruleset));
        let mut depth = only.map_or(0, |depth| depth - 1);
        let outcome = draw_levels(&Outline::of(self.text()), gallery, only, &mut |section, mut drawn| {
            depth += 1;
            if self.0.unarmed_levels.is_some_and(|levels| depth <= levels) {
                Rc::make_mut(&mut drawn.level.script).is_unarmed = true;
            }
            visit(section, drawn)
        });
        debug_assert!(outcome.is_ok(), "it was read without a fault");
    }
}

impl Contents {
    fn gallery_in(&self, version: u32) -> Option<&Gallery> {
        (version > 1).then_some(&self.gallery)
    }

    /// Takes in a setting, if it is one of the whole dungeon.
    fn set(&mut self, key: Word, value: Word) -> Result<(), TextError> {
        let choice = value.without_comment();
        match (key.keyword().as_str(), choice.keyword().as_str()) {
            ("title", _) => self.title = Name::read(value)?,
            ("seed", _) => self.seed = Seed::new(choice.text),
            ("difficulty", "easy") => self.options.difficulty = Difficulty::Easy,
            ("difficulty", "normal") => self.options.difficulty = Difficulty::Normal,
            ("difficulty", "hard") => self.options.difficulty = Difficulty::Hard,
            ("difficulty", _) => return Err(choice.is_not("easy, normal or hard")),
            ("weapon", "none") => self.unarmed_levels = Some(0),
            ("weapon", name) => {
                self.unarmed_levels = None;
                let name = name.strip_prefix("twin-").unwrap_or(name);
                let weapon = WeaponKind::VARIANTS.iter().find(|&kind| <&str>::from(kind) == name);
                self.options.weapon =
                    *weapon.ok_or_else(|| choice.is_not("sword, pike, maul, knives, crossbow or none"))?;
            }
            _ => {}
        }
        Ok(())
    }
}

/// This comes before any other fault, since a newer text may be full of them.
fn check_version(outline: &Outline) -> Result<(), TextError> {
    for (key, value) in outline.settings() {
        let version = value.without_comment().text.parse::<u32>();
        if key.keyword() == "version" && version.is_ok_and(|version| version > version::LATEST) {
            return Err(value
                .fault(Code::NewerVersion, format_args!("This dungeon needs a newer version of the game.")));
        }
    }
    Ok(())
}

/// Draws each level, or `only` the one at that depth. With a `gallery`, it reads them as version 2.
fn draw_levels(
    outline: &Outline,
    gallery: Option<&Gallery>,
    only: Option<u32>,
    visit: Visit,
) -> Result<(), TextError> {
    let mut draft = Draft::dressed(glossary::vocabulary(), &glossary::SHORTHAND, gallery);
    let preambles = outline.sections.len() - outline.levels().len();
    for (section, depth) in outline.sections.iter().zip(1 - preambles as u32..) {
        draft.take_settings(section)?;
        if only.map_or(depth > 0, |only| depth == only) {
            visit(section, draft.draw(section)?)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests;
