//! A value that is needed only when something is pressed.

use yew::prelude::*;

/// The callback stays the same and gives the value of the latest render. So a component that takes it
/// is not drawn again at each key.
#[hook]
pub fn use_latest<T: Clone + 'static>(value: T) -> Callback<(), T> {
    let latest = use_mut_ref(|| value.clone());
    latest.replace(value);
    use_callback((), move |(), ()| latest.borrow().clone())
}
