import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { example, inWorld } from "./support.mjs";

const SECTIONS = [
  "Level adjustment",
  "Damage types",
  "Conditions",
  "Movement",
  "Ability names",
  "Other words",
];
const hound = () => example("cinder-hound");

inWorld("edits in closed sections all reach the new actor", async (world) => {
  await world.open(hound(), ...SECTIONS);
  await world.field("Name").fill("Rime Wolf");
  await world.field("Level").fill("4");
  await world.field("Fire").selectOption("cold");
  await world.field("Cold").selectOption("fire");
  await world.field("Slowed").selectOption("restrained");
  await world.field("Swim").check();
  await world.field("Hover").check();
  await world.field("Searing Bite").fill("Numbing Bite");
  await world.field("Old words 1").fill("elemental");
  await world.field("New words 1").fill("fey");
  // Both of these redraw the whole form.
  await world.button("Add a swap").click();
  await world.field("Old words 2").fill("smoke");
  await world.field("New words 2").fill("snow");
  await world.button("Browse").click();
  await world.page.locator('[value="picked/image.webp"]').waitFor();
  for (const section of ["Name and image", ...SECTIONS]) await world.toggle(section);
  assert.equal(await world.page.locator("details[open]").count(), 0);
  assert.equal(await world.page.getByText("Edited", { exact: true }).count(), 7);

  const { name, img, prototypeToken, system, items } = await world.create();
  assert.deepEqual([name, img], ["Rime Wolf", "picked/image.webp"]);
  assert.deepEqual([prototypeToken.name, prototypeToken.texture.src], [name, img]);
  assert.deepEqual([system.monster.level, system.monster.keywords], [4, ["beast", "fey"]]);
  assert.deepEqual([system.damage.immunities.cold, system.damage.weaknesses.fire], [4, 5]);
  assert.deepEqual([system.movement.types, system.movement.hover], [["walk", "swim"], true]);
  assert.match(system.biography.value, /Rime wolves den .* smell of snow/);
  assert.equal(items[0].name, "Numbing Bite");
  assert.doesNotMatch(JSON.stringify(items), /slowed/);
});

inWorld("the default short name is shown, and can be changed", async (world) => {
  await world.open(hound());
  await world.field("Name").press("End");
  await world.field("Name").pressSequentially(" Queen");
  await world.page.locator('[name="shortName"][placeholder="the queen"]').waitFor();
  assert.equal(await world.field("Old short name").getAttribute("placeholder"), "the hound");
  await world.field("New short name").fill("Vesh");
  const sentence = world.page.locator(".sentence", { hasText: /Vesh dies it bursts/ });
  await sentence.waitFor();
  assert.deepEqual(await sentence.locator("del, ins").allInnerTexts(), ["the hound", "Vesh"]);
});

inWorld("a fault in a closed section is flagged there, and holds the actor back", async (world) => {
  await world.open(hound(), "Movement", "Other words");
  await world.field("Walk").uncheck();
  await world.shows("Keep at least one way of moving.");
  await world.toggle("Movement");
  await world.shows("Needs a fix");
  assert.ok(await world.button("Create").isDisabled());

  await world.field("Old words 1").fill("ash");
  await world.shows("Each swap needs both its old and its new words.");
  await world.button("Add a swap").click();
  await world.field("Old words 2").fill("ash");
  await world.shows("The same words are swapped twice.");
  for (const row of [1, 2]) {
    await world.field(`Old words ${row}`).fill("");
    await world.field(`New words ${row}`).fill("soot");
  }
  await world.shows("Each swap needs both its old and its new words.");
});

inWorld("markup in a name stays text in the form and in the notes", async (world) => {
  const marked = hound();
  marked.items[0].name = "<u>Hound Bite</u>";
  await world.open(marked);
  await world.field("Name").fill("<u>Wolf");
  await world.shows("<u>Hound Bite</u> still says");
  assert.equal(await world.page.locator("u").count(), 0);
  const { system } = await world.create();
  assert.doesNotMatch(system.biography.director + system.biography.value, /<u>/);
});

inWorld(
  "edits survive Foundry refusing the actor, and a double click makes one",
  async (world) => {
    await world.open(hound());
    await world.field("Name").fill("Rime Wolf");
    await world.page.evaluate(
      () => Object.assign(globalThis.world, { refusesActors: true }) && null,
    );
    await world.button("Create").click();
    await world.page.waitForFunction(() => globalThis.world.messages[0]?.level === "error");
    await world.page.evaluate(() => {
      globalThis.world.refusesActors = false;
      for (const _ of [1, 2]) document.querySelector('[type="submit"]').click();
    });
    await world.page.locator("form").waitFor({ state: "detached" });
    assert.deepEqual(
      (await world.record("created")).map(({ name }) => name),
      ["Rime Wolf"],
    );
  },
  { logs: ["The server refused"] },
);

for (const colorScheme of ["dark", "light"]) {
  inWorld(`the ${colorScheme} form passes the accessibility checks`, async (world) => {
    await world.page.emulateMedia({ colorScheme });
    await world.open(hound(), ...SECTIONS);
    await world.field("Name").fill("Rime Wolf");
    await world.field("Level").fill("9");
    await world.shows("Manual review advised");
    await world.page.evaluate(
      readFileSync(createRequire(import.meta.url).resolve("axe-core"), "utf8"),
    );
    const { violations } = await world.page.evaluate(() => axe.run(".oddsmith-body"));
    assert.deepEqual(
      violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`)),
      [],
    );
  });
}
