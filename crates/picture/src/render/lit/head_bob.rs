//! Head bob and shake. Reduced motion has neither.

use std::f32::consts::PI;

use crate::game::player::WALK_SPEED;
use crate::game::scene::{STRIDE, Scene};
use crate::game::time::per_tick;
use crate::game::time::seconds;
use crate::render::frame_params::FrameParams;
use crate::render::wave::zigzag;

/// Rows.
const BOB: f32 = 0.35;
const NOD: f32 = 0.12;
const SHAKE: f32 = 1.3;
/// Rows, and beats a second, when the ground shakes hardest.
const TREMOR: (f32, f32) = (0.3, 9.0);
const SHAKE_TICKS: u32 = seconds(0.3);

/// Swings from -1 to 1 and back with each pair of steps, and settles at 0 as the player stops.
pub fn gait(scene: &Scene, params: FrameParams) -> f32 {
    if params.reduced_motion {
        return 0.0;
    }
    let player = &scene.player;
    let speed = player.velocity.length();
    let unwalked = player.position().distance(player.previous.position) * (1.0 - params.blend.unwrap_or(1.0));
    libm::sinf((player.stride - unwalked / STRIDE) * PI) * speed / per_tick(WALK_SPEED)
}

/// How far the horizon is moved, in rows.
pub fn of_head(scene: &Scene, params: FrameParams) -> f32 {
    let jolt = params.progress(scene, scene.player.hurt_at, SHAKE_TICKS).filter(|_| !params.reduced_motion);
    let shake = jolt.map_or(0.0, |share| libm::sinf(share * 3.0 * PI) * (1.0 - share));
    // Two waves that never fall into step.
    let phase = params.clock(scene) * TREMOR.1;
    let tremor =
        if params.reduced_motion { 0.0 } else { scene.tremor * (zigzag(phase) + zigzag(phase * 0.37)) };
    // The head nods while a blade stays in what it struck.
    let nod = if params.reduced_motion { 0.0 } else { scene.player.arms.stop as f32 * NOD };
    gait(scene, params).powi(2) * BOB + shake * SHAKE + tremor * TREMOR.0 - nod
}
