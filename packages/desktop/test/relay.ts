// Stands between a client and a server that a test started, so that the test can cut the line.
import { once } from "node:events";
import { connect, createServer } from "node:net";

export async function openRelay(address) {
  const sockets = new Set();
  let down = false;
  let allowance = Number.POSITIVE_INFINITY;
  const relay = createServer({ noDelay: true }, (near) => {
    if (down) return near.destroy();
    const far = connect({ host: "127.0.0.1", port: Number(address.split(":")[1]), noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(from);
      from.on("error", () => {}).on("close", () => to.destroy());
    }
    far.pipe(near);
    near.on("data", (bytes) => {
      if (bytes.length < allowance) far.write(bytes);
      else far.write(bytes.subarray(0, allowance), cut);
      allowance = Math.max(0, allowance - bytes.length);
    });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  const cut = () => {
    for (const socket of sockets) socket.destroy();
    allowance = Number.POSITIVE_INFINITY;
  };
  return {
    address: `127.0.0.1:${relay.address().port}`,
    cut,
    /** Cuts the line once the client has sent that many more bytes, even in mid-message. */
    cutAfter(bytes) {
      allowance = bytes;
    },
    /** While it is down, it drops every new connection too. */
    setDown(now) {
      down = now;
    },
    close() {
      cut();
      relay.close();
    },
  };
}
