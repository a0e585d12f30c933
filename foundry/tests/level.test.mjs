import assert from "node:assert/strict";
import { example, inWorld } from "./support.mjs";

const LEVEL = "Level adjustment";
const APPLY = "Apply Level Adjustment";
const hound = () => example("cinder-hound");
const options = (world, label) => world.field(label).locator("option").allInnerTexts();

inWorld("the menus start on what was detected, and explain each choice", async (world) => {
  await world.open(hound(), LEVEL);
  await world.shows("Detected: level 3, role Harrier, organization Platoon.");
  await world.shows("Darts in, strikes");
  assert.equal(await world.field("Role").inputValue(), "harrier");
  assert.equal((await options(world, "Role")).length, 12);
  assert.deepEqual((await options(world, "Organization")).slice(5), [
    "Solo",
    "Minion (Stamina only)",
    "Solo (Stamina only)",
  ]);
  assert.equal(await world.page.locator('[data-section="level"] option[title=""]').count(), 0);
});

inWorld("the preview follows the level, and applying it makes that actor", async (world) => {
  await world.open(hound(), LEVEL);
  await world.field("Level").fill("5");
  assert.deepEqual(await world.preview(5), {
    "Current Level": "3",
    "Target Level": "5",
    "New EV": "14",
    "New Stamina": "70",
    "Power Roll": "+3",
    Characteristic: "+3",
    "Example Damage (Searing Bite)": "Tier 1 9 Tier 2 13 Tier 3 16",
  });
  await world.shows("Ready to apply");
  const { system } = await world.create(APPLY);
  assert.deepEqual(
    [system.monster.level, system.ev, system.stamina],
    [5, 14, { value: 70, max: 70 }],
  );
});

inWorld("a level 3 solo has EV 60 and Stamina 300, and is flagged for review", async (world) => {
  await world.open(hound(), LEVEL);
  await world.field("Organization").selectOption("solo");
  await world.shows("Manual review advised");
  const preview = await world.preview(3);
  assert.deepEqual([preview["New EV"], preview["New Stamina"]], ["60", "300"]);
});

inWorld("method, scope and extra Stamina reach the engine", async (world) => {
  await world.open(hound(), LEVEL);
  await world.field("Level").fill("6");
  await world.field("Method").selectOption("replace");
  await world.field("Scope").selectOption("signature");
  await world.field("Extra Stamina").check();
  const { system, items } = await world.create();
  assert.equal(system.stamina.max, 80 + 21);
  assert.deepEqual(items[1], hound().items[1]);
});

inWorld(
  "a wrong input is explained under its control, and nothing can be applied",
  async (world) => {
    await world.open(hound(), LEVEL);
    for (const level of ["21", "0", "2.5", ""]) {
      await world.field("Level").fill(level);
      await world.shows("The level must be a whole number from 1 to 20.");
      await world.shows("Input errors");
      assert.ok(
        (await world.button(APPLY).isDisabled()) && (await world.button("Create").isDisabled()),
      );
      await world.field("Level").fill("4");
      await world.shows("Ready to apply");
    }
    await world.field("Role").selectOption("leader");
    await world.shows("This role needs the organization of the same name.");
    assert.equal(await world.field("Role").getAttribute("aria-invalid"), "true");
  },
);

inWorld(
  "an unknown role blocks a re-level until it is chosen, but never a reskin",
  async (world) => {
    const stray = hound();
    stray.system.monster.role = "minion";
    await world.open(stray, LEVEL);
    await world.shows("This monster's role is unknown. Choose one.");
    assert.deepEqual(
      [await world.button(APPLY).isEnabled(), await world.button("Create").isEnabled()],
      [false, true],
    );
    await world.field("Role").selectOption("brute");
    assert.equal((await world.create(APPLY)).system.monster.role, "brute");
  },
);

inWorld("without stat data a message takes the section's place", async (world) => {
  await world.open({ name: "Ghost", type: "npc", system: {} });
  await world.shows("Level adjustment requires monster stat data that this actor lacks.");
  assert.equal(await world.field("Level").count(), 0);
  await world.field("Name").fill("Shade");
  assert.equal((await world.create()).name, "Shade");
});

inWorld("a number in ability text changes only when its suggestion is accepted", async (world) => {
  await world.open(hound(), LEVEL, "Ability names");
  await world.field("Level").fill("5");
  await world.field("Use 14 in “10 Stamina”").check();
  await world.field("Roll in the Coals").fill("Bask");
  await world.shows("Bask: check");
  const made = await world.create();
  const text = JSON.stringify(made.items);
  assert.ok(text.includes("[[/heal 14]]") && text.includes("takes 5 fire damage"));

  const [{ content, whisper }] = await world.record("whispers");
  assert.deepEqual([whisper, content], [["director"], made.system.biography.director]);
  assert.match(content, /Changed 10 to 14\..*Suggested for 5: 6\./s);
});

inWorld("every suggestion can be accepted at once", async (world) => {
  await world.open(hound(), LEVEL);
  await world.field("Level").fill("5");
  await world.button("Accept all suggestions").click();
  await world.button("Clear all suggestions").waitFor();
  const text = JSON.stringify((await world.create()).items);
  assert.ok(text.includes("[[/heal 14]]") && text.includes("takes 6 fire damage"));
});
