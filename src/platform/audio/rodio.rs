//! Sends blocks to the system's default device through rodio.

use std::ffi::CStr;
use std::io::{self, ErrorKind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::time::Duration;

use rodio::cpal::{self, BufferSize};
use rodio::{ChannelCount, DeviceSinkBuilder, MixerDeviceSink, SampleRate, Source};

use super::{BLOCK_LEN, Block, SAMPLE_RATE, TIMEOUT};

/// 25 ms wait here, and about 10 ms more in the device.
const QUEUED_BLOCKS: usize = 5;
const DEVICE_FRAMES: u32 = 512;
/// A device that refuses a small buffer takes more than the queue at once, and must wait for it.
const REFILL_WAIT: Duration = Duration::from_millis(2);
const RATE: SampleRate = SampleRate::new(SAMPLE_RATE).expect("the sample rate is not zero");

/// An open device, which closes when this is dropped.
pub struct Output {
    blocks: SyncSender<Block>,
    /// One message for each free place in `blocks`. Sending has no time-out, but receiving has.
    room: Receiver<()>,
    /// Another device has become the default, as when headphones are plugged in.
    is_outdated: Arc<AtomicBool>,
    _device: MixerDeviceSink,
}

impl Output {
    /// How long it stays open in silence. A wireless device that has to wake swallows a short sound.
    pub const LINGER: Duration = Duration::from_secs(120);

    pub fn open(_name: &CStr) -> io::Result<Self> {
        let is_outdated = Arc::<AtomicBool>::default();
        let flag = is_outdated.clone();
        let note_error = move |error: cpal::Error| {
            use cpal::ErrorKind::{DeviceNotAvailable, StreamInvalidated};
            if matches!(error.kind(), StreamInvalidated | DeviceNotAvailable) {
                flag.store(true, Ordering::Relaxed);
            }
        };
        let mut device = DeviceSinkBuilder::from_default_device()
            .and_then(|builder| {
                builder
                    .with_buffer_size(BufferSize::Fixed(DEVICE_FRAMES))
                    .with_error_callback(note_error)
                    .open_sink_or_fallback()
            })
            .map_err(io::Error::other)?;
        device.log_on_drop(false);

        let (blocks, queue) = mpsc::sync_channel(QUEUED_BLOCKS);
        let (taken, room) = mpsc::sync_channel(QUEUED_BLOCKS);
        for _ in 0..QUEUED_BLOCKS {
            taken.try_send(()).map_err(io::Error::other)?;
        }
        device.mixer().add(Feed { queue, taken, samples: [0.0; BLOCK_LEN].into_iter() });
        Ok(Self { blocks, room, is_outdated, _device: device })
    }

    /// Returns once the device wants another block. `ConnectionReset` says to open the new default.
    pub fn wait_for_room(&mut self) -> io::Result<()> {
        let room = self.room.recv_timeout(TIMEOUT);
        if self.is_outdated.load(Ordering::Relaxed) {
            return Err(ErrorKind::ConnectionReset.into());
        }
        room.map_err(io::Error::other)
    }

    pub fn write(&mut self, block: &Block) -> io::Result<()> {
        self.blocks.try_send(*block).map_err(|_| ErrorKind::BrokenPipe.into())
    }
}

/// The end of the queue that the device's thread reads.
struct Feed {
    queue: Receiver<Block>,
    taken: SyncSender<()>,
    samples: <Block as IntoIterator>::IntoIter,
}

impl Iterator for Feed {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.samples.len() == 0 {
            let block = self.queue.recv_timeout(REFILL_WAIT).ok();
            if block.is_some() {
                self.taken.try_send(()).ok()?;
            }
            self.samples = block.unwrap_or([0.0; BLOCK_LEN]).into_iter();
        }
        self.samples.next()
    }
}

impl Source for Feed {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}
