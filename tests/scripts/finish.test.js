import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { ROOT, tempFolder, write } from "./machine.js";

const FINISH = join(ROOT, "target/tmp/finish");
const PAGE = `<meta charset="utf-8"><script>0</script><meta content=preview.png property=og:image><title></title><link rel="stylesheet" href="./b-1.css"/>
<link href=./a-2.css rel=stylesheet><link rel=stylesheet href=./c-4.css data-later><link rel=icon href=icon.png><link rel=modulepreload href=./snake-3.js>
<link id=wasm href=./snake-3_bg.wasm><body></body>`;
const STAGED = {
  "index.html": PAGE,
  "a-2.css": "a{}",
  "b-1.css": "b{}",
  "c-4.css": "c{}",
  "icon.png": "icon",
  "languages/en.json": "{}",
  "languages/fi.json": "{}",
  "preview.png": "picture",
  "snake-3.js": "glue",
  "snake-3_bg.wasm": "wasm",
  "sw.js": "",
};
const HOME = "/home/some one";

before(() =>
  execFileSync(
    "rustc",
    ["scripts/finish/main.rs", "--edition=2024", "--crate-name=finish", "--out-dir=target/tmp"],
    { cwd: ROOT },
  ),
);

/** `tools` gives each stand-in's script by its name. */
function finish(t, { changes = {}, tools = {}, env = {} } = {}) {
  const [site, bin] = [tempFolder(t), tempFolder(t)];
  for (const [name, text] of Object.entries({ ...STAGED, ...changes })) write(join(site, name), text);
  for (const [name, script] of Object.entries(tools)) write(join(bin, name), `#!/bin/sh\n${script}`);
  const { status, stderr } = spawnSync(FINISH, {
    cwd: bin,
    env: { HOME, PATH: bin, TRUNK_STAGING_DIR: site, TRUNK_PROFILE: "release", ...env },
    encoding: "utf8",
  });
  const folder = readdirSync(site).find((name) => name.endsWith("_files"));
  const read = (name) => readFileSync(join(site, name), "utf8");
  const inFolder = (name) => read(`${folder}/${name}`);
  return { status, stderr, folder, read, inFolder, list: () => JSON.parse(read("release.json")) };
}

test("a release gets the policy, two style sheets, and a list that its page names", (t) => {
  const { read, inFolder, folder, list } = finish(t);
  const page = read("index.html");
  assert.equal(inFolder("style.css"), "b{}a{}");
  assert.deepEqual(page.match(/(?<=href="?)[^ ">]+/g), [
    `./${folder}/style.css`,
    "icon.png",
    `./${folder}/snake.js`,
    `./${folder}/snake_bg.wasm`,
  ]);
  assert.match(page, /<script>0<\/script><meta http-equiv="Content-Security-Policy"/);
  assert.ok(page.includes(`<meta name="later-styles" content="./${folder}/later.css">`));
  assert.equal(inFolder("later.css"), "c{}");
  assert.ok(page.endsWith(`${list().id}</template></body>`));
  const sizes = {
    "languages/en.json": 2,
    "languages/fi.json": 2,
    "later.css": 3,
    "snake.js": 4,
    "snake_bg.wasm": 4,
    "style.css": 6,
  };
  const moved = Object.entries(sizes).map(([name, size]) => [`${folder}/${name}`, size]);
  assert.deepEqual(list().files, { "icon.png": 4, ...Object.fromEntries(moved) });
});

test("the picture for previews keeps its name, and takes the site's address if there is one", (t) => {
  const pictureWith = (SITE_URL) => {
    const { read } = finish(t, { env: { SITE_URL } });
    assert.equal(read("preview.png"), "picture");
    return read("index.html").match(/content="?([^ "]*preview.png)/)[1];
  };
  assert.equal(pictureWith(""), "preview.png");
  for (const ending of ["", "/", "/index.html", "/ "])
    assert.equal(pictureWith(`https://example.com/snake${ending}`), "https://example.com/snake/preview.png");
  for (const SITE_URL of ["example.com", 'https://example.com/"><script>']) {
    const { status, stderr } = finish(t, { env: { SITE_URL } });
    assert.deepEqual([status, /SITE_URL must be like/.test(stderr)], [1, true]);
  }
});

test("the id changes with the page or any file, and only then", (t) => {
  const idWith = (changes) => finish(t, { changes }).list().id;
  const ids = [{}, {}, { "icon.png": "ICON" }, { "index.html": `${PAGE} ` }].map(idWith);
  assert.equal(ids[0], ids[1]);
  assert.equal(new Set(ids).size, 3);
});

test("the folder's name changes with the final bytes of any file in it, and only then", (t) => {
  const builds = [
    {},
    { changes: { "index.html": `${PAGE} ` } },
    { changes: { "languages/fi.json": "{ }" } },
    { tools: { "wasm-opt": 'printf small >"$3"' } },
    { tools: { "wasm-opt": 'printf tiny. >"$3"' } },
  ];
  const folders = builds.map((build) => finish(t, build).folder);
  assert.equal(folders[0], folders[1]);
  assert.equal(new Set(folders).size, 4);
});

for (const [what, profile, page] of [
  ["a debug build", "debug", PAGE],
  ["a release that Trunk serves", "release", `${PAGE}<script>"{{__TRUNK_ADDRESS__}}"</script>`],
]) {
  test(`${what} needs no tool, keeps its page, and says that it is for development`, (t) => {
    const { read, list, stderr } = finish(t, {
      env: { TRUNK_PROFILE: profile },
      changes: { "index.html": page },
    });
    assert.deepEqual([read("index.html"), list(), stderr], [page, { development: true }, ""]);
  });
}

const SPLITTING = {
  "wasm-split-cli": `printf first >"$2/snake.wasm"; printf menu >"$2/split_menu.wasm"
    printf 'load_menu = f(g(x, [__chunk_1])); load_replay = f(g(x, [__chunk_2, __chunk_3]));' >"$2/__wasm_split.js"`,
  "wasm-bindgen": 'read -r code <"$1"; for out; do :; done; printf "bound $code" >"$out/snake_bg.wasm"',
  "wasm-opt": 'read -r code <"$1"; printf "small $code" >"$3"',
};

test("the splitter's first part is bound afresh, and every part is optimised", (t) => {
  const { read, inFolder, folder, list } = finish(t, {
    tools: SPLITTING,
    env: { WASM_TO_SPLIT: "compiled" },
  });
  assert.deepEqual(["snake_bg.wasm", "split_menu.wasm"].map(inFolder), ["small bound first", "small menu"]);
  assert.equal(Object.keys(list().files).filter((name) => name.endsWith(".wasm")).length, 2);
  assert.ok(read("index.html").includes(`<link rel=modulepreload href=./${folder}/__wasm_split.js>`));
  assert.match(read("index.html"), /name="replay-files" content="split_replay chunk_2 chunk_3"/);
});

test("a splitter that fails, fails the build", (t) => {
  const tools = { ...SPLITTING, "wasm-split-cli": "exit 1" };
  const { status, stderr } = finish(t, { tools, env: { WASM_TO_SPLIT: "compiled" } });
  assert.equal(status, 1);
  assert.match(stderr, /wasm-split-cli failed/);
});

for (const [what, tools] of [
  ["is missing", {}],
  ["fails", { "wasm-opt": 'echo half >"$3"; exit 1' }],
]) {
  test(`where wasm-opt ${what}, the wasm stays as it is`, (t) => {
    const { status, stderr, inFolder, list } = finish(t, { tools });
    assert.deepEqual([status, inFolder("snake_bg.wasm")], [0, "wasm"]);
    assert.match(stderr, /warning: .* wasm-opt 117/);
    assert.equal(Object.keys(list().files).filter((name) => name.includes("snake_bg")).length, 1);
  });
}

test("a wasm that holds the home folder is compiled again, with the builder's flags and ours", (t) => {
  const trunk =
    'for to; do :; done; printf %s "$CARGO_ENCODED_RUSTFLAGS" >"$to/snake_bg.wasm"; : >"$to/snake.js"';
  const changes = { "snake-3_bg.wasm": `at ${HOME}/.cargo/registry/src/x.rs` };
  const { inFolder } = finish(t, { changes, tools: { trunk }, env: { RUSTFLAGS: "-C debuginfo=0" } });
  assert.deepEqual(inFolder("snake_bg.wasm").split("\x1f"), [
    "-C",
    "debuginfo=0",
    "--cfg=erase_components",
    `--remap-path-prefix=${HOME}=`,
    `--remap-path-prefix=${HOME}/.cargo/registry=`,
  ]);
  assert.equal(inFolder("snake.js"), "");
  assert.equal(finish(t, { changes }).status, 1, "without that, there is no release");
});

test("a page with no place for the policy fails the build", (t) => {
  const { status, stderr } = finish(t, { changes: { "index.html": PAGE.replace("</script>", "") } });
  assert.equal(status, 1);
  assert.match(stderr, /no script/);
});
