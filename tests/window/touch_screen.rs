//! A desktop with a real touch screen, by Xorg's `inputtest` driver.

use std::io::{Read, Write};
use std::os::unix::net::UnixStream;
use std::path::Path;
use std::thread;

use crate::desktop::{Desktop, wait_for};

const SCREEN: (i16, i16) = (1366, 768);
/// The driver's kinds of message.
const VERSION: u32 = 0;
const SYNC: u32 = 1;
const TOUCH: u32 = 6;
/// The range and the number of its axes.
const RANGE: f64 = 65535.0;
const AXES: usize = 64;

#[derive(Clone, Copy)]
pub enum Phase {
    Down = 18,
    Move = 19,
    Up = 20,
}

pub struct TouchScreen(UnixStream);

impl TouchScreen {
    pub fn start(renderer: &'static str) -> (Desktop, Self) {
        let mut client = None;
        let desktop = Desktop::with_server(renderer, |home| {
            // The server does not finish starting until its driver has a client.
            let socket = home.join("touch.sock");
            let arguments = configure(home, &socket);
            client = Some(thread::spawn(move || Self::connect(&socket)));
            ("/usr/lib/xorg/Xorg", arguments)
        });
        (desktop, client.unwrap().join().unwrap())
    }

    fn connect(socket: &Path) -> Self {
        let screen = Self(wait_for("the touch driver", || UnixStream::connect(socket).ok()));
        screen.send(VERSION, &[1_u16, 1].map(u16::to_ne_bytes).concat());
        (&screen.0).read_exact(&mut [0; 12]).unwrap();
        screen
    }

    fn send(&self, kind: u32, body: &[u8]) {
        let head = [8 + body.len() as u32, kind].map(u32::to_ne_bytes).concat();
        (&self.0).write_all(&[&head, body].concat()).unwrap();
    }

    /// Returns once the server has taken it.
    pub fn touch(&self, finger: u32, phase: Phase, (x, y): (i16, i16)) {
        let mut axes = [0.0; 2 * AXES];
        axes[0] = f64::from(x) * RANGE / f64::from(SCREEN.0);
        axes[1] = f64::from(y) * RANGE / f64::from(SCREEN.1);
        let mut body = [finger, phase as u32, 0].map(u32::to_ne_bytes).concat();
        // The mask says that the first two axes are set, and is padded to twelve bytes.
        body.extend([0b11].into_iter().chain([0; 11]));
        body.extend(axes.map(f64::to_ne_bytes).concat());
        self.send(TOUCH, &body);
        self.send(SYNC, &[]);
        (&self.0).read_exact(&mut [0; 8]).unwrap();
    }

    pub fn tap(&self, place: (i16, i16)) {
        self.touch(1, Phase::Down, place);
        self.touch(1, Phase::Up, place);
    }
}

/// Writes Xorg's configuration, and returns its arguments.
fn configure(home: &Path, socket: &Path) -> Vec<String> {
    let [config, none, log] = ["xorg.conf", "none", "xorg.log"].map(|name| home.join(name));
    let text = include_str!("xorg.conf").replace("SOCKET", socket.to_str().unwrap());
    std::fs::write(&config, text).unwrap();
    std::fs::create_dir(&none).unwrap();
    let [config, none, log] = [&config, &none, &log].map(|path| path.to_str().unwrap());
    let arguments = [
        "-novtswitch",
        "-sharevts",
        "-keeptty",
        "-config",
        config,
        "-configdir",
        none,
        "-logfile",
        log,
    ];
    arguments.map(String::from).to_vec()
}
