//! The history file. It is only ever appended to, so a reader can carry on where it stopped.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom};
use std::path::Path;

use super::lock::Lock;
use super::{Folders, Problem, files};
use crate::formats::stored::StoredError;
use crate::formats::stored::history::{self as format};
use crate::play::GameId;
use crate::play::history::{Entry, History};

/// Far longer than any line of ours. A longer one is damage, and is read in pieces.
const LINE_LIMIT: u64 = 1 << 16;

/// The history with what was wrong in it. Changes nothing on disk, and takes no lock.
pub fn read_history(folders: &Folders) -> Result<(History, Vec<Problem>), Problem> {
    read_file(&folders.history()?)
}

pub(super) fn read_file(file: &Path) -> Result<(History, Vec<Problem>), Problem> {
    let mut reader = HistoryReader::default();
    reader.catch_up(file)?;
    let problems = reader.damage(file).into_iter().chain(reader.newer(file)).collect();
    Ok((reader.history, problems))
}

/// What has been read of the file so far.
#[derive(Debug, Default)]
pub(super) struct HistoryReader {
    history: History,
    offset: u64,
    newlines: usize,
    /// The bytes just before `offset`. If they change, the file was edited or replaced.
    last_line: Vec<u8>,
    /// The first damaged line that nobody has reported, and how many there are.
    damage: Option<(usize, usize)>,
    /// Whether the file ends in part of a line, which is left unread: it may still be growing.
    torn: bool,
    has_newer_lines: bool,
}

impl HistoryReader {
    pub(super) fn history(&self) -> &History {
        &self.history
    }

    pub(super) fn catch_up(&mut self, path: &Path) -> Result<(), Problem> {
        match open(path).map_err(Problem::reading(path))? {
            Some(file) => self.read_on(file).map_err(Problem::reading(path))?,
            None => *self = Self::default(),
        }
        Ok(())
    }

    pub(super) fn damage(&self, file: &Path) -> Option<Problem> {
        let (first, count) = self.damage.unwrap_or((self.newlines + 1, 0));
        let count = count + usize::from(self.torn);
        (count > 0).then(|| Problem::DamagedLines { file: file.to_owned(), first, count })
    }

    pub(super) fn newer(&self, file: &Path) -> Option<Problem> {
        self.has_newer_lines.then(|| Problem::Newer { file: file.to_owned() })
    }

    fn read_on(&mut self, mut file: BufReader<File>) -> io::Result<()> {
        let mut line = vec![0; self.last_line.len()];
        file.seek(SeekFrom::Start(self.offset - line.len() as u64))?;
        if file.read_exact(&mut line).is_err() || line != self.last_line {
            *self = Self::default();
            file.rewind()?;
        }
        self.torn = false;
        while !self.torn && next_line(&mut file, &mut line)? {
            self.take(&line);
        }
        Ok(())
    }

    fn take(&mut self, line: &[u8]) {
        let ended = line.ends_with(b"\n");
        match format::read(line) {
            Ok(Entry::DamageReported) => self.damage = None,
            Ok(entry) => self.history.apply(entry),
            Err(StoredError::Newer) => self.has_newer_lines = true,
            Err(_) if line.trim_ascii().is_empty() => {}
            // The rest of an overlong line, which was counted at its start.
            Err(_) if is_cut(&self.last_line) => {}
            Err(_) if ended || is_cut(line) => {
                self.damage.get_or_insert((self.newlines + 1, 0)).1 += 1;
            }
            Err(_) => {
                self.torn = true;
                return;
            }
        }
        self.offset += line.len() as u64;
        self.newlines += usize::from(ended);
        line.clone_into(&mut self.last_line);
    }
}

fn open(path: &Path) -> io::Result<Option<BufReader<File>>> {
    let file = files::if_present(files::require_plain(path).and_then(|()| File::open(path)))?;
    Ok(file.map(|file| BufReader::with_capacity(LINE_LIMIT as usize, file)))
}

fn next_line(file: &mut BufReader<File>, line: &mut Vec<u8>) -> io::Result<bool> {
    line.clear();
    Ok(file.take(LINE_LIMIT).read_until(b'\n', line)? > 0)
}

fn is_cut(line: &[u8]) -> bool {
    line.len() as u64 == LINE_LIMIT && !line.ends_with(b"\n")
}

/// Where the next line will start.
pub(super) fn length(folders: &Folders) -> u64 {
    folders.history().ok().and_then(|path| fs::metadata(path).ok()).map_or(0, |file| file.len())
}

/// Whether a game's result was appended after the history had grown to `offset` bytes.
pub(super) fn has_result_after(path: &Path, offset: u64, id: GameId) -> io::Result<bool> {
    let Some(mut file) = open(path)? else { return Ok(false) };
    // A shorter file is not the one that was measured.
    if offset <= file.get_ref().metadata()?.len() {
        file.seek(SeekFrom::Start(offset))?;
    }
    let spelled = format::write_id(id);
    let mut line = Vec::new();
    while next_line(&mut file, &mut line)? {
        let names_it = str::from_utf8(&line).is_ok_and(|line| line.contains(&spelled));
        if names_it && matches!(format::read(&line), Ok(Entry::Game(game)) if game.id == id) {
            return Ok(true);
        }
    }
    Ok(false)
}

/// Adds a line for each entry, and returns once they would survive a power cut.
pub(super) fn append(path: &Path, entries: &[Entry]) -> Result<(), Problem> {
    let append = || {
        let _lock = Lock::folder_of(path)?;
        let mut file = files::open_to_append(path)?;
        files::require_plain(path)?;
        let end = file.seek(SeekFrom::End(0))?;
        let lead = if end > 0 && last_byte(&mut file)? != b'\n' { "\n" } else { "" };
        let lines: String = entries.iter().copied().map(format::write).collect();
        files::append(&file, &(lead.to_owned() + &lines), files::sync)?;
        if end == 0 {
            files::sync_folder_of(path);
        }
        Ok(())
    };
    append().map_err(Problem::writing(path))
}

fn last_byte(file: &mut File) -> io::Result<u8> {
    let mut byte = [0];
    file.seek(SeekFrom::End(-1))?;
    file.read_exact(&mut byte)?;
    Ok(byte[0])
}
