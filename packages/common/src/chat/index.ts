// Language models behind an HTTP endpoint.
export { type Chat, ChatError, type ChatOptions, CutOffError, jsonIn, openChat } from "./chat.js";
export { APIS, type Api, type Question } from "./dialects.js";
