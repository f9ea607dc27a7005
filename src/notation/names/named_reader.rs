//! A reader whose grids get their names, if those are wanted.

use super::namer::{Namer, Naming};
use crate::notation::{Problem, Reader, Sink, Span, StateList, Summary};

#[derive(Clone, Default)]
pub struct NamedReader {
    reader: Reader,
    namer: Option<Namer>,
}

impl NamedReader {
    pub fn new(naming: Option<Naming>) -> Self {
        Self { reader: Reader::default(), namer: naming.map(Namer::new) }
    }

    pub fn naming(&self) -> Option<Naming> {
        self.namer.as_ref().map(Namer::naming)
    }

    /// From here on. The next grid may be misnamed, since the one before it is not known.
    pub fn name_grids(&mut self) {
        self.namer.get_or_insert_with(|| Namer::new(Naming::Grids));
    }

    pub fn locate_cells(&mut self) {
        self.reader.locate_cells();
    }

    pub fn feed(&mut self, chunk: &[u8], sink: Sink) -> Result<(), Problem> {
        self.feed_with(chunk, None, sink)
    }

    /// A grid that is to be named always gets its entry.
    pub fn feed_with(
        &mut self,
        chunk: &[u8],
        states: StateList,
        sink: Sink,
    ) -> Result<(), Problem> {
        let Some(namer) = &mut self.namer else {
            return self.reader.feed_with(chunk, states, sink);
        };
        namer.feed(chunk, self.reader.settled());
        self.reader.feed(chunk, &mut |finding| namer.pass_on(finding, sink))
    }

    pub fn finish(self, sink: Sink) -> Summary {
        let Some(mut namer) = self.namer else { return self.reader.finish(sink) };
        let summary = self.reader.finish(&mut |finding| namer.pass_on(finding, sink));
        namer.finish(sink);
        summary
    }

    /// Forgets all text that it holds, and gives the length that is to be fed again.
    pub fn rewind(&mut self) -> usize {
        self.namer.iter_mut().for_each(Namer::forget_text);
        self.reader.rewind()
    }

    /// Before it is fed again. `slice` gives a span of the input.
    pub fn resume(&mut self, slice: impl FnOnce(Span) -> Vec<u8>) {
        if let Some(namer) = &mut self.namer {
            namer.recall_text(self.reader.settled(), slice);
        }
    }
}
