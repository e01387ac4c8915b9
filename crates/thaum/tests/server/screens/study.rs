//! The library, the log, house rules, looking ahead and keeping safe.
