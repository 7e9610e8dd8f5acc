use core::hash::{Hash, Hasher};

use super::rooms::Rooms;
use super::{BoardError, Planes, PointPlane, Stone};
use crate::grid::{ByColor, Color, Point, PointSet, Size};
use crate::kernel::operation;

/// The stones and the simple-ko ban: what a search tree stores. It is `Copy` and uses no heap.
///
/// Every group on a board has a liberty. A board has no turn and no history; [`Game`] adds those.
///
/// ```
/// use go_rules::{Board, Color};
///
/// let mut board: Board = "X . .
///                         O . .".parse()?;
/// let captured = board.play(Color::Black, "B1".parse()?)?;
/// assert_eq!(captured.to_string(), "A1");
/// assert_eq!(board.rows(), ["X..", ".X."]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`Game`]: crate::Game
#[derive(Clone, Copy, Eq)]
pub struct Board {
    rooms: Rooms,
    hash: u64,
    ko_ban: Option<Stone>,
    size: Size,
}

impl Board {
    /// An empty board.
    #[inline]
    pub fn new(size: Size) -> Self {
        Self { rooms: Rooms::new(size.points(), size.points()), hash: 0, ko_ban: None, size }
    }

    /// A board with these stones and no ko ban.
    ///
    /// # Errors
    /// If a stone is off the board or of both colours, or a group has no liberty.
    pub fn from_stones(size: Size, black: PointSet, white: PointSet) -> Result<Self, BoardError> {
        if let Some(point) = any((black | white) - size.points()) {
            return Err(BoardError::OffBoard { point, size });
        }
        if let Some(point) = any(black & white) {
            return Err(BoardError::BothColors(point));
        }
        let board = Self::from_valid_stones(size, ByColor { black, white });
        match any(without_liberties(&board)).and_then(|point| board.group(point)) {
            Some(group) => Err(BoardError::NoLiberty {
                color: group.color,
                stones: group.stones.iter().collect(),
            }),
            None => Ok(board),
        }
    }

    pub(crate) fn from_valid_stones(size: Size, stones: ByColor<PointSet>) -> Self {
        let hash_of = |color| {
            stones[color].iter().fold(0, |hash, point| hash ^ Stone::new(color, point).key())
        };
        Self {
            rooms: Rooms::new(size.points() - stones.white, size.points() - stones.black),
            hash: hash_of(Color::Black) ^ hash_of(Color::White),
            ko_ban: None,
            size,
        }
    }

    /// This board with another ko ban, or with none.
    ///
    /// # Errors
    /// If that colour's move at that point would not be the retake of a ko.
    pub fn with_ko(mut self, ban: Option<(Point, Color)>) -> Result<Self, BoardError> {
        if let Some((point, color)) = ban
            && !self.effect(color, point).is_ok_and(|effect| effect.ko_ban.is_some())
        {
            return Err(BoardError::NoKo { point, color });
        }
        self.ko_ban = ban.map(|(point, color)| Stone::new(color, point));
        Ok(self)
    }

    /// This board with any stones on these points taken off, and no ko ban.
    #[must_use]
    pub fn without(mut self, points: PointSet) -> Self {
        for color in Color::ALL.into_iter().filter(|_| !points.is_empty()) {
            (points & self.stones(color)).iter().for_each(|point| self.toggle(color, point));
        }
        Self { ko_ban: None, ..self }
    }

    /// The width and height.
    #[inline]
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The stone on a point: `None` if it is empty or off the board.
    #[inline]
    pub fn get(&self, point: Point) -> Option<Color> {
        match (self.rooms.contains(Color::Black, point), self.rooms.contains(Color::White, point)) {
            (true, false) => Some(Color::Black),
            (false, true) => Some(Color::White),
            _ => None,
        }
    }

    /// One colour's stones.
    #[inline(always)]
    pub fn stones(&self, color: Color) -> PointSet {
        self.rooms.points(color) - self.rooms.points(!color)
    }

    /// The stones of both colours.
    #[inline]
    pub fn occupied(&self) -> PointSet {
        self.rooms.points(Color::Black) ^ self.rooms.points(Color::White)
    }

    /// The points with no stone.
    #[inline]
    pub fn empty_points(&self) -> PointSet {
        self.rooms.points(Color::Black) & self.rooms.points(Color::White)
    }

    /// The point where a ko may not be retaken at once, and the colour that may not play there.
    #[inline]
    pub fn ko(&self) -> Option<(Point, Color)> {
        self.ko_ban.map(|ban| (ban.point(), ban.color()))
    }

    /// A hash of the stones alone, which is the same on every platform and in every release.
    #[inline]
    pub const fn zobrist(&self) -> u64 {
        self.hash
    }

    #[inline(always)]
    pub(super) const fn rooms(&self) -> &Rooms {
        &self.rooms
    }

    #[inline]
    pub(crate) const fn ko_ban(&self) -> Option<Stone> {
        self.ko_ban
    }

    #[inline]
    pub(crate) const fn set_ko_ban(&mut self, ban: Option<Stone>) {
        self.ko_ban = ban;
    }

    /// Adds the stone if it is absent and removes it if it is present, with no rule applied.
    #[inline]
    pub(crate) fn toggle(&mut self, color: Color, point: Point) {
        self.rooms.toggle(!color, point);
        self.hash ^= Stone::new(color, point).key();
    }

    /// Whether the size and stones are the same, whatever the ko bans.
    #[inline]
    pub(crate) fn same_stones(&self, other: &Self) -> bool {
        self.hash == other.hash && self.rooms == other.rooms
    }
}

/// [`PointSet::first`], but quicker where there is none.
fn any(points: PointSet) -> Option<Point> {
    if points.is_empty() { None } else { points.first() }
}

operation! {
    fn without_liberties<'a, P>(board: &'a Board) -> PointSet, rows board.size().height(), {
        let Planes { own, enemy, empty } = Planes::<P>::of(board, Color::Black);
        let breathing = empty.adjacent();
        ((own - breathing.flood(own)) | (enemy - breathing.flood(enemy))).store()
    }
}

impl PartialEq for Board {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.ko_ban == other.ko_ban && self.same_stones(other)
    }
}

impl Hash for Board {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.hash);
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::new(Size::default())
    }
}
