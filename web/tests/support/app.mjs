// The app as a player meets it. Controls are found by role and label.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after, before, test } from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import axe from "axe-core";
import { launch } from "./browser.mjs";
import { siteFolder } from "./project.mjs";
import { host } from "./server.mjs";

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };

const PATIENCE = Number(process.env.ODDSMITH_PATIENCE ?? 20_000);

let browser;
before(async () => {
  browser = await launch();
});
after(() => browser.close());

/** A test that runs on a phone and on a desktop. */
export function atBothWidths(name, body, options = {}) {
  on(PHONE, `${name} (390 px)`, body, options);
  on(DESKTOP, `${name} (1280 px)`, body, options);
}

/** A test on one device. Every test fails on a script error or a request to another origin. */
export function on(device, name, body, { skip, offline } = {}) {
  test(name, { skip }, async (t) => {
    // Not at the root, because the app must work under any base path.
    const site = await host(siteFolder, "/games/odds/");
    const context = await browser.newContext({
      ...device,
      permissions: ["clipboard-read", "clipboard-write"],
      serviceWorkers: offline ? "allow" : "block",
    });
    t.after(() => context.close().then(site.close));
    context.setDefaultTimeout(PATIENCE);
    const faults = [];
    context.on("weberror", (fault) => faults.push(String(fault.error())));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site.url))
        faults.push(request.url());
    });
    await body(new App(await context.newPage(), site));
    assert.deepEqual(faults, []);
  });
}

/** Retries a check until the page catches up. */
export async function eventually(check) {
  for (const deadline = Date.now() + PATIENCE; ; await pause(25)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

/** Waits until an element's text is `expected`, or matches it. */
export function shows(locator, expected) {
  const compare = expected instanceof RegExp ? assert.match : assert.equal;
  return eventually(async () => compare((await locator.textContent()).trim(), expected));
}

/** Waits until an input holds `expected`. */
export function holds(locator, expected) {
  return eventually(async () => assert.equal(await locator.inputValue(), expected));
}

/** A part of the page: a card, a group or a dialog. */
export class Part {
  constructor(root) {
    this.root = root;
  }

  role(role, name) {
    return this.root.getByRole(role, { name, exact: true });
  }

  /** The card or collapsible group with this title. */
  part(title) {
    return new Part(this.role("region", title).or(this.role("group", title)).first());
  }

  dialog(title) {
    return new Part(this.role("dialog", title));
  }

  /** Opens a collapsible card or group. */
  async expand(title) {
    const part = this.part(title);
    if ((await part.root.getAttribute("open")) === null) await part.role("heading", title).click();
    return part;
  }

  input(label) {
    return this.role("spinbutton", label).or(this.role("textbox", label));
  }

  async fill(values) {
    for (const [label, value] of Object.entries(values))
      await this.input(label).fill(String(value));
  }

  press(label) {
    return this.role("button", label).click();
  }

  /** Picks from segments or from a menu. */
  async choose(label, option) {
    const control = this.role("combobox", label).or(this.role("radiogroup", label));
    if ((await control.getAttribute("role")) !== "radiogroup")
      return control.selectOption({ label: option });
    return control.getByRole("radio", { name: option, exact: true }).check();
  }

  /** Adds something from a searchable list. */
  async add(button, search) {
    await this.press(button);
    await this.dialog(button).role("searchbox", "Search").fill(search);
    await this.dialog(button)
      .root.getByRole("button", { name: new RegExp(`^${search}`) })
      .first()
      .click();
  }

  /** The value under a term, such as "Mean wounds". */
  figure(label) {
    return this.root.locator(`dt:text-is("${label}") + dd`).first();
  }
}

export class App extends Part {
  constructor(page, site) {
    super(page);
    this.page = page;
    this.site = site;
    this.headline = this.role("region", "Result").getByRole("status");
    this.warning = page.getByRole("complementary", { name: "Messages" }).getByRole("alert");
  }

  /** Opens an address under the site, and waits for its answer. */
  async open(address = "") {
    await this.page.goto(this.site.url + address);
    await this.settled();
  }

  settled() {
    return this.page.waitForFunction(
      () => document.querySelector("main") && !document.querySelector('[aria-busy="true"]'),
    );
  }

  /** The app in another tab of the same browser. */
  async tab(address) {
    const other = new App(await this.page.context().newPage(), this.site);
    await other.open(address);
    return other;
  }

  goTo(label) {
    return this.role("link", label).click();
  }

  clipboard() {
    return eventually(async () => {
      const text = await this.page.evaluate(() => navigator.clipboard.readText());
      assert.notEqual(text, "");
      return text;
    });
  }

  /** The file that `action` downloads. */
  async download(action) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = await file.path();
    return { name: file.suggestedFilename(), path, bytes: await readFile(path) };
  }

  /** No axe-core violation, no sideways scroll and no small tap target. */
  async assertAccessible() {
    await this.page.evaluate(axe.source);
    const { violations } = await this.page.evaluate(() => globalThis.axe.run());
    assert.deepEqual(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
      [],
    );
    const width = await this.page.evaluate(() => document.documentElement.scrollWidth);
    assert.equal(width, this.page.viewportSize().width);
    const small = await this.page.$$eval(
      "a, button, input, select, summary, textarea",
      (controls) =>
        controls
          .filter((control) => control.checkVisibility())
          .filter((control) => Math.min(control.offsetWidth, control.offsetHeight) < 44)
          .map((control) => control.outerHTML.slice(0, 160)),
    );
    assert.deepEqual(small, []);
  }
}
