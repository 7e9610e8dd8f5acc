//! The tests that need nothing from outside the project.

mod sgf_edit;
mod sgf_export;
mod sgf_grammar;
mod sgf_replay;
mod sgf_text;
