//! When each click was made, for those that come while the window's thread is drawing.
//!
//! With no graphics card a frame can take 10 ms. X11 tells any connection of each press and release,
//! so a thread that does nothing else notes the time. Elsewhere this has nothing to add.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use eframe::UserEvent;
use winit::event_loop::EventLoop;

/// The clicks in other programs are heard too, so a long stall must not reach back to one of them.
const LONGEST_DELAY: Duration = Duration::from_millis(100);
const MOST_CLICKS: usize = 64;

pub struct ClickTimes {
    heard: Receiver<Duration>,
    /// Presses and releases that the window has not met yet.
    waiting: VecDeque<Duration>,
    /// When the loop's last turn and this one began.
    turns: [Duration; 2],
}

impl ClickTimes {
    pub fn listen(events: &EventLoop<UserEvent>) -> Self {
        let (sender, heard) = mpsc::sync_channel(MOST_CLICKS);
        start_listening(events, sender);
        Self::hearing(heard)
    }

    pub fn hearing(heard: Receiver<Duration>) -> Self {
        Self { heard, waiting: VecDeque::new(), turns: [Duration::ZERO; 2] }
    }

    pub fn begin_turn(&mut self, now: Duration) {
        self.turns = [self.turns[1], now];
    }

    /// When input that is handled `now` arrived at the latest: no later than the next click.
    pub fn arrival(&mut self, now: Duration, is_click: bool) -> Duration {
        self.waiting.extend(self.heard.try_iter());
        // What came before the last turn was handled in it, if it was this window's.
        let earliest = self.turns[0].max(now.saturating_sub(LONGEST_DELAY));
        self.waiting.retain(|&click| click >= earliest);
        let click = if is_click { self.waiting.pop_front() } else { self.waiting.front().copied() };
        click.map_or(now, |click| click.min(now))
    }
}

#[cfg(target_os = "linux")]
fn start_listening(events: &EventLoop<UserEvent>, sender: SyncSender<Duration>) {
    use winit::platform::x11::EventLoopExtX11;
    use x11rb::connection::Connection;
    use x11rb::protocol::Event;
    use x11rb::protocol::xinput::{ConnectionExt, Device, EventMask, XIEventMask};

    const WHEEL: std::ops::RangeInclusive<u32> = 4..=7;
    let listen = move || -> Option<()> {
        let (x, screen) = x11rb::connect(None).ok()?;
        // From 2.1 on, raw events also come while a held button has the pointer grabbed.
        x.xinput_xi_query_version(2, 1).ok()?.reply().ok()?;
        let mask = vec![XIEventMask::RAW_BUTTON_PRESS | XIEventMask::RAW_BUTTON_RELEASE];
        let masks = [EventMask { deviceid: Device::ALL_MASTER.into(), mask }];
        x.xinput_xi_select_events(x.setup().roots.get(screen)?.root, &masks).ok()?.check().ok()?;
        loop {
            if let Event::XinputRawButtonPress(click) | Event::XinputRawButtonRelease(click) =
                x.wait_for_event().ok()?
                && !WHEEL.contains(&click.detail)
            {
                // It is full only of clicks that were made elsewhere.
                let _ = sender.try_send(crate::platform::clock::steady());
            }
        }
    };
    if events.is_x11() {
        std::thread::spawn(listen);
    }
}

#[cfg(not(target_os = "linux"))]
fn start_listening(_: &EventLoop<UserEvent>, _: SyncSender<Duration>) {}
