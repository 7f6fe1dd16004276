//! Makes a module of its streams.

use crate::streams::{ADDRESS_CONST, I32_CONST, Mover, STREAMS, Stream, walk_body};

struct Gatherer<'a> {
    /// What is left of each.
    streams: [&'a [u8]; STREAMS],
    module: &'a mut [u8],
    length: usize,
}

impl Gatherer<'_> {
    fn is_spent(&self, stream: Stream) -> bool {
        self.streams[stream as usize].is_empty()
    }

    fn copy(&mut self, stream: Stream) {
        while !self.is_spent(stream) {
            self.byte(stream);
        }
    }

    /// Its size comes first, but is not in the streams, since the walk finds it.
    fn gather_body(&mut self) {
        let mut start = self.length;
        walk_body(self);
        let mut size = self.length - start;
        while size > 0 {
            self.module.copy_within(start..self.length, start + 1);
            self.module[start] = size.to_le_bytes()[0] & 127 | u8::from(size > 127) << 7;
            (start, self.length, size) = (start + 1, self.length + 1, size >> 7);
        }
    }
}

impl Mover for Gatherer<'_> {
    fn opcode(&mut self) -> u8 {
        let opcode = self.byte(Stream::Opcodes);
        if opcode == ADDRESS_CONST {
            self.module[self.length - 1] = I32_CONST;
        }
        opcode
    }

    fn byte(&mut self, stream: Stream) -> u8 {
        let stream = &mut self.streams[stream as usize];
        let byte = stream[0];
        *stream = &stream[1..];
        self.module[self.length] = byte;
        self.length += 1;
        byte
    }
}

/// `dealt` is the streams end to end.
pub fn gather(mut dealt: &[u8], lengths: [usize; STREAMS], module: &mut [u8]) {
    let streams = lengths.map(|length| dealt.split_off(..length).unwrap_or_default());
    let mut gatherer = Gatherer { streams, module, length: 0 };
    gatherer.copy(Stream::Head);
    while !gatherer.is_spent(Stream::Opcodes) {
        gatherer.gather_body();
    }
    gatherer.copy(Stream::Tail);
}
