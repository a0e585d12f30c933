// Installs the built zip beside the stand-in, and drives it in Chromium.

import assert from "node:assert/strict";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, test } from "node:test";
import { fileURLToPath } from "node:url";
import { unzipSync } from "fflate";
import { launch } from "../../web/tests/support/browser.mjs";
import { host } from "../../web/tests/support/server.mjs";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const installed = unzipSync(
  readFileSync(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target", "oddsmith-foundry.zip")),
);

export const readJson = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
export const example = (name) => readJson(ROOT, "examples/monsters", `${name}.json`);

const folder = mkdtempSync(join(tmpdir(), "oddsmith-foundry-"));
cpSync(join(ROOT, "foundry/tests/stand-in"), folder, { recursive: true });
const handlebars = createRequire(import.meta.url).resolve("handlebars/dist/handlebars.js");
cpSync(handlebars, join(folder, "handlebars.js"));
for (const [name, bytes] of Object.entries(installed)) {
  const path = join(folder, "modules/oddsmith", name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, bytes);
}

// Foundry can run under a route prefix, so the tests do.
export const site = await host(folder, "/tabletop/");
const browser = await launch();
after(async () => {
  await browser.close();
  await site.close();
  rmSync(folder, { recursive: true });
});

/** A test with a fresh world. Anything thrown in the page, or logged there, fails it. */
export function inWorld(name, body, { logs = [], ...options } = {}) {
  test(name, options, async () => {
    const page = await browser.newPage({ viewport: { width: 960, height: 770 } });
    page.setDefaultTimeout(15_000);
    const logged = [];
    page.on("pageerror", (error) => logged.push(String(error)));
    page.on("console", (message) => message.type() === "error" && logged.push(message.text()));
    try {
      await page.goto(site.url);
      await page.waitForFunction(() => globalThis.world);
      await body(new World(page));
    } finally {
      await page.close();
      assert.deepEqual(
        logged.filter((text) => !logs.some((log) => text.includes(log))),
        [],
      );
    }
  });
}

class World {
  constructor(page) {
    this.page = page;
  }

  /** Opens the form on an actor, and unfolds these sections. */
  async open(source, ...sections) {
    await this.page.evaluate(async (source) => {
      await game.modules.get("oddsmith").api.open(new Actor(source));
    }, source);
    for (const section of sections) await this.toggle(section);
  }

  toggle(section) {
    return this.page.locator("summary", { hasText: section }).click();
  }

  field(label) {
    return this.page.getByLabel(label, { exact: true });
  }

  button(name) {
    return this.page.getByRole("button", { name });
  }

  /** Waits until the page shows this text. */
  shows(text) {
    return this.page.getByText(text).filter({ visible: true }).first().waitFor();
  }

  /** The preview's figures by their labels, once it has reached this level. */
  async preview(level) {
    const preview = this.page.getByRole("region", { name: "Level Adjustment Preview" });
    await preview.locator("div", { hasText: new RegExp(`^Target Level${level}$`) }).waitFor();
    const [terms, values] = await Promise.all(
      ["dt", "dd"].map((tag) => preview.locator(tag).allInnerTexts()),
    );
    return Object.fromEntries(
      terms.map((term, index) => [term, values[index].replace(/\s+/g, " ")]),
    );
  }

  /** Presses a button that creates the actor, and gives that actor. */
  async create(button = "Create new actor") {
    await this.button(button).click();
    await this.page.locator("form").waitFor({ state: "detached" });
    return (await this.record("created")).at(-1);
  }

  record(name) {
    return this.page.evaluate((name) => world[name], name);
  }
}
