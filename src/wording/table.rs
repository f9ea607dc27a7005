//! The table of results as CSV, which the command prints and the page downloads.

use super::Language::English;
use super::text::for_spreadsheet;
use crate::check::Verdict;

pub const HEADER: &str = "name,file,line,verdict,reason\n";

pub struct Record<'a> {
    pub name: Option<&'a str>,
    pub file: &'a str,
    pub line: usize,
    /// `None` for what is unreadable or missing.
    pub verdict: Option<Verdict>,
    pub reason: &'a str,
}

impl Record<'_> {
    pub fn write(&self, output: &mut String) {
        let verdict = self.verdict.map_or("error", |verdict| English.verdict(verdict));
        let line = self.line.to_string();
        let fields = [self.name.unwrap_or_default(), self.file, &line, verdict, self.reason];
        let mut writer = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
        let written = writer.write_record(fields.map(for_spreadsheet));
        let bytes = written.ok().and_then(|()| writer.into_inner().ok());
        output.push_str(&String::from_utf8_lossy(&bytes.expect("a vector takes any bytes")));
    }
}
