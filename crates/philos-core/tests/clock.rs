//! The game clock.

use std::time::Duration;

use philos_core::{
    Clock, Player,
    clock::{ClockError, TimeControl},
};

const WHITE: Player = Player(0);

/// White's seconds after each of these moves.
fn after_moves(control: &str, seconds: &[u64]) -> Vec<u64> {
    let mut clock = Clock::new(control.parse().unwrap(), 2).unwrap();
    let untouched = clock.remaining(Player(1));
    let shown = seconds.iter().map(|&seconds| {
        clock.spend(WHITE, Duration::from_secs(seconds)).and_then(|()| clock.press(WHITE)).unwrap();
        assert_eq!(clock.remaining(Player(1)), untouched);
        assert_eq!(
            serde_json::from_value::<Clock>(serde_json::to_value(&clock).unwrap()).unwrap(),
            clock
        );
        clock.remaining(WHITE).unwrap().as_secs()
    });
    shown.collect()
}

#[test]
fn sudden_death_only_runs_down() {
    assert_eq!(after_moves("60", &[10, 0, 20]), [50, 50, 30]);
}

#[test]
fn an_increment_is_added_after_each_move_and_can_be_saved_up() {
    assert_eq!(after_moves("60+5", &[10, 0, 1]), [55, 60, 64]);
}

#[test]
fn a_delay_is_free_but_is_not_saved_up() {
    assert_eq!(after_moves("60d5", &[10, 0, 6]), [55, 55, 54]);
}

#[test]
fn a_delay_counts_once_in_a_move_that_is_reported_in_parts() {
    let mut clock = Clock::new("60d5".parse().unwrap(), 2).unwrap();
    clock.spend(WHITE, Duration::from_secs(3)).unwrap();
    assert_eq!(clock.until_flag(WHITE), Some(Duration::from_secs(62)));
    clock.spend(WHITE, Duration::from_secs(3)).unwrap();
    assert_eq!(clock.remaining(WHITE), Some(Duration::from_secs(59)));
}

#[test]
fn a_stage_adds_its_time_when_it_begins_and_the_last_repeats() {
    assert_eq!(after_moves("2/90:30+1", &[10, 10, 10, 10]), [80, 100, 91, 82]);
    assert_eq!(after_moves("1/90:2/30", &[10, 10, 10, 10, 10]), [110, 100, 120, 110, 130]);
}

#[test]
fn the_flag_falls_at_zero_and_no_increment_lifts_it() {
    let mut clock = Clock::new("60+5".parse().unwrap(), 2).unwrap();
    assert_eq!(clock.spend(WHITE, Duration::from_secs(60)), Err(ClockError::Flag(WHITE)));
    assert_eq!((clock.press(WHITE), clock.flagged()), (Err(ClockError::Flag(WHITE)), Some(WHITE)));
    assert_eq!(clock.spend(Player(1), Duration::MAX), Err(ClockError::Flag(Player(1))));
    assert_eq!(clock.press(Player(2)), Err(ClockError::NoSuchPlayer(Player(2))));
}

#[test]
fn a_time_control_is_read_with_units_and_written_in_seconds() {
    for (typed, canonical) in [
        ("40/90m + 30s, 30 min+30", "40/5400+30:1800+30"),
        ("1.5H d5", "5400d5"),
        ("10+0.05", "10+0.05"),
    ] {
        assert_eq!(typed.parse::<TimeControl>().unwrap().to_string(), canonical);
    }
    for bad in
        ["", "0", "5x", "60:60", "-1", "1.+5", "60+", "99999h", "1.0000000001", &"1/1:".repeat(9)]
    {
        assert!(bad.parse::<TimeControl>().is_err(), "{bad}");
    }
}
