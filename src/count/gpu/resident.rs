//! Lists in device memory. Places count quads of four words.

use std::collections::HashMap;
use std::hash::Hash;
use std::sync::Arc;

use crate::count::lists::{Centre, RUN, Sliced, Stream};
use crate::count::method::Cells;

/// A block's planes, lines and cluster, padded to a multiple of 128 bytes.
pub(super) const BLOCK_QUADS: u32 = 272;

pub(super) const RUN_QUADS: u32 = RUN as u32 / 4;

/// A list as the shaders read it, with what the host must remember of it.
pub(super) struct Packed<Layout> {
    words: Vec<u32>,
    layout: Layout,
}

pub(super) struct Resident<Layout> {
    pub(super) at: u32,
    pub(super) layout: Layout,
}

/// The starts of the column sets, the codes, and the index.
pub(super) struct StreamLayout {
    pub(super) codes: u32,
    pub(super) index: u32,
    /// The length of a plane of the index.
    pub(super) plane: u32,
    /// The run where each set starts, and where the last one ends.
    pub(super) starts: Vec<u32>,
    pub(super) rows: Vec<u32>,
    pub(super) width: u32,
    pub(super) largest_set: u64,
}

/// The blocks, then a quad for each cluster.
pub(super) struct SliceLayout {
    /// The first block of each cluster, and then the number of blocks.
    pub(super) first_blocks: Vec<u32>,
    pub(super) largest_set: u64,
}

pub(super) fn pack_stream(stream: &Stream) -> Packed<StreamLayout> {
    let starts: Vec<u32> = stream.starts.iter().map(|&run| run as u32).collect();
    let mut words = Vec::with_capacity(stream.bytes() / 4 + 32);
    words.extend(&starts);
    words.resize(starts.len().next_multiple_of(32), 0);
    let codes = words.len() as u32 / 4;
    for run in stream.codes().into_iter().flatten() {
        words.extend(run.0);
    }
    let index = words.len() as u32 / 4;
    let plane = (stream.index.len() / 32 / 8) as u32;
    words.extend(pairs(&stream.index));
    let longest = starts.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
    let rows = stream.rows.clone();
    let width = stream.width;
    let largest_set = u64::from(longest) * RUN as u64;
    Packed { words, layout: StreamLayout { codes, index, plane, starts, rows, width, largest_set } }
}

pub(super) fn pack_slice(sliced: &Sliced, centre: Centre) -> Packed<SliceLayout> {
    let mut words = Vec::with_capacity(sliced.bytes() / 3);
    let mut first_blocks = vec![0];
    for (index, cluster) in (0..).zip(&sliced.clusters) {
        for block in sliced.blocks_of(cluster) {
            let end = words.len() + 4 * BLOCK_QUADS as usize;
            for plane in block.taken.iter().chain([&block.present]) {
                words.extend(plane.0.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)));
            }
            words.extend(pairs(&block.sets));
            words.resize(end, index);
        }
        first_blocks.push(words.len() as u32 / (4 * BLOCK_QUADS));
    }
    for cluster in &sliced.clusters {
        words.extend([0, 1].map(|row_shift| centre.barred(cluster.common, row_shift)));
        words.extend([cluster.is_minor.into(), 0]);
    }
    Packed { words, layout: SliceLayout { first_blocks, largest_set: sliced.largest_set as u64 } }
}

/// The layout is how many cells count once, twice and four times.
pub(super) fn pack_cells(cells: &Cells) -> Packed<[u32; 3]> {
    let [own, other] = &cells.sources;
    let words = own.iter().zip(other).flat_map(|(&own, &other)| [own, other]).collect();
    Packed { words, layout: cells.lengths.map(|length| length as u32) }
}

fn pairs(halves: &[u16]) -> impl Iterator<Item = u32> + '_ {
    halves.as_chunks().0.iter().map(|&[low, high]| u32::from(low) | u32::from(high) << 16)
}

/// A buffer that is filled from the front, and emptied all at once. Uploads and dispatches run in
/// the order of their submission, so work already submitted never sees a later list.
pub(super) struct Arena<Key, Layout> {
    buffer: wgpu::Buffer,
    queue: wgpu::Queue,
    used: u64,
    lists: HashMap<Key, Arc<Resident<Layout>>>,
}

impl<Key: Eq + Hash, Layout> Arena<Key, Layout> {
    pub(super) fn new(buffer: &wgpu::Buffer, queue: &wgpu::Queue) -> Self {
        Self { buffer: buffer.clone(), queue: queue.clone(), used: 0, lists: HashMap::new() }
    }

    pub(super) fn has(&self, key: Key) -> bool {
        self.lists.contains_key(&key)
    }

    /// Uploads the list unless it is there already. `None` if there is no room.
    pub(super) fn get_or_upload(
        &mut self,
        key: Key,
        pack: impl FnOnce() -> Packed<Layout>,
    ) -> Option<Arc<Resident<Layout>>> {
        if let Some(resident) = self.lists.get(&key) {
            return Some(Arc::clone(resident));
        }
        let Packed { words, layout } = pack();
        let bytes: &[u8] = bytemuck::cast_slice(&words);
        if self.used + bytes.len() as u64 > self.buffer.size() {
            return None;
        }
        self.queue.write_buffer(&self.buffer, self.used, bytes);
        let resident = Arc::new(Resident { at: (self.used / 16) as u32, layout });
        self.used = (self.used + bytes.len() as u64).next_multiple_of(128);
        self.lists.insert(key, Arc::clone(&resident));
        Some(resident)
    }

    pub(super) fn clear(&mut self) {
        self.used = 0;
        self.lists.clear();
    }
}
