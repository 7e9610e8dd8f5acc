//! Whether one enclosed space is worth two eyes.

use crate::kernel::Plane;

/// Whether the owner of a connected space, moving first, gets two eyes from it. `prey` is the
/// opponent's dead stones.
#[inline(always)]
pub(super) fn makes_two_eyes<P: Plane>(space: P, prey: P) -> bool {
    let (empty, prey) = (space - prey, space & prey);
    match space.len() {
        ..3 => false,
        7.. => true,
        6 if empty.len() > 1 => true,
        // One move divides the space, or taking the prey leaves a shape with two such moves.
        _ => dividing_points(space, empty) > 0 || is_whole(prey) && dividing_points(prey, prey) > 1,
    }
}

/// How many of the candidates would leave the shape in pieces.
#[inline(always)]
fn dividing_points<P: Plane>(shape: P, mut candidates: P) -> usize {
    let mut count = 0;
    while !candidates.is_empty() {
        let point = candidates.first();
        count += usize::from(!is_whole(shape - point));
        candidates = candidates - point;
    }
    count
}

#[inline(always)]
fn is_whole<P: Plane>(shape: P) -> bool {
    (shape - shape.first().flood(shape)).is_empty()
}
