//! Replays, ghosts and challenges, as JavaScript calls them.
