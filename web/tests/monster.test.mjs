import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { atBothWidths, DESKTOP, eventually, holds, on, shows } from "./support/app.mjs";
import { caseNamed, file, fragment, oddsmith, root, sample } from "./support/project.mjs";

const example = (name) => join(root, "examples/monsters", `${name}.json`);
const APPLY = "Apply Level Adjustment";

atBothWidths(
  "the example is previewed at a new level, and Apply downloads the new actor",
  async (app) => {
    await app.open("?mode=draw-steel");
    await app.fill({ Level: 10 });
    await shows(app.figure("Target Level"), "10");
    await shows(app.figure("Status"), "Manual review advised");
    const actor = JSON.parse((await app.download(() => app.press(APPLY))).bytes);
    assert.equal(actor.system.monster.level, 10);
    await shows(app.figure("New Stamina"), String(actor.system.stamina.max));
    await shows(
      app.role("table", "Before and after"),
      new RegExp(`Stamina\\d+${actor.system.stamina.max}`),
    );
    assert.ok(oddsmith("show", app.page.url()).includes(String(actor.system.stamina.max)));

    await app.fill({ Level: 21 });
    await shows(app.part("Level adjustment").root.getByText(/^Expected/), /1 to 20/);
    await shows(app.figure("Status"), "Input errors");
    assert.ok(await app.role("button", APPLY).isDisabled());
    assert.equal(await app.role("combobox", "Role").getByRole("option").count(), 1 + 12);
    assert.equal(await app.role("combobox", "Organization").getByRole("option").count(), 1 + 8);
  },
);

on(DESKTOP, "Back returns to the level that the page opened on, still on the file", async (app) => {
  await app.open("?mode=draw-steel");
  await app.fill({ Level: 9 });
  await shows(app.figure("Target Level"), "9");
  await app.page.goBack();
  await shows(app.figure("Target Level"), "6");
});

atBothWidths("a reskin shows its sentences, and survives a reload", async (app) => {
  await app.open("?mode=draw-steel");
  await app.fill({ "New name": "Rime Stalker" });
  await (await app.expand("Damage types")).choose("Fire becomes", "Cold");
  await shows(app.part("Changed sentences").root, /stalker.*cold/is);
  await app.page.reload();
  await holds(app.input("New name"), "Rime Stalker");
  const { bytes } = await app.download(() => app.press("Download new monster"));
  assert.equal(JSON.parse(bytes).name, "Rime Stalker");
  assert.doesNotMatch(String(bytes), /fire damage/);
  const markdown = await app.download(() => app.press("Download Markdown"));
  assert.match(String(markdown.bytes), /Rime Stalker/);
  await shows(
    (await app.expand("Ability odds")).root.getByRole("row").nth(2),
    /^After \+\d.*%.*\d\.\d\d$/,
  );
});

atBothWidths("a number in ability text changes only once it is accepted", async (app) => {
  await app.open("?mode=draw-steel");
  const text = async () => String((await app.download(() => app.press(APPLY))).bytes);
  const untouched = await text();
  await app.part("Review notes").root.getByRole("checkbox").first().check();
  const one = await text();
  await app.press("Accept all suggestions");
  assert.equal(new Set([untouched, one, await text()]).size, 3);
});

atBothWidths("a pasted monster without stats gets the message", async (app) => {
  await app.open("?mode=draw-steel");
  await (await app.expand("Paste a monster")).fill({
    "The text of a monster file": '{"type":"npc","name":"<img src=x>","system":{}}',
  });
  await app.press("Read monster");
  await shows(
    app.part("Level adjustment").root,
    /Level adjustment requires monster stat data that this actor lacks\./,
  );
  await shows(app.headline, /^<img src=x> keeps/);
  assert.equal(await app.role("button", APPLY).count(), 0);
});

on(
  DESKTOP,
  "dropped files go through as a batch, and a stranger among them is refused by name",
  async (app) => {
    await app.open("?mode=draw-steel");
    const texts = ["mire-wisp", "rust-tyrant", "rust-tyrant"].map((name) =>
      readFileSync(example(name), "utf8"),
    );
    await app.page.evaluate(
      (contents) => {
        const dataTransfer = new DataTransfer();
        for (const [index, content] of contents.entries())
          dataTransfer.items.add(new File([content], `${index}.json`));
        window.dispatchEvent(new DragEvent("drop", { dataTransfer }));
      },
      [...texts, "a shopping list"],
    );
    await shows(app.role("list", "Refused files"), /^3\.json: /);
    await app.fill({ Level: 6 });
    const archive = await app.download(() => app.press(APPLY));
    assert.equal(archive.name, "oddsmith-monsters.zip");
    assert.match(
      archive.bytes.toString("latin1"),
      /mire-wisp-level-6\.json.*rust-tyrant-level-6\.json.*rust-tyrant-level-6-2\.json/s,
    );
  },
);

on(
  DESKTOP,
  "a Markdown monster comes back as Markdown",
  async (app) => {
    await app.open("?mode=draw-steel");
    await app.page
      .getByLabel("Pick files")
      .setInputFiles(sample("draw-steel", "wild/compendium-ogre-juggernaut.md"));
    await shows(app.figure("New Stamina"), "80");
    await app.fill({ Level: 4 });
    const made = await app.download(() => app.press(APPLY));
    assert.match(made.name, /\.md$/);
    assert.match(String(made.bytes), /stamina: '120'/);
  },
  { skip: !sample("", "") && "needs ODDSMITH_SAMPLES" },
);

atBothWidths("typed stats give the shared case's numbers", async (app) => {
  const { expect } = caseNamed("draw-steel/stats", "offset-scales-extra-stamina");
  await app.open("?mode=draw-steel");
  await app.press("Type stats instead");
  await app.role("button", "Use a file instead").waitFor();
  await app.press("Reset");
  await app.role("checkbox", "Start from its own numbers").check();
  await app.fill({ "Current level": 2, Stamina: 59, Level: 7 });
  await app.choose("Role", "Brute");
  await shows(app.figure("Stamina"), String(expect["relevelled.stamina"]));
  await app.page.reload();
  await holds(app.input("Stamina"), "59");
});

atBothWidths("an encounter shows its band and its warnings", async (app) => {
  const { scenario } = caseNamed("draw-steel/encounter", "ev-60-is-standard");
  await app.open(`?mode=encounter${fragment(scenario)}`);
  const band = app.role("list", "Budget").locator("[aria-current]");
  await shows(band, "EV 60Standard 50–60");
  await app.press("Add monster");
  await app.part("Monster 2").fill({ Level: 8 });
  await shows(band, /^EV 80Hard/);
  await shows(app.role("list", "Notes"), /levels above/);

  const { expect } = caseNamed("draw-steel/power-roll", "edge");
  await (await app.expand("Power roll")).fill({ Bonus: 2, Edges: 1 });
  const tiers = () => app.part("Power roll results").root.locator(".shares dd").allTextContents();
  await eventually(async () =>
    assert.deepEqual(
      await tiers(),
      expect.tiers.map((chance) => `${(chance * 100).toFixed(1)}%`),
    ),
  );
});

atBothWidths("an encounter of files is fitted to its party", async (app) => {
  await app.open(
    `?mode=encounter${fragment({ kind: "draw-steel/encounter", heroes: 4, heroLevel: 6 })}`,
  );
  await app.page
    .getByLabel("Add from files")
    .setInputFiles([
      file("t.json", readFileSync(example("rust-tyrant"))),
      file("notes.txt", "hello"),
    ]);
  await shows(app.role("list", "Refused files"), /^notes\.txt: /);
  const fit = await app.expand("Fit this encounter to my party");
  await fit.choose("Difficulty", "Hard");
  await shows(fit.role("list", "Budget").locator("[aria-current]"), /Hard/);
  const actor = JSON.parse(
    (await app.download(() => fit.press("Download the re-levelled files"))).bytes,
  );
  await fit.press("Use these levels");
  await holds(app.part("Monster 1").input("Level"), String(actor.system.monster.level));
  await shows(app.part("Difficulty").root.locator("[aria-current]"), /Hard/);
});

on(DESKTOP, "a batch still leaves roles unchanged after a reload", async (app) => {
  await app.open("?mode=draw-steel");
  await app.page.getByLabel("Pick files").setInputFiles(["rust-tyrant", "mire-wisp"].map(example));
  await app.page.getByText("Every change goes to each of the 2 monsters.").waitFor();
  await app.fill({ Level: 5 });
  await shows(app.headline, /^At level 5/);
  await app.page.reload();
  await shows(app.headline, /^At level 5/);
  for (const menu of ["Role", "Organization"])
    await shows(app.role("combobox", menu).locator(":checked"), "Unchanged");
});

on(DESKTOP, "a file's entry keeps its file, and its EV follows its level", async (app) => {
  await app.open(`?mode=encounter${fragment({ kind: "draw-steel/encounter", heroLevel: 2 })}`);
  await app.page.getByLabel("Add from files").setInputFiles(example("cinder-hound"));
  const entry = app.part("Monster 1");
  await entry.fill({ Level: 8, Count: 2 });
  await shows(app.figure("Total EV"), "40");
  await entry.root.getByText("From cinder-hound.json").waitFor();
  const fit = await app.expand("Fit this encounter to my party");
  await shows(fit.root.locator(".verdict"), /^It is standard already/);
  const made = await app.download(() => fit.press("Download the re-levelled files"));
  assert.equal(JSON.parse(made.bytes).system.monster.level, 8);
  await fit.role("heading", "To check in Cinder Hound").waitFor();

  await fit.choose("Difficulty", "Hard");
  await entry.choose("Organization", "Elite");
  await entry.root.getByText("No longer as in cinder-hound.json").waitFor();
  await app.page.reload();
  await app.expand("Fit this encounter to my party");
  await shows(fit.role("combobox", "Difficulty").locator(":checked"), "Hard");
});
