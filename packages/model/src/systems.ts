// The systems that ONNX Runtime is built for, and what to tell a user on whose system it does not load.

/** What each needs beyond Node. The keys are Node's `platform` and `arch`. */
const NEEDS: Record<string, string> = {
  "linux/x64": "glibc 2.28 or later, which Alpine lacks",
  "linux/arm64": "glibc 2.28 or later, which Alpine lacks",
  "darwin/arm64": "macOS 14 or later",
  "win32/x64": "the latest Microsoft Visual C++ Redistributable",
  "win32/arm64": "the latest Microsoft Visual C++ Redistributable",
};

export function loadFailure(cause: NodeJS.ErrnoException, system = `${process.platform}/${process.arch}`): Error {
  const failure = (message: string) => new Error(message, { cause });
  if (system === "darwin/x64") {
    return failure(
      "ONNX Runtime has no build for Intel Macs, so gui-agent cannot run here; use a Linux VM or container. " +
        "If this Mac has Apple silicon, its Node is the Intel build: install the arm64 one, then gui-agent again.",
    );
  }
  if (!NEEDS[system]) {
    return failure(`ONNX Runtime has no build for ${system}; use one of ${Object.keys(NEEDS).join(", ")}.`);
  }
  if (cause.code === "MODULE_NOT_FOUND") {
    return failure(`This copy of gui-agent lacks ONNX Runtime for ${system}; build or install it on this machine.`);
  }
  return failure(`ONNX Runtime did not load (${cause.message.split("\n")[0].trim()}). It needs ${NEEDS[system]}.`);
}
