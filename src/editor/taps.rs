//! Tells the second half of a double tap from a tap of its own.

/// Safari on a phone does not count taps, so there their time and place must tell.
const DOUBLE_TAP_MILLISECONDS: f64 = 400.0;
const DOUBLE_TAP_PIXELS: i32 = 24;

#[derive(Clone, Copy, Debug)]
pub struct Tap {
    pub milliseconds: f64,
    /// On the screen, which does not scroll.
    pub place: [i32; 2],
    /// As the browser counts them.
    pub clicks: i32,
    pub is_touch: bool,
}

impl Tap {
    pub fn doubles(&self, first: &Self) -> bool {
        let is_near =
            (0..2).all(|axis| (self.place[axis] - first.place[axis]).abs() <= DOUBLE_TAP_PIXELS);
        let is_soon = self.milliseconds - first.milliseconds <= DOUBLE_TAP_MILLISECONDS;
        self.clicks > 1 || (self.is_touch && is_near && is_soon)
    }
}
