//! Xvfb with a window manager and a session bus, and the input that is sent to it.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{self, AtomEnum, ClientMessageEvent, ConnectionExt as _, EventMask};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

pub const LEFT: u8 = 1;
pub const MIDDLE: u8 = 2;
pub const RIGHT: u8 = 3;

/// X keysyms.
pub mod key {
    pub const SPACE: u32 = 0x20;
    pub const F: u32 = 0x66;
    pub const H: u32 = 0x68;
    pub const ENTER: u32 = 0xFF0D;
    pub const ESCAPE: u32 = 0xFF1B;
    pub const HOME: u32 = 0xFF50;
    pub const RIGHT: u32 = 0xFF53;
    pub const DOWN: u32 = 0xFF54;
    pub const PAGE_UP: u32 = 0xFF55;
    pub const F2: u32 = 0xFFBF;
    pub const F4: u32 = 0xFFC1;
    pub const F5: u32 = 0xFFC2;
    pub const F7: u32 = 0xFFC4;
}

/// Polls until `probe` has an answer.
#[track_caller]
pub fn wait_for<T>(what: &str, mut probe: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(60);
    loop {
        if let Some(answer) = probe() {
            return answer;
        }
        assert!(Instant::now() < deadline, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Killed with SIGKILL when dropped.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = (self.0.kill(), self.0.wait());
    }
}

pub struct Desktop {
    x: RustConnection,
    root: xproto::Window,
    servers: Servers,
    pub bus_address: String,
    /// What the programs that are launched draw with.
    pub renderer: &'static str,
}

struct Servers {
    running: Vec<Process>,
    environment: Vec<(&'static str, String)>,
    home: TempDir,
}

impl Servers {
    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).env_clear().envs(self.environment.clone()).stdin(Stdio::null());
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.home.path())));
        command
    }

    /// Returns the line that the server prints when it is ready.
    fn start(&mut self, program: &str, arguments: &[&str]) -> String {
        let child =
            self.command(program, arguments).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
        let mut server =
            Process(child.unwrap_or_else(|error| panic!("cannot run {program}: {error}")));
        let mut line = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "{program} did not start");
        self.running.push(server);
        line.trim().to_owned()
    }

    fn write(&self, name: &str, text: &str) -> String {
        let path = self.home.path().join(name);
        std::fs::write(&path, text).unwrap();
        path.to_str().unwrap().to_owned()
    }
}

/// Asks each to end, so that it takes its socket and its own children with it.
impl Drop for Servers {
    fn drop(&mut self) {
        for server in self.running.iter_mut().rev() {
            let _ = Command::new("sh").args(["-c", &format!("kill {}", server.0.id())]).status();
            let _ = server.0.wait();
        }
    }
}

impl Desktop {
    pub fn start(renderer: &'static str) -> Self {
        Self::with_screen(renderer, "1600x1000x24")
    }

    /// `screen` is width x height x bits of colour.
    pub fn with_screen(renderer: &'static str, screen: &str) -> Self {
        Self::with_server(renderer, |_| {
            ("Xvfb", ["-screen", "0", screen].map(String::from).to_vec())
        })
    }

    /// `server` is given the home folder, and names an X server with its own arguments.
    pub fn with_server(
        renderer: &'static str,
        server: impl FnOnce(&Path) -> (&'static str, Vec<String>),
    ) -> Self {
        let home = tempfile::tempdir().unwrap();
        let (program, own) = server(home.path());
        let mut servers = Servers {
            running: Vec::new(),
            environment: vec![("LANG", "C.UTF-8".to_owned())],
            home,
        };
        let mut arguments = vec!["-displayfd", "1", "-nolisten", "tcp", "-noreset"];
        arguments.extend(own.iter().map(String::as_str));
        let number = servers.start(program, &arguments);
        let display = format!(":{number}");
        let (x, screen) = x11rb::connect(Some(&display)).unwrap();
        servers.environment.push(("DISPLAY", display));

        let listen = format!("<listen>unix:dir={}</listen>", servers.home.path().display());
        let allow_all = r#"<policy context="default"><allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/></policy>"#;
        let config = servers.write(
            "bus.xml",
            &format!("<busconfig><type>session</type>{listen}{allow_all}</busconfig>"),
        );
        let bus_address =
            servers.start("dbus-daemon", &["--config-file", &config, "--print-address"]);
        servers.environment.push(("DBUS_SESSION_BUS_ADDRESS", bus_address.clone()));

        // Openbox's stock mouse bindings replay every press, which garbles fast clicks.
        let config = servers.write(
            "openbox.xml",
            r#"<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>"#,
        );
        servers.start("openbox", &["--config-file", &config, "--startup", "echo ready"]);
        Self { root: x.setup().roots[screen].root, x, servers, bus_address, renderer }
    }

    /// Holds for the programs that are launched from now on.
    pub fn set_variable(&mut self, name: &'static str, value: &str) {
        self.servers.environment.push((name, value.to_owned()));
    }

    pub fn start_service(&mut self, program: &str, arguments: &[&str]) {
        let mut command = self.servers.command(program, arguments);
        self.servers
            .running
            .push(Process(command.stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()));
    }

    /// Writes a file in the desktop's home folder, and returns its path.
    pub fn write(&self, name: &str, text: &str) -> String {
        self.servers.write(name, text)
    }

    pub fn data_folder(&self) -> &Path {
        self.servers.home.path()
    }

    /// Returns once the program's window has the keyboard.
    pub fn launch(&self, program: &str, arguments: &[&str]) -> Process {
        let mut command = self.servers.command(program, arguments);
        command.args(["--renderer", self.renderer, "--data-dir"]).arg(self.data_folder());
        let process = Process(command.spawn().unwrap());
        let owner = || self.property(self.active_window()?, "_NET_WM_PID");
        wait_for("its window", || owner().filter(|&owner| owner == process.0.id()));
        process
    }

    /// For a program that ends by itself: its exit status and its standard error.
    pub fn run(&self, program: &str) -> (Option<i32>, String) {
        let output =
            self.servers.command(program, &["--renderer", self.renderer]).output().unwrap();
        (output.status.code(), String::from_utf8_lossy(&output.stderr).into_owned())
    }

    /// Puts empty files where the programs that are launched from now on look first.
    pub fn break_libraries(&mut self, names: &[&str]) {
        names.iter().for_each(|name| drop(self.write(name, "")));
        let folder = self.data_folder().to_str().unwrap().to_owned();
        self.set_variable("LD_LIBRARY_PATH", &folder);
    }

    fn atom(&self, name: &str) -> xproto::Atom {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn property(&self, window: xproto::Window, name: &str) -> Option<u32> {
        let property = self.x.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1);
        property.ok()?.reply().ok()?.value32()?.next()
    }

    fn active_window(&self) -> Option<xproto::Window> {
        self.property(self.root, "_NET_ACTIVE_WINDOW")
    }

    /// Presses the window's close button.
    pub fn close_window(&self) {
        self.ask_to_close(self.active_window().unwrap());
    }

    pub fn ask_to_close(&self, window: xproto::Window) {
        let message = ClientMessageEvent::new(
            32,
            window,
            self.atom("WM_PROTOCOLS"),
            [self.atom("WM_DELETE_WINDOW"), 0, 0, 0, 0],
        );
        self.x.send_event(false, window, EventMask::NO_EVENT, message).unwrap();
        self.x.sync().unwrap();
    }

    /// Takes the window away without asking its program.
    pub fn destroy_window(&self) {
        self.x.destroy_window(self.active_window().unwrap()).unwrap();
        self.x.sync().unwrap();
    }

    /// The left, top, width and height of what the window shows.
    pub fn window_area(&self) -> [i16; 4] {
        let window = self.active_window().unwrap();
        let size = self.x.get_geometry(window).unwrap().reply().unwrap();
        let at = self.x.translate_coordinates(window, self.root, 0, 0).unwrap().reply().unwrap();
        [at.dst_x, at.dst_y, size.width.cast_signed(), size.height.cast_signed()]
    }

    /// Returns the window's area, and has the server report every change of it from now on.
    pub fn watch_window_area(&self) -> [i16; 4] {
        let events =
            xproto::ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY);
        self.x.change_window_attributes(self.active_window().unwrap(), &events).unwrap();
        self.window_area()
    }

    /// Whether a watched window has been moved or resized, however briefly.
    pub fn window_area_has_changed(&self) -> bool {
        self.has_event(|event| matches!(event, Event::ConfigureNotify(_)))
    }

    fn has_event(&self, is_wanted: impl FnMut(Event) -> bool) -> bool {
        self.x.sync().unwrap();
        std::iter::from_fn(|| self.x.poll_for_event().unwrap()).any(is_wanted)
    }

    /// Owns the primary selection as a stopped program does: it never answers for it.
    pub fn hold_primary_selection(&self) {
        let (owner, class) = (self.x.generate_id().unwrap(), xproto::WindowClass::INPUT_ONLY);
        self.x
            .create_window(0, owner, self.root, 0, 0, 1, 1, 0, class, 0, &Default::default())
            .unwrap();
        self.x.set_selection_owner(owner, AtomEnum::PRIMARY.into(), x11rb::CURRENT_TIME).unwrap();
        self.x.sync().unwrap();
    }

    pub fn selection_was_asked_for(&self) -> bool {
        self.has_event(|event| matches!(event, Event::SelectionRequest(_)))
    }

    /// The pixels of a small square, to tell whether the picture is changing.
    pub fn pixels_around(&self, (x, y): (i16, i16)) -> Vec<u8> {
        self.pixels(self.root, (x - 8, y - 8), (16, 16))
    }

    /// The red, green and blue of the window, once they differ from `before` and stand still.
    pub fn next_picture(&self, before: &[u8]) -> Vec<u8> {
        let (window, mut last) = (self.active_window().unwrap(), Vec::new());
        wait_for("the picture to stand still", || {
            std::thread::sleep(Duration::from_millis(500));
            let area = self.x.get_geometry(window).unwrap().reply().unwrap();
            let pixels = self.pixels(window, (0, 0), (area.width, area.height));
            let picture: Vec<_> = pixels.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect();
            let is_new = picture != before && picture.iter().any(|&channel| channel > 200);
            (std::mem::replace(&mut last, picture.clone()) == picture && is_new).then_some(picture)
        })
    }

    /// Fails unless the window comes to show something.
    pub fn still_picture(&self) -> Vec<u8> {
        self.next_picture(&[])
    }

    fn pixels(&self, of: xproto::Window, (x, y): (i16, i16), size: (u16, u16)) -> Vec<u8> {
        let format = xproto::ImageFormat::Z_PIXMAP;
        self.x.get_image(format, of, x, y, size.0, size.1, u32::MAX).unwrap().reply().unwrap().data
    }

    /// Puts a window over the whole screen and takes it away, so that all under it is lost.
    pub fn cover_for_a_moment(&self) {
        let (cover, class) = (self.x.generate_id().unwrap(), xproto::WindowClass::INPUT_OUTPUT);
        let look = xproto::CreateWindowAux::new().background_pixel(0).override_redirect(1);
        self.x.create_window(0, cover, self.root, 0, 0, 2000, 2000, 0, class, 0, &look).unwrap();
        self.x.map_window(cover).unwrap();
        self.x.destroy_window(cover).unwrap();
        self.x.sync().unwrap();
    }

    pub fn minimise_window(&self) -> xproto::Window {
        const ICONIC: u32 = 3;
        let window = self.active_window().unwrap();
        self.ask_manager(window, "WM_CHANGE_STATE", [ICONIC, 0, 0]);
        wait_for("it to hide", || (self.active_window() != Some(window)).then_some(()));
        window
    }

    pub fn maximise_window(&self) {
        const ADD: u32 = 1;
        let [down, across] =
            ["VERT", "HORZ"].map(|way| self.atom(&format!("_NET_WM_STATE_MAXIMIZED_{way}")));
        self.ask_manager(self.active_window().unwrap(), "_NET_WM_STATE", [ADD, down, across]);
    }

    pub fn restore_window(&self, window: xproto::Window) {
        const FROM_TASKBAR: u32 = 2;
        self.ask_manager(window, "_NET_ACTIVE_WINDOW", [FROM_TASKBAR, 0, 0]);
        self.wait_until_shown(window);
    }

    pub fn wait_until_shown(&self, window: xproto::Window) {
        wait_for("it to show", || (self.active_window() == Some(window)).then_some(()));
    }

    fn ask_manager(&self, window: xproto::Window, request: &str, [a, b, c]: [u32; 3]) {
        let message = ClientMessageEvent::new(32, window, self.atom(request), [a, b, c, 0, 0]);
        self.x.send_event(false, self.root, EventMask::SUBSTRUCTURE_REDIRECT, message).unwrap();
        self.x.sync().unwrap();
    }

    /// Returns once the server has taken it.
    pub fn send(&self, kind: u8, detail: u8, (x, y): (i16, i16)) {
        self.x.xtest_fake_input(kind, detail, x11rb::CURRENT_TIME, self.root, x, y, 0).unwrap();
        self.x.sync().unwrap();
    }

    /// Presses the buttons in order, and releases them in the same order, with no delay.
    pub fn click(&self, place: (i16, i16), buttons: &[u8]) {
        self.send(xproto::MOTION_NOTIFY_EVENT, 0, place);
        for kind in [xproto::BUTTON_PRESS_EVENT, xproto::BUTTON_RELEASE_EVENT] {
            buttons.iter().for_each(|&button| self.send(kind, button, (0, 0)));
        }
    }

    pub fn type_keys(&self, keysyms: &[u32]) {
        let (first, last) = (self.x.setup().min_keycode, self.x.setup().max_keycode);
        let map = self.x.get_keyboard_mapping(first, last - first + 1).unwrap().reply().unwrap();
        for keysym in keysyms {
            let place = map.keysyms.iter().position(|found| found == keysym).unwrap();
            let keycode = first + (place / usize::from(map.keysyms_per_keycode)) as u8;
            self.send(xproto::KEY_PRESS_EVENT, keycode, (0, 0));
            self.send(xproto::KEY_RELEASE_EVENT, keycode, (0, 0));
        }
    }
}
