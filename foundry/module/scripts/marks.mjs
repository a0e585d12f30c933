// Brings the form's controls up to date without redrawing them.

/** @import { Draft } from "./draft.mjs" */
/** @import { Fault } from "./engine.mjs" */
/** @import { Outcome } from "./outcome.mjs" */
/** @import { Subject } from "./subject.mjs" */

import { SECTIONS } from "./draft.mjs";
import { REPEATED_WORD } from "./outcome.mjs";
import { say, sayOr } from "./text.mjs";

/**
 * Puts new content in a region, and gives the focus back to the control that had it.
 * @param {Element | null} region
 * @param {string} html
 */
export function replaceContent(region, html) {
  if (!region) return;
  const focused = region.querySelector(":focus")?.getAttribute("name");
  region.innerHTML = html;
  const same = focused ? region.querySelector(`[name="${CSS.escape(focused)}"]`) : null;
  if (same instanceof HTMLElement) same.focus({ preventScroll: true });
}

/**
 * Shows errors, defaults, the help of each choice, the state of each section and of the buttons.
 * @param {HTMLElement} form
 * @param {Outcome} outcome
 * @param {Subject} subject
 * @param {Draft} draft
 */
export function markControls(form, outcome, subject, draft) {
  /** @type {(selector: string, mark: (element: HTMLElement) => void) => void} */
  const each = (selector, mark) => {
    for (const element of form.querySelectorAll(selector)) {
      if (element instanceof HTMLElement) mark(element);
    }
  };

  const messages = errors(outcome, subject, draft);
  each("[data-error]", (slot) => {
    slot.textContent = messages.get(slot.dataset.error ?? "") ?? "";
  });
  each("[aria-describedby]", (control) => {
    control.ariaInvalid = String(messages.has(control.getAttribute("name") ?? ""));
  });
  each("[data-help]", (slot) => {
    const chosen = draft.get(slot.dataset.help ?? "");
    slot.textContent = chosen && say(`Choices.${slot.dataset.help}.${chosen}.help`);
  });
  for (const [field, name] of Object.entries(outcome.reskin?.names ?? subject.names)) {
    each(`[name="${field}"]`, (input) => input.setAttribute("placeholder", name ?? say("None")));
  }

  for (const [section, fields] of Object.entries(SECTIONS)) {
    const edited = draft.edited(...fields);
    const state = edited && fields.some((field) => messages.has(field)) ? "faulty" : "edited";
    each(`[data-section="${section}"] .badge`, (badge) => {
      badge.dataset.state = state;
      badge.textContent = edited ? say(`Badges.${state}`) : "";
    });
  }

  const blocked = outcome.actor === null;
  each('[type="submit"]', (button) => button.toggleAttribute("disabled", blocked));
  each('[data-action="applyLevel"]', (button) => {
    button.toggleAttribute("disabled", blocked || outcome.relevel === null);
  });
}

/**
 * The message to show under each field that is at fault.
 * @param {Outcome} outcome
 * @param {Subject} subject
 * @param {Draft} draft
 */
function errors({ faults }, { menus }, draft) {
  const range = { min: String(menus.levels.at(0)), max: String(menus.levels.at(-1)) };
  const entry = (/** @type {Fault} */ fault) => {
    const field = fault.path.split(".")[1] ?? "";
    const isUnchosen = ["role", "organization"].includes(field) && !draft.get(field);
    const key = fault === REPEATED_WORD ? "repeatedWord" : isUnchosen ? `${field}Missing` : field;
    return /** @type {const} */ ([field, sayOr(`Errors.${key}`, fault.problem, range)]);
  };
  return new Map(faults.map(entry).reverse());
}
