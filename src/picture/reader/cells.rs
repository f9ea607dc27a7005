//! Asks the networks about the cells of a board.

use super::find::Mesh;
use super::guess::Guess;
use super::network::{CELLS, DIGITS, Network};
use super::picture::Picture;
use super::view::View;

/// A cell below this certainty is looked at again, from a little to each side.
const WORTH_A_SECOND_LOOK: f32 = 0.98;
const WORTH_A_CLOSE_UP: f32 = 0.1;
/// A cell whose levels spread less holds nothing. On a board without thin lines, the network could
/// not tell it from one under a thumb; the lines of the other cells can.
const BLANK: f32 = 1.5;
/// Over all other turns together. A digit gives up to 0.6.
const CLEAR_LEAD: f32 = 2.5;

/// In reading order.
pub fn guesses(picture: &Picture, mesh: &Mesh) -> Vec<Guess> {
    let (views, guess) = (View::of_each_cell(mesh), |view: &View| guess(picture, mesh, *view));
    #[cfg(command)]
    if let Some(workers) = &*crate::cores::WORKERS {
        use rayon::prelude::*;
        return workers.install(|| views.par_iter().map(guess).collect());
    }
    views.iter().map(guess).collect()
}

/// The cells vote, until one turn has a clear lead.
pub fn upright(picture: &Picture, mesh: Mesh) -> Mesh {
    let mut votes = [0.0_f32; 4];
    for view in View::of_each_cell(&mesh) {
        for (sum, chance) in votes.iter_mut().zip(glance(&CELLS, picture, &mesh, view).turns) {
            // An empty cell leans a little one way, and there may be many of them.
            *sum += (chance - 0.4).max(0.0);
        }
        if votes.iter().any(|sum| 2.0 * sum - votes.iter().sum::<f32>() > CLEAR_LEAD) {
            break;
        }
    }
    let turns = (0..4).rev().max_by(|a, b| votes[*a].total_cmp(&votes[*b])).unwrap_or(0);
    (0..turns).fold(mesh, |mesh, _| mesh.turned())
}

/// From a first look at some of its cells: how many clearly hold a digit or a cage, less those that clearly
/// hold something else. That is far quicker than reading a stretch of text as a board.
pub fn promise(picture: &Picture, mesh: &Mesh) -> isize {
    let score = |view: View| match glance(&CELLS, picture, mesh, view) {
        guess if guess.is_other() => -1,
        guess if guess.signs.cage_outline > 0.5 => 1,
        // It may be turned, and then only its turn is clear.
        guess => isize::from(guess.turns.iter().any(|chance| *chance > 0.8)),
    };
    View::of_each_cell(mesh).into_iter().step_by(1 + mesh.size() / 9).map(score).sum()
}

fn guess(picture: &Picture, mesh: &Mesh, cell: View) -> Guess {
    let look = |network, view: View, first: Guess| {
        if first.certainty() >= WORTH_A_SECOND_LOOK {
            return first;
        }
        first.averaged_with(&view.nearby().map(|view| glance(network, picture, mesh, view)))
    };
    let (cell, spread) = cell.in_clearest_channel(picture, mesh);
    let first = glance(&CELLS, picture, mesh, cell);
    if spread < BLANK && (first.value() == 0 || first.certainty() < 0.5) {
        return first.blank();
    }
    let whole = look(&CELLS, cell, first);
    if whole.of_digit() < WORTH_A_CLOSE_UP || is_plain_print(&whole) {
        return whole;
    }
    let close_up = cell.close_up(whole.place);
    whole.with_close_up(look(&DIGITS, close_up, glance(&DIGITS, picture, mesh, close_up)))
}

/// A close-up of it would add nothing, and most digits of most boards are such.
fn is_plain_print(guess: &Guess) -> bool {
    guess.certainty() > 0.99 && guess.by_hand < 0.05 && guess.place.height > 0.35
}

fn glance(network: &Network, picture: &Picture, mesh: &Mesh, view: View) -> Guess {
    Guess::of(&network.scores(&view.pixels(picture, mesh)))
}
