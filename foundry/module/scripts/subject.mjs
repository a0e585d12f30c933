// The monster that a form is about, as the engine reads it.

/** @import { InspectedMonster, Menus, Names, Skin, Upload } from "../engine/door.js" */

import { ask, granted } from "./engine.mjs";

/**
 * @typedef {object} Subject
 * @property {Upload} file The actor's saved data, as it was when the form opened.
 * @property {boolean} inCompendium
 * @property {InspectedMonster} stats
 * @property {Skin} skin
 * @property {Names} names
 * @property {Menus} menus
 */

/**
 * @param {Actor} actor
 * @returns {Promise<Subject>}
 */
export async function subjectOf(actor) {
  // The prepared `actor.system` has active effects applied, which a copy would then get twice.
  const file = { name: actor.name, content: JSON.stringify(actor.toObject()), base64: false };
  const [stats] = granted(await ask("inspectMonster", { file })).monsters;
  const [read] = granted(await ask("reworkMonster", { file, changes: { reskin: {} } })).monsters;
  if (!stats || !read?.reskin) throw new Error("The engine found no monster in this actor.");
  const { skin, names } = read.reskin;
  const menus = granted(await ask("monsterMenus", {}));
  return { file, inCompendium: Boolean(actor.pack), stats, skin, names, menus };
}
