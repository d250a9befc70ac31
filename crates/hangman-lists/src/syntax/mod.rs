//! The syntax of lines and fields, which several stages share.

mod column_name;
mod delimiter;
mod field_splitter;
mod line;
mod list_marker;
mod markup;

pub use self::{
    column_name::*, delimiter::*, field_splitter::*, line::*, list_marker::*, markup::*,
};
