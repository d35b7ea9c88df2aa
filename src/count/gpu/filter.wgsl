// Keeps the streamed placements that avoid a cluster's common diagonals. A thread has one group and
// one cluster. Neighbours have the same group, so they read the same words and loop equally long.

@compute @workgroup_size(FILTER_THREADS)
fn filter_groups(@builtin(global_invocation_id) id: vec3<u32>) {
    let piece = pieces[id.z];
    let group = id.x / piece.clusters;
    let cluster = id.x % piece.clusters;
    if group >= piece.groups {
        return;
    }
    let barred = slices[piece.barred_at + piece.first_cluster + cluster][piece.lag];
    let start = group_start(piece.starts, group);
    let end = group_start(piece.starts, group + 1u);
    let first = piece.survivors_at + cluster * piece.stride + start * PACKET;

    var kept = 0u;
    var low = vec4(0u);
    var high = vec4(0u);
    for (var quad = start; quad < end; quad++) {
        let passes = (streams[piece.central + quad] & vec4(barred)) == vec4(0u);
        let lows = streams[piece.low + quad];
        var highs = vec4(0u);
        if PACKET > 1u {
            highs = streams[piece.high + quad];
        }
        keep(passes.x, lows.x, highs.x, first, &kept, &low, &high);
        keep(passes.y, lows.y, highs.y, first, &kept, &low, &high);
        keep(passes.z, lows.z, highs.z, first, &kept, &low, &high);
        keep(passes.w, lows.w, highs.w, first, &kept, &low, &high);
    }
    keep(kept % 4u != 0u, NO_PLACEMENT, 0u, first, &kept, &low, &high);
    keep(kept % 4u != 0u, NO_PLACEMENT, 0u, first, &kept, &low, &high);
    keep(kept % 4u != 0u, NO_PLACEMENT, 0u, first, &kept, &low, &high);
    lengths[piece.lengths_at + cluster * piece.groups + group] = kept / 4u;
}

// Shifts a code into the packet, and writes the packet out when it is full.
fn keep(
    passes: bool,
    low_code: u32,
    high_code: u32,
    first: u32,
    kept: ptr<function, u32>,
    low: ptr<function, vec4<u32>>,
    high: ptr<function, vec4<u32>>,
) {
    if passes {
        *low = vec4((*low).yzw, low_code);
        *high = vec4((*high).yzw, high_code);
        if *kept % 4u == 3u {
            let place = first + *kept / 4u * PACKET;
            survivors[place] = *low;
            if PACKET > 1u {
                survivors[place + 1u] = *high;
            }
        }
        *kept += 1u;
    }
}
