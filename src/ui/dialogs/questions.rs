//! The dialogs that ask one thing.

use crate::board::Cell;
use crate::formats::FileFormat;
use crate::play::Standing;
use crate::ui::kit::dialog::{DialogFrame, NARROW, Stage, links};
use crate::ui::kit::style;
use crate::ui::kit::text::{Text, tr};
use crate::ui::kit::widgets::{checkbox, heading, paragraph};
use crate::ui::session::{Command, Reply, Session};
use crate::ui::wording;

fn cost_of_quitting(text: &Text, session: &Session) -> String {
    match session.game().standing() {
        Standing::Practice => tr!(text, "costs-nothing"),
        Standing::Counted | Standing::Assisted => tr!(text, "costs-a-loss"),
    }
}

pub fn leave(stage: &mut Stage<'_>, session: &Session, stop_asking: &mut bool) -> Option<Reply> {
    let text = stage.text;
    let (question, cost) = (tr!(text, "leave-question"), cost_of_quitting(text, session));
    let restart = (tr!(text, "restart"), cost.clone(), Reply::Run(Command::Restart));
    let choices = [
        Some((tr!(text, "leave-quit"), cost, Reply::Quit)),
        Some(restart).filter(|_| session.can(Command::Restart)),
        Some((tr!(text, "leave-keep"), String::new(), Reply::KeepPlaying)),
    ];
    DialogFrame::new(text, "new-game", NARROW, Reply::Close).described(&question).show(
        stage,
        |ui| {
            heading(ui, &question);
            let reply = links(ui, choices.into_iter().flatten());
            ui.add_space(4.0);
            checkbox(ui, stop_asking, &tr!(text, "stop-asking"));
            reply
        },
    )
}

pub fn exit(stage: &mut Stage<'_>, session: &Session, always: &mut bool) -> Option<Reply> {
    let text = stage.text;
    let question = tr!(text, "exit-question");
    DialogFrame::new(text, "exit-title", NARROW, Reply::Close)
        .described(&question)
        .default_button(tr!(text, "exit-save"), Reply::SaveAndExit)
        .button(tr!(text, "exit-discard"), (!*always).then_some(Reply::ExitWithoutSaving))
        .button(tr!(text, "cancel"), Reply::Close)
        .show(stage, |ui| {
            heading(ui, &question);
            if session.game().standing() != Standing::Practice {
                paragraph(ui, &tr!(text, "exit-cost"), style::FAINT_INK);
            }
            ui.add_space(4.0);
            checkbox(ui, always, &tr!(text, "always-save"));
            None
        })
}

pub fn offer_saved_game(
    stage: &mut Stage<'_>,
    session: &Session,
    always: &mut bool,
) -> Option<Reply> {
    let text = stage.text;
    let question = tr!(text, "continue-question");
    let board = wording::category(text, session.category());
    DialogFrame::new(text, "continue-title", NARROW, Reply::Close)
        .described(&question)
        .default_button(tr!(text, "continue"), Reply::Continue)
        .button(tr!(text, "new-game"), (!*always).then_some(Reply::DiscardSaved))
        .show(stage, |ui| {
            heading(ui, &question);
            let time = wording::seconds(text, session.time());
            paragraph(ui, &tr!(text, "continue-details", board = board, time = time), style::INK);
            if session.game().standing() != Standing::Practice {
                paragraph(ui, &tr!(text, "continue-cost"), style::FAINT_INK);
            }
            ui.add_space(4.0);
            checkbox(ui, always, &tr!(text, "always-continue"));
            None
        })
}

fn statement(
    stage: &mut Stage<'_>,
    frame: DialogFrame<Reply>,
    main: &str,
    detail: &str,
) -> Option<Reply> {
    frame.described(main).show(stage, |ui| {
        heading(ui, main);
        paragraph(ui, detail, style::INK);
        None
    })
}

pub fn not_saved(stage: &mut Stage<'_>, session: &Session) -> Option<Reply> {
    let text = stage.text;
    let frame = DialogFrame::new(text, "not-saved-title", NARROW, Reply::Close)
        .button(tr!(text, "exit-anyway"), Reply::SaveAndExit)
        .default_button(tr!(text, "leave-keep"), Reply::Close);
    statement(stage, frame, &tr!(text, "not-saved"), &session.warnings().unwrap_or_default())
}

pub fn first_hint(stage: &mut Stage<'_>, command: Command) -> Option<Reply> {
    let text = stage.text;
    let frame = DialogFrame::new(text, "hint", NARROW, Reply::Close)
        .default_button(tr!(text, "first-hint-accept"), Reply::AcceptHelp(command))
        .button(tr!(text, "cancel"), Reply::Close);
    statement(stage, frame, &tr!(text, "first-hint-question"), &tr!(text, "first-hint-cost"))
}

pub fn no_fair_board(stage: &mut Stage<'_>, start: Cell) -> Option<Reply> {
    let text = stage.text;
    let notice = tr!(text, "no-fair-board");
    let choices = [
        (tr!(text, "no-fair-again"), String::new(), Reply::DealAgain(start)),
        (
            tr!(text, "no-fair-ordinary"),
            tr!(text, "no-fair-ordinary-note"),
            Reply::DealOrdinary(start),
        ),
        (tr!(text, "no-fair-fewer"), String::new(), Reply::Run(Command::Custom)),
    ];
    DialogFrame::new(text, "no-guessing", NARROW, Reply::Close).described(&notice).show(
        stage,
        |ui| {
            heading(ui, &notice);
            links(ui, choices)
        },
    )
}

pub fn export(stage: &mut Stage<'_>) -> Option<Reply> {
    let text = stage.text;
    let choices = FileFormat::writable().map(|format| {
        let id = if format.writes_replay() { "export-replay" } else { "export-board" };
        let label = tr!(text, id, extension = format.extension());
        (label, tr!(text, "export-note", extension = format.extension()), Reply::Export(format))
    });
    DialogFrame::new(text, "export-title", NARROW, Reply::Close)
        .show(stage, |ui| links(ui, choices))
}
