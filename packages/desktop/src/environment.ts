// The environment that the programs which gui-agent starts are given.

// Windows ignores the case of a name.
const KEY = /^(GUI_AGENT_\w*|OPENAI_API_|ANTHROPIC_API_)KEY$|^GUI_AGENT_VNC_PASSWORD$/i;

/** This process's own, without any key that gui-agent reads: a browser runs other people's code, and Python needs none. */
export const withoutKeys = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !KEY.test(name)));
