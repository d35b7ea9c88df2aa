//! A quick comparison with the portable kernel, before an engine is trusted with a long count.

use fearless_simd::Level;

use super::CountError;
use super::engine::Crew;
use super::lists::Lists;

/// Whether the crew agrees with the portable kernel on a few units of this very count. They are
/// from the two classes that hold most solutions, and have low keys, so that their tables are small.
pub(super) fn agrees_with_portable(crew: &dyn Crew, lists: &Lists<'_>) -> Result<bool, CountError> {
    let plan = &lists.job.plan;
    let mut windows: Vec<_> = (0..plan.classes().len())
        .filter_map(|class| {
            let numbers = plan.class_numbers(class);
            let early = numbers.start + (numbers.end - numbers.start) / 64..numbers.end;
            let (first, unit) = plan.units(early).next()?;
            let imbalance = (2 * unit.colours()[0].rows().count_ones()).abs_diff(plan.size());
            Some((imbalance, first..numbers.end.min(first + 2)))
        })
        .collect();
    windows.sort_by_key(|&(imbalance, _)| imbalance);

    let portable = Level::fallback();
    let (mut tested, mut reference) = (crew.hire(lists), portable.hire(lists));
    for (_, window) in windows.into_iter().take(2) {
        if tested.total(window.clone(), &lists.cancel)? != reference.total(window, &lists.cancel)? {
            return Ok(false);
        }
    }
    Ok(true)
}
