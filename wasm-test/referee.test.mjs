import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import test from "node:test";

const read = (path) => readFileSync(new URL(path, import.meta.url));
const module = read("target/wasm32-unknown-unknown/release/go_rules_wasm_test.wasm");
const { start, play, mark, finish } = (await WebAssembly.instantiate(module)).instance.exports;
const games = read("../go-rules/tests/data/selfplay.jsonl").toString().trim().split("\n");

function action(move, size) {
  if (move === "pass") return size * size;
  return (Number(move.slice(1)) - 1) * size + "ABCDEFGHJKLMNOPQRSTUVWXYZ".indexOf(move[0]);
}

test("self-play games run from the first move to the accepted score", () => {
  let corrected = 0;
  for (const { size, moves, dead, result } of games.map((line) => JSON.parse(line))) {
    start(size);
    for (const move of moves.split(" ")) assert.ok(play(action(move, size)), move);
    assert.ok(!play(action("pass", size)), "two passes stop play");

    const marks = new Set(dead.map((point) => action(point, size)));
    const changes = Array.from({ length: size * size }, (_, at) => mark(at, marks.has(at)));
    corrected += changes.some(Boolean);
    const lead = finish();
    assert.equal(`${lead > 0 ? "B" : "W"}+${Math.abs(lead)}`, result);
  }
  assert.ok(corrected <= games.length * 0.15, `${corrected} suggestions needed correcting`);
});
