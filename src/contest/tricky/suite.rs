//! Whole inputs for a judge: every recipe once, and right and wrong grids in every order.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::recipe::{Random, Recipe};
use super::{kinds, sized};
use crate::contest::judge::Judge;
use crate::notation::Numbers;
use crate::sudoku::AnyRules;

/// Up to this many grids, every order of right and wrong is tried.
const EVERY_ORDER_UP_TO: usize = 8;

/// A plan of one input.
type Plan = Vec<Recipe<AnyRules>>;

type Kind = Vec<Recipe<AnyRules>>;

pub struct Suite {
    plans: Vec<Plan>,
}

impl Suite {
    pub fn for_judge(judge: &Judge) -> Self {
        let random = &mut Random::seed_from_u64(0);
        let [mut right, mut wrong] = [kinds::right(judge), kinds::wrong(judge)].map(of_any_rules);
        let greatest = judge.numbers.map_or(0, |[_, greatest]| greatest);
        right.extend(judge.other_sides.iter().map(|&side| sized::right(side)));
        wrong.extend(judge.other_sides.iter().flat_map(|&side| sized::wrong(side, greatest)));
        // With the kinds mixed, and taking turns, any few inputs already try a bit of everything.
        right.iter_mut().chain(&mut wrong).for_each(|kind| kind.shuffle(random));
        let mut recipes = by_turns([&right[..], &wrong].concat());
        if judge.most_grids == 1 {
            return Self { plans: recipes.into_iter().map(|recipe| vec![recipe]).collect() };
        }

        let [right, wrong] = [right, wrong].map(any_of);
        let recipe = |&is_right: &bool| if is_right { right.clone() } else { wrong.clone() };
        let plans = |orders: Vec<Vec<bool>>| -> Vec<Plan> {
            orders.iter().map(|order| order.iter().map(recipe).collect()).collect()
        };
        let (short, long) = (plans(every_order()), plans(long_orders(judge.most_grids, random)));
        let mut full = Vec::new();
        while !recipes.is_empty() {
            let mut plan: Plan =
                recipes.drain(..recipes.len().min(judge.most_grids * 3 / 4)).collect();
            plan.resize(judge.most_grids, right.clone());
            plan.shuffle(random);
            full.push(plan);
        }
        Self { plans: by_turns(vec![short, full, long]) }
    }

    /// The seeds from 0 up to this make a whole round. Later rounds have other grids of the same kinds.
    pub fn round(&self) -> u64 {
        self.plans.len() as u64
    }

    pub fn input(&self, seed: u64) -> Vec<Numbers<AnyRules>> {
        let random = &mut Random::seed_from_u64(seed);
        let plan = &self.plans[(seed % self.round()) as usize];
        plan.iter().map(|recipe| recipe.make(random)).collect()
    }
}

fn of_any_rules(kinds: Vec<kinds::Kind>) -> Vec<Kind> {
    let general =
        |recipe: Recipe| Recipe::new(move |random| Some(recipe.make(random).under_any_rules()));
    kinds.into_iter().map(|kind| kind.into_iter().map(general).collect()).collect()
}

/// The first of each list, then the second of each, and so on.
fn by_turns<T: Clone>(lists: Vec<Vec<T>>) -> Vec<T> {
    let longest = lists.iter().map(Vec::len).max().unwrap_or_default();
    (0..longest).flat_map(|at| lists.iter().filter_map(move |list| list.get(at))).cloned().collect()
}

/// Each kind is as likely as another.
fn any_of(kinds: Vec<Kind>) -> Recipe<AnyRules> {
    Recipe::new(move |random| Some(kinds.choose(random)?.choose(random)?.make(random)))
}

/// `true` stands for a right grid.
fn every_order() -> Vec<Vec<bool>> {
    let of_length = |length| {
        (0..1_u32 << length).map(move |bits| (0..length).map(|at| bits >> at & 1 == 0).collect())
    };
    (1..=EVERY_ORDER_UP_TO).flat_map(of_length).collect()
}

/// The most grids, all alike or with one odd one out; and a random order for each longer count.
fn long_orders(most: usize, random: &mut Random) -> Vec<Vec<bool>> {
    let odd_one_at =
        |odd| [true, false].map(|rest| (0..most).map(|at| rest != (at == odd)).collect());
    let mut orders: Vec<Vec<bool>> = (0..=most).rev().flat_map(odd_one_at).collect();
    for count in EVERY_ORDER_UP_TO + 1..most {
        orders.push((0..count).map(|_| random.random()).collect());
    }
    orders
}
