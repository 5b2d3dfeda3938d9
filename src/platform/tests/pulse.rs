use std::os::unix::net::UnixStream;

use pulseaudio::protocol::{self, Command};

use crate::platform::audio::Output;

/// An output whose server says `messages` and hangs up.
fn output_told(messages: &[Command]) -> Output {
    let (client, mut server) = UnixStream::pair().unwrap();
    let version = protocol::MAX_VERSION;
    for message in messages {
        protocol::write_command_message(&mut server, 0, message, version).unwrap();
    }
    Output::on(client)
}

const REQUEST: Command = Command::Request(protocol::Request { channel: 0, length: 100 });

#[test]
fn notices_are_skipped_until_a_request_comes() {
    let mut output = output_told(&[Command::Started(0), REQUEST]);
    output.wait_for_room().unwrap();
    assert_eq!(output.wanted, 100);
}

#[test]
fn a_killed_stream_or_a_vanished_server_ends_the_wait() {
    assert!(output_told(&[Command::PlaybackStreamKilled(0), REQUEST]).wait_for_room().is_err());
    assert!(output_told(&[]).wait_for_room().is_err());
}

#[test]
fn a_stale_server_in_the_environment_does_not_hide_the_usual_one() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    let variable = |name: &str| match name {
        "PULSE_SERVER" => Some(format!("unix:{}", path("dead"))),
        "PULSE_RUNTIME_PATH" => Some(path("missing")),
        _ => Some(path("")),
    };
    drop(std::os::unix::net::UnixListener::bind(path("dead")).unwrap());
    std::fs::create_dir(path("pulse")).unwrap();
    let _server = std::os::unix::net::UnixListener::bind(path("pulse/native")).unwrap();

    let server = Output::connect(variable).unwrap().peer_addr().unwrap();

    assert!(server.as_pathname().unwrap().ends_with("pulse/native"));
}
