// Makes the new actor. The one that it came from is never touched.

/** @import { Subject } from "./subject.mjs" */
/** @import { reviewNotes } from "./results.mjs" */

import { render, say } from "./text.mjs";

export function mayCreate() {
  return game.user.can("ACTOR_CREATE");
}

/**
 * Creates the actor, and leaves its review notes on its sheet and in a whisper.
 * @param {Subject} subject
 * @param {string} json The engine's new actor.
 * @param {ReturnType<typeof reviewNotes>} notes
 */
export async function create(subject, json, notes) {
  // Items and effects keep their ids, as ability text refers to them.
  const { _id, ...data } = JSON.parse(json);
  if (subject.inCompendium) delete data.folder;
  const { getProperty, setProperty } = foundry.utils;
  setProperty(data, "flags.oddsmith", { notes: notes.map(({ sentence }) => sentence) });
  const html = notes.length > 0 ? await render("notes", { name: data.name, notes }) : "";
  if (html) {
    const path = "system.biography.director";
    setProperty(data, path, `${getProperty(data, path) ?? ""}${html}`);
  }

  const actor = await Actor.create(data);
  if (!actor) throw new Error("Foundry made no actor.");
  ui.notifications.info(say(html ? "Messages.CreatedWithNotes" : "Messages.Created"));
  // The actor exists by now, so a whisper that fails must not read as a failure to create it.
  if (html) ChatMessage.create({ content: html, whisper: [game.user.id] }).catch(console.error);
  actor.sheet?.render(true);
}
