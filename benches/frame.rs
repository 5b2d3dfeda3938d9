//! What it costs to build a frame, and to draw it with no OpenGL.
//!
//!     cargo bench --features unstable-internals --bench frame

use std::io::{self, Write};
use std::time::{Duration, Instant};

use eframe::egui::{Color32, Context, Pos2, RawInput, Rect, Vec2, vec2};
use minesweeper::board::{Cell, Level};
use minesweeper::internals::{
    App, BoardInput, Canvas, Folders, Launch, Millis, Picture, Program, Settings, Start, Tick,
};

const ROUNDS: u64 = 10;
const FRAME: Millis = Millis(16);

/// The time to build one frame, layout and tessellation included, and the time to draw it.
type Cost = [Duration; 2];

/// Plays one round from a seed.
type Scene = fn(u64) -> Vec<Cost>;

struct Window {
    ctx: Context,
    app: App,
    size: Vec2,
    now: Millis,
    canvas: Canvas,
    pixels: Vec<u32>,
    /// That of `pixels`, in frames. At 0 everything is drawn again.
    age: u8,
}

impl Window {
    fn open(level: Level, cell_size: u16, size: Vec2, seed: u64) -> Self {
        let settings = Settings { sounds: false, tips: false, cell_size, ..Settings::default() };
        let start = Start { settings, level: Some(level), seed: Some(seed), ..Start::default() };
        let launch = Launch { folders: Folders::NONE, language: None, start };
        let ctx = Context::default();
        let app = App::new(&ctx, launch, Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0)));
        let (canvas, pixels) = (Canvas::default(), vec![0; (size.x * size.y) as usize]);
        let mut window = Self { ctx, app, size, now: Millis::ZERO, canvas, pixels, age: 1 };
        window.frames(Millis(50));
        window
    }

    fn frames(&mut self, span: Millis) -> Vec<Cost> {
        (0..span.0 / FRAME.0).map(|_| self.frame()).collect()
    }

    fn frame(&mut self) -> Cost {
        self.now = self.now + FRAME;
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, self.size)),
            ..RawInput::default()
        };
        let began = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| {
            self.app.tick(ui.ctx(), Tick { steady: self.now.into(), ..Tick::default() });
            self.app.frame(ui);
        });
        let primitives = &self.ctx.tessellate(output.shapes, output.pixels_per_point);
        let built = Instant::now();
        let size = [self.size.x, self.size.y].map(|side| side as usize);
        let picture =
            Picture { size, pixels_per_point: 1.0, background: Color32::BLACK, primitives };
        self.canvas.draw(&picture, &mut output.textures_delta, &mut self.pixels, self.age);
        [built - began, built.elapsed()]
    }
}

fn expert_flags(seed: u64) -> Vec<Cost> {
    let mut window = Window::open(Level::EXPERT, 30, vec2(960.0, 588.0), seed);
    let flag = |cell| {
        window.app.controller.input(BoardInput::CycleMark(cell));
        window.frame()
    };
    Level::EXPERT.size().cells().step_by(5).map(flag).collect()
}

fn expert_whole(seed: u64) -> Vec<Cost> {
    let mut window = Window::open(Level::EXPERT, 30, vec2(960.0, 588.0), seed);
    window.age = 0;
    let expose = |_| {
        window.canvas.show_all();
        window.frame()
    };
    (0..50).map(expose).collect()
}

fn expert_loss(seed: u64) -> Vec<Cost> {
    let mut window = Window::open(Level::EXPERT, 30, vec2(960.0, 588.0), seed);
    let controller = &mut window.app.controller;
    controller.input(BoardInput::Activate(Cell::new(15, 8)));
    let mine = controller.session.board().layout().and_then(|layout| layout.mines().nth(50));
    controller.input(BoardInput::Activate(mine.expect("Expert has 99 mines")));
    window.frames(Millis(2200))
}

fn largest_flood(seed: u64) -> Vec<Cost> {
    let level = Level::new(255, 255, 2000).expect("a valid level");
    let mut window = Window::open(level, 16, vec2(1904.0, 990.0), seed);
    window.app.controller.input(BoardInput::Activate(Cell::new(58, 28)));
    window.frames(Millis(480))
}

fn main() -> io::Result<()> {
    let scenes: [(&str, Scene); 4] = [
        ("Expert, a flag", expert_flags),
        ("Expert, the whole window", expert_whole),
        ("Expert, loss animation", expert_loss),
        ("255x255 flooding, 1904x990 with 16-point cells", largest_flood),
    ];
    for (name, scene) in scenes {
        writeln!(io::stdout(), "{name}")?;
        let costs: Vec<_> = (0..ROUNDS).flat_map(scene).collect();
        for (index, step) in ["build", "draw"].into_iter().enumerate() {
            let mut times: Vec<_> = costs.iter().map(|cost| cost[index]).collect();
            times.sort();
            let [median, slow, worst] =
                [50, 95, 100].map(|percent| times[(times.len() - 1) * percent / 100]);
            writeln!(
                io::stdout(),
                "  {step}: median {median:.2?}, p95 {slow:.2?}, worst {worst:.2?}"
            )?;
        }
    }
    Ok(())
}
