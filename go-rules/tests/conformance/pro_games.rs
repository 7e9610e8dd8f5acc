use go_rules::{Backend, Board, Game};

#[test]
fn professional_games_replay_alike_on_every_backend() {
    let text = std::fs::read_to_string(crate::data("games/pro-19x19.txt")).unwrap();
    let replay = |line: &str| {
        let mut game = Game::default();
        for mv in line.split_whitespace() {
            game.play(mv.parse().unwrap()).unwrap_or_else(|error| panic!("{error} in {line}"));
        }
        *game.board()
    };
    let best = Backend::active();
    let expected: Vec<Board> = text.lines().map(replay).collect();
    assert_eq!(expected.len(), 1000);
    for backend in Backend::available() {
        backend.force().unwrap();
        assert!(text.lines().map(replay).eq(expected.iter().copied()), "{backend}");
    }
    best.force().unwrap();
}
