use std::cell::RefCell;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::header::Header;
use super::journal::{Disk, Journal};
use super::line::{Runner, Seal};
use super::{CheckpointError, Place, Shard, deal, merge};
use crate::count::Record;
use crate::count::method::Job;
use crate::ground::Random;
use crate::{Cancel, Puzzle, Square};

fn job(size: u32, blocked: bool) -> Job {
    let corner = if blocked && size > 0 { Some(Square::new(0, 0)) } else { None };
    Job::new(&Puzzle::new(size).unwrap().block(corner).unwrap()).unwrap()
}

/// Old files must resume, and shards from different releases must fit together.
#[test]
fn chunks_tile_the_units_and_never_change() {
    let mut digest = crc32fast::Hasher::new();
    for (size, blocked) in (0..=25).flat_map(|size| [(size, false), (size, true)]) {
        let job = job(size, blocked);
        for shards in [1, 2, 7, 1000] {
            let mut next = 0;
            for deal::Chunk { shard, numbers: chunk } in deal::chunks(&job, shards) {
                assert!(shard < shards && chunk.start == next && chunk.end > next);
                next = chunk.end;
                digest.update(format!("{shard} {next}\n").as_bytes());
            }
            assert_eq!(next, job.plan.len());
        }
    }
    assert_eq!(digest.finalize(), 301_075_123);
}

/// What a power cut would leave: the lines written, and how many bytes of them were synced.
struct Recorder<'a>(&'a RefCell<(String, usize)>);

impl Write for Recorder<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().0 += str::from_utf8(bytes).unwrap();
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl Disk for Recorder<'_> {
    fn sync(&mut self) -> io::Result<()> {
        let (text, synced) = &mut *self.0.borrow_mut();
        assert!(*synced < text.len(), "nothing to sync");
        *synced = text.len();
        Ok(())
    }
}

#[test]
fn a_record_is_written_at_once_and_synced_within_a_second() {
    let disk = RefCell::default();
    let began = Instant::now();
    let mut random = Random::new(1);
    let runner = Runner { version: "1".into(), engine: "a\nb é".into(), threads: 1 };
    let mut journal = Journal::begin(Recorder(&disk), Seal::new("n=8"), runner, began).unwrap();
    let mut lengths = vec![];
    for tick in 0..1000 {
        // Work finishes in bursts, with long silences between them.
        let record = (tick % 100 < 40 && random.below(3) == 0)
            .then(|| Record { numbers: tick..tick + 1, value: 7 });
        journal.advance(record.clone(), began + Duration::from_millis(50 * tick)).unwrap();
        let (text, synced) = &*disk.borrow();
        assert_eq!(text.contains(&format!("\n{tick} {} 7 ", tick + 1)), record.is_some());
        lengths.push(text.len());
        assert!(lengths.iter().rev().nth(19).is_none_or(|old| synced >= old), "tick {tick}");
    }
    journal.end(began + Duration::from_secs(50)).unwrap();
    let (text, synced) = disk.into_inner();
    assert_eq!(synced, text.len());
    assert!(text.lines().next().unwrap().contains(" threads=1 engine=ab  "));
    assert_eq!(text.matches("\ntime ").count(), 5);
    assert!(text.lines().last().unwrap().starts_with("time 50.000 "));
}

/// Adds up made-up records of N = 8, dealt to three files.
fn merge_records(records: &[(u64, u64, u128)]) -> Result<Option<u128>, CheckpointError> {
    let folder = tempfile::tempdir().unwrap();
    let header = Header::new(&job(8, false), Shard::WHOLE);
    let paths = [0, 1, 2].map(|file| {
        let own = records.iter().skip(file).step_by(3);
        let texts = own.map(|(start, end, value)| format!("{start} {end} {value}"));
        let lines = [header.text()].into_iter().chain(texts).map(|text| header.seal().close(&text));
        let path = folder.path().join(file.to_string());
        std::fs::write(&path, lines.collect::<String>()).unwrap();
        path
    });
    merge(&paths, &Cancel::new()).map(|merged| merged.total)
}

#[test]
fn runs_that_cut_the_units_differently_are_counted_once_and_compared() {
    let units = job(8, false).plan.len();
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..150 {
        let values: Vec<u128> = (0..units).map(|_| random.u128(..300)).collect();
        let mut cut = || {
            let inner: Vec<u64> = (1..units).filter(|_| random.u8(..5) == 0).collect();
            let bounds = [&[0], &inner[..], &[units]].concat();
            let sum = |start: u64, end: u64| values[start as usize..end as usize].iter().sum();
            bounds.windows(2).map(|w| (w[0], w[1], sum(w[0], w[1]))).collect::<Vec<_>>()
        };
        let first = cut();
        let second = cut();
        let mut partial = cut();
        partial.retain(|_| random.bool());
        let mut records = [first.clone(), partial].concat();
        random.shuffle(&mut records);
        assert_eq!(merge_records(&records).unwrap(), Some(values.iter().sum()));

        let mut twice = [first.clone(), second].concat();
        random.shuffle(&mut twice);
        assert_eq!(merge_records(&twice).unwrap(), Some(values.iter().sum()));
        twice[0].2 += 1;
        let Err(CheckpointError::Conflict { sides, .. }) = merge_records(&twice) else {
            panic!("the conflict went unseen");
        };
        let record = |place: &Place| {
            let file: usize = place.path.file_name().unwrap().to_str().unwrap().parse().unwrap();
            twice[3 * (place.line as usize - 2) + file]
        };
        let [one, other] = sides.map(|side| side.iter().map(record).collect::<Vec<_>>());
        assert!(one.contains(&twice[0]) || other.contains(&twice[0]));
        let sum = |side: &[(u64, u64, u128)]| side.iter().map(|record| record.2).sum::<u128>();
        assert_eq!(sum(&one).abs_diff(sum(&other)), 1);

        let lost = first[random.usize(..first.len())].0;
        records.retain(|&(start, end, _)| !(start..end).contains(&lost));
        assert_eq!(merge_records(&records).unwrap(), None);
    }
}

#[test]
fn records_that_cover_everything_but_never_meet_give_no_total() {
    let units = job(8, false).plan.len();
    assert_eq!(merge_records(&[(0, 10, 5), (4, units, 6)]).unwrap(), None);
    assert_eq!(merge_records(&[(0, 10, 5), (4, units, 6), (4, 10, 2)]).unwrap(), Some(9));
    let negative =
        merge_records(&[(0, 10, 5), (4, units, 6), (4, 10, 12)]).unwrap_err().to_string();
    assert_eq!(negative.matches("line 2").count(), 3, "{negative}");
}
