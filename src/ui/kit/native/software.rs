//! A window that needs no OpenGL: winit's events go to egui, and its meshes to a [`Canvas`].
//!
//! It does for one window what eframe does, so a program cannot tell the two apart.

use std::num::NonZeroU32;
use std::rc::Rc;
use std::time::Instant;

use eframe::UserEvent;
use eframe::egui::{
    ClippedPrimitive, Context, Event, RawInput, TexturesDelta, ViewportBuilder, ViewportCommand,
    ViewportEvent, ViewportId, ViewportInfo,
};
use egui_winit::{ActionRequested, accesskit_winit};
use softbuffer::Surface;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::{Window, WindowId};

use super::report::Failure;
use super::schedule::Schedule;
use super::{Program, Start, prepare_input};
use crate::ui::kit::raster::{Block, Canvas, Picture};

pub fn run<P: Program>(
    events: &mut EventLoop<UserEvent>,
    viewport: &ViewportBuilder,
    start: Start<'_, P>,
) -> Result<(), Failure> {
    let proxy = events.create_proxy();
    let mut handler = Handler { viewport, start, proxy, host: None, outcome: Ok(()) };
    events.run_app_on_demand(&mut handler)?;
    handler.outcome
}

/// Opens the window when the event loop allows it, and passes on that window's events.
struct Handler<'a, 'b, P> {
    viewport: &'a ViewportBuilder,
    start: Start<'b, P>,
    proxy: EventLoopProxy<UserEvent>,
    host: Option<Host<P>>,
    outcome: Result<(), Failure>,
}

impl<P: Program> Handler<'_, '_, P> {
    fn run_frame_if_due(&mut self, events: &ActiveEventLoop) {
        let Some(host) = self.host.as_mut().filter(|_| !events.exiting()) else { return };
        if host.schedule.due().is_some_and(|due| due <= Instant::now()) {
            self.outcome = host.run_frame(events);
        }
        if self.outcome.is_err() {
            events.exit();
        }
        events.set_control_flow(
            host.schedule.due().map_or(ControlFlow::Wait, ControlFlow::WaitUntil),
        );
    }
}

impl<P: Program> ApplicationHandler<UserEvent> for Handler<'_, '_, P> {
    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.host.is_none() {
            match Host::open(events, self.viewport, &self.proxy, self.start) {
                Ok(host) => self.host = Some(host),
                Err(failure) => {
                    self.outcome = Err(failure);
                    events.exit();
                }
            }
        }
    }

    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        // A window in which OpenGL failed to start may still be heard from.
        let Some(host) = self.host.as_mut().filter(|host| host.window.id() == id) else { return };
        host.take_window_event(&event);
        match event {
            // Windows lets no loop rest while an edge of the window is being dragged.
            WindowEvent::RedrawRequested => self.run_frame_if_due(events),
            WindowEvent::Destroyed => events.exit(),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        let Some(host) = &mut self.host else { return };
        match event {
            UserEvent::RequestRepaint { when, .. } => host.schedule.ask(when),
            UserEvent::AccessKitActionRequest(event) => host.take_reader_event(event.window_event),
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.run_frame_if_due(events);
    }

    /// On macOS, quitting ends the process from here.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(mut host) = self.host.take() {
            host.ctx.on_exit();
            host.program.finish();
            host.textures.clear();
        }
    }
}

/// An open window and the program in it.
struct Host<P> {
    program: P,
    ctx: Context,
    input: egui_winit::State,
    /// What came while the window was hidden, and no frame has seen.
    unseen: RawInput,
    info: ViewportInfo,
    schedule: Schedule,
    canvas: Canvas,
    textures: TexturesDelta,
    surface: Surface<Rc<Window>, Rc<Window>>,
    window: Rc<Window>,
}

impl<P: Program> Host<P> {
    fn open(
        events: &ActiveEventLoop,
        viewport: &ViewportBuilder,
        proxy: &EventLoopProxy<UserEvent>,
        start: Start<'_, P>,
    ) -> Result<Self, Failure> {
        let ctx = Context::default();
        // Screen readers must be connected before the window shows. X11's window managers ignore
        // where a hidden window is moved to, unless it was made with a place.
        let place = viewport.position.unwrap_or_default();
        let hidden = viewport.clone().with_visible(false).with_position(place);
        let window = Rc::new(egui_winit::create_window(&ctx, events, &hidden)?);
        let surface = Surface::new(&softbuffer::Context::new(window.clone())?, window.clone())?;
        let (scale, theme) = (Some(window.scale_factor() as f32), events.system_theme());
        let mut input =
            egui_winit::State::new(ctx.clone(), ViewportId::ROOT, events, scale, theme, None);
        input.init_accesskit(events, &window, proxy.clone());
        let mut info = ViewportInfo::default();
        egui_winit::update_viewport_info(&mut info, &ctx, &window, true);

        let proxy = eframe::egui::mutex::Mutex::new(proxy.clone());
        ctx.set_request_repaint_callback(move |request| {
            let Some(when) = Instant::now().checked_add(request.delay) else { return };
            // It fails only once the loop has ended, when no frame is wanted.
            let _ = proxy.lock().send_event(UserEvent::RequestRepaint {
                viewport_id: request.viewport_id,
                when,
                cumulative_pass_nr: request.current_cumulative_pass_nr,
            });
        });
        let program = start(&ctx, &window);
        window.set_visible(true);
        Ok(Self {
            program,
            ctx,
            input,
            unseen: RawInput::default(),
            info,
            schedule: Schedule::new(Instant::now()),
            canvas: Canvas::default(),
            textures: TexturesDelta::default(),
            surface,
            window,
        })
    }

    fn take_window_event(&mut self, event: &WindowEvent) {
        match *event {
            WindowEvent::CloseRequested => self.info.events.push(ViewportEvent::Close),
            WindowEvent::Occluded(occluded) => self.info.occluded = Some(occluded),
            // We never ask for this, so the system has lost the window's pixels.
            WindowEvent::RedrawRequested => self.canvas.forget(),
            _ => {}
        }
        if self.input.on_window_event(&self.window, event).repaint {
            match event {
                WindowEvent::CursorMoved { .. } | WindowEvent::MouseWheel { .. } => {
                    self.schedule.ask(Instant::now())
                }
                _ => self.schedule.hurry(Instant::now()),
            }
        }
    }

    fn take_reader_event(&mut self, event: accesskit_winit::WindowEvent) {
        match event {
            accesskit_winit::WindowEvent::InitialTreeRequested => self.ctx.enable_accesskit(),
            accesskit_winit::WindowEvent::AccessibilityDeactivated => self.ctx.disable_accesskit(),
            accesskit_winit::WindowEvent::ActionRequested(request) => {
                self.input.on_accesskit_action_request(request)
            }
        }
        self.schedule.hurry(Instant::now());
    }

    fn run_frame(&mut self, events: &ActiveEventLoop) -> Result<(), Failure> {
        self.schedule.begin_frame(Instant::now(), self.info.monitor_refresh_rate);
        let input = self.gather_input();
        let is_closing = input.viewport().close_requested();
        let commands =
            if self.info.visible() == Some(false) { self.tick(input) } else { self.show(input)? };
        if is_closing && !commands.contains(&ViewportCommand::CancelClose) {
            events.exit();
        }
        self.obey(commands);
        Ok(())
    }

    fn gather_input(&mut self) -> RawInput {
        egui_winit::update_viewport_info(&mut self.info, &self.ctx, &self.window, false);
        let mut input = std::mem::take(&mut self.unseen);
        input.append(self.input.take_egui_input(&self.window));
        input.viewports.insert(ViewportId::ROOT, self.info.clone());
        self.info.events.clear();
        prepare_input(&mut self.program, &self.ctx, &mut input);
        input
    }

    /// Keeps a hidden program going, and draws nothing.
    fn tick(&mut self, input: RawInput) -> Vec<ViewportCommand> {
        let mut output = self.ctx.run_logic(&input, |ctx| self.program.tick(ctx, &self.window));
        self.unseen = input;
        self.input.handle_platform_output(&self.window, output.platform_output);
        output.viewport_commands.remove(&ViewportId::ROOT).unwrap_or_default()
    }

    fn show(&mut self, input: RawInput) -> Result<Vec<ViewportCommand>, Failure> {
        let mut output = self.ctx.run_ui(input, |ui| {
            self.program.tick(ui.ctx(), &self.window);
            self.program.frame(ui);
        });
        self.textures.append(output.textures_delta);
        let primitives = self.ctx.tessellate(output.shapes, output.pixels_per_point);
        self.present(&primitives, output.pixels_per_point)?;
        self.input.handle_platform_output(&self.window, output.platform_output);
        let viewport = output.viewport_output.remove(&ViewportId::ROOT);
        Ok(viewport.map(|viewport| viewport.commands).unwrap_or_default())
    }

    fn present(
        &mut self,
        primitives: &[ClippedPrimitive],
        pixels_per_point: f32,
    ) -> Result<(), Failure> {
        let size = self.window.inner_size();
        let Some((width, height)) = NonZeroU32::new(size.width).zip(NonZeroU32::new(size.height))
        else {
            return Ok(());
        };
        self.surface.resize(width, height)?;
        let mut buffer = self.surface.buffer_mut()?;
        let size = [size.width, size.height].map(|side| side as usize);
        let picture = Picture { size, pixels_per_point, ground: self.program.ground(), primitives };
        let age = buffer.age();
        let changed = self.canvas.draw(&picture, &mut self.textures, &mut buffer, age);
        if !changed.is_empty() {
            buffer.present_with_damage(&changed.iter().filter_map(rect).collect::<Vec<_>>())?;
        }
        Ok(())
    }

    fn obey(&mut self, commands: Vec<ViewportCommand>) {
        if commands.is_empty() {
            return;
        }
        let mut actions = Vec::new();
        let (ctx, window) = (&self.ctx, &self.window);
        egui_winit::process_viewport_commands(ctx, &mut self.info, commands, window, &mut actions);
        if actions.iter().any(|action| matches!(action, ActionRequested::Paste))
            && let Some(text) = self.input.clipboard_text().filter(|text| !text.is_empty())
        {
            self.input.egui_input_mut().events.push(Event::Paste(text));
        }
        // Closing, pasting and, on Wayland, resizing bring no event of their own.
        self.schedule.ask(Instant::now());
    }
}

fn rect(Block { columns, rows }: &Block) -> Option<softbuffer::Rect> {
    Some(softbuffer::Rect {
        x: columns.start as u32,
        y: rows.start as u32,
        width: NonZeroU32::new(columns.len() as u32)?,
        height: NonZeroU32::new(rows.len() as u32)?,
    })
}
