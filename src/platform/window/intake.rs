//! The one place where winit's events come in, before either renderer sees them.

use std::time::Duration;

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::{MouseButton, StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, DeviceEvents, EventLoop};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::WindowId;

use super::click_times::ClickTimes;
use crate::platform::program::MIDDLE_STAND_IN;
use crate::platform::{clock, stamp};

/// Runs a renderer's handler until it exits.
pub fn run(
    events: &mut EventLoop<UserEvent>,
    renderer: &mut dyn ApplicationHandler<UserEvent>,
) -> Result<(), EventLoopError> {
    events.listen_device_events(DeviceEvents::Never);
    let clicks = ClickTimes::listen(events);
    events.run_app_on_demand(&mut Intake { renderer, filter: InputFilter::default(), clicks })
}

/// Makes winit's events into those that egui-winit turns into exact input.
#[derive(Default)]
pub struct InputFilter {
    last_move: Option<WindowEvent>,
    has_left: bool,
}

impl InputFilter {
    pub fn pass(&mut self, mut event: WindowEvent, now: Duration, mut on: impl FnMut(WindowEvent)) {
        if is_input(&event) {
            on(stamp::window_event(now));
        }
        match &mut event {
            WindowEvent::CursorMoved { .. } => {
                self.last_move = Some(event.clone());
                self.has_left = false;
            }
            WindowEvent::CursorLeft { .. } => self.has_left = true,
            WindowEvent::MouseInput { button: MIDDLE_STAND_IN, .. } => return,
            WindowEvent::MouseInput { button, .. } => {
                // Windows reports no move for a pointer that is back where it was, as after
                // Alt+Tab, and egui-winit drops a click that has no place.
                if let Some(last_move) = self.last_move.as_ref().filter(|_| self.has_left) {
                    on(last_move.clone());
                }
                if *button == MouseButton::Middle {
                    *button = MIDDLE_STAND_IN;
                }
            }
            _ => {}
        }
        on(event);
    }
}

fn is_input(event: &WindowEvent) -> bool {
    matches!(
        event,
        WindowEvent::CursorMoved { .. }
            | WindowEvent::MouseInput { .. }
            | WindowEvent::KeyboardInput { .. }
            | WindowEvent::Touch(_)
            | WindowEvent::Focused(_)
    )
}

struct Intake<'a> {
    renderer: &'a mut dyn ApplicationHandler<UserEvent>,
    filter: InputFilter,
    clicks: ClickTimes,
}

/// Raw motion of the mouse is not passed on, as eframe would draw a frame for it.
impl ApplicationHandler<UserEvent> for Intake<'_> {
    fn window_event(&mut self, events: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let pass_on = |event| self.renderer.window_event(events, id, event);
        let is_click = matches!(event, WindowEvent::MouseInput { .. });
        self.filter.pass(event, self.clicks.arrival(clock::steady(), is_click), pass_on);
    }

    fn user_event(&mut self, events: &ActiveEventLoop, event: UserEvent) {
        if let UserEvent::AccessKitActionRequest(request) = &event {
            let stamp = stamp::window_event(clock::steady());
            self.renderer.window_event(events, request.window_id, stamp);
        }
        self.renderer.user_event(events, event);
    }

    fn new_events(&mut self, events: &ActiveEventLoop, cause: StartCause) {
        self.clicks.begin_turn(clock::steady());
        self.renderer.new_events(events, cause);
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        self.renderer.resumed(events);
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.renderer.about_to_wait(events);
    }

    fn exiting(&mut self, events: &ActiveEventLoop) {
        self.renderer.exiting(events);
    }
}
