// Someone else's machine: a home folder with a space in its name, holding the scripts and a tiny page.

import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { ROOT, onPath } from "../browser/host.js";

/** A shell command that hands over to this machine's real program. */
const real = (name) => `exec "${onPath(name)}" "$@"`;

const manifest = fs.readFileSync(join(ROOT, "Cargo.toml"), "utf8");
export const WASM_BINDGEN = manifest.match(/^wasm-bindgen = { version = "=(.*?)"/m)[1];

const PAGE = {
  "Cargo.toml": `${manifest.slice(0, manifest.indexOf("[features]"))}
    [features]
    page = []
    picture-worker = []
    workbook-worker = []
    [dependencies]
    wasm-bindgen = "=${WASM_BINDGEN}"
    [profile.page]
    inherits = "release"`,
  "src/main.rs": `fn main() { wasm_bindgen::throw_str(&std::env::args().count().to_string()) }`,
  "src/bin/picture-reader.rs": `fn main() { wasm_bindgen::throw_str("") }`,
  "src/bin/workbook-reader.rs": `fn main() { wasm_bindgen::throw_str("") }`,
};

export class Machine {
  /** It has no micromamba and reaches no host, unless a test gives it such a program. */
  constructor(test) {
    this.home = fs.mkdtempSync(join(tmpdir(), "a home "));
    test.after(() => fs.rmSync(this.home, { recursive: true }));
    for (const name of [".cargo", "scripts", "static", "index.html", "Trunk.toml", "Cargo.lock"]) {
      fs.cpSync(join(ROOT, name), this.path("project", name), { recursive: true });
    }
    for (const [name, text] of Object.entries(PAGE)) this.write(join("project", name), text);
    fs.symlinkSync(process.env.CARGO_HOME ?? join(homedir(), ".cargo"), this.path(".cargo"));
    this.write("calls", "");
    this.program("micromamba", "exit 1");
    this.program("curl", "exit 6");
  }

  path(...names) {
    return join(this.home, ...names);
  }

  read(name) {
    return fs.readFileSync(this.path(name), "utf8");
  }

  write(name, text) {
    fs.mkdirSync(dirname(this.path(name)), { recursive: true });
    fs.writeFileSync(this.path(name), text, { mode: 0o755 });
  }

  /** Puts a program first on PATH. Each call of it is a line in the file "calls". */
  program(name, script) {
    this.write(join("bin", name), `#!/bin/sh\necho "${name} $*" >>"$HOME/calls"\n${script}\n`);
  }

  /** A program that has this version, and fails at anything else. */
  outdated(name, version) {
    this.program(name, `[ "$1" = --version ] && echo "${version}"`);
  }

  /** Makes curl give an archive with these real programs, whatever the address. */
  releases(...names) {
    names.forEach((name) => this.write(`release/inner/${name}`, `#!/bin/sh\n${real(name)}\n`));
    execFileSync("tar", ["-czf", this.path("release.tar.gz"), "-C", this.path("release"), "."]);
    this.program("curl", `while [ "$1" != --output ]; do shift; done; cp ~/release.tar.gz "$2"`);
  }

  /** Runs a shell command in the project. */
  run(command, variables = {}) {
    const env = {
      ...process.env,
      HOME: this.home,
      PATH: `${this.path("bin")}:${process.env.PATH}`,
      CARGO_HOME: this.path(".cargo"),
      RUSTUP_HOME: process.env.RUSTUP_HOME ?? join(homedir(), ".rustup"),
      SUDOKU_CHECK_TOOLS: this.path("tools"),
      ...variables,
    };
    return spawnSync("bash", ["-c", command], { cwd: this.path("project"), env, encoding: "utf8" });
  }
}
