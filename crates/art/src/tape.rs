//! Compiled art is read in the order that it was written. Each kind of value has a track of its own, since
//! gzip does a third better on like values together.

#[derive(Clone, Copy)]
pub enum Track {
    /// Counts, kinds and indices.
    Steps,
    /// How far each point is from the last.
    Across,
    Up,
    /// Radii, and the amounts of changes.
    Sizes,
    Shades,
    Colours,
    Texels,
    /// Each is followed by a space.
    Words,
}

const TRACKS: usize = Track::Words as usize + 1;

#[derive(Default)]
pub struct Recorder {
    tracks: [Vec<u8>; TRACKS],
    last_point: [i32; 2],
}

impl Recorder {
    /// As bytes that add up to it, of which all but the last are 255.
    pub fn count(&mut self, track: Track, count: usize) {
        self.tracks[track as usize]
            .extend(vec![u8::MAX; count / 255].into_iter().chain([(count % 255) as u8]));
    }

    pub fn step(&mut self, step: usize) {
        self.count(Track::Steps, step);
    }

    /// Its sign is its lowest bit.
    pub fn number(&mut self, track: Track, number: i32) {
        self.count(track, ((number << 1) ^ (number >> 31)) as usize);
    }

    pub fn point(&mut self, [x, y]: [i32; 2]) {
        self.number(Track::Across, x - self.last_point[0]);
        self.number(Track::Up, y - self.last_point[1]);
        self.last_point = [x, y];
    }

    pub fn bytes(&mut self, track: Track, bytes: &[u8]) {
        self.tracks[track as usize].extend(bytes);
    }

    pub fn word(&mut self, word: &str) {
        self.bytes(Track::Words, format!("{word} ").as_bytes());
    }

    /// Each track, after its length.
    pub fn finish(self) -> Vec<u8> {
        self.tracks
            .iter()
            .flat_map(|track| [&(track.len() as u32).to_le_bytes(), &track[..]].concat())
            .collect()
    }
}

/// Reads what a [`Recorder`] wrote. It is never inlined, as the picture is built for speed and would.
pub struct Tape {
    tracks: [&'static [u8]; TRACKS],
    last_point: [f32; 2],
}

impl Tape {
    #[inline(never)]
    pub fn new(bytes: &'static [u8]) -> Self {
        let mut tape = Self { tracks: [bytes; TRACKS], last_point: [0.0; 2] };
        for track in 0..TRACKS {
            // The last track holds the rest, until it is cut to its own length.
            let length =
                tape.bytes(Track::Words, 4).first_chunk().map_or(0, |&length| u32::from_le_bytes(length));
            tape.tracks[track] = tape.bytes(Track::Words, length as usize);
        }
        tape
    }

    #[inline(never)]
    pub fn bytes(&mut self, track: Track, count: usize) -> &'static [u8] {
        let taken = &self.tracks[track as usize][..count];
        self.tracks[track as usize] = &self.tracks[track as usize][count..];
        taken
    }

    #[inline(never)]
    pub fn count(&mut self, track: Track) -> usize {
        let byte = self.bytes(track, 1)[0];
        usize::from(byte) + if byte == u8::MAX { self.count(track) } else { 0 }
    }

    #[inline(never)]
    pub fn step(&mut self) -> usize {
        self.count(Track::Steps)
    }

    #[inline(never)]
    pub fn number(&mut self, track: Track) -> f32 {
        let count = self.count(track) as i32;
        ((count >> 1) ^ -(count & 1)) as f32
    }

    #[inline(never)]
    pub fn point(&mut self) -> [f32; 2] {
        self.last_point[0] += self.number(Track::Across);
        self.last_point[1] += self.number(Track::Up);
        self.last_point
    }

    #[inline(never)]
    pub fn word(&mut self) -> &'static str {
        let length = self.tracks[Track::Words as usize].iter().take_while(|&&byte| byte != b' ').count();
        str::from_utf8(&self.bytes(Track::Words, length + 1)[..length]).unwrap_or_default()
    }
}
