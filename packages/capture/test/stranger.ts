// An X client that belongs to no application, as a notification daemon or a screen lock does.
import { Connection } from "../../desktop/src/x11/connection.js";

const [SUBSTRUCTURE, ADD] = [0x180000, 1];

export async function openStranger(display) {
  const x = await Connection.open(display);
  const { client } = x;
  return {
    /** A window of one colour that no window manager sees. With `grab` it takes the keyboard, but not the focus. */
    async popUp({ x: left, y, w, h }, colour, { grab = false } = {}) {
      const id = client.AllocID();
      client.CreateWindow(id, x.root, left, y, w, h);
      client.ChangeWindowAttributes(id, { overrideRedirect: 1, backgroundPixel: colour });
      client.MapWindow(id);
      if (grab) await x.ask((reply) => client.GrabKeyboard(id, 0, 0, 1, 1, reply));
      await x.sync();
      return {
        close() {
          client.DestroyWindow(id);
          return x.sync();
        },
      };
    },
    async keepAbove(window) {
      const [state, above] = [await x.atom("_NET_WM_STATE"), await x.atom("_NET_WM_STATE_ABOVE")];
      client.SendClientMessage(x.root, Number(window), state, 32, [ADD, above, 0, 0, 0], SUBSTRUCTURE);
      await x.sync();
    },
    close: () => void x.end("The test is over."),
  };
}
