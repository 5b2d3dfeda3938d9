//! How a game ended, and challenges, in words.

use std::cmp::Ordering;

use super::advice::short_verdict;
use super::values::{category, date, forgiven, key_for, percentage, ratio, seconds, standing};
use crate::formats::challenge_code;
use crate::play::statistics::{Category, Ending};
use crate::play::{BoardKey, Challenge, DealRule, Millis, Terms};
use crate::session::{Device, Session};
use crate::toolkit::text::{Text, tr};

/// The place of the game that has just ended among the best times, from 1.
pub fn rank(session: &Session) -> Option<usize> {
    let record = session.current().ended()?.record;
    let statistics = session.history()?.statistics(record.category);
    statistics.best_times.iter().position(|best| best.id == record.id).map(|index| index + 1)
}

/// The figures of the game that has just ended, with what matters most first.
pub fn result_line(text: &Text, session: &Session) -> Vec<String> {
    let Some(ended) = session.current().ended() else { return Vec::new() };
    let (metrics, game) = (&ended.metrics, session.current().game());
    let figures = if ended.record.ending == Ending::Won {
        vec![
            Some(tr!(text, "line-won", time = seconds(text, ended.record.time))),
            rank(session).map(|place| tr!(text, "line-rank", place = place)),
            challenge_result(text, session),
            standing(text, game.standing()),
            Some(tr!(text, "speed-value", speed = ratio(text, metrics.bbbv_per_second()))),
            Some(format!("3BV {}", metrics.bbbv)),
            Some(tr!(text, "line-efficiency", efficiency = percentage(metrics.ioe()))),
        ]
    } else {
        let share = percentage(Some(metrics.solved_bbbv as f64 / metrics.bbbv.max(1) as f64));
        let key = key_for(text, session, BoardKey::Hint);
        vec![
            Some(ended.verdict().map_or_else(
                || tr!(text, "game-lost"),
                |it| tr!(text, "line-lost", verdict = short_verdict(text, it)),
            )),
            Some(tr!(text, "line-solved", share = share)),
            metrics
                .estimated_time()
                .map(|time| tr!(text, "line-estimate", time = seconds(text, time))),
            (session.current().device() != Device::Touch).then(|| tr!(text, "line-why", key = key)),
        ]
    };
    figures.into_iter().chain([forgiven(text, game)]).flatten().collect()
}

/// How a win compares with the time to beat.
pub fn challenge_result(text: &Text, session: &Session) -> Option<String> {
    let record = session.current().ended().filter(|it| it.record.ending == Ending::Won)?.record;
    let theirs = session.current().game().challenge()?.time_to_beat?;
    // The gap is between the times as they are shown.
    let [ours, theirs] = [record.time, theirs].map(|time| Millis(time.0 / 10 * 10));
    let (id, gap) = match ours.cmp(&theirs) {
        Ordering::Less => ("challenge-faster", theirs - ours),
        Ordering::Equal => ("challenge-level", ours - theirs),
        Ordering::Greater => ("challenge-slower", ours - theirs),
    };
    Some(tr!(text, id, time = seconds(text, theirs), gap = seconds(text, gap)))
}

/// For the message line.
pub(super) fn terms(text: &Text, terms: Terms) -> Vec<String> {
    let name = match terms.day {
        Some(day) => tr!(text, "daily-of", date = date(text, day)),
        None => tr!(text, "challenge"),
    };
    let time = terms.time_to_beat.map(|time| tr!(text, "time-to-beat", time = seconds(text, time)));
    [name].into_iter().chain(time).collect()
}

/// One line for a chat.
pub fn challenge_line(text: &Text, challenge: &Challenge) -> String {
    let (size, mines) = (challenge.layout.size(), challenge.layout.mine_count());
    let level = category(text, Category { size, mines, rule: DealRule::Ordinary, flag_win: false });
    let words = match challenge.terms.time_to_beat {
        Some(time) => tr!(text, "challenge-beat", level = level, time = seconds(text, time)),
        None => tr!(text, "challenge-try", level = level),
    };
    format!("{words} {}", challenge_code(challenge))
}
