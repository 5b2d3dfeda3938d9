//! The file of what the game remembers by itself.

use super::{Folders, Problem, slot};
use crate::formats::stored::memory as format;
use crate::play::Memory;

pub fn load_memory(folders: &Folders) -> Result<Memory, Problem> {
    let (Ok(file), Ok(settings)) = (folders.memory(), folders.settings()) else {
        return Ok(Memory::default());
    };
    Ok(slot::load(&file, format::read)?.unwrap_or_else(|| {
        format::read_from_settings(&slot::read(&settings).ok().flatten().unwrap_or_default())
    }))
}

pub(super) fn write(folders: &Folders, memory: &Memory) -> Result<(), Problem> {
    slot::replace_unless_newer(&folders.memory()?, format::VERSION, &format::write(memory))
}
