import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, tempFolder, write } from "./machine.js";

test("Git set to Windows line endings changes no script and no fixture", (t) => {
  const cwd = tempFolder(t);
  const files = {
    "scripts/serve": "a\nb\n",
    "tests/fixtures/unix": "a\n",
    "tests/fixtures/windows": "a\r\n",
  };
  for (const [name, text] of Object.entries(files)) write(join(cwd, name), text);
  cpSync(join(ROOT, ".gitattributes"), join(cwd, ".gitattributes"));
  for (const command of ["init", "add .", "checkout-index --all --prefix=out/"]) {
    const options = { cwd, env: { PATH: process.env.PATH }, stdio: "pipe" };
    execFileSync("git", ["-c", "core.autocrlf=true", ...command.split(" ")], options);
  }
  for (const [name, text] of Object.entries(files))
    assert.equal(readFileSync(join(cwd, "out", name), "utf8"), text);
});
