//! Whoever waits for long work, and can call it off.
//!
//! Work that may take long calls [`go_on`] often. It does nothing unless a shell runs that work within [`working_for`].

use std::{cell::RefCell, num::NonZeroUsize, sync::Arc};

use crate::BadInput;

/// Someone for whom work is being done.
pub trait Asker: Send + Sync {
    /// Returns when the work may go on, which may be after a wait for its turn, or says why it must end.
    fn go_on(&self) -> Result<(), BadInput>;

    /// The most threads that the work may keep busy.
    fn most_threads(&self) -> NonZeroUsize;
}

thread_local! {
    static ASKER: RefCell<Option<Arc<dyn Asker>>> = const { RefCell::new(None) };
}

/// Whether this thread's work is still wanted. It is cheap enough to call for each trial.
pub fn go_on() -> Result<(), BadInput> {
    ASKER.with_borrow(|asker| asker.as_ref().map_or(Ok(()), |asker| asker.go_on()))
}

/// Whom this thread works for. Work that starts other threads hands that on to each, with [`working_for`].
pub fn current() -> Option<Arc<dyn Asker>> {
    ASKER.with_borrow(Clone::clone)
}

/// How many threads to share work among: those `wanted`, or one for each core, as far as the asker allows.
pub fn threads(wanted: Option<NonZeroUsize>) -> usize {
    let wanted = wanted.or_else(|| std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    current().map_or(wanted, |asker| wanted.min(asker.most_threads())).get()
}

/// Does `work` on this thread for `asker`.
pub fn working_for<T>(asker: Option<Arc<dyn Asker>>, work: impl FnOnce() -> T) -> T {
    /// Puts the earlier asker back, even after a panic.
    struct Earlier(Option<Arc<dyn Asker>>);

    impl Drop for Earlier {
        fn drop(&mut self) {
            ASKER.set(self.0.take());
        }
    }

    let _earlier = Earlier(ASKER.replace(asker));
    work()
}
