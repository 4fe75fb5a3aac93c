//! The browser: the only part that knows of the document, the canvas, storage, workers and audio.

mod bridge;
mod builder;
mod dom;
mod driver;
mod events;
mod figure_driver;
mod focus;
mod host;
mod paint;
mod screen;
mod search_runner;
mod speaker;
mod storage;
mod timed_search;
