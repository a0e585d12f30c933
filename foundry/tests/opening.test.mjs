import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { example, installed, inWorld, ROOT, site } from "./support.mjs";

const hound = { ...example("cinder-hound"), _id: "hound", folder: "kennel" };

/** Lists a monster and a hero, and picks the monster's menu entry as that version of Foundry would. */
function pick({ page }, { inCompendium, version }) {
  return page.evaluate(
    async ([hound, inCompendium, version]) => {
      const listing = inCompendium ? world.compendium : game.actors;
      listing.set("hound", new Actor(hound, inCompendium ? "world.monsters" : null));
      listing.set("hero", new Actor({ name: "Hero", type: "hero" }));
      const [entry] = world.offers("getActorContextOptions", world.directory(inCompendium));
      const row = (entryId) => ({ dataset: { entryId } });
      const shown = version === 13 ? entry.condition : entry.visible;
      await (version === 13 ? entry.callback(row("hound")) : entry.onClick(null, row("hound")));
      const label = game.i18n.localize(version === 13 ? entry.name : entry.label);
      return [label, shown(row("hound")), shown(row("hero"))];
    },
    [hound, inCompendium, version],
  );
}

test("the manifest is at the root of the zip, at the workspace's version, and claims no trial", () => {
  const manifest = JSON.parse(new TextDecoder().decode(installed["module.json"]));
  const [, version] = readFileSync(join(ROOT, "Cargo.toml"), "utf8").match(/^version = "(.*)"/m);
  assert.deepEqual([manifest.version, manifest.compatibility], [version, { minimum: "13" }]);
});

inWorld("the engine is not fetched until it is needed", async (world) => {
  const fetched = () => site.requested.some((name) => name.endsWith(".wasm"));
  assert.ok(!fetched());
  await world.open(hound);
  assert.ok(fetched());
  await world.shows("DRAW STEEL Creator License");
});

for (const version of [13, 14]) {
  inWorld(`Foundry ${version}'s directory offers it for monsters alone`, async (world) => {
    assert.deepEqual(await pick(world, { inCompendium: false, version }), [
      "Reskin or re-level",
      true,
      false,
    ]);
    const made = await world.create();
    assert.deepEqual([made._id, made.folder, made.items], [undefined, "kennel", hound.items]);
  });
}

inWorld("a compendium's monster is copied into the world, without its folder", async (world) => {
  assert.deepEqual(await pick(world, { inCompendium: true, version: 13 }), [
    "Reskin or re-level",
    true,
    false,
  ]);
  assert.equal((await world.create()).folder, undefined);
  assert.deepEqual(await world.record("sheetsOpened"), ["Cinder Hound"]);
});

inWorld("a monster's sheet offers it, but only to those who may create actors", async (world) => {
  const counts = await world.page.evaluate(async (hound) => {
    const controls = (document) => world.offers("getHeaderControlsDocumentSheetV2", { document });
    const others = [new Actor({ type: "hero" }), { documentName: "Item", type: "npc" }].flatMap(
      controls,
    );
    await controls(new Actor(hound))[0].onClick();
    world.mayCreate = false;
    return [others.length, controls(new Actor(hound)).length];
  }, hound);
  assert.deepEqual(counts, [0, 0]);
  await world.shows("Reskin Cinder Hound");
});

inWorld(
  "an engine that fails to load is reported, and tried again",
  async (world) => {
    await world.page.route("**/*.wasm", (route) => route.abort(), { times: 1 });
    await world.open(hound);
    assert.equal((await world.record("messages"))[0].level, "error");
    await world.open(hound);
    await world.shows("Reskin Cinder Hound");
  },
  { logs: ["Failed to"] },
);
