mod intake;
mod monitors;
#[cfg(target_os = "linux")]
mod pulse;
mod raster;
mod renderer;
mod schedule;
mod systems;
