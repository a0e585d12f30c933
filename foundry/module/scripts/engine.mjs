// The one way to the engine, which holds every rule and every number.

/** @import { Door, Reply } from "../engine/door.js" */

import init, { answer } from "../engine/engine.js";

/** @typedef {Extract<Reply<null>, { error: object }>["error"]["faults"][number]} Fault */

/** @type {Promise<unknown> | undefined} */
let loading;

/**
 * Puts one request to the engine.
 * @template {keyof Door} Key
 * @param {Key} key
 * @param {Door[Key]["ask"]} request
 * @returns {Promise<Reply<Door[Key]["reply"]>>}
 */
export async function ask(key, request) {
  loading ??= init().catch((error) => {
    // A download that failed once may work the next time.
    loading = undefined;
    throw error;
  });
  await loading;
  return JSON.parse(answer(JSON.stringify({ [key]: request })));
}

/**
 * What a reply holds, for a request that should not be refused.
 * @template T
 * @param {Reply<T>} reply
 */
export function granted(reply) {
  if ("error" in reply) throw new Error(reply.error.message);
  return reply.ok;
}
