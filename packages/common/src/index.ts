// Plumbing that several packages need: folders, JSON Lines, seeded randomness, downloads and the chat client.
export { type Chat, ChatError, type ChatOptions, CutOffError, jsonIn, openChat } from "./chat/chat.js";
export { APIS, type Api, type Question } from "./chat/dialects.js";
export { closing } from "./closing.js";
export { downloadModel, type PinnedModel } from "./download.js";
export {
  cacheFolder,
  configFolder,
  dataFolder,
  installRoot,
  KEPT_RUN_SUFFIX,
  replayFolder,
  stateFolder,
  WEIGHTS_PATH,
} from "./folders.js";
export { jsonLines, readJson, readJsonLines, readText } from "./json-lines.js";
export { Random, seedOf } from "./random.js";
export { loadSqlite } from "./sqlite.js";
export { asWriteError, makeFolder, makeTempFolder, writeError } from "./writing.js";
