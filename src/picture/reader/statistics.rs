//! Summaries of measurements. Each gives 0 for none.

pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let add = |(count, sum), value| (count + 1.0, sum + value);
    let (count, sum) = values.into_iter().fold((0.0_f32, 0.0), add);
    sum / count.max(1.0)
}

/// The spread is the standard deviation.
pub fn mean_and_spread(values: &[f32]) -> (f32, f32) {
    let middle = mean(values.iter().copied());
    (middle, mean(values.iter().map(|value| (value - middle).powi(2))).sqrt())
}

/// Of those that hold.
pub fn share(facts: impl IntoIterator<Item = bool>) -> f32 {
    mean(facts.into_iter().map(f32::from))
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    match (values.len() as f32 * share) as usize {
        rank if rank < values.len() => *values.select_nth_unstable_by(rank, f32::total_cmp).1,
        _ => 0.0,
    }
}
