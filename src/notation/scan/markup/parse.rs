//! Markup to a tree whose nodes know their places. The tokens are html5gum's.

use crate::notation::Span;
use crate::notation::html::{self, Event};
use crate::notation::passage_text::{Beyond, is_line_end};

const DEEPEST: usize = 100;

/// How far on its line a tag's end is looked for.
const REACH: usize = 400;

/// They have no content, and so no end tag.
const VOID: [&str; 10] =
    ["br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "wbr"];

/// No tag starts within them.
const RAW_TEXT: [&str; 10] = [
    "iframe",
    "noembed",
    "noframe",
    "noscript",
    "plaintext",
    "script",
    "style",
    "textarea",
    "title",
    "xmp",
];

/// They stand within a line of text.
const INLINE: [&str; 24] = [
    "a",
    "b",
    "big",
    "code",
    "del",
    "em",
    "font",
    "i",
    "img",
    "input",
    "ins",
    "kbd",
    "mark",
    "o:p",
    "s",
    "small",
    "span",
    "strong",
    "sub",
    "sup",
    "text:span",
    "tt",
    "u",
    "wbr",
];

pub enum Node {
    /// Also a comment, and XML's CDATA.
    Text(Span),
    Element(Element),
}

#[derive(Default)]
pub struct Element {
    /// In lower case.
    pub name: String,
    pub attributes: Vec<(String, Span)>,
    pub children: Vec<Node>,
    pub span: Span,
    /// Where its start tag ends.
    pub inside: usize,
}

impl Element {
    pub fn is(&self, names: &[&str]) -> bool {
        names.contains(&self.name.as_str())
    }

    pub fn is_inline(&self) -> bool {
        self.is(&INLINE)
    }

    pub fn attribute(&self, wanted: &str) -> Option<&Span> {
        self.attributes.iter().find(|(name, _)| name == wanted).map(|(_, value)| value)
    }

    pub fn elements(&self) -> impl Iterator<Item = &Self> + Clone {
        self.children.iter().filter_map(|child| match child {
            Node::Element(element) => Some(element),
            Node::Text(_) => None,
        })
    }
}

/// Whether the `<` that starts `text` is a tag's, and not that of `Vec<u8>` or `<NA>`. `None` if
/// more text is needed to say.
pub fn may_start(text: &[u8], starts_line: bool, is_whole: bool) -> Option<bool> {
    let near = &text[..text.len().min(REACH)];
    let line_end = near.iter().position(is_line_end);
    let line = &near[..line_end.or((is_whole || near.len() == REACH).then_some(near.len()))?];
    let has = |part: &[u8]| memchr::memmem::find(line, part).is_some();
    let is_tag =
        line.get(1).is_some_and(|next| next.is_ascii_alphabetic() || b"/!?".contains(next));
    let is_markup =
        || starts_line || [&b"</"[..], b"/>", b"<br", b"<table", b"<pre"].into_iter().any(has);
    Some(is_tag && !line.starts_with(b"<NA>") && is_markup())
}

/// From `start` to the end of the first block, or of the line if that comes first. The result is
/// an element without a name. Start tags at the offsets in `unclosed` are taken to hold nothing.
///
/// The error has those that are still open where the text ends.
pub fn parse(
    text: &[u8],
    start: usize,
    unclosed: &[usize],
    beyond: Beyond,
) -> Result<Element, Vec<usize>> {
    let mut tree = Tree {
        text,
        unclosed,
        root: Element::default(),
        open: Vec::new(),
        tag: Element::default(),
    };
    let mut is_done = false;
    let end = html::tokenize(&text[start..], &mut |event, span| {
        // The tokenizer may have gone on by one event before it stops.
        if is_done {
            return None;
        }
        let end = tree.take(event, start + span.start..start + span.end);
        let end =
            end.filter(|_| tree.open.is_empty()).or((tree.open.len() > DEEPEST).then_some(start));
        is_done |= end.is_some();
        end
    });
    tree.root.span = start..end.unwrap_or(text.len());
    if end.is_some() {
        return if tree.open.is_empty() { Ok(tree.root) } else { Err(tree.starts()) };
    }
    // HTML may leave out these end tags. A script that is too long to hold goes on as plain text.
    let may_stay_open = |open: &Element| match beyond {
        Beyond::Nothing if open.is_inline() || open.is(&["tr", "td", "th", "p", "li"]) => true,
        _ => beyond != Beyond::Unknown && open.is(&RAW_TEXT),
    };
    if tree.open.iter().all(may_stay_open) && (beyond == Beyond::Nothing || !tree.open.is_empty()) {
        tree.close(0, text.len());
        return Ok(tree.root);
    }
    Err(tree.starts())
}

struct Tree<'a> {
    text: &'a [u8],
    unclosed: &'a [usize],
    root: Element,
    open: Vec<Element>,
    /// The start tag that is being read.
    tag: Element,
}

impl Tree<'_> {
    /// Gives the end of the block or line, if the event ends one.
    fn take(&mut self, event: Event, span: Span) -> Option<usize> {
        let string = |name| String::from_utf8_lossy(name).into_owned();
        // One that ends with the text may have been cut off.
        let whole_end = Some(span.end).filter(|&end| end < self.text.len());
        match event {
            Event::OpenStartTag { name } => {
                self.tag = Element { name: string(name), span, ..Element::default() }
            }
            Event::AttributeName { name } => {
                // An empty value has no event. Its place is between the quotes.
                let is_quoted = matches!(self.text.get(span.end..), Some([b'=', b'"' | b'\'', ..]));
                let at = if is_quoted { span.end + 2 } else { span.end };
                self.tag.attributes.push((string(name), at..at));
            }
            Event::AttributeValue { .. } => self.tag.attributes.last_mut()?.1 = span,
            Event::CloseStartTag { self_closing } => {
                return self.start_element(span.end, self_closing);
            }
            Event::EndTag { name } => {
                if let Some(depth) = self.open.iter().rposition(|open| open.name.as_bytes() == name)
                {
                    self.close(depth, span.end);
                }
                return Some(span.end)
                    .filter(|_| !INLINE.iter().any(|inline| inline.as_bytes() == name));
            }
            Event::String { .. } => {
                let length = self.text[span.clone()]
                    .iter()
                    .position(is_line_end)
                    .filter(|_| self.open.is_empty());
                let line_end = length.map(|length| span.start + length);
                self.add(Node::Text(span.start..line_end.unwrap_or(span.end)));
                return line_end;
            }
            Event::Comment { .. } => {
                // Word keeps its settings in `<!--[if …]>`.
                let is_shown = span.len() > 3
                    && ![&b"<!--["[..], b"<?"]
                        .iter()
                        .any(|start| self.text[span.clone()].starts_with(start));
                let children = is_shown
                    .then(|| Node::Text(span.start + 2..span.end - 1))
                    .into_iter()
                    .collect();
                self.add(Node::Element(Element {
                    name: "!".into(),
                    children,
                    span,
                    ..Element::default()
                }));
                return whole_end;
            }
            Event::Doctype { .. } | Event::ProcessingInstruction { .. } => return whole_end,
            Event::Error(_) => {}
        }
        None
    }

    fn start_element(&mut self, inside: usize, is_closed: bool) -> Option<usize> {
        let mut element = std::mem::take(&mut self.tag);
        (element.inside, element.span.end) = (inside, inside);
        self.close_implied(&element);
        let is_unclosed = self.unclosed.contains(&element.span.start);
        let end = Some(inside).filter(|_| is_unclosed || !element.is_inline());
        if is_closed || is_unclosed || element.is(&VOID) {
            self.add(Node::Element(element))
        } else {
            self.open.push(element)
        }
        end
    }

    fn add(&mut self, node: Node) {
        self.open.last_mut().unwrap_or(&mut self.root).children.push(node);
    }

    fn starts(&self) -> Vec<usize> {
        self.open.iter().map(|open| open.span.start).collect()
    }

    /// Leaves so many elements open.
    fn close(&mut self, depth: usize, end: usize) {
        while self.open.len() > depth
            && let Some(mut element) = self.open.pop()
        {
            element.span.end = end;
            self.add(Node::Element(element));
        }
    }

    /// As `<td>` ends the cell before it.
    fn close_implied(&mut self, next: &Element) {
        let (closed, within): (&[&str], &[&str]) = match next.name.as_str() {
            "td" | "th" => (&["td", "th"], &["tr", "table"]),
            "tr" => (&["tr"], &["table"]),
            "tbody" | "tfoot" => (&["tbody", "thead", "colgroup"], &["table"]),
            "li" => (&["li"], &["ul", "ol"]),
            "option" => (&["option"], &["select"]),
            "p" | "div" | "table" | "pre" => (&["p"], &["td", "th"]),
            _ => return,
        };
        let nearest = self.open.iter().rposition(|open| open.is(closed) || open.is(within));
        if let Some(depth) = nearest.filter(|&depth| self.open[depth].is(closed)) {
            self.close(depth, next.span.start);
        }
    }
}
