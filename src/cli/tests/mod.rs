mod autoplay;
mod progress;
