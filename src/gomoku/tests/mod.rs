mod rules;
mod window;
