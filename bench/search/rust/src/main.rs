//! Does one task with the pathfinding crate, and prints the answer, the best time and the turns taken.
//! Standard input holds the task's name, then boards, or a map and the ends of paths.

use pathfinding::prelude::{astar, bfs};
use std::{io::read_to_string, time::Instant};

type Board = ([u8; 9], u8);
type Square = (i32, i32);
const GOAL: Board = ([1, 2, 3, 4, 5, 6, 7, 8, 0], 8);

fn slides(&(tiles, gap): &Board) -> impl Iterator<Item = Board> + use<> {
    let moves = [(gap > 2, -3), (gap % 3 > 0, -1), (gap % 3 < 2, 1), (gap < 6, 3)];
    moves.into_iter().filter(|m| m.0).map(move |(_, step)| {
        let (mut next, to) = (tiles, gap.wrapping_add_signed(step));
        next.swap(gap as usize, to as usize);
        (next, to)
    })
}

fn manhattan((tiles, _): &Board) -> u32 {
    let away = |(at, &tile): (usize, &u8)| match (at as u32, tile as u32) {
        (_, 0) => 0,
        (at, tile) => (at / 3).abs_diff((tile - 1) / 3) + (at % 3).abs_diff((tile - 1) % 3),
    };
    tiles.iter().enumerate().map(away).sum()
}

fn tiles(task: &str, line: &str) -> f64 {
    let tiles: [u8; 9] = std::array::from_fn(|i| line.as_bytes()[i] - b'0');
    let start = (tiles, line.find('0').unwrap() as u8);
    if task == "tiles-bfs" {
        return (bfs(&start, slides, |b| *b == GOAL).unwrap().len() - 1) as f64;
    }
    astar(&start, |b| slides(b).map(|n| (n, 1)), manhattan, |b| *b == GOAL).unwrap().1 as f64
}

// The crate needs costs with a total order, so they are in fixed point.
const STRAIGHT: u64 = 1 << 32;
const DIAGONAL: u64 = 6_074_001_000;

fn route(task: &str, map: &[&[u8]], line: &str) -> f64 {
    let n: Vec<i32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
    let (start, goal) = ((n[0], n[1]), (n[2], n[3]));
    let free = |r: i32, c: i32| map.get(r as usize).and_then(|row| row.get(c as usize)) == Some(&b'.');
    if task == "map-bfs" {
        let next = |&(r, c): &Square| [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)].into_iter().filter(|s| free(s.0, s.1));
        return (bfs(&start, next, |s| *s == goal).unwrap().len() - 1) as f64;
    }
    let next = |&(r, c): &Square| {
        [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]
            .into_iter()
            .filter(move |(y, x)| free(r + y, c + x) && (y * x == 0 || free(r + y, c) && free(r, c + x)))
            .map(move |(y, x)| ((r + y, c + x), if y * x == 0 { STRAIGHT } else { DIAGONAL }))
    };
    let octile = |&(r, c): &Square| {
        let (y, x) = (r.abs_diff(goal.0) as u64, c.abs_diff(goal.1) as u64);
        y.max(x) * STRAIGHT + y.min(x) * (DIAGONAL - STRAIGHT)
    };
    astar(&start, next, octile, |s| *s == goal).unwrap().1 as f64 / STRAIGHT as f64
}

fn main() {
    let input = read_to_string(std::io::stdin()).unwrap();
    let (task, rest) = input.split_once('\n').unwrap();
    let (map, lines): (Vec<&str>, Vec<&str>) = rest.lines().partition(|line| line.starts_with(['.', '#']));
    let map: Vec<&[u8]> = map.iter().map(|row| row.as_bytes()).collect();
    let (mut answer, mut best) = (0.0, f64::MAX);
    for _ in 0..3 {
        let started = Instant::now();
        answer = lines.iter().map(|line| if map.is_empty() { tiles(task, line) } else { route(task, &map, line) }).sum();
        best = best.min(started.elapsed().as_secs_f64());
    }
    println!("{answer} {best} 3");
}
