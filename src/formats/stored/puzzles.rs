//! `puzzles.ron`: how the player has done at the lessons and at their own mistakes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::history::{read_date, read_id, write_id};
use super::{StoredError, envelope};
use crate::play::lessons::{Attempt, Lesson, Mistake, Scores};

const VERSION: u64 = 2;

/// Version 1 has only `results`, `retired` and `missed_again`.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct ScoresV2 {
    results: BTreeMap<String, Vec<bool>>,
    practised_after: BTreeMap<String, String>,
    best_sprint: usize,
    mistakes: BTreeMap<String, MistakeV2>,
    mistakes_tried: Option<(String, usize)>,
    retired: Vec<String>,
    #[serde(skip_serializing)]
    missed_again: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct MistakeV2 {
    tries: usize,
    was_solved: bool,
    last_day: Option<String>,
}

pub fn write(scores: &Scores) -> String {
    let mut file = ScoresV2 {
        best_sprint: scores.best_sprint,
        mistakes_tried: scores.mistakes_tried.map(|(day, count)| (day.to_string(), count)),
        retired: scores.retired.iter().copied().map(write_id).collect(),
        ..ScoresV2::default()
    };
    for (lesson, results) in &scores.results {
        file.results.insert(lesson.name().into(), results.clone());
    }
    for (lesson, &game) in &scores.practised_after {
        file.practised_after.insert(lesson.name().into(), write_id(game));
    }
    for (&game, &Mistake { tries, was_solved, last_day }) in &scores.mistakes {
        let last_day = last_day.map(|day| day.to_string());
        file.mistakes.insert(write_id(game), MistakeV2 { tries, was_solved, last_day });
    }
    envelope::write(VERSION, &file)
}

pub fn read(bytes: &[u8]) -> Result<Scores, StoredError> {
    let file: ScoresV2 = envelope::read(VERSION, bytes)?;
    let mut scores = Scores { best_sprint: file.best_sprint, ..Scores::default() };
    for (name, results) in file.results {
        let lesson = read_lesson(&name)?;
        results.into_iter().for_each(|is_right| scores.add(Attempt::Lesson { lesson, is_right }));
    }
    for (name, game) in file.practised_after {
        scores.practised_after.insert(read_lesson(&name)?, read_id(&game)?);
    }
    for game in file.missed_again {
        scores.mistakes.insert(read_id(&game)?, Mistake { tries: 1, ..Mistake::default() });
    }
    for (game, MistakeV2 { tries, was_solved, last_day }) in file.mistakes {
        let last_day = last_day.as_deref().map(read_date).transpose()?;
        scores.mistakes.insert(read_id(&game)?, Mistake { tries, was_solved, last_day });
    }
    if let Some((day, count)) = file.mistakes_tried {
        scores.mistakes_tried = Some((read_date(&day)?, count));
    }
    scores.retired = file.retired.iter().map(|id| read_id(id)).collect::<Result<_, _>>()?;
    Ok(scores)
}

fn read_lesson(name: &str) -> Result<Lesson, StoredError> {
    let unknown = || StoredError::damaged(format!("there is no lesson {name}"));
    Lesson::all().find(|lesson| lesson.name() == name).ok_or_else(unknown)
}
