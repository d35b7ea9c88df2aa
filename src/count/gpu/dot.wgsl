// The weighted dot product of each unit's two tables, exact in 96 bits with 32-bit arithmetic.

// A table's first cell, and the steps to the next line and to the next cell.
struct Table {
    at: u32,
    line_step: u32,
    cell_step: u32,
}

struct Unit {
    own: Table,
    other: Table,
    lines: u32,
    cells: u32,
    first_band: u32,
    doubled_cells: u32,
    // Four bytes: the base-2 logarithm of the weight in each band, for doubled cells and others.
    doublings: u32,
}

@group(0) @binding(0) var<storage, read> units: array<Unit>;
@group(0) @binding(5) var<storage, read_write> tables: array<u32>;
@group(0) @binding(6) var<storage, read_write> totals: array<atomic<u32>>;

// Sums leave the threads as 16-bit digits, so that 65,536 of them can be added without a carry.
var<workgroup> digits: array<atomic<u32>, DIGITS>;

fn multiply(a: u32, b: u32) -> vec2<u32> {
    let low = (a & 0xffffu) * (b & 0xffffu);
    let cross = (a >> 16u) * (b & 0xffffu) + (low >> 16u);
    let middle = (a & 0xffffu) * (b >> 16u) + (cross & 0xffffu);
    return vec2(a * b, (a >> 16u) * (b >> 16u) + (cross >> 16u) + (middle >> 16u));
}

fn shift_left(value: vec2<u32>, bits: u32) -> vec3<u32> {
    let spill = (value >> vec2(1u)) >> vec2(31u - bits);
    return vec3(value << vec2(bits), 0u) | vec3(0u, spill);
}

fn add(a: vec3<u32>, b: vec3<u32>) -> vec3<u32> {
    let sum = a + b;
    let middle = sum.y + u32(sum.x < a.x);
    return vec3(sum.x, middle, sum.z + u32(sum.y < a.y) + u32(middle < sum.y));
}

fn cell_of(table: Table, line: u32, cell: u32) -> u32 {
    return tables[table.at + line * table.line_step + cell * table.cell_step];
}

// One table is stored by lines and the other by cells, so a workgroup reads a square of each.
@compute @workgroup_size(8, 16)
fn dot_tables(
    @builtin(global_invocation_id) id: vec3<u32>,
    @builtin(num_workgroups) workgroups: vec3<u32>,
    @builtin(local_invocation_index) thread: u32,
) {
    if thread < DIGITS {
        atomicStore(&digits[thread], 0u);
    }
    workgroupBarrier();
    let unit = units[id.z];
    var sum = vec3(0u);
    for (var line = id.y; line < unit.lines; line += 16u * workgroups.y) {
        for (var cell = id.x; cell < unit.cells; cell += 8u * workgroups.x) {
            let product = multiply(cell_of(unit.own, line, cell), cell_of(unit.other, line, cell));
            let byte = 2u * u32(line >= unit.first_band) + u32(cell >= unit.doubled_cells);
            sum = add(sum, shift_left(product, (unit.doublings >> (8u * byte)) & 255u));
        }
    }
    for (var digit = 0u; digit < DIGITS; digit++) {
        let value = (sum[digit / 2u] >> (digit % 2u * 16u)) & 0xffffu;
        if value != 0u {
            atomicAdd(&digits[digit], value);
        }
    }
    workgroupBarrier();
    if thread < DIGITS {
        atomicAdd(&totals[1u + id.z * DIGITS + thread], atomicLoad(&digits[thread]));
    }
}
