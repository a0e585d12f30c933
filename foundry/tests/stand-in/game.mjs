// A stand-in for a Foundry world. It loads the module by its manifest, and records what it does.

import { ApplicationV2, HandlebarsApplicationMixin, renderTemplate } from "./application.mjs";

const FOLDER = "modules/oddsmith/";
const json = async (path) => (await fetch(FOLDER + path)).json();
const getProperty = (object, path) => path.split(".").reduce((value, key) => value?.[key], object);

function setProperty(object, path, value) {
  const keys = path.split(".");
  for (const key of keys.slice(0, -1)) {
    object[key] ??= {};
    object = object[key];
  }
  object[keys.at(-1)] = value;
}

const manifest = await json("module.json");
const language = await json(manifest.languages[0].path);
const hooks = new Map();
const on = (name, hook) => hooks.set(name, [...(hooks.get(name) ?? []), hook]);

const world = {
  mayCreate: true,
  refusesActors: false,
  created: [],
  sheetsOpened: [],
  whispers: [],
  messages: [],
  compendium: new Map(),

  /** Calls a hook with an empty list, and gives what the module put in it. */
  offers(name, application) {
    const list = [];
    for (const hook of hooks.get(name) ?? []) hook(application, list);
    return list;
  },

  /** The sidebar's directory, or a compendium's. */
  directory(inCompendium) {
    const { compendium } = world;
    const pack = { index: compendium, getDocument: async (id) => compendium.get(id) };
    return { collection: inCompendium ? pack : game.actors };
  },
};

class Actor {
  documentName = "Actor";
  #source;

  constructor(source, pack = null) {
    Object.assign(this, { name: source.name, type: source.type, pack });
    this.#source = source;
    this.sheet = { render: () => world.sheetsOpened.push(source.name) };
  }

  get system() {
    throw new Error("The prepared data of an actor is not what was saved");
  }

  toObject() {
    return structuredClone(this.#source);
  }

  static async create(source) {
    if (world.refusesActors) throw new Error("The server refused the actor");
    world.created.push(source);
    return new Actor(source);
  }
}

/** Foundry shows a missing key or value as it is. Here that fails the test. */
function format(key, values = {}) {
  const text = getProperty(language, key);
  if (typeof text !== "string") throw new Error(`No text for ${key}`);
  return text.replace(/{(\w+)}/g, (_, name) => {
    if (values[name] === undefined) throw new Error(`No ${name} for ${key}`);
    return values[name];
  });
}
Handlebars.registerHelper("localize", (key, { hash }) => format(key, hash));

class FilePicker {
  constructor(options) {
    this.browse = async () => options.callback(`picked/${options.type}.webp`);
  }
}

const notify = (level) => (text) => world.messages.push({ level, text });

Object.assign(globalThis, {
  Actor,
  ChatMessage: { create: async (message) => world.whispers.push(message) },
  Hooks: { on, once: on },
  foundry: {
    applications: {
      api: { ApplicationV2, HandlebarsApplicationMixin },
      apps: { FilePicker: { implementation: FilePicker } },
      handlebars: { renderTemplate },
    },
    utils: { getProperty, setProperty },
  },
  game: {
    actors: new Map(),
    i18n: { format, localize: format, has: (key) => getProperty(language, key) !== undefined },
    modules: new Map([[manifest.id, {}]]),
    user: { id: "director", can: (action) => action === "ACTOR_CREATE" && world.mayCreate },
  },
  ui: { notifications: { info: notify("info"), warn: notify("warn"), error: notify("error") } },
});

for (const style of manifest.styles) {
  const link = Object.assign(document.createElement("link"), {
    rel: "stylesheet",
    href: FOLDER + style,
  });
  await new Promise((loaded) => document.head.appendChild(link).addEventListener("load", loaded));
}
for (const script of manifest.esmodules) await import(`./${FOLDER}${script}`);
world.offers("init");
world.offers("ready");
globalThis.world = world;
