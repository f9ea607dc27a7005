//! The browser's services, behind calls that never throw.

pub mod clipboard;
pub mod files;
pub mod location;
pub mod storage;

/// Milliseconds on the browser's clock.
pub fn now() -> f64 {
    js_sys::Date::now()
}
