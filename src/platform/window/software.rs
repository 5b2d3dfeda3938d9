//! The event loop of a window that needs no OpenGL.

use eframe::UserEvent;
use eframe::egui::ViewportBuilder;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoop, EventLoopProxy};
use winit::window::WindowId;

use super::host::Host;
use super::intake;
use super::report::Failure;
use super::running::Create;
use crate::platform::program::Program;

pub fn run<P: Program>(
    events: &mut EventLoop<UserEvent>,
    viewport: &ViewportBuilder,
    create: Create<'_, P>,
) -> Result<(), Failure> {
    let proxy = events.create_proxy();
    let mut handler = Handler { viewport, create, proxy, host: None, outcome: Ok(()) };
    intake::run(events, &mut handler)?;
    handler.outcome
}

/// Opens the window when the event loop allows it, and passes on that window's events.
struct Handler<'a, 'b, P: Program> {
    viewport: &'a ViewportBuilder,
    create: Create<'b, P>,
    proxy: EventLoopProxy<UserEvent>,
    host: Option<Host<P>>,
    outcome: Result<(), Failure>,
}

impl<P: Program> Handler<'_, '_, P> {
    fn run_frame_if_due(&mut self, events: &ActiveEventLoop) {
        let Some(host) = self.host.as_mut().filter(|_| !events.exiting()) else { return };
        if host.schedule.is_due() {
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
            match Host::open(events, self.viewport, &self.proxy, self.create) {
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
            // Windows lets no loop rest while the window or its edge is being dragged.
            WindowEvent::RedrawRequested | WindowEvent::Moved(_) => self.run_frame_if_due(events),
            WindowEvent::Destroyed => events.exit(),
            _ => {}
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, event: UserEvent) {
        let Some(host) = &mut self.host else { return };
        match event {
            UserEvent::RequestRepaint { when, .. } => host.schedule.ask(when),
            UserEvent::AccessKitActionRequest(event) => {
                host.take_accesskit_event(event.window_event)
            }
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        self.run_frame_if_due(events);
        // Windows would wait for one more message before it noticed.
        if events.exiting() {
            events.set_control_flow(ControlFlow::Poll);
        }
    }

    /// On macOS, quitting ends the process from here.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        if let Some(host) = self.host.take() {
            host.close();
        }
    }
}
