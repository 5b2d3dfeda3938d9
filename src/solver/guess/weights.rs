//! What each feature of a guess, and of the position after it, adds to the logarithm of the chance
//! to win. So 0.01 is worth about 1% of that chance. `examples/fit_weights.rs` fits them.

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

pub const FITTED: [(Feature, f64); 25] = [
    (Feature::BesideFrontier, 0.0104),
    (Feature::Far, 0.0472),
    (Feature::FarEarly, 0.0222),
    (Feature::OnEdge, 0.0104),
    (Feature::UnknownNeighbours, 0.00825),
    (Feature::Safety, 0.216),
    (Feature::Stuck, -0.0218),
    (Feature::StuckEarly, -0.0266),
    (Feature::NextSafety, 1.518),
    (Feature::NextSafetyEarly, 0.22),
    (Feature::NextRiskAboveATenth, 0.664),
    (Feature::GapToSecondGuess, -0.576),
    (Feature::OneSafe, 0.0136),
    (Feature::OneSafeEarly, -0.0443),
    (Feature::OneSafeLowestRisk, -0.642),
    (Feature::OneSafeNeighbours, -0.0086),
    (Feature::TwoSafe, -0.0111),
    (Feature::TwoSafeEarly, -0.0236),
    (Feature::ManySafe, 0.0238),
    (Feature::ManySafeEarly, -0.0213),
    (Feature::SeveralSafeLowestRisk, -0.241),
    (Feature::SeveralSafeNeighbours, -0.00506),
    (Feature::Doubt, -0.0424),
    (Feature::InteriorMines, -0.005),
    (Feature::InteriorMinesEarly, 0.0194),
];

pub fn fitted() -> Weights {
    let mut weights = [0.0; FITTED.len()];
    for (feature, weight) in FITTED {
        weights[feature as usize] = weight;
    }
    weights
}
