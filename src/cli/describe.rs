//! `--completions` and `--man`: the command line, described for a shell and for `man`.

use std::io::{self, Write};

use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};

use super::console::{Closed, Console};
use super::help::SECTIONS;
use super::options::Options;

pub fn completions(shell: Shell, console: &mut Console) -> Result<(), Closed> {
    // Not straight to standard output, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Options::command(), env!("CARGO_PKG_NAME"), &mut script);
    console.print(&String::from_utf8_lossy(&script))
}

pub fn manual(console: &mut Console) -> Result<(), Closed> {
    let mut page = Vec::new();
    write_manual(&mut page).expect("a vector takes any bytes");
    console.print(&String::from_utf8_lossy(&page))
}

fn write_manual(page: &mut impl Write) -> io::Result<()> {
    // A page without a date still needs the field, or its source takes that place.
    let man = Man::new(Options::command()).title("SUDOKU-CHECK").date("\"\"");
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_description_section(page)?;
    man.render_options_section(page)?;
    let mut rest = Roff::new();
    for (heading, terms) in SECTIONS {
        rest.control("SH", [heading.to_uppercase().as_str()]);
        for &(term, meaning) in terms {
            rest.control("TP", []).text([bold(term)]).text([roman(meaning)]);
        }
    }
    rest.to_writer(page)
}
