//! A module's instructions, dealt into streams of like values, which compress a tenth better than they do
//! interleaved. Dealing and gathering are one walk, so they cannot disagree.

#[derive(Clone, Copy)]
pub enum Stream {
    /// All that comes before the first function's body.
    Head,
    Opcodes,
    Callees,
    Locals,
    Offsets,
    Integers,
    Addresses,
    WideConstants,
    Labels,
    Declarations,
    /// All that comes after the last.
    Tail,
}

pub const STREAMS: usize = Stream::Tail as usize + 1;

pub const I32_CONST: u8 = 0x41;
/// Unassigned in wasm. In the streams it is an `i32.const` that is large enough to be an address.
pub const ADDRESS_CONST: u8 = 0x27;

/// Moves bytes between a function's body and the streams, one way or the other, and shows each to the walk.
pub trait Mover {
    fn opcode(&mut self) -> u8;

    fn byte(&mut self, stream: Stream) -> u8;
}

fn bytes(mover: &mut impl Mover, stream: Stream, count: u32) {
    for _ in 0..count {
        mover.byte(stream);
    }
}

/// In LEB128. The value is right only if it is unsigned and has 32 bits.
fn number(mover: &mut impl Mover, stream: Stream) -> u32 {
    let (mut value, mut shift) = (0, 0);
    loop {
        let byte = mover.byte(stream);
        value |= u32::from(byte & 127).wrapping_shl(shift);
        shift += 7;
        if byte < 128 {
            return value;
        }
    }
}

fn numbers(mover: &mut impl Mover, stream: Stream, count: u32) {
    for _ in 0..count {
        number(mover, stream);
    }
}

/// The alignment follows from the opcode, so it costs nothing beside it.
fn place_in_memory(mover: &mut impl Mover) {
    number(mover, Stream::Opcodes);
    number(mover, Stream::Offsets);
}

/// Moves one function's body. It knows the features that scripts/bundle/shrink.js enables.
pub fn walk_body(mover: &mut impl Mover) {
    let groups = number(mover, Stream::Declarations);
    numbers(mover, Stream::Declarations, 2 * groups);
    let mut depth = 1;
    while depth > 0 {
        match mover.opcode() {
            // block, loop, if
            0x02..=0x04 => {
                depth += 1;
                number(mover, Stream::Opcodes);
            }
            // end
            0x0b => depth -= 1,
            // br, br_if
            0x0c | 0x0d => numbers(mover, Stream::Labels, 1),
            // br_table
            0x0e => {
                let count = number(mover, Stream::Labels);
                numbers(mover, Stream::Labels, count + 1);
            }
            // call
            0x10 => numbers(mover, Stream::Callees, 1),
            // call_indirect, a typed select
            0x11 | 0x1c => numbers(mover, Stream::Opcodes, 2),
            0x20..=0x22 => numbers(mover, Stream::Locals, 1),
            // Globals, tables, the memory's size, references
            0x23..=0x26 | 0x3f | 0x40 | 0xd0 | 0xd2 => numbers(mover, Stream::Opcodes, 1),
            // Loads and stores
            0x28..=0x3e => place_in_memory(mover),
            I32_CONST => numbers(mover, Stream::Integers, 1),
            ADDRESS_CONST => numbers(mover, Stream::Addresses, 1),
            // i64, f32 and f64
            0x42 => numbers(mover, Stream::WideConstants, 1),
            0x43 => bytes(mover, Stream::WideConstants, 4),
            0x44 => bytes(mover, Stream::WideConstants, 8),
            0xfc => walk_bulk_instruction(mover),
            0xfd => walk_vector_instruction(mover),
            _ => {}
        }
    }
}

fn walk_bulk_instruction(mover: &mut impl Mover) {
    let count = match number(mover, Stream::Opcodes) {
        // Conversions of floats share the prefix.
        0..=7 => 0,
        // init and copy
        8 | 10 | 12 | 14 => 2,
        _ => 1,
    };
    numbers(mover, Stream::Opcodes, count);
}

fn walk_vector_instruction(mover: &mut impl Mover) {
    match number(mover, Stream::Opcodes) {
        // Loads and stores
        0..=11 | 92 | 93 => place_in_memory(mover),
        // const, shuffle
        12 | 13 => bytes(mover, Stream::WideConstants, 16),
        // Extracting and replacing a lane
        21..=34 => bytes(mover, Stream::Opcodes, 1),
        // Loading and storing one
        84..=91 => {
            place_in_memory(mover);
            bytes(mover, Stream::Opcodes, 1);
        }
        _ => {}
    }
}
