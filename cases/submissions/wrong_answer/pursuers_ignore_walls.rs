// Mistake: takes the Manhattan distance from the kennel, as if the pursuers walked through walls.

use std::collections::VecDeque;
use std::io::{self, Read};

const SIDE: usize = 50;
type Square = (usize, usize);

fn neighbours<'a>(town: &'a [&[u8]], (r, c): Square) -> impl Iterator<Item = Square> + 'a {
    let around = [(r.wrapping_sub(1), c), (r, c.wrapping_sub(1)), (r, c + 1), (r + 1, c)];
    IntoIterator::into_iter(around)
        .filter(move |&(r, c)| r < town.len() && c < town[r].len() && town[r][c] != b'X')
}

fn find(town: &[&[u8]], letter: u8) -> Square {
    let in_row = |r: usize| town[r].iter().position(|&tile| tile == letter).map(|c| (r, c));
    (0..town.len()).find_map(in_row).unwrap()
}

fn distances(town: &[&[u8]], from: Square) -> [[i32; SIDE]; SIDE] {
    let mut distance = [[0; SIDE]; SIDE];
    for (r, row) in distance.iter_mut().enumerate().take(town.len()) {
        for (c, steps) in row.iter_mut().enumerate() {
            *steps = (r.abs_diff(from.0) + c.abs_diff(from.1)) as i32;
        }
    }
    distance
}

fn escapes(town: &[&[u8]]) -> bool {
    let (thief, dog) = (find(town, b'T'), distances(town, find(town, b'K')));
    let mut best = [[0; SIDE]; SIDE];
    let mut queue = VecDeque::from(vec![(thief, 0, 2 * dog[thief.0][thief.1])]);
    while let Some((at, turn, lead)) = queue.pop_front() {
        if town[at.0][at.1] == b'E' {
            return true;
        }
        for (r, c) in neighbours(town, at) {
            let lead = i32::min(lead - 1, 2 * (dog[r][c] - turn - 1));
            if lead > best[r][c] {
                best[r][c] = lead;
                queue.push_back(((r, c), turn + 1, lead));
            }
        }
    }
    false
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut lines = text.lines().filter(|line| !line.is_empty());
    let mut verdicts = String::new();
    while let Some(header) = lines.next() {
        let sides: Vec<i64> = header.split_whitespace().map(|side| side.parse().unwrap()).collect();
        if sides[0] < 3 || sides[1] < 3 {
            break;
        }
        let town: Vec<&[u8]> = lines.by_ref().take(sides[1] as usize).map(str::as_bytes).collect();
        verdicts += if escapes(&town) { "KEEP IT\n" } else { "DROP IT\n" };
    }
    print!("{}", verdicts);
}
