//! The browser: the only part that knows of the document, the canvas, storage, workers and audio.

mod dom;
mod events;
mod focus;
mod game;
mod host;
mod job;
mod paint;
mod screen;
mod speaker;
mod storage;
mod thinker;
mod thinking;
