mod challenge;
mod community;
mod damage;
mod evf_export;
mod own;
mod rawvf;
mod round_trip;
mod samples;
mod typed;
mod typed_at_random;

use super::{Document, read};
use crate::play::Replay;

fn replay_in(bytes: impl AsRef<[u8]>) -> Replay {
    match read(bytes.as_ref(), None) {
        Ok(Document::Replay(replay)) => replay,
        other => panic!("not a replay: {other:?}"),
    }
}

fn refusal(bytes: impl AsRef<[u8]>) -> String {
    read(bytes.as_ref(), None).unwrap_err().to_string()
}
mod settings;
