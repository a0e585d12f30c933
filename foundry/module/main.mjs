// Offers the form wherever a monster can be picked. Foundry does not await hooks, so they are
// registered at once and the engine loads on first use.

import { mayCreate } from "./scripts/actor.mjs";
import { ask } from "./scripts/engine.mjs";
import { ReskinForm } from "./scripts/form.mjs";
import { subjectOf } from "./scripts/subject.mjs";

const LABEL = "ODDSMITH.Open";
const ICON = "fa-solid fa-palette";

/**
 * Opens the form on a monster.
 * @param {Actor | null | undefined} actor
 */
async function open(actor) {
  if (actor?.type !== "npc" || !mayCreate()) {
    ui.notifications.warn(game.i18n.localize("ODDSMITH.Messages.NotOffered"));
    return null;
  }
  try {
    return await new ReskinForm(await subjectOf(actor)).render({ force: true });
  } catch (error) {
    console.error(error);
    ui.notifications.error(game.i18n.localize("ODDSMITH.Messages.CannotOpen"));
    return null;
  }
}

export const api = { open, ask };

Hooks.once("init", () => {
  game.modules.get("oddsmith").api = api;
});

Hooks.on("getActorContextOptions", ({ collection }, entries) => {
  const idOf = (/** @type {HTMLElement} */ entry) => entry.dataset.entryId ?? "";
  const offered = (/** @type {HTMLElement} */ entry) => {
    const listed = "getDocument" in collection ? collection.index : game.actors;
    return mayCreate() && listed.get(idOf(entry))?.type === "npc";
  };
  const choose = async (/** @type {HTMLElement} */ entry) => {
    const id = idOf(entry);
    await open(
      "getDocument" in collection ? await collection.getDocument(id) : game.actors.get(id),
    );
  };
  entries.push({
    icon: `<i class="${ICON}"></i>`,
    name: LABEL,
    condition: offered,
    callback: choose,
    label: LABEL,
    visible: offered,
    onClick: (_event, entry) => choose(entry),
  });
});

// The system's monster sheet is a document sheet, but no longer an actor sheet.
Hooks.on("getHeaderControlsDocumentSheetV2", ({ document }, controls) => {
  const actor = document.documentName === "Actor" ? /** @type {Actor} */ (document) : null;
  if (actor?.type === "npc" && mayCreate()) {
    controls.push({ icon: ICON, label: LABEL, action: "oddsmith", onClick: () => open(actor) });
  }
});
