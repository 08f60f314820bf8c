// A made-up machine with rustup and basic commands, and no network, conda or apt.

import { execFileSync, spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../../", import.meta.url));
const BASICS = "basename bash cp dirname find grep gzip head mkdir mktemp mv rm sed sha256sum sort tar".split(
  " ",
);

export function tempFolder(test) {
  const folder = fs.mkdtempSync(join(tmpdir(), "snake test "));
  test.after(() => fs.rmSync(folder, { recursive: true }));
  return folder;
}

export function write(path, contents) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.writeFileSync(path, contents, { mode: 0o755 });
}

/** A program that gives its version, or else logs how it was run and then does `action`. */
function program(name, version, action = "") {
  return `#!/bin/sh
[ "$1" != --version ] || { echo "${name} ${version}"; exit; }
echo "${name} ${version} $*" >>"$HOME/log"
${action}`;
}

export class Machine {
  constructor(test) {
    this.home = tempFolder(test);
    this.bin = join(this.home, "bin");
    fs.cpSync(join(ROOT, "scripts"), join(this.home, "snake/scripts"), { recursive: true });
    for (const name of ["Cargo.toml", "Cargo.lock"])
      fs.cpSync(join(ROOT, name), join(this.home, "snake", name));
    this.be("Linux x86_64");
    for (const name of BASICS) {
      const path = execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();
      fs.symlinkSync(path, join(this.bin, name));
    }
    this.install("rustc", "1.88.0 (6b00bc388 2025-06-23)", 'echo "$HOME"');
    this.install("rustup", "1.28.2", 'mkdir -p "$HOME/lib/rustlib/$3"');
    this.install("cargo", "1.88.0");
    this.install(
      "curl",
      "8",
      'while [ $# != 2 ]; do shift; done; cd "$HOME/web" && cp "$(basename "$2")" "$1"',
    );
  }

  be(system) {
    write(join(this.bin, "uname"), `#!/bin/sh\necho ${system}`);
  }

  install(name, version, action) {
    write(join(this.bin, name), program(name, version, action));
  }

  /** Offers an archive for download, with a program at each of `paths`, and its checksum as its makers do. */
  publish(archive, version, ...paths) {
    const folder = join(this.home, "packed", archive);
    for (const path of paths) write(join(folder, path), program(path.split("/").pop(), version));
    fs.mkdirSync(join(this.home, "web"), { recursive: true });
    execFileSync("tar", ["-czf", join(this.home, "web", archive), ...fs.readdirSync(folder)], {
      cwd: folder,
    });
    const sum = createHash("sha256")
      .update(fs.readFileSync(join(this.home, "web", archive)))
      .digest("hex");
    const [name, text] =
      {
        trunk: [`${archive}.sha256`, sum],
        wasm: [`${archive}.sha256sum`, `${sum}  gh-release/${archive}\n`],
        binaryen: [`${archive}.sha256`, `${sum}  ${archive}\n`],
        node: ["SHASUMS256.txt", `${"0".repeat(64)}  other.tar.gz\n${sum}  ${archive}\n`],
      }[archive.split("-")[0]] ?? [];
    if (name) write(join(this.home, "web", name), text);
  }

  /** Runs Bash in the checkout. `ran(name)` then gives each run of a program: its version and arguments. */
  run(command) {
    const log = join(this.home, "log");
    write(log, "");
    const options = {
      cwd: join(this.home, "snake"),
      env: { HOME: this.home, PATH: this.bin },
      encoding: "utf8",
    };
    const { status, stderr } = spawnSync("bash", ["--norc", "-euo", "pipefail", "-c", command], options);
    const lines = fs.readFileSync(log, "utf8").split("\n");
    const ran = (name) =>
      lines.filter((line) => line.startsWith(`${name} `)).map((line) => line.slice(name.length).trim());
    return { status, stderr, ran };
  }
}
