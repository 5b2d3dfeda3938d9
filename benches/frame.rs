//! What it costs to build a frame, layout and tessellation included, while the most is moving.
//!
//!     cargo bench --features unstable-internals --bench frame

use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use eframe::egui::{Context, Pos2, RawInput, Rect, Vec2, vec2};
use minesweeper::board::{Cell, Level};
use minesweeper::internals::{App, Folders, Millis, Moment, Settings, Start, install_style};

const ROUNDS: u64 = 10;
const FRAME: Millis = Millis(16);

/// Plays one round from a seed, and returns the time of each frame.
type Scene = fn(u64) -> Vec<Duration>;

struct Window {
    ctx: Context,
    app: App,
    size: Vec2,
    now: Millis,
}

impl Window {
    fn open(level: Level, cell_size: u16, size: Vec2, seed: u64) -> Self {
        let cell_size = Some(cell_size);
        let settings = Settings { sounds: false, tips: false, cell_size, ..Settings::default() };
        let (level, seed, problems) = (Some(level), Some(seed), Vec::new());
        let start = Start { settings, level, seed, problems, ..Start::new(Folders::NONE) };
        let ctx = Context::default();
        install_style(&ctx);
        let app = App::new(&ctx, start, size, Rect::from_min_size(Pos2::ZERO, size * 2.0));
        let mut window = Self { ctx, app, size, now: Millis::ZERO };
        window.frames(Millis(50));
        window
    }

    fn frames(&mut self, span: Millis) -> Vec<Duration> {
        (0..span.0 / FRAME.0).map(|_| self.frame()).collect()
    }

    fn frame(&mut self) -> Duration {
        self.now = self.now + FRAME;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            ..RawInput::default()
        };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.tick(ui.ctx(), Moment { steady: self.now, wall: self.now, hidden: false });
            self.app.frame(ui);
        });
        black_box(self.ctx.tessellate(output.shapes, output.pixels_per_point));
        output.textures_delta.clear();
        began.elapsed()
    }
}

fn expert_loss(seed: u64) -> Vec<Duration> {
    let mut window = Window::open(Level::EXPERT, 30, vec2(972.0, 600.0), seed);
    let session = &mut window.app.session;
    session.activate(Cell::new(15, 8));
    let mine = session.board().layout().and_then(|layout| layout.mines().nth(50));
    session.activate(mine.expect("Expert has 99 mines"));
    window.frames(Millis(2200))
}

fn largest_flood(seed: u64) -> Vec<Duration> {
    let level = Level::new(255, 255, 2000).expect("a valid level");
    let mut window = Window::open(level, 16, vec2(1904.0, 990.0), seed);
    window.app.session.activate(Cell::new(58, 28));
    window.frames(Millis(480))
}

fn main() -> io::Result<()> {
    let scenes: [(&str, Scene); 2] = [
        ("Expert, loss animation", expert_loss),
        ("255x255 flooding, 1904x990 with 16-point cells", largest_flood),
    ];
    for (name, scene) in scenes {
        let mut times: Vec<_> = (0..ROUNDS).flat_map(scene).collect();
        times.sort();
        let [median, slow, worst] =
            [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
        writeln!(io::stdout(), "{name}: median {median:.2?}, p95 {slow:.2?}, worst {worst:.2?}")?;
    }
    Ok(())
}
