// An X client that belongs to no application, as a notification daemon or a screen lock does.
import { promisify } from "node:util";
import x11 from "x11";

const [SUBSTRUCTURE, ADD] = [0x180000, 1];

export async function openStranger(display) {
  const { client, screen } = await promisify(x11.createClient)({ display });
  const { root } = screen[0];
  // The library shares one cache of atoms among all connections, though each server numbers its own.
  client.atoms = {};
  const ask = (request, ...args) => promisify(client[request]).call(client, ...args);
  const sync = () => ask("GetInputFocus");
  return {
    /** A window of one colour that no window manager sees. With `grab` it takes the keyboard, but not the focus. */
    async popUp({ x, y, w, h }, colour, { grab = false } = {}) {
      const id = client.AllocID();
      client.CreateWindow(id, root, x, y, w, h);
      client.ChangeWindowAttributes(id, { overrideRedirect: 1, backgroundPixel: colour });
      client.MapWindow(id);
      await (grab ? ask("GrabKeyboard", id, 0, 0, 1, 1) : sync());
      return {
        close() {
          client.DestroyWindow(id);
          return sync();
        },
      };
    },
    async keepAbove(window) {
      const [state, above] = await Promise.all(
        ["", "_ABOVE"].map((end) => ask("InternAtom", false, `_NET_WM_STATE${end}`)),
      );
      client.SendClientMessage(root, Number(window), state, 32, [ADD, above, 0, 0, 0], SUBSTRUCTURE);
      await sync();
    },
    close: () => void client.stream.destroy(),
  };
}
