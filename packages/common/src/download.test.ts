// Pinned downloads against a stand-in hub, directly and through a proxy.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { type AddressInfo, connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { downloadModel } from "./download.js";

const sha256 = createHash("sha256").update("weights").digest("hex");
const MODEL = { name: "maker/model", commit: "abc", files: { "model.onnx": sha256 } };

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  return (server.address() as AddressInfo).port;
}

async function startHub(body: string, status = 200) {
  const asked = [];
  const port = await listen(
    createServer((request, response) => {
      asked.push(request.url);
      response.writeHead(status, { connection: "close" }).end(body);
    }),
  );
  const folder = mkdtempSync(join(tmpdir(), "download-"));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  for (const name of ["https_proxy", "http_proxy", "no_proxy"])
    for (const spelt of [name, name.toUpperCase()]) vi.stubEnv(spelt, undefined);
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${port}/`);
  return { asked, port, folder, file: join(folder, "model.onnx") };
}

test("a file is fetched at its commit, and again only once it is damaged", async () => {
  const { asked, folder, file } = await startHub("weights");
  for (const _ of [1, 2]) await downloadModel(MODEL, folder);
  expect(asked).toEqual(["/maker/model/resolve/abc/model.onnx"]);
  writeFileSync(file, "weig");
  await downloadModel(MODEL, folder);
  expect(readFileSync(file, "utf8")).toBe("weights");
});

test.each([
  ["other weights", 200, /model.onnx of maker\/model \(what came does not have the pinned hash\)/],
  ["weights", 404, /answered 404.*HTTPS_PROXY/],
])("nothing is kept of %j with status %i", async (body, status, message) => {
  const { folder } = await startHub(body, status);
  await expect(downloadModel(MODEL, folder)).rejects.toThrow(message);
  expect(readdirSync(folder)).toEqual([]);
});

test("it goes through the proxy that the environment names, but for hosts in NO_PROXY", async () => {
  const { asked, port, folder, file } = await startHub("weights");
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.push(url);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    client.pipe(connect(port, "127.0.0.1")).pipe(client);
  });
  vi.stubEnv("HTTP_PROXY", `http://127.0.0.1:${await listen(proxy)}`);
  await downloadModel(MODEL, folder);
  rmSync(file);
  vi.stubEnv("NO_PROXY", "127.0.0.1");
  await downloadModel(MODEL, folder);
  expect(tunnels).toEqual([`127.0.0.1:${port}`]);
  expect(asked).toHaveLength(2);
});
