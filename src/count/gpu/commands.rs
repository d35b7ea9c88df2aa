//! Sending a batch's work to the device, so that every dispatch must prove that it finished.
//!
//! Not every interface reports a failed job: Metal drops it silently. So each task has a *ticket*,
//! a random odd number, and each workgroup ends by adding its task's ticket to a
//! *receipt*, which comes back with the totals. It is right only if the tasks arrived, along with
//! the lists that were sent before them, every workgroup ran, and the totals are this batch's own.

use bytemuck::Pod;

use super::buffers::Buffers;
use super::device::Device;

pub(super) struct Commands<'a> {
    device: &'a Device,
    buffers: &'a Buffers,
    pub(super) encoder: wgpu::CommandEncoder,
    /// What the receipt should come to.
    pub(super) receipt: u32,
}

/// A shader, and how many workgroups it has for each task.
pub(super) type Dispatch<'a> = (&'a wgpu::ComputePipeline, [u32; 2]);

impl<'a> Commands<'a> {
    pub(super) fn new(device: &'a Device, buffers: &'a Buffers) -> Self {
        let mut encoder = device.device.create_command_encoder(&Default::default());
        encoder.clear_buffer(&buffers.totals, 0, None);
        Self { device, buffers, encoder, receipt: 0 }
    }

    /// There is one buffer for tasks, so these must be [submitted](Self::submit) before any others.
    pub(super) fn run<Task: Pod>(&mut self, tasks: &[Task], dispatches: &[Dispatch<'_>]) {
        let mut words: Vec<u32> = Vec::new();
        let mut tickets = 0u32;
        for task in tasks {
            let ticket = self.device.ticket();
            words.extend_from_slice(bytemuck::cast_slice(std::slice::from_ref(task)));
            words.push(ticket);
            tickets = tickets.wrapping_add(ticket);
        }
        self.device.queue.write_buffer(
            &self.buffers.tasks,
            0,
            bytemuck::cast_slice::<u32, _>(&words),
        );
        let mut pass = self.encoder.begin_compute_pass(&Default::default());
        pass.set_bind_group(0, &self.buffers.bound, &[]);
        for &(pipeline, [x, y]) in dispatches {
            pass.set_pipeline(pipeline);
            pass.dispatch_workgroups(x, y, tasks.len() as u32);
            self.receipt = self.receipt.wrapping_add(tickets.wrapping_mul(x * y));
        }
    }

    pub(super) fn submit(&mut self) {
        let next = self.device.device.create_command_encoder(&Default::default());
        let commands = std::mem::replace(&mut self.encoder, next).finish();
        #[cfg(test)]
        if self.device.loses_the_next() {
            return;
        }
        self.device.queue.submit([commands]);
    }
}
