// What the filter and the probe share. `waves.rs` writes the pieces, and `resident.rs` the lists.
// Places in `streams`, `slices` and `survivors` count quads of four words.

// Some blocks of one product, with their clusters.
struct Piece {
    // The stream: the run where each group starts, then its three arrays.
    starts: u32,
    central: u32,
    low: u32,
    high: u32,
    groups: u32,
    // The stream's rows, four bits each, and how far they lag.
    rows_low: u32,
    rows_high: u32,
    lag: u32,
    blocks_at: u32,
    blocks: u32,
    // A quad for each cluster: its barred diagonals without lag and with.
    barred_at: u32,
    first_cluster: u32,
    clusters: u32,
    // Each cluster has `stride` quads of survivors, and a length for each group.
    survivors_at: u32,
    stride: u32,
    lengths_at: u32,
    table_at: u32,
    owners: u32,
}

@group(0) @binding(0) var<storage, read> pieces: array<Piece>;
@group(0) @binding(1) var<storage, read> streams: array<vec4<u32>>;
@group(0) @binding(2) var<storage, read> slices: array<vec4<u32>>;
@group(0) @binding(3) var<storage, read_write> survivors: array<vec4<u32>>;
@group(0) @binding(4) var<storage, read_write> lengths: array<u32>;
@group(0) @binding(5) var<storage, read_write> tables: array<atomic<u32>>;
@group(0) @binding(6) var<storage, read_write> totals: array<atomic<u32>>;

const PAIRS = max(1u, (QUEENS + 1u) / 2u);
// Quads in a packet of four codes: a code of more than four pairs has a high word.
const PACKET = (PAIRS + 3u) / 4u;
// No placement has this code, and it fits nothing.
const NO_PLACEMENT = min(WIDTH * WIDTH, 255u);

// The quad where a group starts in each of the stream's arrays.
fn group_start(starts: u32, group: u32) -> u32 {
    return 4u * streams[starts + group / 4u][group % 4u];
}
