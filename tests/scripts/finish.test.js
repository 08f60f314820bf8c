import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { ROOT, tempFolder, write } from "./machine.js";

const FINISH = join(ROOT, "target/tmp/finish");
const PAGE = `<meta charset="utf-8"><link rel="stylesheet" href="./b-1.css"/>
<link href=./a-2.css rel=stylesheet><link rel=icon href=art/icon.png><body></body>`;
const HEADER = "\0asm\x01\0\0\0";
const CODE = "\x0a\x01\0";
/** Long enough that its length takes two bytes. */
const NAMES = `\0\x85\x01\x04name${"x".repeat(128)}`;
const STAGED = {
  "index.html": PAGE,
  "a-2.css": "a{}",
  "b-1.css": "b{}",
  "art/icon.png": "icon",
  "game.wasm": HEADER + NAMES + CODE,
  "sw.js": "",
};

before(() =>
  execFileSync(
    "rustc",
    ["scripts/finish/main.rs", "--edition=2024", "--crate-name=finish", "--out-dir=target/tmp"],
    { cwd: ROOT },
  ),
);

function finish(t, { profile = "release", changes = {}, wasmOpt, wasmSplit } = {}) {
  const [site, bin] = [tempFolder(t), tempFolder(t)];
  for (const [name, text] of Object.entries({ ...STAGED, ...changes })) {
    write(join(site, name), Buffer.from(text, "latin1"));
  }
  if (wasmOpt) write(join(bin, "wasm-opt"), `#!/bin/sh\n${wasmOpt}`);
  if (wasmSplit) write(join(bin, "wasm-split"), `#!/bin/sh\n${wasmSplit}`);
  const env = { PATH: bin, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: profile };
  const { status, stderr } = spawnSync(FINISH, { env, encoding: "utf8" });
  const read = (name) => readFileSync(join(site, name), "latin1");
  return { status, stderr, read, names: readdirSync(site), list: () => JSON.parse(read("release.json")) };
}

test("a release gets the policy, one style sheet, and a list that its page names", (t) => {
  const { read, names, list } = finish(t);
  const sheets = names.filter((name) => name.endsWith(".css"));
  assert.deepEqual(sheets.map(read), ["b{}a{}"]);
  assert.deepEqual(read("index.html").match(/[\w-]+\.css/g), sheets);
  assert.match(read("index.html"), /^<meta charset="utf-8"><meta http-equiv="Content-Security-Policy"/);
  assert.ok(read("index.html").endsWith(`${list().id}</template></body>`));
  assert.deepEqual(list().files, { "art/icon.png": 4, "game.wasm": 11, [sheets[0]]: 6 });
});

test("the id changes with the page or any file, and only then", (t) => {
  const idWith = (changes) => finish(t, { changes }).list().id;
  const ids = [{}, {}, { "art/icon.png": "ICON" }, { "index.html": `${PAGE} ` }].map(idWith);
  assert.equal(ids[0], ids[1]);
  assert.equal(new Set(ids).size, 3);
});

for (const [what, profile, page] of [
  ["a debug build", "debug", PAGE],
  ["a release that Trunk serves", "release", `${PAGE}<script>"{{__TRUNK_ADDRESS__}}"</script>`],
]) {
  test(`${what} keeps its page, and says that it is for development`, (t) => {
    const { read, list } = finish(t, { profile, changes: { "index.html": page } });
    assert.equal(read("index.html"), page);
    assert.deepEqual(list(), { development: true });
  });
}

test("what wasm-opt writes is the release's wasm", (t) => {
  const { read, stderr } = finish(t, { wasmOpt: String.raw`printf '\0asm\1\0\0\0' >"$3"` });
  assert.equal(read("game.wasm"), HEADER);
  assert.doesNotMatch(stderr, /wasm-opt/);
});

test("with another version of wasm-split, the wasm stays whole", (t) => {
  const { status, stderr, read } = finish(t, { wasmSplit: "echo wasm-split version 123" });
  assert.deepEqual([status, read("game.wasm")], [0, HEADER + CODE]);
  assert.match(stderr, /warning: .* wasm-split 121: another version/);
  assert.doesNotMatch(read("index.html"), /wasm-rest/);
});

for (const [what, wasmOpt] of [
  ["is missing", undefined],
  ["fails", 'echo half >"$3"; exit 1'],
]) {
  test(`where wasm-opt ${what}, the wasm only loses its names`, (t) => {
    const { status, stderr, read, names } = finish(t, { wasmOpt });
    assert.deepEqual([status, read("game.wasm")], [0, HEADER + CODE]);
    assert.match(stderr, /warning: .* wasm-opt 117/);
    assert.equal(names.filter((name) => name.startsWith("game")).length, 1);
  });
}

test("a page with no place for the policy fails the build", (t) => {
  const { status, stderr } = finish(t, { changes: { "index.html": PAGE.replace("charset", "name") } });
  assert.equal(status, 1);
  assert.match(stderr, /no <meta charset>/);
});
