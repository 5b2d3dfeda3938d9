//! The one place where winit's events come in, before either renderer sees them.

use eframe::UserEvent;
use winit::application::ApplicationHandler;
use winit::error::EventLoopError;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, DeviceEvents, EventLoop};
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;
use winit::window::WindowId;

use super::click_times::ClickTimes;
use super::input_filter::{Contact, InputFilter};
use crate::platform::{clock, stamp};

/// Runs a renderer's handler until it exits.
pub fn run(
    events: &mut EventLoop<UserEvent>,
    renderer: &mut dyn ApplicationHandler<UserEvent>,
) -> Result<(), EventLoopError> {
    events.listen_device_events(DeviceEvents::Never);
    let clicks = ClickTimes::listen(events);
    let filter = InputFilter::new(std::env::consts::OS, contact);
    events.run_app_on_demand(&mut Intake { renderer, filter, clicks })
}

#[cfg(windows)]
fn contact(touch: u64) -> Contact {
    Contact::of_windows_flags(crate::platform::windows::pointer_flags(touch))
}

#[cfg(not(windows))]
fn contact(_: u64) -> Contact {
    Contact::Plain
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
