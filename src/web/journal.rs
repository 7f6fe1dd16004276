//! The daily, the kits and the journal, as JavaScript calls them.
