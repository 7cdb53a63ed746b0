//! A network with one hidden layer of rectified linear units, which scores an action.

/// How many hidden units there are.
pub const HIDDEN: usize = 16;

/// One number for each hidden unit. A network is the row of [`BIASES`], the row of [`OUTPUTS`],
/// and from [`INPUTS`] on a row for each feature.
pub type Row = [f32; HIDDEN];

/// The index of the hidden units' biases.
pub const BIASES: usize = 0;
/// The index of the hidden units' weights in the score.
pub const OUTPUTS: usize = 1;
/// The index of the first feature's weights.
pub const INPUTS: usize = 2;

/// The hidden units of `network`, given the `features` from the `first` on. All others are 0.
#[inline]
pub fn activations(network: &[Row], first: usize, features: &[f32]) -> Row {
    let mut sums = network[BIASES];
    for (row, feature) in network[INPUTS + first..][..features.len()].iter().zip(features) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * feature);
    }
    sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
}

/// The score that `network` makes of these `activations`.
#[inline]
pub fn output(network: &[Row], activations: &Row) -> f32 {
    dot(&network[OUTPUTS], activations)
}

/// The sum of the products, in a fixed order that suits vector instructions.
#[inline(always)]
pub(super) fn dot<const N: usize>(weights: &[f32], values: &[f32; N]) -> f32 {
    let (weights, mut lanes) = (&weights[..N], [0.0; 4]);
    for index in 0..N {
        lanes[index % 4] += weights[index] * values[index];
    }
    (lanes[0] + lanes[2]) + (lanes[1] + lanes[3])
}

/// The network in a trainer's `file`, which holds its rows as little-endian `f32`.
pub(crate) const fn decode<const ROWS: usize>(mut file: &[u8]) -> [Row; ROWS] {
    // A trainer must build before there is a file that fits new features.
    assert!(cfg!(feature = "train") || file.len() == size_of::<[Row; ROWS]>(), "train it again");
    let (mut network, mut index) = ([[0.0; HIDDEN]; ROWS], 0);
    while let (Some((bytes, rest)), true) = (file.split_first_chunk(), index < ROWS * HIDDEN) {
        network[index / HIDDEN][index % HIDDEN] = f32::from_le_bytes(*bytes);
        (file, index) = (rest, index + 1);
    }
    network
}
