//! Stored data is refused, or gives a game that can be stored again, counted and taken back.
#![no_main]

use go_rules::Game;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let loaded = [serde_json::from_slice::<Game>(data).ok(), postcard::from_bytes(data).ok()];
    for mut game in loaded.into_iter().flatten() {
        let (json, compact) = (serde_json::to_vec(&game), postcard::to_allocvec(&game));
        assert_eq!(serde_json::from_slice::<Game>(&json.unwrap()).unwrap(), game);
        assert_eq!(postcard::from_bytes::<Game>(&compact.unwrap()).unwrap(), game);

        let score = game.score().unwrap_or_else(|_| game.score_as_it_stands());
        assert_eq!(score.white, score.items.white.total());
        let start = game.start();
        while game.undo().is_some() {}
        assert_eq!((*game.board(), game.to_move()), start);
    }
});
