//! Writes PNG files whose checksums are right, however wrong the rest of them is.

pub const GREY: u8 = 0;
pub const RGB: u8 = 2;
pub const INDEXED: u8 = 3;
pub const GREY_ALPHA: u8 = 4;
pub const RGBA: u8 = 6;

#[derive(Clone, Debug)]
pub struct PngFile {
    pub size: [u32; 2],
    pub colour: u8,
    pub depth: u8,
    pub interlace: u8,
    /// The chunks between the header and the pixels.
    pub chunks: Vec<([u8; 4], Vec<u8>)>,
    /// The rows, each after the number of its filter, compressed.
    pub stream: Vec<u8>,
}

impl PngFile {
    pub fn new(size: [u32; 2], colour: u8, depth: u8, rows: &[u8]) -> Self {
        Self {
            size,
            colour,
            depth,
            interlace: 0,
            chunks: Vec::new(),
            stream: fdeflate::compress_to_vec(rows),
        }
    }

    pub fn with(mut self, name: [u8; 4], contents: &[u8]) -> Self {
        self.chunks.push((name, contents.to_vec()));
        self
    }

    pub fn bytes(&self) -> Vec<u8> {
        let mut file = b"\x89PNG\r\n\x1a\n".to_vec();
        let mut write = |name: &[u8], contents: &[u8]| {
            let chunk = [name, contents].concat();
            file.extend((contents.len() as u32).to_be_bytes());
            file.extend(&chunk);
            file.extend(crc32fast::hash(&chunk).to_be_bytes());
        };
        let [width, height] = self.size.map(u32::to_be_bytes);
        write(b"IHDR", &[&width[..], &height, &[self.depth, self.colour, 0, 0, self.interlace]].concat());
        for (name, contents) in &self.chunks {
            write(name, contents);
        }
        write(b"IDAT", &self.stream);
        write(b"IEND", &[]);
        file
    }
}
