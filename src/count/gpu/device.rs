//! An open GPU, and its failures.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock, mpsc};
use std::time::Duration;

use super::shaders::Shaders;
use super::tuning::Tuning;
use crate::count::CountError;
use crate::ground::Random;

/// How long to sleep between looks at the device. A blocking wait would hold up other threads.
const POLL_TIME: Duration = Duration::from_micros(500);

#[derive(Debug)]
pub(super) struct Device {
    pub(super) device: wgpu::Device,
    pub(super) queue: wgpu::Queue,
    pub(super) shaders: Shaders,
    name: String,
    /// The first error that the device reported. Nothing that it gives after that is trusted.
    fault: Arc<OnceLock<String>>,
    tickets: AtomicU32,
    /// How many submissions are still to arrive before one is lost.
    #[cfg(test)]
    pub(super) loss: std::sync::atomic::AtomicI64,
}

impl Device {
    pub(super) fn open(adapter: &wgpu::Adapter, tuning: Tuning) -> Result<Self, CountError> {
        let name = adapter.get_info().name;
        let failed = |cause: String| CountError::Gpu { name: name.clone(), cause };
        let settings =
            wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
        let (device, queue) = pollster::block_on(adapter.request_device(&settings))
            .map_err(|error| failed(format!("it cannot be opened: {error}")))?;

        let fault = Arc::new(OnceLock::new());
        let on_error = Arc::clone(&fault);
        let on_loss = Arc::clone(&fault);
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| match error {
                wgpu::Error::OutOfMemory { .. } => "it ran out of memory".to_owned(),
                _ => error.to_string(),
            });
        }));
        device.set_device_lost_callback(move |reason, message| {
            on_loss.get_or_init(|| {
                format!("the device was lost ({reason:?}) {message}").trim_end().to_owned()
            });
        });
        let shaders = Shaders::new(&device, tuning).map_err(failed)?;
        Ok(Self {
            device,
            queue,
            shaders,
            name,
            fault,
            tickets: AtomicU32::new(1),
            #[cfg(test)]
            loss: (-1).into(),
        })
    }

    /// A new random odd number.
    pub(super) fn ticket(&self) -> u32 {
        Random::new(self.tickets.fetch_add(1, Ordering::Relaxed).into()).next() as u32 | 1
    }

    #[cfg(test)]
    pub(super) fn loses_the_next(&self) -> bool {
        self.loss.fetch_sub(1, Ordering::Relaxed) == 0
    }

    pub(super) fn failure(&self, cause: impl ToString) -> CountError {
        let cause = self.fault.get().cloned().unwrap_or_else(|| cause.to_string());
        CountError::Gpu { name: self.name.clone(), cause }
    }

    pub(super) fn check(&self) -> Result<(), CountError> {
        self.fault.get().map_or(Ok(()), |cause| Err(self.failure(cause)))
    }

    /// Waits for the work that fills this buffer, and returns its first words.
    pub(super) fn read(&self, buffer: &wgpu::Buffer, words: usize) -> Result<Vec<u32>, CountError> {
        let bytes = ..4 * words as u64;
        let (sender, receiver) = mpsc::channel();
        buffer.map_async(wgpu::MapMode::Read, bytes, move |mapped| drop(sender.send(mapped)));
        loop {
            self.device.poll(wgpu::PollType::Poll).map_err(|error| self.failure(error))?;
            self.check()?;
            match receiver.recv_timeout(POLL_TIME) {
                Ok(mapped) => break mapped.map_err(|error| self.failure(error))?,
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(error) => return Err(self.failure(error)),
            }
        }
        let view = buffer.get_mapped_range(bytes).map_err(|error| self.failure(error))?;
        let words = view.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect();
        drop(view);
        buffer.unmap();
        self.check()?;
        Ok(words)
    }
}
