//! Makes streams of a module. Only the build does this.

use crate::streams::{ADDRESS_CONST, I32_CONST, Mover, STREAMS, Stream, walk_body};

const HEADER_BYTES: usize = 8;
const CODE_SECTION: usize = 10;

struct Dealer<'a> {
    /// What is left of it.
    module: &'a [u8],
    streams: [Vec<u8>; STREAMS],
}

impl Dealer<'_> {
    /// Passes over a number in LEB128.
    fn number(&mut self) -> usize {
        let length = self.module.iter().take_while(|&&byte| byte > 127).count() + 1;
        let digits = self.module.split_off(..length).unwrap_or_default();
        digits.iter().rev().fold(0, |value, &byte| value << 7 | usize::from(byte & 127))
    }

    /// Passes over all that comes before the first body, and gives the number of bodies.
    fn find_bodies(&mut self) -> usize {
        self.module = &self.module[HEADER_BYTES..];
        loop {
            let (id, size) = (self.number(), self.number());
            if id == CODE_SECTION {
                return self.number();
            }
            self.module = &self.module[size..];
        }
    }
}

impl Mover for Dealer<'_> {
    fn opcode(&mut self) -> u8 {
        let opcode = match *self.module {
            [I32_CONST, 128..=255, 128..=255, ..] => ADDRESS_CONST,
            _ => self.module[0],
        };
        self.module = &self.module[1..];
        self.streams[Stream::Opcodes as usize].push(opcode);
        opcode
    }

    fn byte(&mut self, stream: Stream) -> u8 {
        let byte = self.module[0];
        self.module = &self.module[1..];
        self.streams[stream as usize].push(byte);
        byte
    }
}

pub fn deal(module: &[u8]) -> [Vec<u8>; STREAMS] {
    let mut dealer = Dealer { module, streams: Default::default() };
    let bodies = dealer.find_bodies();
    dealer.streams[Stream::Head as usize] = module[..module.len() - dealer.module.len()].into();
    for _ in 0..bodies {
        dealer.number();
        walk_body(&mut dealer);
    }
    dealer.streams[Stream::Tail as usize] = dealer.module.into();
    dealer.streams
}
