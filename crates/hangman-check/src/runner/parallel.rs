//! The ordered parallel loop that runs both cases and submissions.

use std::collections::BTreeMap;
use std::sync::Mutex;

use rayon::prelude::*;

use crate::error::Result;

/// Computes an output for each of `items`, on one thread per core, and passes the outputs to
/// `consume` in order, with their indexes. Each item is taken only when a thread can start it.
pub fn for_each_in_order<Item: Send, Output: Send>(
    items: impl Iterator<Item = Item> + Send,
    compute: impl Fn(Item) -> Result<Output> + Sync,
    mut consume: impl FnMut(usize, Output) -> Result<()> + Send,
) -> Result<()> {
    let mut next_index = 0;
    let mut pending_outputs = BTreeMap::new();
    let enqueue = Mutex::new(|index, output| {
        pending_outputs.insert(index, output);
        while let Some(output) = pending_outputs.remove(&next_index) {
            consume(next_index, output)?;
            next_index += 1;
        }
        Ok(())
    });
    let indexed_items = items.enumerate().par_bridge();
    indexed_items.try_for_each(|(index, item)| {
        let output = compute(item)?;
        enqueue.lock().unwrap()(index, output)
    })
}
