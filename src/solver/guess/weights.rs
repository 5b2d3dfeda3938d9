//! What each feature of a guess, and of the position after it, adds to the logarithm of the chance
//! to win. So 0.01 is worth about 1% of that chance. `examples/fit_weights.rs` fits them.

use crate::board::Level;

/// One that is `Early` is the feature before it, in a game's first tenth.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feature {
    BesideFrontier,
    Far,
    FarEarly,
    OnEdge,
    UnknownNeighbours,
    Safety,

    Stuck,
    StuckEarly,
    NextSafety,
    NextSafetyEarly,
    NextRiskAboveATenth,
    GapToSecondGuess,

    OneSafe,
    OneSafeEarly,
    OneSafeLowestRisk,
    OneSafeNeighbours,
    TwoSafe,
    TwoSafeEarly,
    ManySafe,
    ManySafeEarly,
    SeveralSafeLowestRisk,
    SeveralSafeNeighbours,

    Doubt,
    InteriorMines,
    InteriorMinesEarly,
}

/// In the order of [`Feature`].
pub type Weights = [f64; FITTED.len()];

/// Each feature with its weight as fitted on Expert, and as fitted on Beginner.
pub const FITTED: [(Feature, f64, f64); 25] = [
    (Feature::BesideFrontier, 0.0104, 0.0084),
    (Feature::Far, 0.0472, 0.0159),
    (Feature::FarEarly, 0.0222, 0.0031),
    (Feature::OnEdge, 0.0104, -0.0028),
    (Feature::UnknownNeighbours, 0.00825, 0.0001),
    (Feature::Safety, 0.216, 0.136),
    (Feature::Stuck, -0.0218, 0.0185),
    (Feature::StuckEarly, -0.0266, 0.011),
    (Feature::NextSafety, 1.518, 1.0666),
    (Feature::NextSafetyEarly, 0.22, -0.1238),
    (Feature::NextRiskAboveATenth, 0.664, -0.148),
    (Feature::GapToSecondGuess, -0.576, -0.6198),
    (Feature::OneSafe, 0.0136, 0.0566),
    (Feature::OneSafeEarly, -0.0443, 0.0212),
    (Feature::OneSafeLowestRisk, -0.642, -0.2392),
    (Feature::OneSafeNeighbours, -0.0086, -0.0043),
    (Feature::TwoSafe, -0.0111, 0.0485),
    (Feature::TwoSafeEarly, -0.0236, 0.0061),
    (Feature::ManySafe, 0.0238, 0.0476),
    (Feature::ManySafeEarly, -0.0213, 0.03),
    (Feature::SeveralSafeLowestRisk, -0.241, 0.0462),
    (Feature::SeveralSafeNeighbours, -0.00506, -0.0025),
    (Feature::Doubt, -0.0424, -0.0147),
    (Feature::InteriorMines, -0.005, -0.0081),
    (Feature::InteriorMinesEarly, 0.0194, -0.0023),
];

/// Beginner's weights serve every board with no more mines than it has, and Expert's the rest.
pub fn fitted(mine_count: usize) -> Weights {
    let has_few_mines = mine_count <= Level::BEGINNER.mine_count();
    let mut weights = [0.0; FITTED.len()];
    for (feature, expert, beginner) in FITTED {
        weights[feature as usize] = if has_few_mines { beginner } else { expert };
    }
    weights
}
