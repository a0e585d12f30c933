// Words the engine's codes from the language file.

/** @import { Note } from "../engine/door.js" */

/**
 * The module's text for a key.
 * @param {string} key
 * @param {Record<string, string>} [values]
 */
export function say(key, values = {}) {
  return game.i18n.format(`ODDSMITH.${key}`, values);
}

/**
 * The module's text for a key, or else the engine's own English.
 * @param {string} key
 * @param {string} english
 * @param {Record<string, string>} [values]
 */
export function sayOr(key, english, values) {
  return game.i18n.has(`ODDSMITH.${key}`) ? say(key, values) : english;
}

/** @param {Note} note */
export function sayNote(note) {
  return sayOr(`Notes.${note.code}`, note.sentence, note.arguments);
}

/** @param {string} name */
export function templatePath(name) {
  return `modules/oddsmith/templates/${name}.hbs`;
}

/**
 * One of the module's templates, filled in. Handlebars escapes whatever a monster's text holds.
 * @param {string} name
 * @param {Record<string, unknown>} data
 */
export function render(name, data) {
  return foundry.applications.handlebars.renderTemplate(templatePath(name), data);
}
