//! Game won and Game lost.

use std::cmp::Ordering;

use eframe::egui::{RichText, Ui};

use super::reply::Reply;
use super::statistics::totals;
use super::warnings;
use crate::play::review::VerdictKind;
use crate::play::statistics::{Ending, Source, Statistics};
use crate::play::{DealRule, Standing};
use crate::session::{Command, Ended, Notice, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW, WIDE};
use crate::toolkit::palette::Palette;
use crate::toolkit::style;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{figure, link, note, paragraph};
use crate::ui::view::geometry::Placement;
use crate::ui::wording;

pub fn show(
    context: &mut DialogContext<'_>,
    session: &Session,
    board: &Placement,
) -> Option<Reply> {
    let text = context.text;
    let Some(ended) = session.current().ended() else { return Some(Reply::Close) };
    let won = ended.record.ending == Ending::Won;
    let verdict = ended.verdict().map(|verdict| wording::verdict(text, verdict));
    let wrong_flag = ended.verdict().and_then(|it| it.wrong_flag).unwrap_or(ended.deciding_cell);
    let in_view =
        board.rect(ended.deciding_cell).union(board.rect(wrong_flag)).intersect(board.view);
    let history = session.history().filter(|_| ended.record.counts());
    let statistics = history.map(|history| history.statistics(ended.record.category));

    let mut frame =
        DialogFrame::new(text, if won { "game-won" } else { "game-lost" }, NARROW, Reply::Close)
            .keep_in_view(in_view)
            .described(verdict.as_deref().unwrap_or_default())
            .button(tr!(text, "review"), Reply::Run(Command::Review));
    if !won {
        frame = frame.button(tr!(text, "restart"), Reply::Run(Command::Restart));
    }
    frame.default_button(tr!(text, "play-again"), Reply::Run(Command::NewGame)).show(
        context,
        |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            match &verdict {
                Some(verdict) => _ = paragraph(ui, verdict),
                None if won => congratulate(ui, text, session),
                None if ended.awaits_verdict() => {
                    note(ui, &tr!(text, "verdict-pending"));
                }
                None => {}
            }
            let reply = offers(ui, text, session, ended);
            ui.add_space(6.0);
            figures(ui, text, session, ended, statistics.as_ref());
            warnings::show_beside_figures(ui, text, session);
            reply
        },
    )
}

fn congratulate(ui: &mut Ui, text: &Text, session: &Session) {
    let against_friend = wording::challenge_result(text, session);
    if let Some((words, Ordering::Greater)) = &against_friend {
        paragraph(ui, &tr!(text, "cleared"));
        paragraph(ui, words);
        return;
    }
    paragraph(ui, &tr!(text, "congratulations"));
    let rank = wording::rank(session).map(|place| match place {
        1 => tr!(text, "new-record"),
        _ => tr!(text, "new-best-time", place = place),
    });
    let Some(line) = rank.or(against_friend.map(|(words, _)| words)) else { return };
    ui.label(RichText::new(line).font(style::bold(13.0)).color(Palette::of(ui).success));
}

fn offers(ui: &mut Ui, text: &Text, session: &Session, ended: &Ended) -> Option<Reply> {
    let was_forced =
        ended.verdict().is_some_and(|it| matches!(it.kind, VerdictKind::ForcedGuess { .. }));
    let challenge = session.current().game().challenge();
    let share =
        if challenge.is_some_and(|it| it.day.is_none()) { "copy-reply" } else { "copy-challenge" };
    let is_copied = session.notices().notice() == Some(Notice::ChallengeCopied);
    let offers = [
        (session.can(Command::Hint), "show-why", Reply::Run(Command::Hint)),
        (session.can(Command::TakeBack), "take-back", Reply::Run(Command::TakeBack)),
        (was_forced, "play-without-guessing", Reply::Run(Command::Rule(DealRule::NoGuess))),
        (was_forced, "rule-forgive", Reply::Run(Command::Rule(DealRule::Forgiving))),
        (true, if is_copied { "copied" } else { share }, Reply::RunAndStay(Command::CopyChallenge)),
    ];
    let offered = offers.into_iter().filter(|(is_offered, ..)| *is_offered);
    ui.spacing_mut().item_spacing.x = 14.0;
    ui.horizontal_wrapped(|ui| {
        offered.filter(|(_, label, _)| link(ui, &tr!(text, label)).clicked()).last()
    })
    .inner
    .map(|(.., reply)| reply)
}

fn figures(
    ui: &mut Ui,
    text: &Text,
    session: &Session,
    ended: &Ended,
    statistics: Option<&Statistics>,
) {
    let times = |ui: &mut Ui| {
        figure(ui, &tr!(text, "time"), &wording::seconds(text, ended.record.time));
        if let Some(best) = statistics.and_then(|statistics| statistics.best_times.first()) {
            let (time, date) = (wording::seconds(text, best.time), wording::date(text, best.date));
            figure(
                ui,
                &tr!(text, "best-time"),
                &tr!(text, "time-on-date", time = time, date = date),
            );
        }
    };
    let counts = |ui: &mut Ui| statistics.into_iter().for_each(|it| totals(ui, text, it));
    if ui.available_width() < WIDE {
        times(ui);
        counts(ui);
    } else {
        ui.spacing_mut().item_spacing.x = 28.0;
        ui.columns_const(|[left, right]| (times(left), counts(right)));
    }

    let metrics = &ended.metrics;
    let quiet_lines = [
        (ended.record.ending == Ending::Won).then(|| {
            let speed = wording::ratio(text, metrics.bbbv_per_second());
            tr!(text, "won-metrics", speed = speed, efficiency = wording::percentage(metrics.ioe()))
        }),
        wording::forgiven(text, session.current().game()),
        match ended.record.standing {
            _ if ended.record.source != Source::Dealt => Some(tr!(text, "note-challenge")),
            Standing::Counted => None,
            Standing::Assisted => Some(tr!(text, "note-assisted")),
            Standing::Practice => Some(tr!(text, "note-practice")),
        },
    ];
    for (index, line) in quiet_lines.into_iter().enumerate() {
        let Some(line) = line else { continue };
        ui.add_space(4.0);
        let label = ui.label(RichText::new(line).size(12.0).color(Palette::of(ui).faint));
        if index == 0 {
            let notes = ["figure-speed-note", "figure-efficiency-note"].map(|id| tr!(text, id));
            label.on_hover_text(notes.join("\n"));
        }
    }
}
