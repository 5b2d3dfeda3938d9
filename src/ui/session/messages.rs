//! The message line, tips and warnings. None of them blocks play.

use super::Session;
use crate::play::{DealRule, Millis, Tip};
use crate::ui::kit::text::tr;
use crate::ui::wording;

const BRIEF_TIME: Millis = Millis(4000);
const TIP_TIME: Millis = Millis(9000);
const WARNING_TIME: Millis = Millis(15_000);
/// More than this at once would bury the window.
const MOST_WARNINGS: usize = 3;

#[derive(Debug)]
struct Passing {
    words: String,
    /// Set by the first tick that finds it in view.
    until: Option<Millis>,
    length: Millis,
}

impl Passing {
    fn new(words: String, length: Millis) -> Self {
        Self { words, until: None, length }
    }

    fn is_over(&mut self, now: Millis) -> bool {
        now >= *self.until.get_or_insert(now + self.length)
    }
}

#[derive(Debug, Default)]
pub struct Messages {
    brief: Option<Passing>,
    tip: Option<Passing>,
    warnings: Vec<Passing>,
}

impl Messages {
    pub fn expire(&mut self, now: Millis, behind_dialog: bool) {
        self.brief.take_if(|it| it.is_over(now));
        self.tip.take_if(|it| it.is_over(now));
        if behind_dialog {
            self.warnings.iter_mut().for_each(|warning| warning.until = None);
        } else {
            let mut place = 0;
            self.warnings.retain_mut(|warning| {
                place += 1;
                place > MOST_WARNINGS || !warning.is_over(now)
            });
        }
    }

    pub fn next_expiry(&self) -> Option<Millis> {
        self.brief.iter().chain(&self.tip).chain(&self.warnings).filter_map(|it| it.until).min()
    }

    pub fn clear_for_new_game(&mut self) {
        (self.brief, self.tip) = (None, None);
    }
}

impl Session {
    /// Puts a few words in the message line for a moment.
    pub(super) fn mention(&mut self, words: String) {
        self.messages.brief = Some(Passing::new(words, BRIEF_TIME));
        (self.wake)();
    }

    pub(super) fn warn(&mut self, words: String) {
        if self.messages.warnings.iter().all(|warning| warning.words != words) {
            self.messages.warnings.push(Passing::new(words, WARNING_TIME));
            (self.wake)();
        }
    }

    /// Each tip is shown once, ever.
    pub(super) fn show_tip(&mut self, tip: Tip) {
        if self.settings.tips && !self.settings.tips_shown.contains(&tip) {
            self.messages.tip = Some(Passing::new(wording::tip(&self.text, tip), TIP_TIME));
            self.change_settings(|settings| _ = settings.tips_shown.insert(tip));
        }
    }

    /// Takes away the bubble and the hint.
    pub fn dismiss_messages(&mut self) {
        let shown = self.messages.warnings.len().min(MOST_WARNINGS);
        self.messages.warnings.drain(..shown);
        self.messages.tip = None;
        self.coach.forget_hint();
    }

    pub fn warnings(&self) -> Option<String> {
        let shown = self.messages.warnings.iter().take(MOST_WARNINGS);
        shown.map(|warning| warning.words.clone()).reduce(|all, next| all + "\n" + &next)
    }

    /// What the bubble at the board's edge says.
    pub fn bubble(&self) -> Option<String> {
        let hint = self.hint().map(|advice| advice.words.clone());
        let tip =
            self.messages.tip.as_ref().filter(|_| self.is_playable()).map(|tip| tip.words.clone());
        hint.or_else(|| self.warnings()).or(tip)
    }

    /// The mode or a passing message; empty in an ordinary game.
    pub fn message_line(&self) -> String {
        let text = &self.text;
        if let Some(brief) = &self.messages.brief {
            return brief.words.clone();
        }
        if self.chances_are_too_complex() {
            return tr!(text, "too-complex");
        }
        if let Some(playback) = self.review.as_ref().map(|review| &review.playback) {
            return tr!(
                text,
                "mode-review",
                made = playback.moves_made(),
                count = playback.move_count()
            );
        }
        if self.is_dealing() {
            return tr!(text, "mode-dealing");
        }
        let modes = [
            (self.game.rule() == DealRule::NoGuess).then(|| tr!(text, "no-guessing")),
            wording::standing(text, self.game.standing()),
        ];
        modes.into_iter().flatten().collect::<Vec<_>>().join(" · ")
    }
}
