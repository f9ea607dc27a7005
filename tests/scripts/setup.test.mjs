import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { ROOT, onPath } from "../browser/host.js";
import { Machine, WASM_BINDGEN } from "./machine.mjs";

const succeeds = ({ status, stdout, stderr }) => assert.equal(status, 0, stdout + stderr);

/** The name and bytes of the page's built wasm. */
function wasmOf(machine) {
  const name = readdirSync(machine.path("project/dist")).find((name) =>
    /^sudoku.*wasm$/.test(name),
  );
  assert.ok(machine.read("project/dist/assets.json").includes(`"${name}"`));
  return { name, bytes: readFileSync(machine.path("project/dist", name)) };
}

test("a real build", async (t) => {
  const machine = new Machine(t);
  machine.outdated("trunk", "trunk 0.9.2");
  machine.outdated("wasm-bindgen", "wasm-bindgen 0.2.13");
  machine.releases("trunk", "wasm-bindgen");

  await t.test("works under NO_COLOR, with a space in the home folder's name", () => {
    for (const NO_COLOR of ["1", ""]) succeeds(machine.run("scripts/build", { NO_COLOR }));
    assert.ok(!wasmOf(machine).bytes.includes(machine.home));
  });

  await t.test("replaces old tools with released binaries, once", () => {
    const downloads = machine.read("calls").match(/(?<=^curl .* https:\/\/github.com\/).*/gm);
    assert.equal(downloads.length, 2);
    assert.match(downloads[0], /^trunk-rs\/trunk\/releases\/download\/v[\d.]+\/trunk-/);
    assert.ok(downloads[1].includes(`/${WASM_BINDGEN}/wasm-bindgen-${WASM_BINDGEN}-`));
  });

  await t.test("renames the wasm if only wasm-opt's options change", () => {
    const before = wasmOf(machine);
    const page = machine.read("project/index.html");
    machine.write("project/index.html", page.replace("--strip-producers", ""));
    succeeds(machine.run("scripts/build"));
    const after = wasmOf(machine);
    assert.ok(!after.bytes.equals(before.bytes));
    assert.notEqual(after.name, before.name);
  });
});

/** With a Trunk and a Cargo that only say how they were called. */
function idleMachine(t) {
  const machine = new Machine(t);
  machine.program(
    "trunk",
    `echo "trunk 0.21.14"; echo "wants $TRUNK_TOOLS_WASM_OPT."; mkdir -p dist`,
  );
  machine.program("cargo", `printf %s "$CARGO_ENCODED_RUSTFLAGS" >~/flags`);
  return machine;
}

test("Trunk is told to fetch wasm-opt if the one on PATH is old", (t) => {
  const machine = idleMachine(t);
  machine.outdated("wasm-opt", "wasm-opt version 99");
  assert.match(machine.run("scripts/build").stdout, /wants version_121\./);
  machine.outdated("wasm-opt", "wasm-opt version 130 (version_130)");
  assert.match(machine.run("scripts/build").stdout, /wants \./);
});

test("serving sets up nothing that only a release or the tests need", (t) => {
  const machine = idleMachine(t);
  for (const name of ["wasm-opt", "npm", "node", "apt-get"]) machine.program(name, "exit 1");
  succeeds(machine.run("scripts/serve --port 1"));
  const calls = machine.read("calls");
  assert.deepEqual(new Set(calls.match(/^\S+/gm)), new Set(["cargo", "trunk"]));
  assert.match(calls, /^trunk serve --cargo-profile page --port 1$/m);
});

test("the user's own compiler flags are kept", (t) => {
  const machine = idleMachine(t);
  succeeds(machine.run("scripts/serve", { RUSTFLAGS: "-C  debuginfo=1" }));
  const remap = `--remap-path-prefix=${machine.path(".cargo/registry/src")}=`;
  assert.deepEqual(machine.read("flags").split("\x1f"), ["-C", "debuginfo=1", "-Ctarget-feature=+simd128", remap]);
});

test("under Git Bash, no binary for Linux is downloaded", (t) => {
  const machine = idleMachine(t);
  machine.program("uname", "echo MINGW64_NT-10.0-22631 x86_64");
  machine.outdated("trunk", "trunk 0.9.2");
  succeeds(machine.run("source scripts/tools.sh; need_trunk"));
  assert.doesNotMatch(machine.read("calls"), /^curl/m);
  assert.match(machine.read("calls"), /^cargo install .* trunk /m);
});

test("an old Rust is named as the fault", (t) => {
  const machine = idleMachine(t);
  machine.outdated("rustc", "rustc 1.63.0");
  const { status, stderr } = machine.run("scripts/serve");
  assert.equal(status, 1);
  assert.match(stderr, /Please install Rust 1\.\d+ or later/);
});

const hasGcc16 = onPath("micromamba") && `${process.platform} ${process.arch}` === "linux x64";

test(
  "Trunk's C code builds under GCC 16",
  { skip: !hasGcc16 && "needs conda-forge's GCC" },
  (t) => {
    const prefix = join(ROOT, "target/gcc-16");
    const CC = join(prefix, "bin/x86_64-conda-linux-gnu-gcc");
    const options = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"];
    if (!existsSync(CC)) {
      execFileSync("micromamba", [
        "create",
        ...options,
        "--prefix",
        prefix,
        "gcc_impl_linux-64=16",
      ]);
    }
    const machine = new Machine(t);
    machine.outdated("trunk", "trunk 0.22.0-beta.1");
    // In place of all Trunk, which takes minutes, Cargo builds the one crate of it that fails.
    machine.write(
      "trunk/Cargo.toml",
      `package.name = "t"\ndependencies.libdeflate-sys = "=1.23.1"`,
    );
    machine.write("trunk/src/lib.rs", "");
    machine.program("cargo", `cd ~/trunk && exec "${onPath("cargo")}" check`);

    assert.match(machine.run("cargo install trunk", { CC }).stderr, /no-evex512/);
    succeeds(machine.run("source scripts/tools.sh; need_trunk", { CC }));
    assert.match(machine.read("calls"), /^curl .*\n(.*\n)*cargo install .* trunk .*--locked/m);
  },
);
