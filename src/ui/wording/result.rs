//! How a game ended, and challenges, in words.

use std::cmp::Ordering;

use super::lessons::goal_name;
use super::values::{category, date, forgiven, key_for, percentage, ratio, seconds, standing};
use super::verdict::short_verdict;
use crate::formats::challenge_code;
use crate::play::record::{Category, Ending, Facts, Record};
use crate::play::tally::Tally;
use crate::play::{BoardKey, Challenge, DealRule, Millis, Standing};
use crate::session::{Device, Session};
use crate::toolkit::text::{Text, tr};

/// The days won in a row, after a day's board.
fn streak(text: &Text, tally: &Tally) -> Option<String> {
    tally.streak.filter(|&days| days > 0).map(|days| tr!(text, "daily-streak", count = days))
}

fn place(text: &Text, tally: &Tally) -> Option<String> {
    tally.place.map(|place| match place {
        1 if !tally.is_record => tr!(text, "line-best-here"),
        _ => tr!(text, "line-rank", place = place),
    })
}

pub fn goal_reached(text: &Text, tally: &Tally) -> Option<String> {
    tally.goal.map(|goal| tr!(text, "goal-reached", goal = goal_name(text, goal)))
}

pub fn furthest_yet(text: &Text, tally: &Tally) -> Option<String> {
    tally.furthest.map(|percent| tr!(text, "furthest-yet", percent = percent))
}

/// The figures of the game that has just ended, with what matters most first.
pub fn result_line(text: &Text, session: &Session) -> Vec<String> {
    let Some(ended) = session.current().ended() else { return Vec::new() };
    let (metrics, game) = (&ended.metrics, session.current().game());
    let figures = if ended.record.ending == Ending::Won {
        vec![
            Some(tr!(text, "line-won", time = seconds(text, ended.record.time))),
            place(text, &ended.tally),
            goal_reached(text, &ended.tally),
            challenge_result(text, session).map(|(words, _)| words),
            standing(text, ended.record.standing),
            streak(text, &ended.tally),
            Some(tr!(text, "speed-value", speed = ratio(text, metrics.bbbv_per_second()))),
            Some(format!("3BV {}", metrics.bbbv)),
            Some(tr!(text, "line-efficiency", efficiency = percentage(metrics.ioe()))),
        ]
    } else {
        let key = key_for(text, session.settings(), BoardKey::Hint);
        vec![
            Some(ended.verdict().map_or_else(
                || tr!(text, "game-lost"),
                |it| tr!(text, "line-lost", verdict = short_verdict(text, it)),
            )),
            furthest_yet(text, &ended.tally),
            Some(format!("3BV {}/{}", metrics.solved_bbbv, metrics.bbbv)),
            Some(tr!(text, "speed-value", speed = ratio(text, metrics.bbbv_per_second()))),
            metrics
                .estimated_time()
                .map(|time| tr!(text, "line-estimate", time = seconds(text, time))),
            (session.current().device() != Device::Touch).then(|| tr!(text, "line-why", key = key)),
        ]
    };
    figures.into_iter().chain([forgiven(text, game)]).flatten().collect()
}

/// How a win compares with the time to beat, and whether that is a victory.
pub fn challenge_result(text: &Text, session: &Session) -> Option<(String, bool)> {
    let record = session.current().ended().filter(|it| it.record.ending == Ending::Won)?.record;
    Some(comparison(text, &record, session.current().game().challenge()?.time_to_beat?))
}

fn comparison(text: &Text, record: &Record, theirs: Millis) -> (String, bool) {
    // The gap is between the times as they are shown.
    let [ours, theirs] = [record.time, theirs].map(|time| Millis(time.0 / 10 * 10));
    let is_fair = record.standing == Standing::Counted;
    let (id, gap) = match ours.cmp(&theirs) {
        Ordering::Less if !is_fair => ("challenge-faster-unfair", theirs - ours),
        Ordering::Less => ("challenge-faster", theirs - ours),
        Ordering::Equal => ("challenge-level", ours - theirs),
        Ordering::Greater => ("challenge-slower", ours - theirs),
    };
    let words = tr!(text, id, time = seconds(text, theirs), gap = seconds(text, gap));
    (words, is_fair && ours <= theirs)
}

/// For the message line.
pub(super) fn terms(text: &Text, session: &Session) -> Vec<String> {
    let Some(terms) = session.current().game().challenge() else { return Vec::new() };
    let fair_win = session
        .current()
        .first_try()
        .filter(|it| (it.ending, it.standing) == (Ending::Won, Standing::Counted));
    if let (Some(ours), Some(theirs)) = (fair_win, terms.time_to_beat) {
        let (verdict, _) = comparison(text, ours, theirs);
        let verdict = verdict.trim_end_matches(['.', '。']).to_owned();
        return vec![tr!(text, "first-try-won", time = seconds(text, ours.time)), verdict];
    }
    let name = match terms.day {
        Some(day) => tr!(
            text,
            "daily-of",
            date = date(text, day),
            level = category(text, session.current().category())
        ),
        None => tr!(text, "challenge"),
    };
    let time = terms.time_to_beat.map(|time| tr!(text, "time-to-beat", time = seconds(text, time)));
    let first_try = session.current().first_try().map(|it| match it.ending {
        Ending::Won => tr!(text, "first-try-won", time = seconds(text, it.time)),
        Ending::Lost | Ending::Abandoned => tr!(text, "first-try-lost"),
    });
    [name].into_iter().chain(time).chain(first_try).collect()
}

/// One line for a chat. It says how the winning `time` was made, unless that was fairly.
pub fn challenge_line(
    text: &Text,
    session: &Session,
    challenge: &Challenge,
    time: Option<Millis>,
    facts: &Facts,
) -> String {
    let (size, mines) = (challenge.layout.size(), challenge.layout.mine_count());
    let mut level =
        category(text, Category { size, mines, rule: DealRule::Ordinary, flag_win: false });
    if let Some(day) = challenge.terms.day {
        level = tr!(text, "daily-of", date = date(text, day), level = level);
    }
    let was_forgiven = facts.rule == DealRule::Forgiving;
    let how = standing(text, facts.standing).or(was_forgiven.then(|| tr!(text, "mode-forgiving")));
    let ours = time.map(|time| match how {
        Some(how) => format!("{} ({how})", seconds(text, time)),
        None => seconds(text, time),
    });
    let game = Some(session.current().game()).filter(|game| Some(game.id()) == facts.id);
    let theirs = game.and_then(|game| game.challenge()?.time_to_beat).map(|it| seconds(text, it));
    let words = match (ours, theirs) {
        (Some(time), Some(theirs)) => {
            tr!(text, "challenge-reply", level = level, time = time, theirs = theirs)
        }
        (None, Some(theirs)) => tr!(text, "challenge-reply-lost", level = level, theirs = theirs),
        (Some(time), None) => tr!(text, "challenge-beat", level = level, time = time),
        (None, None) => tr!(text, "challenge-try", level = level),
    };
    format!("{words} {}", challenge_code(challenge))
}
