//! Life and death: what is certain, and what is likely.

mod benson;
mod dead;
mod eyes;
