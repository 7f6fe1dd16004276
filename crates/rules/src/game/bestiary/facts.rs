//! What is true of each kind of creature under every rule set. The page gets it from here too.

use serde::Serialize;

#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Facts {
    /// What stands for it in a drawn level.
    pub letter: char,
    /// What stands for it on the minimap, from afar, in the classic look and in the journal.
    pub symbol: char,
    /// Only a boss has one.
    pub title: Option<&'static str>,
    /// What stands for its voice from out of view, if not its name.
    pub caption: Option<&'static str>,
    /// How to fight it.
    pub advice: Option<&'static str>,
    /// What is said the first time that one wakes, if not the advice.
    pub alarm: Option<&'static str>,
    /// Its page of the journal.
    pub lore: Option<&'static str>,
}

impl Facts {
    const fn new(letter: char, symbol: char) -> Self {
        Self { letter, symbol, title: None, caption: None, advice: None, alarm: None, lore: None }
    }
}

pub(super) const SKULL: Facts = Facts {
    advice: Some("A skull gapes before it bites. Strike first, or step back."),
    lore: Some("He asked each of them one question. They still go about looking for the answer."),
    ..Facts::new('s', '☠')
};

pub(super) const RAT: Facts = Facts {
    advice: Some("Rats crouch before they leap. Strike first, or step aside."),
    lore: Some("The only subjects who did well out of the flood."),
    ..Facts::new('r', 'r')
};

pub(super) const CULTIST: Facts = Facts {
    advice: Some("A cultist. Sidestep its bolts; any blow breaks its spell."),
    lore: Some("They told the king that the dead are below. It paid too well to take back."),
    ..Facts::new('c', '†')
};

pub(super) const BRUTE: Facts = Facts {
    advice: Some("A brute. Draw its swing, step back, then strike."),
    lore: Some("The foreman had the armour riveted on, so that no shift need ever end."),
    ..Facts::new('B', 'B')
};

pub(super) const MIMIC: Facts = Facts {
    advice: Some("The chest has teeth! Step aside as it lunges."),
    lore: Some("Her toy chest. Nobody has fed it a secret in years."),
    ..Facts::new('m', 'm')
};

pub(super) const BLOAT: Facts = Facts {
    advice: Some("A bloat. Burst it from afar, or hit it and run."),
    lore: Some("The cellarer, who would not leave the wine. It has been working in him ever since."),
    ..Facts::new('b', '●')
};

pub(super) const KING: Facts = Facts {
    lore: Some("He gave all that he was to have her back, and left nobody to be glad."),
    title: Some("The Hollow King"),
    alarm: Some("The Hollow King wakes."),
    ..Facts::new('K', 'K')
};

pub(super) const MONSTER: Facts = Facts {
    caption: Some("footsteps"),
    advice: Some("No blow kills the monster, but one holds it off. Keep moving, and finish your task."),
    lore: Some("What she thought was under the bed. He has kept everything of hers."),
    ..Facts::new('M', 'M')
};

pub(super) const DROWNED: Facts = Facts {
    advice: Some("The drowned drag you in. Draw them onto land."),
    lore: Some("They went down to the cellars to find her. Anyone small and warm will do."),
    ..Facts::new('d', 'd')
};

pub(super) const ARCHER: Facts = Facts {
    advice: Some("An archer aims where you are going. Change course, or guard."),
    lore: Some("Posted on the garden wall, with orders to shoot the sun if it rose."),
    ..Facts::new('a', '}')
};

pub(super) const HOUND: Facts = Facts {
    advice: Some("Hounds pounce from your flank. Keep them in front."),
    lore: Some("They were given her glove to smell, and have not been called off."),
    ..Facts::new('D', 'h')
};

pub(super) const BAT: Facts = Facts {
    advice: Some("A bat drops before it swoops. Strike as it comes."),
    lore: Some("They came up out of the last shaft, from a place where nothing should have been alive."),
    ..Facts::new('v', 'v')
};

pub(super) const SAPPER: Facts = Facts {
    advice: Some("A sapper. Keep off his marks, and step back when he falls."),
    lore: Some("Paid by the yard, and still owed for nine years."),
    ..Facts::new('p', 'p')
};

pub(super) const SPIDER: Facts = Facts {
    advice: Some("A spider! Step off its mark, and strike as it lands."),
    lore: Some("They sew the shrouds, and do not like to see one go to waste."),
    ..Facts::new('x', 'x')
};

pub(super) const KNIGHT: Facts = Facts {
    advice: Some("A knight. Break its guard with a heavy blow, or step round its thrust."),
    lore: Some("Sworn to serve until death. The Abbess has ruled on what that means."),
    ..Facts::new('N', 'N')
};

pub(super) const BISHOP: Facts = Facts {
    advice: Some("A bishop mends and wards the rest. Kill it first."),
    lore: Some("He forgives every wound, provided that it was taken for the crown."),
    ..Facts::new('i', '‡')
};

pub(super) const WRAITH: Facts = Facts {
    advice: Some("A wraith shoves. Keep your back from the edge."),
    lore: Some("What the king gave up had to go somewhere. This one may be his sleep."),
    ..Facts::new('w', 'w')
};

pub(super) const WARDEN: Facts = Facts {
    advice: Some("Stone turns every blade. Strike when he is spent, or lure him into a pillar."),
    lore: Some("He looked away for one minute, one spring. He has not blinked since."),
    title: Some("The Warden"),
    ..Facts::new('W', 'W')
};

pub(super) const ABBESS: Facts = Facts {
    advice: Some("When her bell rings, hide from her sight. Her rain of fire cannot burn in water."),
    lore: Some("She only held the scales. She tells herself so on the hour, every hour."),
    caption: Some("bell"),
    title: Some("The Abbess"),
    ..Facts::new('A', 'A')
};

pub(super) const BLOT: Facts = Facts {
    advice: Some("A blot blinds you with ink. Step aside as it rears, and set fire to its trail."),
    lore: Some("All that is left of a chapter about being happy."),
    ..Facts::new('u', 'u')
};

pub(super) const SCRIBE: Facts = Facts {
    advice: Some("A scribe writes the dead back from their letters. Kill it first."),
    lore: Some("Ordered to write her back to life. He has got as far as rats."),
    ..Facts::new('S', 'S')
};

pub(super) const CENSOR: Facts = Facts {
    advice: Some("The Censor rules lines on the floor. Stand between them, then strike as he rests."),
    lore: Some("The king could not bear to read her name. It was in a great many books."),
    title: Some("The Censor"),
    caption: Some("scratching"),
    ..Facts::new('C', 'C')
};

pub(super) const THIEF: Facts = Facts {
    advice: Some("A thief! Guard against his grab, or run him down before he gets away."),
    lore: Some("The royal treasurer. He says that he is only moving it somewhere safe."),
    ..Facts::new('F', 'f')
};

pub(super) const PRISONER: Facts = Facts {
    advice: Some("Walk up to him to break his chains. He fights beside you as far as the next camp."),
    lore: Some("He told the king that it was nobody's fault."),
    ..Facts::new('J', 'J')
};
