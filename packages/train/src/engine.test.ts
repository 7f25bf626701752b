// The pipe to the engine, against real PyTorch, and the environment that it runs in.
import { mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, expect, test, vi } from "vitest";
import { type Engine, startEngine } from "./engine.js";
import { enginePython } from "./python.js";

const ECHO = `
import os, signal, wire

def handle(header, tensors):
    op = header.get("op")
    if op == "raise":
        raise ValueError("no such network")
    if op == "die":
        os.write(wire.REPLIES, b'{"reply": {"lo')
        os.kill(os.getpid(), signal.SIGKILL)
    if op == "variables":
        return {name: value for name, value in os.environ.items() if name.startswith("GUI_AGENT_CAPTURE")}
    if op == "sum":
        print("a library's chatter")
        return {"sum": tensors["x"].sum().item()}
    return {"header": header, **{n: [str(t.dtype), list(t.shape), t.flatten().tolist()] for n, t in tensors.items()}}

wire.serve(handle)
`;
const INSTALL_WITHIN_MS = 30 * 60_000;

const dir = mkdtempSync(join(tmpdir(), "engine-"));
const program = join(dir, "echo.py");
let engine: Engine;
beforeAll(async () => {
  writeFileSync(program, ECHO);
  vi.stubEnv("GUI_AGENT_CAPTURE_KEY", "secret");
  vi.stubEnv("GUI_AGENT_CAPTURE_OTHER", "plain");
  engine = await startEngine({ threads: 1, program });
}, INSTALL_WITHIN_MS);
afterEach(() => vi.unstubAllEnvs());
afterAll(async () => {
  await engine.close();
  rmSync(dir, { recursive: true });
});

test("tensors of every type and shape arrive exactly, even as part of a larger array", async () => {
  const types = { float32: Float32Array, int32: Int32Array, int8: Int8Array, uint8: Uint8Array };
  const tensor = fc.tuple(fc.constantFrom(...Object.keys(types)), fc.array(fc.nat(3), { maxLength: 3 }), fc.integer());
  await fc.assert(
    fc.asyncProperty(fc.string({ unit: "binary" }), fc.array(tensor, { maxLength: 3 }), async (note, kinds) => {
      const [tensors, expected] = [{}, { header: { note } }];
      kinds.forEach(([type, dims, start], index) => {
        const length = 1 + dims.reduce((a, b) => a * b, 1);
        const data = types[type].from({ length }, (_, at) => start + at * 37.25).subarray(1);
        tensors[`t${index}`] = { dims, data };
        expected[`t${index}`] = [`torch.${type}`, dims, [...data]];
      });
      expect(await engine.call({ note }, tensors)).toEqual(expected);
    }),
    { seed: 1 },
  );
});

test("large calls overlap, answer in order, and may reuse one array", async () => {
  const data = new Uint8Array(2_000_000);
  const calls = [1, 2, 3, 4, 5].map((n) =>
    engine.call({ op: "sum" }, { x: { dims: [data.length], data: data.fill(n) } }),
  );
  expect((await Promise.all(calls)).map(({ sum }) => sum / data.length)).toEqual([1, 2, 3, 4, 5]);
});

test("the pool's key is kept out of the engine's environment", async () => {
  expect(await engine.call({ op: "variables" })).toEqual({ GUI_AGENT_CAPTURE_OTHER: "plain" });
});

test("a bad call fails alone", async () => {
  const sum = (dims, data) => engine.call({ op: "sum" }, { x: { dims, data } });
  await expect(engine.call({ op: "raise" })).rejects.toThrow(/ValueError: no such network/);
  await expect(sum([1], Float32Array.of(Number.NaN))).rejects.toThrow(/in the reply \{'sum': nan\}/);
  await expect(sum([2, 2], new Float32Array(3))).rejects.toThrow(/x has 3 values, which do not fill dims \[2,2\]/);
  await expect(sum([1], new Float64Array(1))).rejects.toThrow(/must be a Float32Array/);
  expect(await sum([2], Int8Array.of(-1, 3))).toEqual({ sum: 2 });
});

test("an engine killed in mid-reply fails every call, with the cause", async () => {
  const doomed = await startEngine({ threads: 1, program });
  for (const call of [doomed.call({ op: "die" }), doomed.call({})]) {
    await expect(call).rejects.toThrow(/stopped \(SIGKILL\). It may have run out of memory/);
  }
  await expect(doomed.call({})).rejects.toThrow(/SIGKILL/);
  await doomed.close();
});

test("an engine that cannot start passes on what Python said", async () => {
  const broken = await startEngine({ threads: 1, program: join(dir, "absent.py") });
  await expect(broken.call({})).rejects.toThrow(/exit code 2.*absent.py/s);
});

test("closing lets calls finish, and refuses later ones", async () => {
  const [last, closed] = [engine.call({ n: 1 }), engine.close()];
  await expect(engine.call({})).rejects.toThrow(/is closed/);
  expect(await last).toEqual({ header: { n: 1 } });
  await closed;
});

test("a Python that is missing or fails gives the way out, and leaves no half-built environment", async () => {
  vi.stubEnv("GUI_AGENT_PYTHON", "/nowhere/python");
  await expect(enginePython()).rejects.toThrow(/"\/nowhere\/python", which is not a program/);
  vi.stubEnv("GUI_AGENT_PYTHON", "");
  vi.stubEnv("XDG_CACHE_HOME", dir);
  vi.stubEnv("PATH", join(dir, "bin"));
  await expect(enginePython()).rejects.toThrow(/python3 is not on the PATH/);
  mkdirSync(join(dir, "bin"));
  writeFileSync(join(dir, "bin", "python3"), "#!/bin/sh\nexit 7\n", { mode: 0o755 });
  await expect(enginePython()).rejects.toThrow(/create a Python environment \(exit code 7\).*python3-venv/);
  expect(readdirSync(join(dir, "gui-agent", "python"))).toEqual([]);
});
