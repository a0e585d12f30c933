// The data of the form's template: each control with its label, value and choices.

/** @import { Draft } from "./draft.mjs" */
/** @import { Subject } from "./subject.mjs" */

import { say } from "./text.mjs";

/**
 * @param {Subject} subject
 * @param {Draft} draft
 */
export function controls({ stats, skin, menus }, draft) {
  /** @type {(name: string, label: string) => { name: string, label: string, value: string }} */
  const control = (name, label) => ({ name, label, value: draft.get(name) });

  /** @param {string} name */
  const field = (name) => ({
    ...control(name, say(`Fields.${name}.label`)),
    tooltip: say(`Fields.${name}.help`),
  });

  /** @type {(name: string, values: string[]) => object} */
  const menu = (name, values) => ({
    ...field(name),
    unchosen: !draft.get(name),
    options: values.map((value) => ({
      value,
      label: say(`Choices.${name}.${value}.label`),
      help: say(`Choices.${name}.${value}.help`),
      selected: value === draft.get(name),
    })),
  });

  /** @type {(sort: "damageTypes" | "conditions") => object[]} */
  const swaps = (sort) =>
    skin[sort].map((old) => ({
      ...control(`${sort}.${old}`, say(`Terms.${old}`)),
      options: menus[sort]
        .filter((value) => value !== old)
        .map((value) => ({
          value,
          label: say(`Terms.${value}`),
          selected: value === draft.get(`${sort}.${old}`),
        })),
    }));

  return {
    name: field("name"),
    names: ["oldShortName", "shortName", "oldFamily", "family"].map(field),
    image: field("image"),
    level: stats.missingData
      ? null
      : {
          level: { ...field("level"), min: menus.levels.at(0), max: menus.levels.at(-1) },
          role: menu("role", menus.roles),
          organization: menu("organization", menus.organizations),
          method: menu("method", menus.methods),
          scope: menu("scope", menus.scopes),
          extraStamina: field("extraStamina"),
          detected: detected(stats),
        },
    damageTypes: swaps("damageTypes"),
    conditions: swaps("conditions"),
    movement: [
      ...menus.movement.map((way) => control(`movement.${way}`, say(`Terms.${way}`))),
      control("hover", say("Terms.hover")),
    ],
    abilities: skin.abilities.map((old, index) => control(`abilities.${index}`, old)),
    words: Array.from({ length: draft.wordRows }, (_, row) => ({
      old: control(`words.${row}.old`, say("Words.Old", { row: String(row + 1) })),
      new: control(`words.${row}.new`, say("Words.New", { row: String(row + 1) })),
    })),
  };
}

/** @param {Subject["stats"]} stats */
function detected({ level, role, organization }) {
  /** @type {(menu: string, value: string | null) => string} */
  const label = (menu, value) => say(value ? `Choices.${menu}.${value}.label` : "Level.Unknown");
  return say("Level.Detected", {
    level: String(level),
    role: label("role", role),
    organization: label("organization", organization),
  });
}
