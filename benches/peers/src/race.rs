//! Timing several libraries on the same work, and the table of the results.

use cpu_time::ProcessTime;

pub struct Settings {
    pub rounds: u8,
    /// If any are named, the other libraries are left out.
    pub only: Vec<String>,
    pub pgn: Option<std::path::PathBuf>,
}

/// A library, and its way of doing a piece of work. That returns how many things it produced.
pub type Entrant<'a> = (&'static str, Box<dyn FnMut() -> u64 + 'a>);

/// One row of a table. Philos comes first among the entrants.
pub struct Work<'a> {
    pub name: String,
    /// By what fraction another library's count may differ from ours: 0 unless it is known to be inexact.
    pub tolerance: f64,
    pub entrants: Vec<Entrant<'a>>,
}

/// Prints millions of things a second for each library, and our ratio to the fastest other one.
///
/// The libraries take turns, so that a slow spell of the machine falls on all of them.
pub fn table<'a>(title: &str, settings: &Settings, rows: impl IntoIterator<Item = Work<'a>>) {
    let mut all_speeds: Vec<Vec<f64>> = Vec::new();
    let mut ratios = Vec::new();
    for Work { name, tolerance, mut entrants } in rows {
        let wanted =
            |name: &str| settings.only.is_empty() || settings.only.iter().any(|only| only == name);
        entrants.retain(|(library, _)| *library == "Philos" || wanted(library));
        if entrants.len() == 1 {
            continue;
        }
        if ratios.is_empty() {
            let names: Vec<_> = entrants.iter().map(|entrant| entrant.0).collect();
            println!("\n| {title} | {} | Philos ÷ fastest other |", names.join(" | "));
            println!("|---|{}", "--:|".repeat(names.len() + 1));
        }
        let speeds = median_speeds(&mut entrants, settings.rounds, tolerance);
        let ratio = speeds[0] / speeds[1..].iter().copied().fold(f64::NAN, f64::max);
        print_row(&name, &speeds, ratio);
        all_speeds.push(speeds);
        ratios.push(ratio);
    }
    if let [first, _, ..] = &all_speeds[..] {
        let column = |i: usize| geometric_mean(all_speeds.iter().map(|row| row[i]));
        let means: Vec<_> = (0..first.len()).map(column).collect();
        print_row("**geometric mean**", &means, geometric_mean(ratios.into_iter()));
    }
}

fn median_speeds(entrants: &mut [Entrant<'_>], rounds: u8, tolerance: f64) -> Vec<f64> {
    let mut speeds = vec![Vec::new(); entrants.len()];
    let mut ours = None;
    for _ in 0..rounds {
        for ((library, work), speeds) in entrants.iter_mut().zip(&mut speeds) {
            let start = ProcessTime::now();
            let produced = work();
            speeds.push(produced as f64 / start.elapsed().as_secs_f64() / 1e6);
            let ours = *ours.get_or_insert(produced);
            let alike = produced.abs_diff(ours) as f64 <= ours as f64 * tolerance;
            assert!(alike, "{library} counts {produced}, and Philos {ours}");
        }
    }
    let median = |mut speeds: Vec<f64>| {
        speeds.sort_by(f64::total_cmp);
        speeds[speeds.len() / 2]
    };
    speeds.into_iter().map(median).collect()
}

fn geometric_mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    (values.map(f64::ln).sum::<f64>() / count).exp()
}

fn print_row(name: &str, speeds: &[f64], ratio: f64) {
    let cells: Vec<_> = speeds
        .iter()
        .map(|speed| format!("{speed:.*}", if *speed < 10.0 { 2 } else { 0 }))
        .collect();
    println!("| {name} | {} | {ratio:.2} |", cells.join(" | "));
}
