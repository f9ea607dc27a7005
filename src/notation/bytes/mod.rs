//! What is settled before any text is read: whether a file is text, and in which encoding.

pub mod binary;
pub mod decode;
