//! A grade as the settings, the history and the saves spell it.

use serde::{Deserialize, Serialize};

use crate::play::Grade;

#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename = "Grade")]
pub(super) enum GradeV1 {
    #[serde(alias = "easy")]
    Easy,
    #[serde(alias = "medium")]
    Medium,
    #[serde(alias = "hard")]
    Hard,
}

mirror!(Grade, GradeV1: Easy, Medium, Hard);
