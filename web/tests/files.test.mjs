import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { atBothWidths, DESKTOP, eventually, holds, on, shows } from "./support/app.mjs";
import { file, fragment, oddsmith, root } from "./support/project.mjs";

const examples = join(root, "examples");
const troopers = readFileSync(join(examples, "troopers.toml"), "utf8");

async function pick(app, files) {
  await app.open();
  await app.press("Open");
  await app.page.getByLabel("Pick a scenario file").setInputFiles(files);
}

on(DESKTOP, "each example in TOML opens on the command line's answer", async (app) => {
  for (const name of readdirSync(examples).filter((name) => name.endsWith(".toml"))) {
    await pick(app, join(examples, name));
    const printed = oddsmith("show", join(examples, name)).replace(/\s+/g, " ");
    await eventually(async () => assert.ok(printed.includes(await app.headline.textContent())));
  }
});

on(DESKTOP, "a file opens in any encoding, and a link in a file opens too", async (app) => {
  const text = troopers.replace("red = 2", "red = 5").replaceAll("\n", "\r\n");
  for (const content of [
    Buffer.from(`\ufeff${text}`, "utf16le"),
    Buffer.from(`# Escouade d'élite\r\n${text}`, "latin1"),
    `${fragment({ kind: "legion/attack", attacker: { red: 5 } })}\n`,
  ]) {
    await pick(app, file("SQUAD.TXT", content));
    await holds(app.input("Red dice"), "5");
  }
});

atBothWidths("a file of several scenarios offers each, and names a bad line", async (app) => {
  const lines = `${readFileSync(join(examples, "questions.jsonl"), "utf8")}{"kind": oops}\n`;
  await pick(app, file("questions.jsonl", lines));
  await shows(app.part("Scenarios").root, /Scenario 6 cannot be opened: line 6/);
  await app.assertAccessible();
  await app.press("Scenario 4 Draw Steel · Encounter");
  await holds(app.input("Edges"), "1");
  await shows(app.headline, /tier/i);
});

on(DESKTOP, "two Legion attacks in a file are compared", async (app) => {
  const line = (red) => JSON.stringify({ kind: "legion/attack", attacker: { red } });
  await pick(app, file("two.jsonl", `${line(4)}\n${line(6)}\n`));
  await shows(app.page.getByRole("row", { name: /^Mean wounds/ }), /1\.50★ 2\.25/);
});

on(DESKTOP, "a file's other spellings of a value work as the usual ones", async (app) => {
  const attack = `kind = "Legion/Attack"
    rerollPolicy = "Optimal"
    attacker = { aim = 2.0, rolled = ["RedBlank", "REDHIT"] }`;
  await pick(app, file("roll.toml", attack));
  await app.press("Spend it and pick those up");
  await app.press("Add Red hit");
  await holds(app.input("Aim"), "1");
});

on(DESKTOP, "a file that holds no scenario is refused with its cause", async (app) => {
  for (const [content, cause] of [
    ["", /it is empty/],
    ['kind = "legion/attack"\nkind = "x"', /line 2.*given twice/],
    ['{"kind": "legion/magic"}', /no scenario of the kind "legion\/magic"/],
    [readFileSync(join(examples, "monsters/cinder-hound.json")), /Monster page/],
  ]) {
    await pick(app, file("mine", content));
    await shows(app.dialog("Open a link or a file").root.getByRole("alert"), cause);
  }
});

on(DESKTOP, "dragging text over a page does not invite files", async (app) => {
  await app.open("?mode=draw-steel");
  await app.page.evaluate(() => {
    const drag = { dataTransfer: new DataTransfer(), relatedTarget: document.body };
    window.dispatchEvent(new DragEvent("dragleave", drag));
  });
  await app.settled();
  assert.ok(await app.page.getByText("Drop monster files").isHidden());
});
