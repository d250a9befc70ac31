//! `java.util.Collections.shuffle` driven by `java.util.Random`, as Java's API
//! documentation specifies them.

const MULTIPLIER: u64 = 0x5_DEEC_E66D;
const INCREMENT: u64 = 11;
const MASK: u64 = (1 << 48) - 1;

pub(crate) fn shuffle_like_java<T>(items: &mut [T], seed: i64) {
    let mut random = JavaRandom::new(seed);
    for last_index in (1..items.len()).rev() {
        items.swap(last_index, random.next_int(last_index as u32 + 1) as usize);
    }
}

/// A linear congruential generator with 48 bits of state.
struct JavaRandom {
    state: u64,
}

impl JavaRandom {
    fn new(seed: i64) -> Self {
        let state = (seed.cast_unsigned() ^ MULTIPLIER) & MASK;
        Self { state }
    }

    /// Java's `nextInt(bound)`: returns a value in `0..bound`.
    fn next_int(&mut self, bound: u32) -> u32 {
        if bound.is_power_of_two() {
            return ((u64::from(bound) * u64::from(self.next_31_bits())) >> 31) as u32;
        }
        loop {
            let bits = self.next_31_bits();
            // Rejection sampling: the last, incomplete block of `bound` values would bias the result.
            // The first block is always accepted, or a `bound` above 2^31 would never terminate.
            let block_start = bits - bits % bound;
            if block_start == 0 || block_start + bound <= 1 << 31 {
                return bits % bound;
            }
        }
    }

    fn next_31_bits(&mut self) -> u32 {
        self.state = self.state.wrapping_mul(MULTIPLIER).wrapping_add(INCREMENT) & MASK;
        (self.state >> 17) as u32
    }
}
