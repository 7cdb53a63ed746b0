//! What the trainers in `philos-train` share with the bots. It may change in any release.
