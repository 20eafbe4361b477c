// expect: AC
use std::collections::VecDeque;
use std::io::{self, Read};

fn distances(sea: &[usize], n: usize, start: usize, size: usize) -> Vec<Option<u32>> {
    let mut dist = vec![None; n * n];
    let mut queue = VecDeque::new();
    dist[start] = Some(0);
    queue.push_back((start, 0));
    while let Some((p, d)) = queue.pop_front() {
        let (r, c) = (p / n, p % n);
        for (nr, nc) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            if nr >= n || nc >= n {
                continue;
            }
            let q = nr * n + nc;
            if dist[q].is_none() && sea[q] <= size {
                dist[q] = Some(d + 1);
                queue.push_back((q, d + 1));
            }
        }
    }
    dist
}

fn main() {
    let mut text = String::new();
    io::stdin().read_to_string(&mut text).unwrap();
    let mut numbers = text.split_whitespace().map(|s| s.parse::<usize>().unwrap());
    let n = numbers.next().unwrap();
    let mut sea: Vec<usize> = numbers.collect();
    let mut at = sea.iter().position(|&v| v == 9).unwrap();
    let (mut size, mut eaten, mut time) = (2, 0, 0);
    loop {
        sea[at] = 0;
        let dist = distances(&sea, n, at, size);
        let target = (0..n * n)
            .filter(|&p| sea[p] > 0 && sea[p] < size)
            .filter_map(|p| dist[p].map(|d| (d, p)))
            .min();
        match target {
            Some((d, p)) => {
                time += d;
                at = p;
            }
            None => break,
        }
        eaten += 1;
        if eaten == size {
            size += 1;
            eaten = 0;
        }
    }
    println!("{}", time);
}
