//! A workbook to text: each sheet's name as a comment, then its cells between tabs.

mod layout;
mod ods;
#[cfg(all(test, command))]
mod tests;

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, Xlsx};
use zip::ZipArchive;

use super::{NotText, WORKBOOK_LIMIT};
use layout::Sheet;

/// The error is what the file is instead.
pub fn text(packed: &[u8]) -> Result<String, NotText> {
    if packed.len() > WORKBOOK_LIMIT {
        return Err(NotText::LargeWorkbook);
    }
    let mut zip = ZipArchive::new(Cursor::new(packed)).map_err(|_| NotText::Archive)?;
    let is_ods = zip.index_for_name("content.xml").is_some();
    if !is_ods && zip.index_for_name("[Content_Types].xml").is_none() {
        return Err(NotText::Archive);
    }
    if unpacked_size(&mut zip).map_err(|_| NotText::Archive)? > WORKBOOK_LIMIT as u64 {
        return Err(NotText::LargeWorkbook);
    }
    let sheets = match zip.by_name("content.xml") {
        Ok(content) => ods::sheets(io::BufReader::new(content))?,
        Err(_) => xlsx_sheets(packed)?,
    };
    let mut text = String::new();
    sheets.iter().try_for_each(|sheet| sheet.write(&mut text))?;
    Ok(text)
}

/// Measured up to just past the limit, since the sizes that an archive states can be false.
fn unpacked_size(zip: &mut ZipArchive<Cursor<&[u8]>>) -> io::Result<u64> {
    (0..zip.len()).try_fold(0, |size, index| {
        let mut part = zip.by_index(index)?.take(WORKBOOK_LIMIT as u64 + 1 - size);
        Ok(size + io::copy(&mut part, &mut io::sink())?)
    })
}

/// Cell by cell, since one stray cell far away would make a sheet's whole range huge.
fn xlsx_sheets(packed: &[u8]) -> Result<Vec<Sheet>, NotText> {
    let mut workbook = Xlsx::new(Cursor::new(packed)).map_err(|_| NotText::Office)?;
    let (mut sheets, mut budget) = (Vec::new(), layout::Budget::default());
    for name in workbook.sheet_names() {
        let mut cells = match workbook.worksheet_cells_reader(&name) {
            Err(calamine::XlsxError::NotAWorksheet(_)) => continue,
            cells => cells.map_err(|_| NotText::Office)?,
        };
        let mut sheet = Sheet::named(&name);
        while let Some(cell) = cells.next_cell().map_err(|_| NotText::Office)? {
            let (row, column) = cell.get_position();
            sheet.add(
                [row, column],
                &Data::from(cell.get_value().clone()).to_string(),
                &mut budget,
            )?;
        }
        sheets.push(sheet);
    }
    Ok(sheets)
}

/// For the page's worker: the text, or the name of what the file is instead.
#[cfg(workbook_worker)]
pub fn answer_workbook(packed: &[u8]) -> String {
    text(packed).unwrap_or_else(|kind| {
        let named = NotText::OF_WORKBOOKS.into_iter().filter(|(_, other)| *other == kind);
        named.map(|(name, _)| name).collect()
    })
}
