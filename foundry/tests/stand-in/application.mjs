// As much of Foundry's ApplicationV2 and its Handlebars mixin as the module uses.

const templates = new Map();

async function compile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`No template at ${path}`);
  return Handlebars.compile(await response.text(), { preventIndent: true });
}

export async function renderTemplate(path, data) {
  if (!templates.has(path)) templates.set(path, compile(path));
  return (await templates.get(path))(data);
}

let windows = 0;

export class ApplicationV2 {
  id = `app-${++windows}`;
  options = this.constructor.DEFAULT_OPTIONS;
  element = null;

  async render({ force = false } = {}) {
    if (!this.element && !force) return this;
    const parts = await this._renderParts(await this._prepareContext());
    this.element ??= document.body.appendChild(this.#frame());
    this.element.querySelector(".window-content").replaceChildren(...parts);
    await this._onRender();
    return this;
  }

  async close() {
    this.element.remove();
    this.element = null;
  }

  #frame() {
    const { tag, classes, position, form, actions } = this.options;
    const frame = document.createElement(tag);
    frame.classList.add("application", ...classes);
    frame.style.cssText = `width: min(${position.width}px, 96vw); height: ${position.height}px`;
    frame.innerHTML =
      '<header class="window-header"><h1></h1></header><div class="window-content">';
    frame.querySelector("h1").textContent = this.title;
    frame.addEventListener("submit", async (event) => {
      event.preventDefault();
      await form.handler.call(this, event, frame, {
        object: Object.fromEntries(new FormData(frame)),
      });
      if (form.closeOnSubmit) await this.close();
    });
    frame.addEventListener("click", (event) => {
      const target = event.target.closest("[data-action]");
      if (target) actions[target.dataset.action].call(this, event, target);
    });
    return frame;
  }
}

export const HandlebarsApplicationMixin = (Base) =>
  class extends Base {
    _renderParts(context) {
      const part = async ({ template }) => {
        const holder = document.createElement("div");
        holder.innerHTML = await renderTemplate(template, context);
        if (holder.children.length !== 1) throw new Error(`${template} needs one root element`);
        return holder.firstElementChild;
      };
      return Promise.all(Object.values(this.constructor.PARTS).map(part));
    }
  };
