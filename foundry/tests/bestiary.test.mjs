// Published actors, read where they lie.

import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { inWorld, readJson } from "./support.mjs";

const samples = join(process.env.ODDSMITH_SAMPLES ?? "", "draw-steel/samples");
const options = { skip: !process.env.ODDSMITH_SAMPLES && "needs ODDSMITH_SAMPLES" };
const ids = ({ items, effects = [] }) => [...items, ...effects].map(({ _id }) => _id);

inWorld(
  "one in twenty published monsters, and each older shape, goes through the form",
  async (world) => {
    const listed = (folder, pattern) =>
      readdirSync(join(samples, folder))
        .filter((name) => pattern.test(name))
        .map((name) => join(folder, name));
    const bestiary = listed("bestiary", /\.json$/).filter((_, index) => index % 20 === 0);
    for (const file of [...bestiary, ...listed("wild", /foundry-(0\.[689]|1\.1)/)]) {
      const actor = readJson(samples, file);
      await world.open(actor);
      await world.field("Name").fill("Umber Reaver");
      const relevels = (await world.field("Level").count()) > 0;
      if (relevels) {
        await world.toggle("Level adjustment");
        await world.field("Level").fill("10");
        for (const [menu, value] of [
          ["Role", "brute"],
          ["Organization", "elite"],
        ]) {
          if (!(await world.field(menu).inputValue())) await world.field(menu).selectOption(value);
        }
      }
      const made = await world.create();
      const level = relevels ? 10 : actor.system.monster.level;
      assert.deepEqual(
        [made.name, made.system.monster.level, ids(made)],
        ["Umber Reaver", level, ids(actor)],
        file,
      );
    }
  },
  options,
);

inWorld(
  "a published monster's family follows its new name",
  async (world) => {
    await world.open(readJson(samples, "bestiary/goblin-warrior.json"));
    await world.field("Name").fill("Kobold Skirmisher");
    await world.page.locator('[name="family"][placeholder="kobold"]').waitFor();
    const { items } = await world.create();
    assert.deepEqual(
      items.filter(({ name }) => /goblin/i.test(name)),
      [],
    );
    assert.ok(items.some(({ name }) => /kobold/i.test(name)));
  },
  options,
);
