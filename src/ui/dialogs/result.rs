//! Game won and Game lost. Play again is in the same place in both, after every game.

use std::cmp::Ordering;

use eframe::egui::{RichText, Ui};

use super::reply::Reply;
use super::statistics::totals;
use super::warnings;
use crate::play::Standing;
use crate::play::statistics::{Ending, Record, Source, Statistics};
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
    let history = session.history().filter(|_| ended.record.counts());
    let statistics = history.map(|history| history.statistics(ended.record.category));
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
                congratulate(ui, text, session, statistics.as_ref());
                offer_challenge(ui, text, session)
            } else {
                offer_reason(ui, text, ended, verdict.as_deref())
            };
            ui.add_space(8.0);
            figures(ui, text, &ended.record, statistics.as_ref());
            let forgiven = wording::forgiven(text, session.current().game());
            for line in forgiven.into_iter().chain(how_it_counts(text, &ended.record)) {
                ui.add_space(4.0);
                small_note(ui, &line);
            }
            warnings::show_beside_figures(ui, text, session);
            reply
        })
}

fn congratulate(ui: &mut Ui, text: &Text, session: &Session, statistics: Option<&Statistics>) {
    let against_friend = wording::challenge_result(text, session);
    if let Some((words, Ordering::Greater)) = &against_friend {
        paragraph(ui, &tr!(text, "cleared"));
        paragraph(ui, words);
        return;
    }
    paragraph(ui, &tr!(text, "congratulations"));
    let line = if statistics.is_some_and(|statistics| statistics.won == 1) {
        tr!(text, "first-win")
    } else if wording::rank(session) == Some(1) {
        tr!(text, "new-record")
    } else if let Some((words, _)) = against_friend {
        words
    } else {
        return;
    };
    ui.label(RichText::new(line).font(style::bold(13.0)).color(Palette::of(ui).success));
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
    if record.source != Source::Dealt {
        return Some(tr!(text, "note-challenge"));
    }
    match record.standing {
        Standing::Counted => None,
        Standing::Assisted => Some(tr!(text, "note-assisted")),
        Standing::Practice => Some(tr!(text, "note-practice")),
    }
}
