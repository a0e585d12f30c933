// What has been entered in the form. It is kept apart from the page, so that no edit depends on
// a section being open.

/** @import { Subject } from "./subject.mjs" */

/** The controls of each section, by the first part of their names. */
export const SECTIONS = {
  name: ["name", "shortName", "oldShortName", "family", "oldFamily", "image"],
  level: ["level", "role", "organization", "method", "scope", "extraStamina", "accept"],
  damageTypes: ["damageTypes"],
  conditions: ["conditions"],
  movement: ["movement", "hover"],
  abilities: ["abilities"],
  words: ["words"],
};

/** The value of a ticked box. One that is not ticked is empty. */
export const TICKED = "on";

export class Draft {
  #subject;
  #initial;
  #values;
  wordRows = 1;

  /** @param {Subject} subject */
  constructor(subject) {
    this.#subject = subject;
    this.#initial = initialValues(subject);
    this.#values = new Map(this.#initial);
  }

  /** @param {string} control */
  get(control) {
    return this.#values.get(control) ?? "";
  }

  /**
   * @param {string} control
   * @param {string} value
   */
  set(control, value) {
    this.#values.set(control, value);
  }

  /**
   * Whether any control of these fields differs from how it started.
   * @param {string[]} fields
   */
  edited(...fields) {
    return [...this.#values].some(
      ([control, value]) =>
        fields.includes(control.split(".")[0] ?? "") &&
        value !== (this.#initial.get(control) ?? ""),
    );
  }

  /** The old and new words of each row that is not blank. */
  #words() {
    const rows = Array.from({ length: this.wordRows }, (_, row) => ({
      old: this.get(`words.${row}.old`).trim(),
      to: this.get(`words.${row}.new`).trim(),
    }));
    return rows.filter(({ old, to }) => old || to);
  }

  /** A request cannot hold one word twice, so the engine would never see the first. */
  repeatsAWord() {
    const olds = this.#words().flatMap(({ old }) => old.toLowerCase() || []);
    return new Set(olds).size < olds.length;
  }

  /** The reskin to ask for. It is unchecked: the engine names what is wrong with it. */
  reskin() {
    const { skin, menus } = this.#subject;
    const typed = (/** @type {string} */ control) => this.get(control).trim() || null;
    const ifEdited = (/** @type {string} */ field) => (this.edited(field) ? this.get(field) : null);
    /** @type {(olds: string[], control: (old: string, index: number) => string) => Record<string, string>} */
    const swaps = (olds, control) => {
      const pairs = olds.map((old, index) => [old, typed(control(old, index))]);
      return Object.fromEntries(pairs.filter(([, to]) => to));
    };
    const movement = menus.movement.filter((way) => this.get(`movement.${way}`));
    return {
      name: ifEdited("name"),
      shortName: typed("shortName"),
      oldShortName: typed("oldShortName"),
      family: typed("family"),
      oldFamily: typed("oldFamily"),
      image: ifEdited("image"),
      damageTypes: swaps(skin.damageTypes, (old) => `damageTypes.${old}`),
      conditions: swaps(skin.conditions, (old) => `conditions.${old}`),
      abilities: swaps(skin.abilities, (_, index) => `abilities.${index}`),
      words: Object.fromEntries(this.#words().map(({ old, to }) => [old, to])),
      movement: this.edited("movement") ? movement : null,
      hover: this.edited("hover") ? this.get("hover") === TICKED : null,
    };
  }

  /** The re-level to ask for, likewise unchecked. */
  relevel() {
    const level = this.get("level");
    const ticked = [...this.#values].filter(([control, on]) => on && control.startsWith("accept."));
    return {
      level: level.trim() && Number.isFinite(Number(level)) ? Number(level) : level,
      role: this.get("role"),
      organization: this.get("organization"),
      method: this.get("method"),
      scope: this.get("scope"),
      extraStamina: this.get("extraStamina") === TICKED,
      accept: ticked.map(([control]) => control.slice("accept.".length)),
    };
  }
}

/**
 * @param {Subject} subject
 * @returns {Map<string, string>}
 */
function initialValues({ stats, skin, menus }) {
  const values = {
    name: skin.name,
    image: skin.image ?? "",
    hover: skin.hover ? TICKED : "",
    ...Object.fromEntries(skin.movement.map((way) => [`movement.${way}`, TICKED])),
    level: String(stats.level ?? ""),
    role: stats.role ?? "",
    organization: stats.organization ?? "",
    method: menus.methods[0] ?? "",
    scope: menus.scopes[0] ?? "",
  };
  return new Map(Object.entries(values));
}
