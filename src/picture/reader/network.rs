//! Runs the networks in `weights/`. docs/model.md has their form, and why no runtime does this.

use std::array;
use std::sync::LazyLock;

use super::statistics::mean_and_spread;

/// How many of a layer's outputs are summed side by side, in vector registers.
const LANES: usize = 16;
type Lanes = [f32; LANES];
/// A value, after its index.
type Term = (usize, f32);

/// For a whole cell.
pub static CELLS: LazyLock<Network> =
    LazyLock::new(|| Network::of(include_bytes!("weights/cells.bin")));
/// For a close-up of a digit.
pub static DIGITS: LazyLock<Network> =
    LazyLock::new(|| Network::of(include_bytes!("weights/digits.bin")));

pub struct Network(Vec<Layer>);

/// A square of pixels, row by row, each with a value for every channel.
struct Features {
    side: usize,
    channels: usize,
    values: Vec<f32>,
}

/// The values of features that are not zero. Rectifying leaves few, and only they need weighing.
struct Active {
    side: usize,
    channels: usize,
    terms: Vec<Term>,
    /// Where each pixel's terms start, and where the last one's end.
    starts: Vec<usize>,
}

/// A convolution, and what follows it.
struct Layer {
    size: usize,
    stride: usize,
    padding: usize,
    rectifies: bool,
    pools: bool,
    /// For each group of outputs: its biases, and its weights for each value of a window.
    groups: Vec<(Lanes, Vec<Lanes>)>,
}

impl Network {
    fn of(mut weights: &[u8]) -> Self {
        Self(std::iter::from_fn(|| Layer::take(&mut weights)).collect())
    }

    /// Its outputs for a square of grey levels. It takes the light and most of the contrast out of
    /// them first, as `scores` in scripts/model/network.py does.
    pub fn scores(&self, pixels: &[f32]) -> Vec<f32> {
        let (mean, spread) = mean_and_spread(pixels);
        let values = pixels.iter().map(|pixel| (pixel - mean) / (spread + 4.0)).collect();
        let input = Features { side: pixels.len().isqrt(), channels: 1, values };
        self.0.iter().fold(input, |features, layer| layer.apply(&features)).values
    }
}

impl Layer {
    /// Reads one from the start of `bytes`. `None` at their end.
    fn take(bytes: &mut &[u8]) -> Option<Self> {
        let head: [u8; 7] = bytes.split_off(..7)?.try_into().ok()?;
        let [inputs, outputs, size, stride, padding, rectifies, pools] = head.map(usize::from);
        let mut floats = || -> Option<Vec<f32>> {
            let (floats, _) = bytes.split_off(..4 * outputs)?.as_chunks();
            Some(floats.iter().copied().map(f32::from_le_bytes).collect())
        };
        let (scales, biases) = (floats()?, floats()?);
        let steps = bytes.split_off(..size * size * inputs * outputs)?;
        let group = |first: usize| {
            // Lanes beyond the last output stay zero.
            let lanes = |of_output: &dyn Fn(usize) -> f32| -> Lanes {
                array::from_fn(
                    |lane| if first + lane < outputs { of_output(first + lane) } else { 0.0 },
                )
            };
            let weights =
                |steps: &[u8]| lanes(&|at| f32::from(steps[at].cast_signed()) * scales[at]);
            (lanes(&|at| biases[at]), steps.chunks(outputs).map(weights).collect())
        };
        let groups = (0..outputs).step_by(LANES).map(group).collect();
        Some(Self { size, stride, padding, rectifies: rectifies != 0, pools: pools != 0, groups })
    }

    fn apply(&self, input: &Features) -> Features {
        let input = input.padded(self.padding);
        let (side, channels) =
            ((input.side - self.size) / self.stride + 1, self.groups.len() * LANES);
        let (active, mut window) = (Active::of(&input), Vec::new());
        let mut values = Vec::with_capacity(side * side * channels);
        for pixel in 0..side * side {
            let (x, y) = (pixel % side * self.stride, pixel / side * self.stride);
            active.copy_window(x, y, self.size, &mut window);
            for (biases, weights) in &self.groups {
                values.extend(weighted_sums(&window, weights, biases));
            }
        }
        if self.rectifies {
            values.iter_mut().for_each(|value| *value = value.max(0.0));
        }
        let output = Features { side, channels, values };
        if self.pools { output.pooled() } else { output }
    }
}

/// Most of the network's time is spent here.
#[inline(never)]
fn weighted_sums(window: &[Term], weights: &[Lanes], biases: &Lanes) -> Lanes {
    let mut sums = *biases;
    for &(index, value) in window {
        for (sum, weight) in sums.iter_mut().zip(&weights[index]) {
            *sum += weight * value;
        }
    }
    sums
}

impl Active {
    fn of(&Features { side, channels, ref values }: &Features) -> Self {
        let (mut terms, mut starts, mut count) = (vec![(0, 0.0); values.len()], vec![0], 0);
        for (first, pixel) in (0..).step_by(channels).zip(values.chunks(channels)) {
            for (index, &value) in (first..).zip(pixel) {
                // The next overwrites a zero, since a branch here could not be predicted.
                terms[count] = (index, value);
                count += usize::from(value != 0.0);
            }
            starts.push(count);
        }
        Self { side, channels, terms, starts }
    }

    /// With indexes that count from the window's first value.
    fn copy_window(&self, x: usize, y: usize, size: usize, window: &mut Vec<Term>) {
        window.clear();
        for row in 0..size {
            let first = (y + row) * self.side + x;
            let skipped = (first - row * size) * self.channels;
            let terms = &self.terms[self.starts[first]..self.starts[first + size]];
            window.extend(terms.iter().map(|&(index, value)| (index - skipped, value)));
        }
    }
}

impl Features {
    fn padded(&self, padding: usize) -> Self {
        let (side, channels) = (self.side + 2 * padding, self.channels);
        let mut values = vec![0.0; side * side * channels];
        let rows = self.values.chunks(self.side * channels);
        for (row, wider) in rows.zip(values.chunks_mut(side * channels).skip(padding)) {
            wider[padding * channels..][..row.len()].copy_from_slice(row);
        }
        Self { side, channels, values }
    }

    /// The highest of each two by two pixels.
    fn pooled(&self) -> Self {
        let (side, channels) = (self.side / 2, self.channels);
        let mut values = vec![f32::MIN; side * side * channels];
        for (index, pixel) in self.values.chunks(channels).enumerate() {
            let (x, y) = (index % self.side / 2, index / self.side / 2);
            for (highest, value) in values[(y * side + x) * channels..].iter_mut().zip(pixel) {
                *highest = highest.max(*value);
            }
        }
        Self { side, channels, values }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_network_scores_its_probes_as_pytorch_does() {
        let probes = [include_str!("weights/cells.txt"), include_str!("weights/digits.txt")];
        for (network, probes) in [&CELLS, &DIGITS].into_iter().zip(probes) {
            assert_eq!(probes.lines().count(), 3);
            for (view, wanted) in probes.lines().filter_map(|line| line.split_once(' ')) {
                let level = |at| f32::from(u8::from_str_radix(&view[at..at + 2], 16).unwrap());
                let scores = network.scores(&Vec::from_iter((0..view.len()).step_by(2).map(level)));
                for (at, wanted) in wanted.split(' ').enumerate() {
                    let difference = scores[at] - wanted.parse::<f32>().unwrap();
                    assert!(difference.abs() < 0.002, "output {at} is off by {difference}");
                }
            }
        }
    }

    #[test]
    fn a_layer_weighs_each_window_then_rectifies_and_pools() {
        // Output 0 is twice the pixel to the right, less 3. Output 1 is minus the pixel itself.
        let mut steps = [[0_i8; LANES]; 9];
        (steps[5][0], steps[4][1]) = (4, -2);
        let mut biases = [0.0_f32; LANES];
        biases[0] = -3.0;
        let floats = [[0.5; LANES], biases].into_iter().flatten().flat_map(f32::to_le_bytes);
        let steps = steps.into_iter().flatten().map(i8::cast_unsigned);
        let bytes: Vec<u8> =
            [1, 16, 3, 1, 1, 1, 1].into_iter().chain(floats).chain(steps).collect();

        let layer = Layer::take(&mut &bytes[..]).unwrap();
        let output =
            layer.apply(&Features { side: 2, channels: 1, values: vec![9.0, 2.0, -7.0, 4.0] });
        assert_eq!((output.side, &output.values[..3]), (1, &[5.0, 7.0, 0.0][..]));
    }
}
