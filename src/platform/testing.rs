//! Runs a [`Program`] with no display, as the real event loops do, on a clock that the test sets.

use std::any::Any;
use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui::accesskit::{Action, ActionRequest};
use eframe::egui::{
    Color32, Context, Event, ImeEvent, Key, Modifiers, PointerButton, Pos2, Rect, TexturesDelta,
    Theme, TouchDeviceId, TouchId, TouchPhase, Ui, Vec2, ViewportCommand, ViewportInfo,
};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, TestRenderer};
use image::{Rgb, RgbImage};

use super::program::{Program, prepare_input};
use super::raster::{Canvas, Picture};
use super::stamp;
use super::tick::Tick;

pub const LEFT: PointerButton = PointerButton::Primary;
pub const RIGHT: PointerButton = PointerButton::Secondary;

pub fn key_event(key: Key, modifiers: Modifiers, pressed: bool) -> Event {
    Event::Key { key, physical_key: Some(key), pressed, repeat: false, modifiers }
}

/// A key going down and up.
pub fn key_events(key: Key) -> Vec<Event> {
    [true, false].map(|pressed| key_event(key, Modifiers::NONE, pressed)).into()
}

pub fn button_event(pos: Pos2, button: PointerButton, pressed: bool) -> Event {
    Event::PointerButton { pos, button, pressed, modifiers: Modifiers::NONE }
}

/// Says that the input after it arrived at `milliseconds` on the steady clock.
pub fn stamp_event(milliseconds: u64) -> Event {
    Event::Ime(ImeEvent::Commit(stamp::text(Duration::from_millis(milliseconds))))
}

pub fn click_events(pos: Pos2, button: PointerButton) -> Vec<Event> {
    vec![
        Event::PointerMoved(pos),
        button_event(pos, button, true),
        button_event(pos, button, false),
    ]
}

/// As a real window has them. Without these, no test depends on the machine's fonts.
pub fn add_system_fonts(ctx: &Context) {
    ctx.add_font_provider(std::sync::Arc::new(super::fonts::system()));
}

/// Reports fingers as egui-winit does: each as a touch, and the first as the left button too.
#[derive(Default)]
pub struct Fingers {
    as_pointer: Option<u64>,
}

impl Fingers {
    pub fn events(&mut self, finger: u64, phase: TouchPhase, pos: Pos2) -> Vec<Event> {
        let (device_id, id) = (TouchDeviceId(1), TouchId(finger));
        let mut events = vec![Event::Touch { device_id, id, phase, pos, force: None }];
        if self.as_pointer.is_none_or(|it| it == finger) {
            self.as_pointer = match phase {
                TouchPhase::Start => Some(finger),
                TouchPhase::Move => self.as_pointer,
                TouchPhase::End | TouchPhase::Cancel => None,
            };
            events.extend(match phase {
                TouchPhase::Start => vec![Event::PointerMoved(pos), button_event(pos, LEFT, true)],
                TouchPhase::Move => vec![Event::PointerMoved(pos)],
                TouchPhase::End => vec![button_event(pos, LEFT, false), Event::PointerGone],
                TouchPhase::Cancel => vec![Event::PointerGone],
            });
        }
        events
    }
}

pub struct TestWindow<P: 'static> {
    pub harness: Harness<'static, (Option<P>, Tick)>,
    /// Whether the program's other threads still owe it an answer.
    is_busy: fn(&P) -> bool,
    /// How many events the program's pacing has held back.
    waiting: usize,
    textures: Textures,
    canvas: Canvas,
    _kept: Option<Box<dyn Any>>,
}

/// The changes to textures since the last screenshot.
#[derive(Clone, Default)]
struct Textures(Rc<RefCell<TexturesDelta>>);

impl TestRenderer for Textures {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        self.0.borrow_mut().append(std::mem::take(delta));
    }
}

/// egui asserts that no change to a texture is dropped unseen.
impl Drop for Textures {
    fn drop(&mut self) {
        self.0.borrow_mut().clear();
    }
}

impl<P: Program> TestWindow<P> {
    pub fn open(
        size: Vec2,
        create: impl FnOnce(&Context) -> P + 'static,
        is_busy: fn(&P) -> bool,
    ) -> Self {
        // The program is made before the first frame, and the harness offers no other way in.
        let (made, program) = std::sync::mpsc::channel();
        let set_up = move |ctx: &Context| {
            made.send(create(ctx)).unwrap();
            // The harness would paint a panel under the program.
            ctx.all_styles_mut(|style| style.visuals.panel_fill = Color32::TRANSPARENT);
        };
        let frame = move |ui: &mut Ui, (running, tick): &mut (Option<P>, Tick)| {
            let running = running.get_or_insert_with(|| program.recv().unwrap());
            running.tick(ui.ctx(), *tick);
            running.frame(ui);
        };
        let textures = Textures::default();
        let tick = Tick { date: jiff::civil::date(2026, 12, 25), ..Tick::default() };
        let harness = Harness::builder()
            .with_size(size)
            .with_step_dt(0.016)
            .with_theme(Theme::Light)
            .renderer(textures.clone())
            .with_context_setup(set_up)
            .build_ui_state(frame, (None, tick));
        let mut window =
            Self { harness, is_busy, waiting: 0, textures, canvas: Canvas::default(), _kept: None };
        window.settle();
        window
    }

    /// Keeps `value`, such as a temporary folder, until the program has ended.
    pub fn keeping(self, value: impl Any) -> Self {
        Self { _kept: Some(Box::new(value)), ..self }
    }

    pub fn program(&self) -> &P {
        self.harness.state().0.as_ref().unwrap()
    }

    pub fn program_mut(&mut self) -> &mut P {
        self.harness.state_mut().0.as_mut().unwrap()
    }

    /// What the next frame will be told.
    pub fn tick(&mut self) -> &mut Tick {
        &mut self.harness.state_mut().1
    }

    pub fn viewport(&mut self) -> &mut ViewportInfo {
        self.harness.input_mut().viewports.values_mut().next().unwrap()
    }

    /// Exactly one frame, with as many of `events` as the program's pacing lets through.
    pub fn frame(&mut self, events: Vec<Event>) {
        let (ctx, mut input) = (self.harness.ctx.clone(), std::mem::take(self.harness.input_mut()));
        self.waiting += events.len();
        input.events = events;
        prepare_input(self.program_mut(), &ctx, &mut input);
        self.waiting -= input.events.len();
        *self.harness.input_mut() = input;
        self.harness.step();
        self.follow_commands();
    }

    /// Moves the window as a window manager would. The harness itself only resizes it.
    fn follow_commands(&mut self) {
        let viewports = self.harness.output().viewport_output.values();
        let commands: Vec<_> = viewports.flat_map(|it| it.commands.clone()).collect();
        for command in commands {
            match command {
                ViewportCommand::OuterPosition(corner) => self.move_to(corner),
                ViewportCommand::Maximized(is_maximised) => {
                    self.viewport().maximized = Some(is_maximised)
                }
                _ => {}
            }
        }
    }

    pub fn move_to(&mut self, corner: Pos2) {
        self.viewport().outer_rect = Some(Rect::from_min_size(corner, self.size()));
    }

    /// Where the window is on its screen, once it has been put somewhere.
    pub fn place(&mut self) -> Rect {
        Rect::from_min_size(self.viewport().outer_rect.unwrap().min, self.size())
    }

    pub fn has_waiting_input(&self) -> bool {
        self.waiting > 0
    }

    /// Draws frames until all input is in, the other threads have answered and the layout is still.
    pub fn settle(&mut self) {
        let mut quiet_frames = 0;
        while quiet_frames < 3 {
            let is_quiet = !(self.is_busy)(self.program()) && !self.has_waiting_input();
            quiet_frames = if is_quiet { quiet_frames + 1 } else { 0 };
            self.frame(Vec::new());
        }
    }

    pub fn send(&mut self, events: Vec<Event>) {
        self.frame(events);
        self.settle();
    }

    /// Moves both clocks on, with no frame drawn.
    pub fn skip(&mut self, milliseconds: u64) {
        self.tick().steady += Duration::from_millis(milliseconds);
        self.tick().wall += Duration::from_millis(milliseconds);
    }

    /// Lets time pass with a frame each second, as a running clock brings.
    pub fn wait(&mut self, mut milliseconds: u64) {
        while milliseconds > 0 {
            self.skip(milliseconds.min(1000));
            milliseconds = milliseconds.saturating_sub(1000);
            self.frame(Vec::new());
        }
        self.settle();
    }

    pub fn key(&mut self, key: Key) {
        self.send(key_events(key));
    }

    pub fn keys(&mut self, keys: &[Key]) {
        keys.iter().for_each(|&key| self.key(key));
    }

    pub fn key_with(&mut self, modifiers: Modifiers, key: Key) {
        self.send(vec![key_event(key, modifiers, true), key_event(key, modifiers, false)]);
    }

    #[track_caller]
    pub fn click_on(&mut self, name: &str) {
        self.send(click_events(self.rect_of(name).center(), LEFT));
    }

    /// Acts on an element as a screen reader does.
    pub fn act(&mut self, name: &str, action: Action) {
        let mut nodes = self.harness.get_all_by_label(name).map(|node| node.accesskit_node());
        let node = nodes.rfind(|node| node.data().supports_action(action)).unwrap();
        let (target_node, target_tree) = node.locate();
        drop(nodes);
        let request = ActionRequest { action, target_node, target_tree, data: None };
        self.send(vec![Event::AccessKitActionRequest(request)]);
    }

    /// Every name in the accessibility tree.
    pub fn names(&self) -> Vec<String> {
        let nodes = self.harness.root().children_recursive();
        nodes
            .filter_map(|node| node.accesskit_node().label().or(node.accesskit_node().value()))
            .collect()
    }

    pub fn shows(&self, name: &str) -> bool {
        self.names().iter().any(|shown| shown == name)
    }

    #[track_caller]
    pub fn expect(&self, part: &str) {
        let mut names = self.names();
        if !names.iter().any(|name| name.contains(part)) {
            names.retain(|name| !name.starts_with("Row "));
            panic!("no {part:?} among {names:#?}");
        }
    }

    /// The last element of that name, which is the one in front.
    #[track_caller]
    pub fn rect_of(&self, name: &str) -> Rect {
        self.expect(name);
        self.harness.get_all_by_label(name).last().unwrap().rect()
    }

    pub fn focused(&self) -> String {
        let focused = self.harness.root().children_recursive().find(|node| node.is_focused());
        focused.and_then(|node| node.accesskit_node().label()).unwrap_or_default()
    }

    pub fn size(&self) -> Vec2 {
        self.harness.ctx.content_rect().size()
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.harness.set_size(Vec2::new(width, height));
        self.settle();
    }

    /// Presses the window's close button.
    pub fn close(&mut self) {
        self.viewport().events.push(eframe::egui::ViewportEvent::Close);
        self.settle();
    }

    /// The last frame, as the software renderer draws it.
    pub fn screenshot(&mut self) -> RgbImage {
        let output = self.harness.output();
        let pixels_per_point = output.pixels_per_point;
        let size = self.size() * pixels_per_point;
        let [width, height] = [size.x, size.y].map(|side| side.round() as usize);
        let picture = Picture {
            size: [width, height],
            pixels_per_point,
            background: self.program().background(),
            primitives: &self.harness.ctx.tessellate(output.shapes.clone(), pixels_per_point),
        };
        let mut pixels = vec![0; width * height];
        self.canvas.show_all();
        self.canvas.draw(&picture, &mut self.textures.0.borrow_mut(), &mut pixels, 0);
        RgbImage::from_fn(width as u32, height as u32, |x, y| {
            let [_, red, green, blue] = pixels[y as usize * width + x as usize].to_be_bytes();
            Rgb([red, green, blue])
        })
    }
}
