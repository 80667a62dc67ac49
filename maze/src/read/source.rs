//! A small window onto a stream of bytes, read in blocks or by lines.

use super::scan::WINDOW;
use super::Cause;
use std::io::{self, Read};

/// Large enough to make system calls rare, small enough to stay in the second-level cache.
const CAPACITY: usize = 128 << 10;
/// The longest line, in bytes, blanks included.
pub(super) const MAX_LINE: usize = 1 << 20;

/// A power of two that the text of the largest maze fits in.
pub(super) const SPAN: usize = 4096;
pub(super) const PADDING: usize = SPAN + WINDOW;

/// How a line ended.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LineEnd {
    Newline,
    /// CRLF, or a carriage return alone.
    Return,
    EndOfInput,
}

pub(super) struct Buffer<R> {
    input: R,
    /// Ends with [`PADDING`] spare bytes, so that a maze's whole span may start at any unread byte.
    buffer: Vec<u8>,
    start: usize,
    end: usize,
    exhausted: bool,
}

impl<R: Read> Buffer<R> {
    pub(super) fn new(input: R) -> Self {
        Buffer { input, buffer: vec![0; CAPACITY + PADDING], start: 0, end: 0, exhausted: false }
    }

    /// The unread bytes followed by at least [`PADDING`] meaningless ones, and how many are real.
    #[inline(always)]
    pub(super) fn padded(&self) -> (&[u8], usize) {
        (&self.buffer[self.start..], self.end - self.start)
    }

    #[inline(always)]
    pub(super) fn consume(&mut self, bytes: usize) {
        self.start += bytes;
    }

    /// Reads until `bytes` unread bytes are at hand, and says whether they are.
    #[inline(always)]
    pub(super) fn want(&mut self, bytes: usize) -> io::Result<bool> {
        if self.end - self.start >= bytes {
            Ok(true)
        } else {
            self.refill(bytes)
        }
    }

    #[cold]
    fn refill(&mut self, bytes: usize) -> io::Result<bool> {
        self.buffer.copy_within(self.start..self.end, 0);
        self.end -= self.start;
        self.start = 0;
        while self.end < bytes && !self.exhausted {
            match self.input.read(&mut self.buffer[self.end..CAPACITY]) {
                Ok(0) => self.exhausted = true,
                Ok(read) => self.end += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(self.end >= bytes)
    }

    /// Replaces `line` with the next line, without its end.
    pub(super) fn read_line(&mut self, line: &mut Vec<u8>) -> Result<LineEnd, Cause> {
        line.clear();
        while self.want(1)? {
            let unread = &self.buffer[self.start..self.end];
            let length = unread.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            line.extend_from_slice(&unread[..length.unwrap_or(unread.len())]);
            if line.len() > MAX_LINE {
                return Err(Cause::EndlessLine);
            }
            let Some(length) = length else {
                self.start = self.end;
                continue;
            };
            let newline = unread[length] == b'\n';
            self.consume(length + 1);
            if newline {
                return Ok(LineEnd::Newline);
            }
            if self.want(1)? && self.buffer[self.start] == b'\n' {
                self.consume(1);
            }
            return Ok(LineEnd::Return);
        }
        Ok(LineEnd::EndOfInput)
    }
}
