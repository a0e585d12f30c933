import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { App, atBothWidths, DESKTOP, holds, on, shows } from "./support/app.mjs";
import { binary, siteFolder } from "./support/project.mjs";

const installed = (app) => app.page.waitForFunction(() => navigator.serviceWorker.controller);

atBothWidths(
  "every game works offline after one visit",
  async (app) => {
    await app.open();
    await installed(app);
    await app.site.close();
    for (const mode of ["combat", "legion", "draw-steel"]) {
      await app.open(`?mode=${mode}`);
      await shows(app.headline, /\d/);
    }
  },
  { offline: true },
);

on(
  DESKTOP,
  "a new version is offered, and takes over with the scenario intact",
  async (app) => {
    await app.open();
    await installed(app);
    await app.fill({ Attacks: 27 });
    app.site.edit = (name, bytes) => {
      if (name === "service-worker.js")
        return String(bytes).replace('version: "', 'version: "next');
      return name === "index.html"
        ? String(bytes).replace('<html lang="en"', '<html data-next lang="en"')
        : bytes;
    };
    await app.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await app.press("Reload");
    await app.page.locator("html[data-next]").waitFor();
    await holds(app.input("Attacks"), "27");
  },
  { offline: true },
);

on(
  DESKTOP,
  "Chromium finds the app installable",
  async (app) => {
    await app.open();
    const session = await app.page.context().newCDPSession(app.page);
    const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
    assert.deepEqual(
      installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
      [],
    );
  },
  { offline: true },
);

on(DESKTOP, "the app runs under the policy of oddsmith serve", async (app) => {
  const server = spawn(binary, ["serve", "--no-open", "--port", "0", "--dir", siteFolder]);
  try {
    const [printed] = await once(server.stdout, "data");
    app.site.url = String(printed)
      .match(/http:\S+/)[0]
      .replace(/\/?$/, "/");
    const served = new App(app.page, app.site);
    await served.open("?mode=legion");
    await served.press("Share");
    await served.role("img", "The picture that will be shared").waitFor();
  } finally {
    server.kill();
  }
});
