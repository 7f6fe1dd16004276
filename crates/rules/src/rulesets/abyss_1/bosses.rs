//! The stages of each boss.

use crate::game::bestiary::CreatureKind::{Bishop, Cultist, Hound, Knight, Skull, Wraith};
use crate::game::bosses::Attack::{Fan, Fissures, Hammer, Rain, Ring, Rush, Slam, Toll, Volley};
use crate::game::bosses::{Boss, BossStage};
use crate::game::time::seconds;

pub const USUAL: Boss = Boss {
    stages: &[],
    blinks: false,
    speech: Some(seconds(2.8)),
    patience: Some(seconds(2.5)),
    nearest: Some(1.8),
    marks_slam: true,
    shakes_ground: true,
    throes: Some(seconds(3.5)),
    last_words: "",
};

pub const WARDEN: Boss = Boss {
    stages: &[
        BossStage::new("The garden is shut.", &[Fissures(0), Hammer, Rush, Hammer], &[]),
        BossStage::new("You tread on her flowers.", &[Fissures(1), Rush, Hammer, Rain], &[Hound, Hound]),
        BossStage::new("Then let it all come down.", &[Fissures(2), Rush, Rush, Rain, Slam], &[]),
    ],
    last_words: "Who will keep it now?",
    ..USUAL
};

pub const ABBESS: Boss = Boss {
    blinks: true,
    stages: &[
        BossStage::new("Kneel. The service has begun.", &[Volley, Rain, Toll], &[]),
        BossStage::new("Rise, my drowned, and sing.", &[Fan, Rain, Volley, Toll], &[Bishop]),
        BossStage::new("No more water. Only fire.", &[Ring, Rain, Fan, Toll], &[Skull, Skull]),
    ],
    last_words: "So quiet.",
    ..USUAL
};

pub const KING: Boss = Boss {
    blinks: true,
    stages: &[
        BossStage::new(
            "All this way down, and for what? There is nothing left in me.",
            &[Volley, Slam, Rush, Hammer],
            &[],
        ),
        BossStage::new(
            "I gave the void a kingdom. It can have this floor.",
            &[Ring, Hammer, Rain, Rush, Slam],
            &[Knight, Cultist],
        ),
        BossStage::new("Fall with me.", &[Rush, Rush, Slam, Fan, Fissures(1), Hammer], &[Wraith, Knight]),
    ],
    last_words: "Oh. It was only the dark.",
    ..USUAL
};
