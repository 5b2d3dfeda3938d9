mod dialog;
mod text;
