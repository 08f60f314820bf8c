import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Machine, ROOT, write } from "./machine.js";

const [, BINDGEN] = readFileSync(join(ROOT, "Cargo.lock"), "utf8").match(/"wasm-bindgen"\nversion = "(.*)"/);
const TRUNK_ARCHIVE = "trunk-x86_64-unknown-linux-musl.tar.gz";
const TOOLS = ". scripts/lib/tools.sh";

function withBuildTools(t) {
  const machine = new Machine(t);
  machine.install("trunk", "0.21.14");
  machine.install("wasm-bindgen", BINDGEN);
  return machine;
}

for (const [system, target] of [
  ["Linux x86_64", "x86_64-unknown-linux-musl"],
  ["Darwin arm64", "aarch64-apple-darwin"],
]) {
  test(`with only rustup on ${system}, serving downloads its tools once and compiles none`, (t) => {
    const machine = new Machine(t);
    machine.be(system);
    machine.publish(`trunk-${target}.tar.gz`, "0.21.14", "trunk");
    machine.publish(`wasm-bindgen-${BINDGEN}-${target}.tar.gz`, BINDGEN, "release/wasm-bindgen");
    const { ran } = machine.run("scripts/serve --port 9000");
    assert.deepEqual(ran("rustup"), ["1.28.2 target add wasm32-unknown-unknown"]);
    assert.deepEqual(ran("cargo"), []);
    assert.deepEqual(ran("trunk"), ["0.21.14 serve --port 9000"]);
    assert.deepEqual(machine.run("scripts/serve").ran("curl"), []);
  });
}

test("wget serves where there is no curl", (t) => {
  const machine = new Machine(t);
  rmSync(join(machine.bin, "curl"));
  machine.install("wget", "1", 'while [ "$1" != -O ]; do shift; done; cp "$HOME/web/$(basename "$3")" "$2"');
  machine.publish(TRUNK_ARCHIVE, "0.21.14", "trunk");
  assert.deepEqual(machine.run("scripts/serve").ran("trunk"), ["0.21.14 serve"]);
});

test("another version of Trunk gives way to the pinned one", (t) => {
  const machine = new Machine(t);
  machine.install("trunk", "0.17.5");
  machine.publish(TRUNK_ARCHIVE, "0.21.14", "trunk");
  assert.deepEqual(machine.run("scripts/build").ran("trunk"), ["0.21.14 build --release"]);
});

for (const [when, arrange] of Object.entries({
  "nothing can be downloaded": () => {},
  "a download is no archive": (machine) => write(join(machine.home, "web", TRUNK_ARCHIVE), "<h1>Sign in"),
  "an archive lacks the program": (machine) => machine.publish(TRUNK_ARCHIVE, "1", "other"),
  "an archive is not the one of its checksum": (machine) => {
    machine.publish(TRUNK_ARCHIVE, "0.21.14", "trunk");
    write(join(machine.home, "web", `${TRUNK_ARCHIVE}.sha256`), "0".repeat(64));
  },
  "its checksum cannot be had": (machine) => {
    machine.publish(TRUNK_ARCHIVE, "0.21.14", "trunk");
    rmSync(join(machine.home, "web", `${TRUNK_ARCHIVE}.sha256`));
  },
  "none is made for the machine": (machine) => machine.be("FreeBSD amd64"),
})) {
  test(`the pinned tools are compiled when ${when}`, (t) => {
    const machine = new Machine(t);
    arrange(machine);
    const cache = join(machine.home, ".cache/snake");
    write(join(cache, "other"), "");
    const [trunk, bindgen] = machine.run(`${TOOLS}; need_trunk`).ran("cargo");
    assert.match(trunk, /install trunk --version 0\.21\.14 .* --locked$/);
    assert.match(bindgen, new RegExp(`install wasm-bindgen-cli --version ${BINDGEN} .* --locked$`));
    assert.deepEqual(readdirSync(cache), ["other"]);
  });
}

test("a tool is compiled without its lock file where that cannot be met", (t) => {
  const machine = new Machine(t);
  machine.install("cargo", "1.88.0", 'case "$*" in *--locked) exit 101 ;; esac');
  const { status, ran } = machine.run(`${TOOLS}; try_wasm_bindgen`);
  const [locked, unlocked] = ran("cargo");
  assert.deepEqual([status, `${unlocked} --locked`], [0, locked]);
});

test("too old a Rust is named", (t) => {
  const machine = withBuildTools(t);
  machine.install("rustc", "1.87.0", 'echo "$HOME"');
  const { status, stderr } = machine.run("scripts/serve");
  assert.equal(status, 1);
  assert.match(stderr, /Install Rust 1\.88 or newer/);
});

for (const [installed, used] of [
  ["version 108", "version 121"],
  ["version 123", "version 121"],
  ["version 121 (version_121)", "version 121 (version_121)"],
]) {
  test(`with wasm-opt ${installed} installed, a build uses ${used}`, (t) => {
    const machine = withBuildTools(t);
    machine.install("trunk", "0.21.14", "wasm-opt");
    machine.install("wasm-opt", installed);
    machine.publish("binaryen-version_121-x86_64-linux.tar.gz", "version 121", "binaryen/bin/wasm-opt");
    assert.deepEqual(machine.run("scripts/build").ran("wasm-opt"), [used]);
  });
}

test("a build installs the splitter, and keeps the home folder out whatever RUSTFLAGS is", (t) => {
  const machine = withBuildTools(t);
  machine.install("wasm-opt", "version 121");
  machine.install("trunk", "0.21.14", 'echo "$WASM_TO_SPLIT $CARGO_ENCODED_RUSTFLAGS" >&2');
  const { ran, stderr } = machine.run("RUSTFLAGS='-C debuginfo=0' scripts/build");
  assert.match(ran("cargo")[0], /install wasm_split_cli_support --version 0\.2\.4 .* build-binary --locked$/);
  assert.deepEqual(ran("trunk"), ["0.21.14 build --release --features split"]);
  const flags = stderr.trim().split("release/snake.wasm ")[1].split("\x1f");
  for (const flag of ["debuginfo=0", `--remap-path-prefix=${machine.home}=`, "-Clink-arg=--emit-relocs"])
    assert.ok(flags.includes(flag), flag);
});

test("a release is whole where the splitter cannot be built", (t) => {
  const machine = withBuildTools(t);
  machine.install("wasm-opt", "version 121");
  machine.install("cargo", "1.88.0", "exit 101");
  assert.deepEqual(machine.run("scripts/build").ran("trunk"), ["0.21.14 build --release"]);
});

test("a release is built and served where no wasm-opt can be had", (t) => {
  const { ran } = withBuildTools(t).run("scripts/build; scripts/serve --release");
  assert.deepEqual(ran("trunk"), ["0.21.14 build --release", "0.21.14 serve --release"]);
});

for (const [installed, used] of [
  ["v18.19.0", "v20.20.2"],
  ["v22.1.0", "v22.1.0"],
]) {
  test(`with Node.js ${installed} installed, the tests use ${used}`, (t) => {
    const machine = new Machine(t);
    for (const name of ["node", "npm"]) machine.install(name, installed);
    machine.publish("node-v20.20.2-linux-x64.tar.gz", "v20.20.2", "node/bin/node", "node/bin/npm");
    const { ran } = machine.run(`${TOOLS}; need_node_packages; node`);
    assert.deepEqual(ran("node"), [used]);
    assert.deepEqual(ran("npm"), [`${used} --prefix tests ci --no-audit --no-fund`]);
  });
}

test("the linters are installed where they are missing", (t) => {
  const machine = new Machine(t);
  machine.install("cargo", "1.88.0", '[ "$1" != clippy ]');
  machine.publish("shellcheck-v0.10.0.linux.x86_64.tar.xz", "0.10.0", "shellcheck-v0.10.0/shellcheck");
  const { ran } = machine.run(`${TOOLS}; need_linters; need_shellcheck; shellcheck`);
  assert.deepEqual(ran("rustup"), ["1.28.2 component add clippy rustfmt"]);
  assert.deepEqual(ran("shellcheck"), ["0.10.0"]);
});
