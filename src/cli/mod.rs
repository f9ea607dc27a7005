//! The command.

mod against;
mod answers;
mod batch;
mod colour;
mod console;
mod describe;
mod files;
mod generate;
mod help;
mod job;
mod json;
mod open;
mod options;
mod picture;
mod picture_file;
mod plain;
mod problems;
mod require;
mod rules;
mod stress;
mod table;

use std::process::ExitCode;

use self::console::Console;
use self::options::Options;

/// Does what the command line asks.
pub fn run() -> ExitCode {
    let (options, mut console) = (Options::from_command_line(), Console::new());
    // A closed pipe ends any mode quietly.
    let _ = match options {
        Options { completions: Some(shell), .. } => describe::completions(shell, &mut console),
        Options { man: true, .. } => describe::manual(&mut console),
        Options { judge: Some(judge), stress: true, .. } => {
            stress::run(judge, &options, &mut console)
        }
        Options { judge: Some(judge), generate: Some(seed), .. } => {
            generate::run(seed, judge, &mut console)
        }
        Options { csv: true, .. } => table::run(&options, &mut console),
        Options { require: Some(requirement), .. } => {
            require::run(requirement, &options, &mut console)
        }
        _ => answers::run(&options, &mut console),
    };
    console.finish()
}
