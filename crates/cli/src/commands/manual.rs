//! `lovesweeper completions` and `lovesweeper man` print a shell's completions and the man page.

use std::io::{self, Write};

use anyhow::Result;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;

const LAST_SECTIONS: &str = "\
.SH ENVIRONMENT
.TP
LOVESWEEPER_HOME
One folder for the settings, your own levels.ron and your games.
.TP
LOVESWEEPER_LOG
A file to add a debug log to.
.TP
NO_COLOR
Draw the terminal without colour.
.SH \"EXIT STATUS\"
0 on success, a lost game included; 2 for a wrong command line; 1 for any other error.
";

pub(crate) fn completions(mut command: Command, shell: Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut command, "lovesweeper", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// Prints one page, with every subcommand on it.
pub(crate) fn page(command: Command) -> Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();

    let mut page = Vec::new();
    let man = Man::new(command.clone()).section("6");
    man.render_title(&mut page)?;
    man.render_name_section(&mut page)?;
    man.render_synopsis_section(&mut page)?;
    man.render_description_section(&mut page)?;
    man.render_options_section(&mut page)?;
    writeln!(page, ".SH COMMANDS")?;
    command.get_subcommands().try_for_each(|command| describe(command, &mut page))?;
    page.extend(LAST_SECTIONS.bytes());
    Ok(io::stdout().write_all(&page)?)
}

/// Adds a subsection to the man page for `command`, and one for each of its subcommands.
fn describe(command: &Command, page: &mut Vec<u8>) -> io::Result<()> {
    writeln!(page, ".SS \"{}\"", command.get_bin_name().unwrap_or_default())?;
    writeln!(page, "{}", command.get_about().unwrap_or_default())?;
    for argument in command.get_arguments() {
        if argument.is_global_set() || argument.get_id() == "help" {
            continue;
        }
        writeln!(page, ".TP\n\\fB{argument}\\fR\n{}", argument.get_help().unwrap_or_default())?;
    }
    command.get_subcommands().try_for_each(|command| describe(command, page))
}
