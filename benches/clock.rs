//! Recorded times against true ones, in the real window under each renderer.
//!
//! It needs what the tests of the real window do: Linux, Xvfb, openbox and dbus.
//!
//!     cargo bench --bench clock

#![allow(clippy::unwrap_used, reason = "it shares the harness of the tests")]

#[cfg(target_os = "linux")]
#[path = "../tests/window/desktop.rs"]
#[allow(dead_code, reason = "the tests use the rest")]
mod desktop;

#[cfg(not(target_os = "linux"))]
fn main() {}

#[cfg(target_os = "linux")]
fn main() -> std::io::Result<()> {
    use std::io::Write;
    let mut out = std::io::stdout();
    writeln!(
        out,
        "{:<10}{:>8}{:>8}{:>8}{:>14}",
        "Error, ms", "median", "p95", "worst", "within 3 ms"
    )?;
    for renderer in ["software", "opengl"] {
        let mut errors = games::errors(renderer);
        errors.sort_by(f64::total_cmp);
        let [median, p95, worst] = [50, 95, 100].map(|at| errors[(errors.len() - 1) * at / 100]);
        let close = errors.iter().filter(|&&error| error <= 3.0).count() * 100 / errors.len();
        writeln!(out, "{renderer:<10}{median:>8.1}{p95:>8.1}{worst:>8.1}{close:>13}%")?;
    }
    Ok(())
}

#[cfg(target_os = "linux")]
mod games {
    use std::thread::sleep;
    use std::time::{Duration, Instant};

    use x11rb::protocol::xproto::{BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, MOTION_NOTIFY_EVENT};

    use super::desktop::{Desktop, LEFT, key, wait_for};

    const GAMES: u64 = 100;
    const F10: u32 = 0xFFC7;

    /// How far each game's recorded time is from the time between its first click and its last.
    pub fn errors(renderer: &'static str) -> Vec<f64> {
        let desktop = Desktop::start(renderer);
        desktop.write("settings.ron", "(end_dialogs: false, tips: false, sounds: false)");
        // Expert's size, in three openings. The last click falls in the ripple of the second.
        let board = desktop.write("walls.txt", &".........*..........*.........\n".repeat(16));
        let _game = desktop.launch(env!("CARGO_BIN_EXE_minesweeper"), &[&board]);
        desktop.still_picture();
        let [left, top, width, height] = desktop.window_area();
        let play = |game: u64| {
            let [first, _, last] = [(1, 900), (3, 300), (5, 100)].map(|(sixths, travel)| {
                let place = (left + width / 6 * sixths, top + height / 2);
                click(&desktop, place, Duration::from_millis(travel + game * 7 % 100))
            });
            let recorded = wait_for("the result", || {
                let history = std::fs::read_to_string(desktop.data_folder().join("history.jsonl"));
                let line: serde_json::Value =
                    history.ok()?.lines().nth(game as usize)?.parse().ok()?;
                line["entry"]["game"]["milliseconds"].as_f64()
            });
            // Restart this game.
            desktop.type_keys(&[F10, key::DOWN, key::ENTER]);
            (recorded - (last - first).as_secs_f64() * 1000.0).abs()
        };
        (0..GAMES).map(play).collect()
    }

    /// Moves about `place` for `travel`, clicks while still moving, and returns when it let go.
    fn click(desktop: &Desktop, place: (i16, i16), travel: Duration) -> Instant {
        let wander = |span: Duration| {
            let began = Instant::now();
            while began.elapsed() < span {
                let offset = (began.elapsed().as_millis() / 2 % 60) as i16 - 30;
                desktop.send(MOTION_NOTIFY_EVENT, 0, (place.0 + offset, place.1 + offset));
                sleep(Duration::from_millis(2));
            }
        };
        wander(travel);
        desktop.send(BUTTON_PRESS_EVENT, LEFT, (0, 0));
        wander(Duration::from_millis(60));
        let sent = Instant::now();
        desktop.send(BUTTON_RELEASE_EVENT, LEFT, (0, 0));
        // The server took it somewhere between the sending and its answer.
        sent + sent.elapsed() / 2
    }
}
