import assert from "node:assert/strict";
import { join } from "node:path";
import { atBothWidths, DESKTOP, eventually, holds, on, shows } from "./support/app.mjs";
import { fragment, root, sample } from "./support/project.mjs";

const real = (name) => sample("ninth-age", name);
const needsSamples = { skip: !real("") && "needs ODDSMITH_SAMPLES" };

async function importing(app, files) {
  await app.press("Import");
  const dialog = app.dialog("Import units");
  await dialog.root.getByLabel("Pick files").setInputFiles(files);
  return dialog;
}

const unit = (dialog, name) =>
  dialog.root.getByRole("button", { name: new RegExp(`^${name} \\d`) });

atBothWidths(
  "two catalogues make two armies, whose heat map opens a combat",
  async (app) => {
    await app.open("?mode=armies");
    const dialog = await importing(
      app,
      ["2e-game-system.gst", "2e-empire-of-sonnstahl.cat", "2e-ogre-khans.catz"].map(real),
    );

    await unit(dialog, "Heavy Infantry").click();
    await dialog.fill({ Models: 25, Width: 8 });
    for (const option of ["Spear", "Champion", "Standard Bearer"]) {
      await dialog.role("checkbox", option).click();
      await app.settled();
    }
    await dialog.root.getByText("220 points").waitFor();
    await app.assertAccessible();
    await dialog.press("Add to Our army");
    for (const [name, army] of [
      ["Imperial Guard", "Our"],
      ["Bruisers", "Their"],
      ["Tribesmen", "Their"],
    ]) {
      await dialog.press("All units");
      await unit(dialog, name).click();
      await app.settled();
      if (name === "Bruisers") await shows(dialog.root, /Not used:.*Sons of the Avalanche/);
      await dialog.press(`Add to ${army} army`);
    }
    await dialog.press("Close");

    await shows(app.role("combobox", "Ruleset").locator(":checked"), "2nd edition");
    assert.equal(await app.page.getByRole("rowheader").count(), 2, "the example has made way");
    const cell = app.page.getByRole("button", { name: /Heavy Infantry, .*Bruisers: .*%$/ });
    const chance = Number.parseFloat((await cell.textContent()).replace(/[<>]/, ""));
    await cell.click();
    await holds(app.input("Attacker name"), "Heavy Infantry");
    await holds(app.input("Defender name"), "Bruisers");
    await holds(app.part("Attacker").input("Width"), "8");
    await holds(app.part("Defender").input("Width"), "3");
    const opened = await app.page.locator(".figures dd").first().textContent();
    assert.ok(Math.abs(Number.parseFloat(opened.replace(/[<>]/, "")) - chance) <= 0.5);
  },
  needsSamples,
);

on(
  DESKTOP,
  "a roster becomes an army, and a text list a match score sheet",
  async (app) => {
    await app.open("?mode=armies");
    const dialog = await importing(app, real("made-roster.rosz"));
    await dialog.press("Use for Our army");
    await dialog.press("Forget these files");
    await dialog.press("Close");
    await eventually(async () => assert.equal(await app.page.getByRole("rowheader").count(), 3));

    await app.goTo("Match");
    await app.part("Player 1").root.waitFor();
    await (await importing(app, real("3e-beast-herds.txt"))).press("Use for Player 1");
    await app.press("Close");
    await app.part("Player 1").part("Unit 14").root.waitFor();
  },
  needsSamples,
);

atBothWidths(
  "stats that a list lacks are typed in once, and found by name after that",
  async (app) => {
    await app.open("?mode=combat");
    await app.press("Import");
    const dialog = app.dialog("Import units");
    await dialog.fill({ "Or paste an army list": "300 – 20 Fen Stalkers, Spear\n300" });
    await dialog.press("Read list");
    await shows(unit(dialog, "Fen Stalkers"), /needs stats/);
    await unit(dialog, "Fen Stalkers").click();
    await dialog.role("spinbutton", "Strength").waitFor();
    for (const input of await dialog.root.locator(".stepper input").all()) await input.fill("3");
    await shows(dialog.root.getByText(/^Expected/), /10 to 200/);
    await dialog.fill({ "Base width": 25 });
    await dialog.choose("Height", "Standard");
    await dialog.press("Save as preset");
    await dialog.press("All units");
    await shows(unit(dialog, "Fen Stalkers"), /300 points$/);
    await unit(dialog, "Fen Stalkers").click();
    await dialog.press("Use for Defender");
    await dialog.press("Close");
    await holds(app.part("Defender").input("Models"), "20");
    await shows(app.headline, /^The charge lands/);
  },
);

atBothWidths("a catalogue's units are saved as presets", async (app) => {
  await app.open("?mode=profiles");
  const dialog = await importing(app, join(root, "examples/armies/river-wardens.cat"));
  await dialog.press("Save all as presets");
  await dialog.press("Close");
  await app.part("Defender").press("Presets");
  await app.role("heading", "Saved on this device").waitFor();
});

on(DESKTOP, "the heat map exports CSV in which a name is no formula", async (app) => {
  await app.open("?mode=armies");
  await app
    .part("Our army")
    .root.getByRole("button", { name: /^Great beast|Levy spears Att/ })
    .first()
    .click();
  await app.fill({ "Unit name": "=1+1", Models: 1 });
  await app.press("Done");
  await app.page
    .getByRole("button", { name: /^=1\+1, .*%$/ })
    .last()
    .waitFor();
  await app.page.waitForFunction(() => !document.querySelector("progress:not(.idle)"));
  const rows = (await app.download(() => app.press("Export CSV"))).bytes
    .toString()
    .trim()
    .split("\n");
  assert.equal(rows.length, 5);
  assert.match(rows[1], /^'=1\+1,\d/);
});

on(DESKTOP, "a long table can be cancelled", async (app) => {
  const units = Array(30).fill({
    models: 100,
    wounds: 2,
    width: 10,
    specialRules: ["Unbreakable"],
  });
  await app.open(fragment({ kind: "ninth-age/armies", ours: { units }, theirs: { units } }));
  await app.press("Cancel");
  await app.role("button", "Work out the rest").waitFor();
  await shows(app.page.getByRole("cell").last(), "…");
});
