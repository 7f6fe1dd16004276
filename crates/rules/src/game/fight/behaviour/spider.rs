//! The spider: it drops from the vault, and then leaps gaps and ledges, to a spot that is marked.
//! The answer is to look up, to step off the mark, and to strike it as it lands.

use crate::game::fight::actor::{Actor, Behaviour};
use crate::world::footing::{self, Gait};
use crate::world::grid::cell_at;

const LEAP_RANGE: f32 = 4.2;
/// Cells short of the player that it lands, and round it that its fangs reach.
const SHORT: f32 = 0.9;
const FANGS: f32 = 1.35;
/// Cells a tick at which it leaves the ground.
const SPRING: f32 = 0.09;

pub const BEHAVIOUR: Behaviour = Behaviour::new(act);

fn act(actor: &mut Actor) {
    if !actor.lurk(LEAP_RANGE) {
        actor.live(
            |spider| if spider.is_poised(LEAP_RANGE) { spider.wind_up() } else { spider.chase() },
            leap,
        );
    }
}

fn leap(spider: &mut Actor) {
    let (from, ticks) = (spider.position(), spider.species.strike);
    if spider.has_just_struck() {
        let (level, player) = (&spider.context.scene.level, spider.context.scene.player.position());
        let short = player - spider.offset().normalize_or_zero() * SHORT;
        let is_firm = footing::can_step(level, cell_at(short), cell_at(player))
            && footing::can_stand(level, cell_at(short));
        let spot = if is_firm { short } else { player };
        spider.mark(spot, FANGS, 0, ticks);
        spider.body().mind.velocity = (spot - from) / ticks as f32;
    }
    let (velocity, left) = (spider.body().mind.velocity, spider.body().mind.pose_ends - spider.now());
    let level = &spider.context.scene.level;
    let to = footing::slide(level, from, velocity, spider.species.radius, Gait::Flying);
    let (floor, body) = (level.floor_at(from + velocity * left as f32), spider.body());
    // From the vault it only falls, or it would leave the view.
    let spring = if body.z < floor + 0.6 { SPRING * left as f32 / ticks as f32 } else { 0.0 };
    body.z += (floor - body.z) / left as f32 + spring;
    body.position = to;
    if left == 1 && spider.can_strike(FANGS) {
        spider.hurt_player();
    }
}
