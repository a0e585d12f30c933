// What the engine makes of a draft.

/** @import { JsonValue, Relevelled, Reskinned } from "../engine/door.js" */
/** @import { Draft } from "./draft.mjs" */
/** @import { Fault } from "./engine.mjs" */
/** @import { Subject } from "./subject.mjs" */

import { SECTIONS } from "./draft.mjs";
import { ask } from "./engine.mjs";

/**
 * @typedef {object} Outcome
 * @property {string | null} actor The new actor as JSON, unless something edited is at fault.
 * @property {Reskinned | null} reskin
 * @property {Relevelled | null} relevel The re-level as the form stands, edited or not.
 * @property {boolean} relevels Whether `actor` has that re-level.
 * @property {Fault[]} faults
 */

/** @type {Fault} */
export const REPEATED_WORD = { path: "reskin.words", problem: "" };

/**
 * A level section that is untouched is previewed, but neither applied nor allowed to block a
 * reskin. A fault in one half of the form leaves the other half's results on show.
 * @param {Subject} subject
 * @param {Draft} draft
 * @param {{ applyLevel?: boolean }} [options]
 * @returns {Promise<Outcome>}
 */
export async function outcomeOf({ file, stats }, draft, { applyLevel = false } = {}) {
  const attempt = async (/** @type {JsonValue} */ changes) => {
    const reply = await ask("reworkMonster", { file, changes });
    if ("error" in reply) return { faults: reply.error.faults };
    return { faults: [], text: reply.ok.text, monster: reply.ok.monsters[0] };
  };
  const relevel = stats.missingData ? null : draft.relevel();
  const relevels = relevel !== null && (applyLevel || draft.edited(...SECTIONS.level));
  const skin = await attempt({ reskin: draft.reskin() });
  const level = await attempt({ reskin: skin.monster ? draft.reskin() : null, relevel });
  const skinFaults = draft.repeatsAWord() ? [REPEATED_WORD, ...skin.faults] : skin.faults;
  return {
    actor: (skinFaults.length === 0 && (relevels ? level : skin).text) || null,
    reskin: skin.monster?.reskin ?? null,
    relevel: level.monster?.relevel ?? null,
    relevels,
    faults: [...skinFaults, ...level.faults],
  };
}
