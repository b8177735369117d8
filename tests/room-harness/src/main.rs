//! `room-harness [DATABASE]`: the room service, over the JSON-lines protocol.

use conformance::SystemError;
use room_harness::Harness;

fn main() -> Result<(), SystemError> {
    let mut harness = match std::env::args_os().nth(1) {
        Some(path) => Harness::open(path.as_ref())?,
        None => Harness::in_memory()?,
    };
    Ok(conformance::serve(&mut harness)?)
}
