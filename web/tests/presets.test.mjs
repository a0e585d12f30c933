import assert from "node:assert/strict";
import { atBothWidths, DESKTOP, eventually, holds, on, shows } from "./support/app.mjs";
import { file } from "./support/project.mjs";

const STORE = "oddsmith.presets";
const stored = (app) => app.page.evaluate((key) => localStorage.getItem(key), STORE);

async function save(app, side, name) {
  await app.part(side).press("Presets");
  await app.fill({ "Preset name": name });
  await app.press("Save");
}

async function load(app, side, name) {
  await app.part(side).press("Presets");
  await app.page.getByRole("button", { name: new RegExp(`^${name}`) }).click();
}

atBothWidths("a preset serves either side, and whole combats too", async (app) => {
  await app.open("?mode=profiles");
  await app.part("Attacker").fill({ Strength: 7 });
  await save(app, "Attacker", "Giant slayers");
  await app.press("Close");
  await load(app, "Defender", "Giant slayers");
  await holds((await app.part("Defender").expand("Offensive")).input("Strength"), "7");

  await app.goTo("Combat");
  await app.part("The charge").root.waitFor();
  await load(app, "Attacker", "Giant slayers");
  await holds((await app.part("Attacker").expand("Offensive")).input("Attacks per model"), "2");
});

atBothWidths("presets travel as a file and as a link", async (app) => {
  await app.open("?mode=legion");
  await save(app, "Attacker", "Rifles");
  await app.press("Copy link to Rifles");
  const link = await app.clipboard();
  const exported = await app.download(() => app.press("Export presets"));
  assert.equal(JSON.parse(exported.bytes).version, 1);

  app.page.on("dialog", (question) => question.accept());
  await app.press("Delete Rifles");
  await app.page.getByLabel("Import presets").setInputFiles(exported.path);
  await app.press("Delete Rifles");
  await eventually(async () => assert.deepEqual(JSON.parse(await stored(app)).presets, []));

  const other = await app.tab(link.slice(app.site.url.length));
  await other.press("Reset");
  await load(other, "Attacker", "Rifles");
  await holds(other.input("White dice"), "4");
});

on(DESKTOP, "two tabs keep each other's presets", async (app) => {
  await app.open("?mode=profiles");
  const other = await app.tab("?mode=profiles");
  await save(app, "Attacker", "First");
  await other.part("Defender").press("Presets");
  await other.role("button", "Delete First").waitFor();
  await other.fill({ "Preset name": "Second" });
  await other.press("Save");
  await app.role("button", "Delete Second").waitFor();
  await app.role("button", "Delete First").waitFor();
});

on(DESKTOP, "a damaged or later store is reported, and never overwritten silently", async (app) => {
  await app.open("?mode=profiles");
  for (const text of ['{"version":1,"presets":[{"ga', '{"version":2,"presets":[]}']) {
    await app.page.evaluate(([key, value]) => localStorage.setItem(key, value), [STORE, text]);
    await app.page.reload();
    await save(app, "Attacker", "Mine");
    await shows(app.dialog("Presets").root, /cannot be read.*Nothing has been overwritten/);
    assert.equal(await stored(app), text);
    const rescued = await app.download(() => app.press("Download them and start afresh"));
    assert.equal(rescued.bytes.toString(), text);
  }
});

on(DESKTOP, "blocked storage is reported, and the app goes on", async (app) => {
  await app.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await app.open("?mode=profiles");
  await shows(app.warning, /storage is full or blocked/);
  await app.press("Dismiss");
  await save(app, "Attacker", "Mine");
  await shows(app.warning, /Not saved: this browser's storage is full or blocked/);
});

on(DESKTOP, "5,000 presets can be searched and compared, and one more is refused", async (app) => {
  const preset = (_, index) => ({
    game: "ninth-age",
    name: `Unit ${index}`,
    unit: { resilience: index === 4321 ? 1 : 5 },
  });
  const bring = (count) => {
    const presets = Array.from({ length: count }, preset);
    const picked = file("many.json", JSON.stringify({ version: 1, presets }));
    return app.page.getByLabel("Import presets").setInputFiles(picked);
  };
  await app.open("?mode=profiles");
  await app.part("Defender").press("Presets");
  await bring(5001);
  await shows(app.warning, /up to 5000 entries/);
  await bring(5000);
  await app.page.getByText("And 4900 more.").waitFor();
  await app.press("Save");
  await shows(app.warning.last(), /Not saved: more than the limit of 5000 presets/);
  assert.equal(JSON.parse(await stored(app)).presets.length, 5000);

  await app.role("searchbox", "Search presets").fill("unit 4999");
  await app.page.getByRole("button", { name: /^Unit 4999/ }).click();
  await holds(app.input("Defender name"), "Unit 4999");
  const panel = await app.expand("One against many");
  await panel.choose("Defenders", "Saved");
  await shows(panel.root.getByRole("rowheader").first(), "Unit 4321");
});

on(DESKTOP, "a preset of an unknown game is refused, not hidden", async (app) => {
  const presets = [{ game: "Ninth Age", name: "Spears", unit: {} }];
  await app.open("?mode=profiles");
  await app.part("Defender").press("Presets");
  await app.page
    .getByLabel("Import presets")
    .setInputFiles(file("mine.json", JSON.stringify({ version: 1, presets })));
  await shows(app.warning, /presets\.0\.game: expected ninth-age, legion or draw-steel/);
  assert.equal(await stored(app), null);
});
