mod model;
mod placement;
mod rules;
