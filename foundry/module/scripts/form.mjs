// The window. Its controls are drawn once, so typing is never interrupted; its results are
// redrawn after every edit.

// biome-ignore-all lint/complexity/noThisInStatic: Foundry calls each handler with the window as `this`.

/** @import { Outcome } from "./outcome.mjs" */
/** @import { Subject } from "./subject.mjs" */

import { create } from "./actor.mjs";
import { controls } from "./controls.mjs";
import { Draft, SECTIONS, TICKED } from "./draft.mjs";
import { markControls, replaceContent } from "./marks.mjs";
import { outcomeOf } from "./outcome.mjs";
import { changes, preview, reviewNotes } from "./results.mjs";
import { render, say, templatePath } from "./text.mjs";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

export class ReskinForm extends HandlebarsApplicationMixin(ApplicationV2) {
  /** @override */
  static DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["oddsmith"],
    window: { title: "ODDSMITH.Open", icon: "fa-solid fa-palette", resizable: true },
    position: { width: 920, height: 740 },
    form: { handler: ReskinForm.#submit, closeOnSubmit: false },
    actions: {
      acceptAll: ReskinForm.#acceptAll,
      addWord: ReskinForm.#addWord,
      applyLevel: ReskinForm.#applyLevel,
      pickImage: ReskinForm.#pickImage,
    },
  };

  /** @override */
  static PARTS = { body: { template: templatePath("form"), scrollable: [".sections"] } };

  #subject;
  #draft;
  /** @type {Record<string, boolean>} */
  #open = { name: true };
  /** @type {Outcome | null} */
  #shown = null;
  #edits = 0;
  #creating = false;

  /** @param {Subject} subject */
  constructor(subject) {
    super();
    this.#subject = subject;
    this.#draft = new Draft(subject);
  }

  /** @override */
  get title() {
    return say("Title", { name: this.#subject.skin.name });
  }

  /** @override */
  async _prepareContext() {
    const sections = Object.keys(SECTIONS).map((key) => [
      key,
      { key, title: say(`Sections.${key}`), open: this.#open[key] },
    ]);
    const context = { id: this.id, sections: Object.fromEntries(sections) };
    return { tabs: {}, ...context, ...controls(this.#subject, this.#draft) };
  }

  /** @override */
  async _onRender() {
    // The form itself outlives a render, but its body does not, so listeners never pile up there.
    const body = this.element.querySelector(".oddsmith-body");
    body?.addEventListener("input", ({ target }) => this.#edit(target));
    for (const section of this.element.querySelectorAll("details")) {
      section.addEventListener("toggle", () => {
        this.#open[section.dataset.section ?? ""] = section.open;
      });
    }
    // The engine judges the input. A browser's own check would block the form without a word when
    // the control at fault is in a closed section.
    this.element.setAttribute("novalidate", "");
    await this.#refresh();
  }

  /** @param {EventTarget | null} control */
  #edit(control) {
    if (!(control instanceof HTMLInputElement || control instanceof HTMLSelectElement)) return;
    const isUnticked = control.type === "checkbox" && !control.matches(":checked");
    this.#draft.set(control.name, isUnticked ? "" : control.value);
    return this.#refresh();
  }

  async #refresh() {
    const edit = ++this.#edits;
    const outcome = await outcomeOf(this.#subject, this.#draft);
    const live = {
      preview: await render("preview", preview(outcome)),
      changes: await render("changes", changes(outcome)),
    };
    // A later edit has its own refresh, and a closed window has no element.
    if (edit !== this.#edits || !this.element) return;
    this.#shown = outcome;
    for (const [name, html] of Object.entries(live)) {
      replaceContent(this.element.querySelector(`[data-live="${name}"]`), html);
    }
    markControls(this.element, outcome, this.#subject, this.#draft);
  }

  /** @param {{ applyLevel?: boolean }} options */
  async #create(options) {
    if (this.#creating) return;
    this.#creating = true;
    try {
      const outcome = await outcomeOf(this.#subject, this.#draft, options);
      if (outcome.actor === null) return;
      await create(this.#subject, outcome.actor, reviewNotes(outcome));
      await this.close();
    } catch (error) {
      console.error(error);
      ui.notifications.error(say("Messages.CannotCreate"));
    } finally {
      this.#creating = false;
    }
  }

  /** @this {ReskinForm} */
  static async #submit() {
    await this.#create({});
  }

  /** @this {ReskinForm} */
  static async #applyLevel() {
    await this.#create({ applyLevel: true });
  }

  /** @this {ReskinForm} */
  static async #acceptAll() {
    const suggestions = this.#shown?.relevel?.notes.flatMap((note) => note.suggestions) ?? [];
    const tick = suggestions.every(({ accepted }) => accepted) ? "" : TICKED;
    for (const { id } of suggestions) this.#draft.set(`accept.${id}`, tick);
    await this.#refresh();
  }

  /** @this {ReskinForm} */
  static async #addWord() {
    const row = this.#draft.wordRows++;
    await this.render();
    const added = this.element.querySelector(`[name="words.${row}.old"]`);
    if (added instanceof HTMLElement) added.focus();
  }

  /** @this {ReskinForm} */
  static async #pickImage() {
    const Picker = foundry.applications.apps.FilePicker.implementation;
    const callback = (/** @type {string} */ path) => {
      this.#draft.set("image", path);
      this.render();
    };
    await new Picker({ type: "image", current: this.#draft.get("image"), callback }).browse();
  }
}
