// Runs the engine. A message is [engine name, JSON request]. The replies are `true` once the work
// starts, then the JSON reply, or `null` if the engine failed.

/** @typedef {(request: string) => string} Answer */

/** @type {Map<string, Promise<Answer>>} */
const engines = new Map();

/**
 * @param {string} name
 * @returns {Promise<Answer>}
 */
async function load(name) {
  const engine = await import(`./engines/${name}.js`);
  await engine.default();
  return engine.answer;
}

self.onmessage = async (
  /** @type {MessageEvent<[string, string]>} */ { data: [name, request] },
) => {
  try {
    const loading = engines.get(name) ?? load(name);
    engines.set(name, loading);
    const answer = await loading;
    self.postMessage(true);
    self.postMessage(answer(request));
  } catch (error) {
    console.error(error);
    self.postMessage(null);
  }
};
