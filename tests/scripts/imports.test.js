// No files of src/ import each other in a circle. A name counts as its own file's, whoever passes it on.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

const SOURCE = new URL("../../src/", import.meta.url);

/** Each module's code without its comments and tests, by its path, such as `crate::play::phase`. */
function readModules() {
  const files = readdirSync(SOURCE, { recursive: true }).filter((name) => /^(?!.*\btest).*\.rs$/.test(name));
  const pathOf = (name) => `crate/${name}`.replace(/(\/mod|\/lib)?\.rs$/, "").replaceAll("/", "::");
  const codeOf = (name) =>
    readFileSync(new URL(name, SOURCE), "utf8").replace(/\/\/.*|\nmod tests \{[\s\S]*/g, "");
  return new Map(files.map((name) => [pathOf(name), codeOf(name)]));
}

/** Turns `a::{b, c as d}` into `a::b` and `a::c@d`. */
function flatten(tree) {
  const spread = (_, stem, leaves) => leaves.replace(/\w[\w:@]*/g, (leaf) => stem + leaf);
  const flatter = tree.replaceAll(" as ", "@").replace(/([\w:]+)\{([^{}]*)\}/g, spread);
  return flatter === tree ? tree.replaceAll("::self", "").match(/\w[\w:@]*/g) : flatten(flatter);
}

const pathsIn = (code, pattern) => [...code.matchAll(pattern)].flatMap(([, tree]) => flatten(tree));

/** The module that defines what a path names, as seen from another. */
function definer(modules, from, [first, ...rest]) {
  if (!first) return from;
  if (first === "crate") return definer(modules, first, rest);
  if (first === "super") return definer(modules, from.replace(/::\w+$/, ""), rest);
  if (modules.has(`${from}::${first}`)) return definer(modules, `${from}::${first}`, rest);
  const source = pathsIn(modules.get(from), /\bpub use ([^;]+);/g).find((it) => it.endsWith(`::${first}`));
  return source ? definer(modules, from, source.split("::")) : from;
}

function importsOf(modules, module) {
  const code = modules.get(module).replace(/\bpub use [^;]+;|\bpub\([^)]*\)/g, "");
  const named = pathsIn(code, /\buse ([^;]+);/g).map((it) => [it.split(/::|@/).pop(), it.split("@")[0]]);
  const used = new Map(named);
  const inline = pathsIn(code.replace(/\buse [^;]+;/g, ""), /\b(\w+(?:::\w+)+)/g);
  const paths = [
    ...used.values(),
    ...inline.map((it) => it.replace(/\w+/, (name) => used.get(name) ?? name)),
  ];
  const sources = paths.map((path) => definer(modules, module, path.split("::")));
  return [...new Set(sources)].filter((source) => source !== module);
}

function circlesIn(modules) {
  const [circles, done] = [[], new Set()];
  const visit = (module, trail) => {
    if (trail.includes(module)) circles.push([...trail.slice(trail.indexOf(module)), module].join(" → "));
    if (done.has(module)) return;
    done.add(module);
    for (const source of importsOf(modules, module)) visit(source, [...trail, module]);
  };
  for (const module of modules.keys()) visit(module, []);
  return circles;
}

test("a circle is found, even through a re-export", () => {
  const modules = {
    crate: "pub use a::A;",
    "crate::a": "use super::{b::{self, B as C}};",
    "crate::b": "use crate as root; fn f() { root::A::new() }",
  };
  assert.deepEqual(circlesIn(new Map(Object.entries(modules))), ["crate::a → crate::b → crate::a"]);
});

test("no files import each other in a circle", () => {
  assert.deepEqual(circlesIn(readModules()), []);
});
