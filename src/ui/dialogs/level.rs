//! Choosing a board: the first launch's question, and the boxes for a custom size.

use eframe::egui::{Response, Ui};

use super::reply::Reply;
use super::warnings;
use crate::board::{BoardError, Level};
use crate::session::{Command, Session};
use crate::toolkit::dialog::{DialogContext, DialogFrame, NARROW, focus_first, links};
use crate::toolkit::speech;
use crate::toolkit::text::{Text, tr};
use crate::toolkit::widgets::{error, number_box, select_all};
use crate::ui::wording;

pub fn first_launch(context: &mut DialogContext<'_>, session: &Session) -> Option<Reply> {
    let text = context.text;
    let choices = wording::LEVELS.map(|(level, id)| {
        let details = wording::level_details(text, level.size(), level.mine_count());
        (tr!(text, id), details, Reply::Run(Command::Level(level)))
    });
    DialogFrame::new(text, "first-launch-title", NARROW, Reply::Close)
        .asking(tr!(text, "first-launch-question"))
        .show(context, |ui| {
            let reply = links(ui, choices);
            // A level that is unknown because the settings were damaged should come with the reason.
            warnings::show(ui, text, session);
            reply
        })
}

pub fn custom(context: &mut DialogContext<'_>, form: &mut LevelForm) -> Option<Reply> {
    let text = context.text;
    let accepted = DialogFrame::new(text, "custom-title", 240.0, false)
        .default_button(tr!(text, "ok"), true)
        .button(tr!(text, "cancel"), false)
        .show(context, |ui| {
            focus_first(&form.show_boxes(ui, text));
            form.show_error(ui, text);
            None
        })?;
    if accepted { form.level().map(Reply::CustomLevel) } else { Some(Reply::Close) }
}

/// The width, height and mines as they are typed.
pub struct LevelForm {
    boxes: [String; 3],
    error: Option<BoardError>,
    /// The box to send the player back to.
    refocus: Option<usize>,
}

impl LevelForm {
    pub fn new(level: Level) -> Self {
        let numbers =
            [level.size().width().into(), level.size().height().into(), level.mine_count()];
        Self { boxes: numbers.map(|number: usize| number.to_string()), error: None, refocus: None }
    }

    fn parsed(&self) -> Result<Level, BoardError> {
        let [width, height, mines] = self.boxes.each_ref().map(|typed| number(typed));
        Level::new(width, height, mines)
    }

    /// The level, or else `None` with the allowed range put on show.
    pub fn level(&mut self) -> Option<Level> {
        self.error = self.parsed().err();
        self.refocus = self.error.map(|error| match error {
            BoardError::Width { .. } => 0,
            BoardError::Height { .. } => 1,
            _ => 2,
        });
        self.parsed().ok()
    }

    /// Returns the first box.
    pub fn show_boxes(&mut self, ui: &mut Ui, text: &Text) -> Response {
        let [first, ..] = [(0, "width"), (1, "height"), (2, "mines")].map(|(index, label)| {
            let response = number_box(ui, &tr!(text, label), &mut self.boxes[index]);
            if self.refocus.take_if(|wrong| *wrong == index).is_some() {
                response.request_focus();
                select_all(&response, &self.boxes[index]);
            }
            response
        });
        first
    }

    pub fn show_error(&self, ui: &mut Ui, text: &Text) {
        if let Some(cause) = self.error {
            speech::make_live(&error(ui, &wording::board_error(text, cause)));
        }
    }
}

/// What is no number counts as 0, which is out of every range. Chinese input gives wide digits.
pub fn number(typed: &str) -> usize {
    let narrow = |digit: char| match digit {
        '０'..='９' => char::from(b'0' + (digit as u32 - '０' as u32) as u8),
        other => other,
    };
    typed
        .chars()
        .filter(|c| !c.is_whitespace())
        .map(narrow)
        .collect::<String>()
        .parse()
        .unwrap_or(0)
}
