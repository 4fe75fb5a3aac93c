// Some of it is for the page.
#[allow(dead_code)]
mod thinker;
