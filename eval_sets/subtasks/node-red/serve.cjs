// Serves Node-RED from memory, prints its port, and ends when its input closes. NODE_PATH names its packages.
const express = require("express");
const RED = require("node-red");
const seed = require("./flows.json");

const held = { flows: [], settings: {}, library: {}, injected: {} };
const app = express();
const server = require("node:http").createServer(app);

RED.init(server, {
  userDir: process.argv[2],
  httpAdminRoot: "/",
  httpNodeRoot: "/api",
  credentialSecret: false,
  logging: { console: { level: "off" } },
  // A policy can deploy any node of the palette, and these reach the network, files or a shell.
  nodesExcludes: [
    "05-tls.js",
    "06-httpproxy.js",
    "10-file.js",
    "10-mqtt.js",
    "21-httprequest.js",
    "22-websocket.js",
    "23-watch.js",
    "31-tcpin.js",
    "32-udp.js",
    "90-exec.js",
  ],
  functionExternalModules: false,
  externalModules: { autoInstall: false, palette: { allowInstall: false }, modules: { allowInstall: false } },
  telemetry: { enabled: false, updateNotification: false },
  editorTheme: { tours: false, palette: { catalogues: [] }, projects: { enabled: false } },
  storageModule: {
    init: async () => {},
    getFlows: async () => structuredClone(held.flows),
    saveFlows: async (flows) => Object.assign(held, { flows }),
    getCredentials: async () => ({}),
    saveCredentials: async () => {},
    getSettings: async () => held.settings,
    saveSettings: async (settings) => Object.assign(held, { settings }),
    getLibraryEntry: async (type, path) => held.library[`${type}/${path}`] ?? [],
    saveLibraryEntry: async (type, path, _meta, body) => Object.assign(held.library, { [`${type}/${path}`]: body }),
  },
});

app.post("/reset", async (_request, response) => {
  Object.assign(held, { flows: seed, library: {}, injected: {} });
  await RED.settings.setUserSettings("_", {});
  await RED.runtime.flows.setFlows({ deploymentType: "reload" });
  response.end();
});
app.get("/held", (_request, response) => response.json(held));
app.post("/inject/:id", (request, _response, next) => {
  held.injected[request.params.id] = "yes";
  next();
});
// The switch in the editor's settings would turn telemetry back on.
app.post("/settings/user", express.json(), (request, _response, next) => {
  delete request.body.telemetryEnabled;
  next();
});
app.use(RED.httpAdmin);

process.stdin.on("end", () => process.exit()).resume();
RED.start().then(() => server.listen(0, "127.0.0.1", () => console.log(server.address().port)));
