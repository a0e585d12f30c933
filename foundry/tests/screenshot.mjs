// Takes the picture in the manual: node foundry/tests/screenshot.mjs

import { join } from "node:path";
import { example, inWorld, ROOT } from "./support.mjs";

inWorld("the manual's picture is taken", async (world) => {
  await world.page.emulateMedia({ colorScheme: "dark" });
  await world.open(example("cinder-hound"), "Level adjustment", "Damage types");
  await world.field("Name").fill("Rime Wolf");
  await world.field("Fire").selectOption("cold");
  await world.field("Cold").selectOption("fire");
  await world.field("Level").fill("5");
  await world.field("Use 14 in “10 Stamina”").check();
  for (const section of ["Damage types", "Name and image"]) await world.toggle(section);
  await world.page.locator("form").screenshot({ path: join(ROOT, "docs/images/foundry.png") });
});
