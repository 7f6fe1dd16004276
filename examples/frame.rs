//! Plays half a second of a dungeon and prints the frame: `cargo run --example frame`.

use voidwalker::{Action, Command, Game, Look, Renderer};

fn main() {
    let mut game = Game::descent("ember", 1);
    for _ in 0..30 {
        game.tick(Command::from_iter([Action::Forward]));
    }
    println!("{}", Renderer::new(Look::Lit).draw(&game));
}
