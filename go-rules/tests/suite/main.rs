//! The tests that need nothing from outside the project.
