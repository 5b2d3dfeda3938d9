//! Game won and Game lost. Play again is in the same place in both, after every game.

use eframe::egui::{RichText, Ui};

use super::reply::Reply;
use super::statistics::totals;
use super::warnings;
use crate::play::record::{Ending, Record, Source};
use crate::play::statistics::Statistics;
use crate::play::tally::Tally;
use crate::play::{DealRule, Standing};
use crate::session::{Command, Ended, Notice, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW};
use crate::toolkit::palette::Palette;
use crate::toolkit::style;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{figure, link, note, paragraph, small_note};
use crate::ui::wording;

pub fn show(context: &mut DialogContext<'_>, session: &Session) -> Option<Reply> {
    let text = context.text;
    let Some(ended) = session.current().ended() else { return Some(Reply::Close) };
    let is_won = ended.record.ending == Ending::Won;
    let statistics = ended.tally.statistics.as_ref();
    let verdict = ended.verdict().map(|verdict| wording::verdict(text, verdict));
    let (title, label, command) = if is_won {
        ("game-won", "review", Command::Review)
    } else {
        ("game-lost", "restart", Command::Restart)
    };
    DialogFrame::new(text, title, NARROW, Reply::Close)
        .anchored_by_buttons()
        .described(verdict.as_deref().unwrap_or_default())
        .button(tr!(text, label), Reply::Run(command))
        .default_button(tr!(text, "play-again"), Reply::Run(Command::NewGame))
        .show(context, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            let reply = if is_won {
                congratulate(ui, text, session, &ended.tally);
                let next_step = offer_next_step(ui, text, &ended.tally);
                offer_challenge(ui, text, session).or(next_step)
            } else {
                let reply = offer_reason(ui, text, ended, verdict.as_deref());
                if let Some(words) = wording::furthest_yet(text, &ended.tally) {
                    praise(ui, words);
                }
                let next_step = session.current().goal().and_then(|_| link_to_next_step(ui, text));
                reply.or(next_step)
            };
            ui.add_space(8.0);
            figures(ui, text, &ended.record, statistics);
            if let Some(days) = ended.tally.streak {
                figure(ui, &tr!(text, "days-in-a-row"), &days.to_string());
            }
            let forgiven = wording::forgiven(text, session.current().game());
            for line in forgiven.into_iter().chain(how_it_counts(text, &ended.record)) {
                ui.add_space(4.0);
                small_note(ui, &line);
            }
            warnings::show_beside_figures(ui, text, session);
            reply
        })
}

fn congratulate(ui: &mut Ui, text: &Text, session: &Session, tally: &Tally) {
    let against_friend = wording::challenge_result(text, session);
    let is_beaten = matches!(against_friend, Some((_, false)));
    paragraph(ui, &tr!(text, if is_beaten { "cleared" } else { "congratulations" }));
    let words = match against_friend {
        Some((words, true)) => Some(words),
        Some((words, false)) => {
            paragraph(ui, &words);
            None
        }
        None if tally.place == Some(1) && !tally.is_record => Some(tr!(text, "best-here")),
        None if tally.statistics.as_ref().is_some_and(|it| it.won == 1) => {
            let is_ordinary = session.current().category().rule == DealRule::Ordinary;
            Some(tr!(text, if is_ordinary { "first-win" } else { "first-win-under-rule" }))
        }
        None => tally.is_record.then(|| tr!(text, "new-record")),
    };
    if let Some(words) = words {
        praise(ui, words);
    }
}

fn praise(ui: &mut Ui, words: String) {
    ui.label(RichText::new(words).font(style::bold(13.0)).color(Palette::of(ui).success));
}

/// Of wins, only one that has just reached a goal brings up the lessons.
fn offer_next_step(ui: &mut Ui, text: &Text, tally: &Tally) -> Option<Reply> {
    let words = wording::goal_reached(text, tally)?;
    let line = |ui: &mut Ui| {
        paragraph(ui, &words);
        link_to_next_step(ui, text)
    };
    ui.horizontal_wrapped(line).inner
}

fn link_to_next_step(ui: &mut Ui, text: &Text) -> Option<Reply> {
    link(ui, &tr!(text, "next-step")).clicked().then_some(Reply::Run(Command::NextStep))
}

fn offer_challenge(ui: &mut Ui, text: &Text, session: &Session) -> Option<Reply> {
    let is_copied = session.notices().notice() == Some(Notice::ChallengeCopied);
    let label = tr!(text, if is_copied { "challenge-copied" } else { "copy-challenge" });
    link(ui, &label).clicked().then_some(Reply::RunAndStay(Command::CopyChallenge))
}

fn offer_reason(ui: &mut Ui, text: &Text, ended: &Ended, verdict: Option<&str>) -> Option<Reply> {
    if let Some(verdict) = verdict {
        paragraph(ui, verdict);
    } else if ended.awaits_verdict() {
        note(ui, &tr!(text, "verdict-pending"));
    }
    link(ui, &tr!(text, "show-why")).clicked().then_some(Reply::Run(Command::Hint))
}

fn figures(ui: &mut Ui, text: &Text, record: &Record, statistics: Option<&Statistics>) {
    figure(ui, &tr!(text, "time"), &wording::seconds(text, record.time));
    let Some(statistics) = statistics else { return };
    let best = match statistics.best_times.first() {
        Some(best) => {
            let (time, date) = (wording::seconds(text, best.time), wording::date(text, best.date));
            tr!(text, "time-on-date", time = time, date = date)
        }
        None => tr!(text, "no-best-times"),
    };
    figure(ui, &tr!(text, "best-time"), &best);
    totals(ui, text, statistics);
}

/// `None` for an ordinary game.
fn how_it_counts(text: &Text, record: &Record) -> Option<String> {
    let id = match (record.standing, record.source) {
        (Standing::Practice, _) => "note-practice",
        (Standing::Assisted, _) => "note-assisted",
        (Standing::Rewound, _) => "note-rewound",
        (Standing::Counted | Standing::Unknown, Source::Dealt) => return None,
        (Standing::Counted | Standing::Unknown, _) => "note-challenge",
    };
    Some(tr!(text, id))
}
