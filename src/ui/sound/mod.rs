//! The game's sounds: synthesised, mixed and played on a thread of their own.
//!
//! A failure of the sound system means silence, never an error.

pub(super) mod limiter;
pub(super) mod mixer;
pub(super) mod score;
pub(super) mod synthesis;

use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::{Duration, Instant};
use std::{io, thread};

use mixer::{Cue, Mixer};

use crate::platform::audio::{BLOCK_LEN, Output};

/// Silence that opens a stream, whose first moments can be lost.
const LEAD_IN_BLOCKS: usize = 2;
/// How often in a row the sound follows the default device to another.
const MOST_DEVICES: usize = 4;

/// Something to be heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    /// A riffle of glassy tiles.
    Deal,
    /// A shimmering sweep.
    Opening,
    /// A soft tick.
    Flag,
    /// A low double note.
    Refusal,
    /// A thump and a rumble.
    Explosion,
    /// A soft bell.
    Flower,
    /// A rising sweep that ends in a chord.
    Win,
}

/// Plays sounds without ever waiting. Starts no thread and opens nothing until the first one.
#[derive(Default)]
pub struct Speaker {
    pub(super) orders: Option<Sender<Order>>,
}

pub(super) enum Order {
    Play(Cue),
    Stop,
}

impl Speaker {
    /// Plays `sound` after `delay`, or not at all if it cannot be played in time.
    pub fn play(&mut self, sound: Sound, delay: Duration, volume_percent: u8) {
        if volume_percent == 0 {
            return;
        }
        let Some(due) = Instant::now().checked_add(delay) else { return };
        if self.orders.is_none() {
            self.orders = start_thread();
        }
        self.send(Order::Play(Cue { sound, due, volume_percent }));
    }

    /// Drops the sounds that have not begun, and fades those that have.
    pub fn stop(&mut self) {
        self.send(Order::Stop);
    }

    fn send(&mut self, order: Order) {
        self.orders.take_if(|orders| orders.send(order).is_err());
    }
}

/// The thread is never joined, so an output that hangs cannot hold up the exit.
fn start_thread() -> Option<Sender<Order>> {
    let (sender, orders) = mpsc::channel();
    thread::Builder::new().name("sound".to_owned()).spawn(move || serve(&orders)).ok()?;
    Some(sender)
}

/// Sleeps until there is something to play, for as long as the speaker lives.
fn serve(orders: &Receiver<Order>) {
    let mut mixer = None;
    for order in orders {
        let Order::Play(cue) = order else { continue };
        let mut first = Some(cue);
        let played = follow_default_device(|| {
            let output = Output::open(c"Minesweeper")?;
            let mixer = mixer.get_or_insert_with(Mixer::new);
            if let Some(cue) = first.take() {
                mixer.clear();
                mixer.schedule(cue);
            }
            play_until_silent(output, mixer, orders)
        });
        if played.is_err() {
            // What queued up meanwhile would only fail in its turn. A later sound tries again.
            orders.try_iter().for_each(drop);
        }
    }
}

/// Has `play` open the default device again whenever it says that this has changed.
pub(super) fn follow_default_device(mut play: impl FnMut() -> io::Result<()>) -> io::Result<()> {
    for _ in 1..MOST_DEVICES {
        match play() {
            Err(error) if error.kind() == io::ErrorKind::ConnectionReset => {}
            ended => return ended,
        }
    }
    play()
}

fn play_until_silent(
    mut output: Output,
    mixer: &mut Mixer,
    orders: &Receiver<Order>,
) -> io::Result<()> {
    for _ in 0..LEAD_IN_BLOCKS {
        output.wait_for_room()?;
        output.write(&[0.0; BLOCK_LEN])?;
    }
    let mut last_busy = Instant::now();
    loop {
        output.wait_for_room()?;
        loop {
            match orders.try_recv() {
                Ok(Order::Play(cue)) => mixer.schedule(cue),
                Ok(Order::Stop) => mixer.stop(),
                Err(TryRecvError::Empty) => break,
                Err(TryRecvError::Disconnected) => return Ok(()),
            }
        }
        let now = Instant::now();
        if !mixer.is_idle() {
            last_busy = now;
        } else if now - last_busy > Output::LINGER {
            return Ok(());
        }
        output.write(&mixer.next_block(now))?;
    }
}
