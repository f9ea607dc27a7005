//! Writes grids in the ways that people do, independently of the reader.

use crate::notation::to_line;
use crate::sudoku::Grid;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// `#` is a cell, `@` the row's letter and `%` its number.
    row: &'static str,
    /// How a digit is written, with `#` for it.
    digit: &'static str,
    empty: &'static str,
    /// Its lines lose the white space at their ends.
    pub is_trimmed: bool,
    top: &'static str,
    between_rows: &'static str,
    between_bands: &'static str,
    bottom: &'static str,
}

const fn rows(row: &'static str, empty: &'static str) -> Style {
    joined(row, empty, "", "\n", "\n")
}

const fn joined(
    row: &'static str,
    empty: &'static str,
    top: &'static str,
    between: &'static str,
    bottom: &'static str,
) -> Style {
    Style {
        row,
        digit: "#",
        empty,
        is_trimmed: false,
        top,
        between_rows: between,
        between_bands: between,
        bottom,
    }
}

impl Style {
    const fn under(self, top: &'static str) -> Self {
        Self { top, ..self }
    }

    const fn wrapped(self, digit: &'static str) -> Self {
        Self { digit, ..self }
    }

    const fn trimmed(self) -> Self {
        Self { is_trimmed: true, ..self }
    }

    const fn banded(self, between_bands: &'static str, bottom: &'static str) -> Self {
        Self { between_bands, bottom, ..self }
    }

    /// Whether a missing cell would leave something that is rightly read as an empty one.
    pub fn has_blank_cells(&self) -> bool {
        self.empty.trim().is_empty()
    }

    pub fn write(&self, grid: &Grid) -> String {
        self.write_with(grid, |_, cell| cell)
    }

    /// `damage` can replace the text of any cell, by its index.
    pub fn write_with(&self, grid: &Grid, damage: impl Fn(usize, String) -> String) -> String {
        let line = to_line(grid, '.');
        let spell = |cell: char| match cell {
            '.' => self.empty.into(),
            _ => self.digit.replace('#', &cell.to_string()),
        };
        let mut cells = line.chars().enumerate().map(|(at, cell)| damage(at, spell(cell)));
        let mut text = self.top.to_string();
        for row in 0..9 {
            for character in self.row.chars() {
                match character {
                    '#' => text += &cells.next().unwrap(),
                    '@' => text.push(char::from(b'A' + row)),
                    '%' => text.push(char::from(b'1' + row)),
                    _ => text.push(character),
                }
            }
            text += match row {
                8 => self.bottom,
                2 | 5 => self.between_bands,
                _ => self.between_rows,
            };
        }
        if self.is_trimmed {
            text.lines().flat_map(|line| [line.trim_end(), "\n"]).collect()
        } else {
            text
        }
    }
}

#[rustfmt::skip]
pub const STYLES: &[Style] = &[
    rows("# # # # # # # # #", "0"),
    rows("  # # # # # # # # # ", "."),
    rows("# # # # # # # # #  // row %", "_"),
    rows("> # # #  # # #  # # #", "*"),
    rows("#########", "."),
    rows("#########", "x"),
    rows("#########", "-"),
    rows("Row %: #########", "0"),
    rows("% #########", "."),
    rows("#.000e+00 #.000e+00 #.000e+00 #.000e+00 #.000e+00 #.000e+00 #.000e+00 #.000e+00 #.000e+00", "0"),
    rows("### ### ###", "0").banded("\n\n", "\n"),
    rows("###|###|###", ".").banded("\n---|---|---\n", "\n"),
    rows("###!###!###", "?").banded("\n---!---!---\n", "\n"),
    rows("|###|###|###|", ".").under("+---+---+---+\n").banded("\n+---+---+---+\n", "\n+---+---+---+\n"),
    rows("|###|###|###|", " ").under("+---+---+---+\n").banded("\n+---+---+---+\n", "\n+---+---+---+\n"),
    rows("# # # | # # # | # # #", ".").under("[code]").banded("\n------+-------+------\n", "[/code]\n"),
    rows("| # # # | # # # | # # # |", " ").under(".-------.-------.-------.\n").banded("\n:-------+-------+-------:\n", "\n'-------'-------'-------'\n"),
    rows("|# # #|# # #|# # #| @", "."),
    rows("@ | # # # | # # # | # # # |", ".").under("    1 2 3   4 5 6   7 8 9\n  +-------+-------+-------+\n"),
    rows("% | # # # | # # # | # # #", "0").under("    1 2 3   4 5 6   7 8 9\n"),
    rows("r% # # # # # # # # #", ".").under("   c1 c2 c3 c4 c5 c6 c7 c8 c9\n"),
    joined("║ # │ # │ # ║ # │ # │ # ║ # │ # │ # ║", " ", "╔═══╤═══╗\n", "\n╟───┼───╢\n", "\n╚═══╧═══╝\n"),
    rows("| # | # | # || # | # | # || # | # | # |", " "),
    rows("|#|#|#|#|#|#|#|#|#|", "").under("|A|B|C|D|E|F|G|H|I|\n|-|-|-|-|-|-|-|-|-|\n"),
    rows("| # | # | # | # | # | # | # | # | # |", " ").under("| 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|:-:|\n"),
    rows("| % | # | # | # | # | # | # | # | # | # |", " ").under("|   | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n|---|---|---|---|---|---|---|---|---|---|\n"),
    rows("#,#,#,#,#,#,#,#,#", ""),
    rows("#; #; #; #; #; #; #; #; #", "").under("Puzzle of the day;;;;;;;;\n"),
    rows("#,#,#,#,#,#,#,#,#,", "0"),
    rows(r##""#","#","#","#","#","#","#","#","#""##, ""),
    rows("%,#,#,#,#,#,#,#,#,#", "").under("Monday,,,,,,,,,\n,1,2,3,4,5,6,7,8,9\n"),
    rows("@,#,#,#,#,#,#,#,#,#", "").under(",1,2,3,4,5,6,7,8,9\n"),
    rows("%;#;#;#;#;#;#;#;#;#", "").under("row;A;B;C;D;E;F;G;H;I\n"),
    rows("#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0,#.0", "0").under("0,1,2,3,4,5,6,7,8\n"),
    rows("#\t#\t#\t#\t#\t#\t#\t#\t#", ""),
    rows("\t#\t#\t#\t#\t#\t#\t#\t#\t#\t", "0"),
    rows("%\t#\t#\t#\t#\t#\t#\t#\t#\t#", "").under("\t1\t2\t3\t4\t5\t6\t7\t8\t9\n"),
    joined("#########", ".", "", "", "\n"),
    joined("#########", "0", "https://example.org/s?", "", "&level=3\n"),
    joined("#########", ".", "17,", "", ",4.5\n"),
    joined("#########", ".", "", "/", "\n"),
    joined("# # # # # # # # #", "0", "", " ", "\n"),
    joined("#,#,#,#,#,#,#,#,#", "", "", ",", "\n"),
    joined("#########", "0", "{\"id\": 4, \"grid\": \"", "\\n", "\"}\n"),
    joined("\"#########\"", ".", "[", ", ", "]\n"),
    joined("  \"#########\"", ".", "rows = [\n", ",\n", ",\n]\n"),
    joined("[#,#,#,#,#,#,#,#,#]", "null", "[", ",", "]\n"),
    joined("[\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\",\"#\"]", ".", "Input: board = \n[", "\n,", "]\nOutput: true\n"),
    joined("(#, #, #, #, #, #, #, #, #)", "None", "board = [\n    ", ",\n    ", ",\n]\n"),
    joined("[#., #., #., #., #., #., #., #., #.]", "0", "array([", ",\n       ", "])\n"),
    joined("[# # # # # # # # #]", "0", "[", "\n ", "]\n"),
    joined("{#,#,#, #,#,#, #,#,#}", "0", "int a[9][9] = {\n", ",\n", "};\n"),
    joined("#,#,#,#,#,#,#,#,#", "0", "int a[81] = {", ",\n", "};\n"),
    joined("[\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#\n]", "null", "{\n\"board\": [\n", ",\n", "\n]\n}\n"),
    joined("#,\n#,\n#,\n#,\n#,\n#,\n#,\n#,\n#", "0", "[\n", ",\n", "\n]\n"),
    rows("#\n#\n#\n#\n#\n#\n#\n#\n#", "0"),
    rows("- - #\n  - #\n  - #\n  - #\n  - #\n  - #\n  - #\n  - #\n  - #", "0"),
    joined("  [\n    #, #, #, #, #,\n    #, #, #, #\n  ]", "0", "[\n", ",\n", "\n]\n"),
    rows("#\t#\t#\t#\t#\t#\t#\t#\t#", "").trimmed(),
    rows("#,#,#,,#,#,#,,#,#,#", "").banded("\n,,,,,,,,,,\n", "\n"),
    rows(" # # # | # # # | # # #", " ").banded("\n-------+-------+-------\n", "\n"),
    rows(" # # # | # # # | # # #", " ").banded("\n-------+-------+-------\n", "\n").trimmed(),
    rows("- # # # # # # # # #", "0"),
    rows("; # # # # # # # # #", "_").banded("\n;\n", "\n"),
    rows(" # # # # # # # # #", " .").wrapped("0#"),
    rows("# # # # # # # # #", ".").wrapped("\x1B[32m#\x1B[0m"),
    rows("#########", "⬜").wrapped("#\u{FE0F}\u{20E3}"),
    rows("[#, #, #, #, #, #, #, #, #],", "None").wrapped("Some(#)"),
    rows("[#, #, #, #, #, #, #, #, #],", "np.int64(0)").wrapped("np.int64(#)"),
    rows("  c(#, #, #, #, #, #, #, #, #),", "NA"),
    rows("%10 DATA #,#,#,#,#,#,#,#,#", "0"),
    rows("INSERT INTO board VALUES (#, #, #, #, #, #, #, #, #);", "NULL"),
    rows("    [%] => #########", "0").under("Array\n(\n").banded("\n", "\n)\n"),
    rows("[#][#][#] [#][#][#] [#][#][#]", " ").banded("\n\n", "\n"),
    rows(r"# & # & # & # & # & # & # & # & # \\ \hline", "").under("\\begin{tabular}{|*{9}{c|}}\n"),
    rows("<tr><td>#</td><td>#</td><td>#</td><td>#</td><td>#</td><td>#</td><td>#</td><td>#</td><td>#</td></tr>", "").under("<table>\n"),
    rows("[tr][td]#[/td][td]#[/td][td]#[/td][td]#[/td][td]#[/td][td]#[/td][td]#[/td][td]#[/td][td]#[/td][/tr]", ""),
    joined("#, #, #, #, #, #, #, #, #", "_", "start = [|\n", "|\n", "|];\n"),
    joined("# # # # # # # # #", "0", "A = [", ";", "];\n"),
    joined("[#,#,#,#,#,#,#,#,#]", "{\"value\":null}", "[", ",", "]\n").wrapped("{\"value\":#}"),
    joined("#;#;#;#;#;#;#;#;#", "", "{\"contents\": \"", ";", "\"}\n"),
];
