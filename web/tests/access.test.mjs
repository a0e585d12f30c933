import assert from "node:assert/strict";
import { DESKTOP, eventually, holds, on, PHONE, shows } from "./support/app.mjs";

const MODES = [
  "",
  "versus",
  "profiles",
  "combat",
  "charge",
  "magic",
  "armies",
  "match",
  "legion",
  "volley",
  "draw-steel",
  "encounter",
];

const DEVICES = {
  "320 px, light": { ...PHONE, viewport: { width: 320, height: 640 } },
  "1280 px, dark": { ...DESKTOP, colorScheme: "dark" },
};

async function unfoldAll(app) {
  for (let round = 0; round < 2; round++) {
    await app.page.$$eval("details", (all) =>
      all.map((details) => details.setAttribute("open", "")),
    );
    await app.page.waitForTimeout(100);
    await app.settled();
    await app.page.waitForFunction(() => !document.querySelector("progress:not(.idle)"));
  }
}

for (const [name, device] of Object.entries(DEVICES)) {
  for (const mode of MODES) {
    on(
      device,
      `the ${mode || "dice"} page is accessible with everything unfolded (${name})`,
      async (app) => {
        await app.open(`?mode=${mode}`);
        await unfoldAll(app);
        await app.assertAccessible();
      },
    );
  }

  on(device, `dialogs and errors are accessible (${name})`, async (app) => {
    await app.open("?mode=profiles");
    for (const button of ["Share", "Open", "Import", "Presets", "Add rule", "Custom rule"]) {
      await app.role("button", button).first().click();
      await app.page.getByRole("dialog").waitFor();
      await app.settled();
      await app.assertAccessible();
      await app.press("Close");
    }
    await app.part("Attacker").fill({ Strength: 11 });
    await shows(app.headline, /Out of date/);
    await app.assertAccessible();
  });
}

on(PHONE, "a tooltip opens on touch", async (app) => {
  await app.open("?mode=legion");
  await app.role("button", "About Aim").tap();
  await shows(app.page.getByRole("tooltip"), /reroll/i);
});

on(DESKTOP, "the keyboard alone changes a number and adds a rule", async (app) => {
  await app.open();
  const { keyboard } = app.page;
  const tabTo = (control) =>
    eventually(async () => {
      await keyboard.press("Tab");
      assert.ok(await control.evaluate((element) => element === document.activeElement));
    });
  await tabTo(app.input("Attacks"));
  await keyboard.press("ArrowUp");
  await holds(app.input("Attacks"), "17");
  await tabTo(app.role("button", "Add a rule or reroll"));
  await keyboard.press("Enter");
  await app.role("searchbox", "Search").waitFor();
  await keyboard.type("lethal");
  await keyboard.press("Enter");
  await app.role("button", "Remove Lethal Strike").waitFor();
});

on(DESKTOP, "the theme can be switched, and is remembered", async (app) => {
  await app.open();
  await app.press("Switch between light and dark");
  await app.page.reload();
  await app.page.locator('html[data-theme="dark"]').waitFor();
});
