//! Sends blocks to a PulseAudio server.
//!
//! This speaks the protocol directly, because the crate's client has no time-outs.

use std::env;
use std::ffi::CStr;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::os::unix::net::UnixStream;
use std::path::PathBuf;
use std::time::Duration;
use std::time::Instant;

use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{
    self, AuthParams, AuthReply, ChannelMap, Command, CommandReply, CreatePlaybackStreamReply,
    PlaybackStreamParams, Prop, Props, ProtocolError, SampleFormat, SampleSpec, SetClientNameReply,
};

use super::{Block, SAMPLE_RATE, TIMEOUT};

const BLOCK_BYTES: u32 = size_of::<Block>() as u32;
/// 40 ms, the device's own buffer included.
const BUFFER_BYTES: u32 = 8 * BLOCK_BYTES;
const COOKIE_BYTES: usize = 256;

/// An open stream. The server closes it when the socket is dropped.
pub struct Output {
    socket: BufReader<UnixStream>,
    version: u16,
    channel: u32,
    /// Bytes that the server has asked for. Only whole blocks are sent, so it can be negative.
    pub(in crate::platform) wanted: i64,
}

impl Output {
    /// How long it stays open in silence. The server itself keeps its device awake for longer.
    pub const LINGER: Duration = Duration::from_secs(2);

    /// `name` is what the desktop's volume control lists.
    pub fn open(name: &CStr) -> io::Result<Self> {
        let socket = Self::connect(|name| env::var(name).ok()).ok_or(ErrorKind::NotFound)?;
        Self::start_stream(socket, name).map_err(io::Error::other)
    }

    /// Tries each socket that the environment names, as the crate gives up at a stale one.
    pub(in crate::platform) fn connect(
        variable: impl Fn(&str) -> Option<String>,
    ) -> Option<UnixStream> {
        let servers = variable("PULSE_SERVER").unwrap_or_default();
        let named = servers.split_whitespace().map(|server| server.trim_start_matches("unix:"));
        let usual = [
            ("PULSE_RUNTIME_PATH", "native"),
            ("PULSE_RUNTIME_PATH", "pulse/native"),
            ("XDG_RUNTIME_DIR", "pulse/native"),
        ];
        let usual = usual.map(|(name, file)| Some(PathBuf::from(variable(name)?).join(file)));
        let paths = named.map(PathBuf::from).chain(usual.into_iter().flatten());
        paths.filter(|path| path.is_absolute()).find_map(|path| UnixStream::connect(path).ok())
    }

    /// With no stream yet.
    pub(in crate::platform) fn on(socket: UnixStream) -> Self {
        Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
            channel: 0,
            wanted: 0,
        }
    }

    fn start_stream(socket: UnixStream, name: &CStr) -> Result<Self, ProtocolError> {
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut output = Self::on(socket);

        let server: AuthReply = output.ask(&Command::Auth(AuthParams {
            version: output.version,
            supports_shm: false,
            supports_memfd: false,
            cookie: cookie(),
        }))?;
        output.version = output.version.min(server.version);

        let mut client = Props::new();
        client.set(Prop::ApplicationName, name);
        output.ask::<SetClientNameReply>(&Command::SetClientName(client))?;

        let stream: CreatePlaybackStreamReply =
            output.ask(&Command::CreatePlaybackStream(stream_parameters(name)))?;
        Ok(Self { channel: stream.channel, wanted: stream.requested_bytes.into(), ..output })
    }

    /// Returns once the server wants another block.
    pub fn wait_for_room(&mut self) -> io::Result<()> {
        let start = Instant::now();
        while self.wanted <= 0 {
            if start.elapsed() > TIMEOUT {
                return Err(ErrorKind::TimedOut.into());
            }
            let message = self.read_message().map_err(io::Error::other)?;
            match Command::read_tag_prefixed(&mut message.as_slice(), self.version) {
                Ok((_, Command::Request(request))) => self.wanted += i64::from(request.length),
                Ok((_, Command::PlaybackStreamKilled(_))) => {
                    return Err(ErrorKind::ConnectionAborted.into());
                }
                // No other notice needs an answer, even one that the crate cannot parse.
                _ => {}
            }
        }
        Ok(())
    }

    pub fn write(&mut self, block: &Block) -> io::Result<()> {
        let samples = block.map(f32::to_le_bytes);
        // Gathered first, or each field of the header would be a system call.
        let mut message = Vec::new();
        protocol::write_memblock(&mut message, self.channel, samples.as_flattened(), 0)
            .map_err(io::Error::other)?;
        self.wanted -= i64::from(BLOCK_BYTES);
        self.socket.get_mut().write_all(&message)
    }

    fn ask<Reply: CommandReply>(&mut self, command: &Command) -> Result<Reply, ProtocolError> {
        protocol::write_command_message(self.socket.get_mut(), 0, command, self.version)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }

    fn read_message(&mut self) -> Result<Vec<u8>, ProtocolError> {
        let length = protocol::read_descriptor(&mut self.socket)?.length;
        let mut message = Vec::new();
        self.socket.by_ref().take(length.into()).read_to_end(&mut message)?;
        Ok(message)
    }
}

/// The user's cookie, or zeros: a server that needs no cookie still insists on its length.
fn cookie() -> Vec<u8> {
    let read = |path| {
        let mut cookie = [0; COOKIE_BYTES];
        File::open(path).ok()?.read_exact(&mut cookie).ok()?;
        Some(cookie)
    };
    let paths = [
        env::var_os("PULSE_COOKIE").map(PathBuf::from),
        // The server keeps it here if this is set, and the crate does not look.
        env::var_os("XDG_CONFIG_HOME").map(|config| PathBuf::from(config).join("pulse/cookie")),
        pulseaudio::cookie_path_from_env(),
    ];
    paths.into_iter().flatten().find_map(read).unwrap_or([0; COOKIE_BYTES]).to_vec()
}

fn stream_parameters(name: &CStr) -> PlaybackStreamParams {
    const SERVER_CHOOSES: u32 = u32::MAX;
    let mut props = Props::new();
    props.set(Prop::MediaName, name);
    props.set(Prop::MediaRole, c"game");
    PlaybackStreamParams {
        sample_spec: SampleSpec {
            format: SampleFormat::Float32Le,
            channels: 1,
            sample_rate: SAMPLE_RATE,
        },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr {
            max_length: SERVER_CHOOSES,
            target_length: BUFFER_BYTES,
            pre_buffering: SERVER_CHOOSES,
            minimum_request_length: BLOCK_BYTES,
            fragment_size: SERVER_CHOOSES,
        },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        props,
        ..PlaybackStreamParams::default()
    }
}
