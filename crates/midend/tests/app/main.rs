//! The whole application on a machine in memory: no disk, thread or socket, and no waiting.

mod coaching;
mod custom_levels;
mod dialogue;
mod dialogue_rules;
mod drills;
mod grades;
mod hosted;
mod in_a_page;
mod keeping;
mod keyboard;
mod keyless;
mod lessons;
mod moving;
mod pasting;
mod playing;
mod positions;
mod progress;
mod promises;
mod racing;
mod screens;
mod slips;
mod touching;
mod unfinished;
mod verdicts;
mod watching;
mod window;
