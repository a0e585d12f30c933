import assert from "node:assert/strict";
import { atBothWidths, DESKTOP, eventually, holds, on, shows } from "./support/app.mjs";
import {
  caseNamed,
  cases,
  evaluate,
  fragment,
  mean,
  oddsmith,
  percent,
} from "./support/project.mjs";

const KIND = "legion/attack";
const at = (scenario) => `?mode=legion${fragment({ kind: KIND, ...scenario })}`;

atBothWidths("a pool typed in gives the shared case's figures", async (app) => {
  const { expect } = caseNamed(KIND, "Precise does not help observation");
  await app.open(at({}));
  const attacker = app.part("Attacker");
  await attacker.fill({ "White dice": 6 });
  await attacker.add("Add a keyword or token", "Observation");
  await attacker.press("Increase Observation");
  await attacker.add("Add a keyword or token", "Precise");
  await shows(app.figure("Mean hits"), mean(expect["hits.mean"]));
  await shows(app.figure("Mean crits"), mean(expect["crits.mean"]));
  await attacker.press("Remove Observation");
  await shows(app.figure("Mean hits"), "0.75");
});

on(DESKTOP, "every tenth shared case opens with its mean wounds", async (app) => {
  const chosen = cases(KIND).filter(
    (one, index) => index % 10 === 0 && "wounds.mean" in one.expect,
  );
  for (const { scenario, expect } of chosen) {
    await app.open(at(scenario));
    await shows(app.figure("Mean wounds"), mean(expect["wounds.mean"]));
  }
});

atBothWidths(
  "Outmaneuver sits beside Dodge, is off by default and is cleared by Reset",
  async (app) => {
    await app.open("?mode=legion");
    const outmaneuver = app.role("checkbox", "Outmaneuver");
    assert.equal(await outmaneuver.isChecked(), false);
    const [box, dodge] = [await outmaneuver.boundingBox(), await app.input("Dodge").boundingBox()];
    assert.ok(Math.abs(box.y - dodge.y) < 4 && box.x > dodge.x);
    await app.press("About Outmaneuver");
    await shows(app.page.getByRole("tooltip"), "Dodge tokens can cancel crits as well as hits.");

    await app.open(at({ attacker: { fixed: { crits: 2 } }, defender: { dodge: 1 } }));
    await shows(app.figure("Mean wounds"), "1.00");
    await outmaneuver.check();
    await shows(app.figure("Mean wounds"), "0.50");
    await app.press("Reset");
    await holds(app.input("Dodge"), "0");
    assert.equal(await outmaneuver.isChecked(), false);
  },
);

atBothWidths("A and B are compared, renamed and restored from their link", async (app) => {
  await app.open(at({ attacker: { red: 4, points: 60 } }));
  await app.press("Compare");
  await app.fill({ "Name of this set-up": "Six dice", "Red dice": 6 });
  const row = app.page.getByRole("row", { name: /^Mean wounds/ });
  await shows(row, "Mean wounds1.50★ 2.25+0.75");
  await shows(app.page.getByRole("row", { name: /^Points per wound/ }), /40\.0★ 26\.7−13\.3$/);
  await app.choose("Set-up to edit", "Edit A");
  await holds(app.input("Red dice"), "4");
  await app.fill({ "Red dice": 8 });
  await app.page.reload();
  await shows(row, "Mean wounds★ 3.002.25−0.75");
  await shows(app.part("Summary of B").root, /^Six dice/);
  assert.match(oddsmith("show", app.page.url()), /A is ahead on mean wounds/);
});

atBothWidths("a pasted Legion Roller link opens", async (app) => {
  await app.open("?mode=legion");
  await app.press("Open");
  await app.fill({
    "Link to open": "https://roller.example/#r=3&b=1&surge=crit&dColor=white&dodge=2&out=1",
  });
  await app.press("Open link");
  await holds(app.input("Red dice"), "3");
  await holds(app.input("Dodge"), "2");
  assert.ok(await app.role("checkbox", "Outmaneuver").isChecked());
  await holds((await app.tab("#r=5")).input("Red dice"), "5");
});

atBothWidths("the answer is shared as text and as a picture", async (app) => {
  await app.open(at({ attacker: { red: 4 } }));
  await app.press("Share");
  await app.press("Copy text summary");
  assert.match(await app.clipboard(), /Mean wounds: 1\.50.*Red dice 4.*#v1=/s);
  const picture = await app.download(() => app.press("Download picture"));
  assert.equal(picture.bytes.subarray(1, 4).toString(), "PNG");
  await app.press("Copy picture");
  const types = () => app.page.evaluate(async () => (await navigator.clipboard.read())[0].types);
  await eventually(async () => assert.deepEqual(await types(), ["image/png"]));
});

atBothWidths("dice tapped in are told which to reroll", async (app) => {
  await app.open(at({ rerollPolicy: "optimalIfQuick", attacker: { red: 2, white: 1, aim: 1 } }));
  const table = await app.expand("Which to reroll?");
  for (const die of ["Red hit", "Red blank", "White crit"]) await table.press(`Add ${die}`);
  await shows(app.headline, /^Spend an aim on 1 red blank/);
  await table.role("button", "Remove Red blank, to reroll").waitFor();
  await table.press("Spend it and pick those up");
  await table.root.getByText("Reroll 1 red, and tap in what comes up.").waitFor();
  assert.ok(await table.role("button", "Add White hit").isDisabled());
  await holds(app.input("Aim"), "1");
  await app.assertAccessible();
  await table.press("Add Red crit");
  await holds(app.input("Aim"), "0");
  await shows(app.figure("Mean crits"), "2.00");
  await table.press("Back to the odds");
  await holds(app.input("Red dice"), "2");
});

atBothWidths("a quick roll shows each die with tallies, and feeds the advice", async (app) => {
  await app.open("?mode=legion");
  const roller = await app.expand("Quick roll");
  await roller.fill({ "Red defense": 3 });
  await roller.press("Roll");
  const total = async (title) => {
    const cells = await roller
      .role("table", title)
      .getByRole("row")
      .last()
      .getByRole("cell")
      .allTextContents();
    return cells.map(Number).reduce((sum, count) => sum + count, 0);
  };
  await eventually(async () =>
    assert.deepEqual([await total("Attack dice"), await total("Defense dice")], [6, 3]),
  );
  await roller.press("See which to reroll");
  await eventually(async () =>
    assert.equal(await app.part("Dice on the table").root.getByRole("button").count(), 6),
  );
});

on(DESKTOP, "a large pool shows greedy play, and newer input replaces a long job", async (app) => {
  await app.open(
    at({ rerollPolicy: "optimalIfQuick", attacker: { red: 4, black: 8, white: 10, aim: 2 } }),
  );
  await shows(app.role("list", "Notes"), /too many dice and tokens/);
  await app.press("Work out best play anyway");
  await app.fill({ "Black dice": 0, "White dice": 0, Aim: 0 });
  await shows(app.figure("Mean wounds"), "1.50");
});

on(DESKTOP, "best play that needs more than a browser's memory is refused", async (app) => {
  const attacker = { red: 8, black: 8, white: 8, aim: 1, critical: 1 };
  await app.open(at({ rerollPolicy: "optimal", attacker }));
  await shows(app.headline, /would need \d+ MB, and the limit in a browser is 256 MB/);
  await app.fill({ "Red dice": 1, "Black dice": 1 });
  await app.figure("Mean wounds").waitFor();
});

on(DESKTOP, "going back to the odds restores results that need no roll", async (app) => {
  await app.open(at({ attacker: { fixed: { crits: 2 } } }));
  await (await app.expand("Which to reroll?")).press("Add Red hit");
  await app.press("Back to the odds");
  await shows(app.figure("Mean crits"), "2.00");
});

atBothWidths("what helps most and one against many serve Legion too", async (app) => {
  await app.open(at({ attacker: { red: 4 }, defender: { dodge: 1 } }));
  const helps = await app.expand("What helps most");
  await helps.choose("Side to help", "Defender");
  await helps.root.getByRole("button", { name: /^Add Outmaneuver/ }).click();
  await eventually(async () => assert.ok(await app.role("checkbox", "Outmaneuver").isChecked()));
  const panel = await app.expand("One against many");
  await shows(
    panel.root
      .getByRole("row", { name: /^Armoured infantry/ })
      .getByRole("cell")
      .first(),
    "1.50",
  );
});

atBothWidths("a volley gives the chance of defeat after each attack", async (app) => {
  const volley = {
    kind: "legion/volley",
    defender: { models: 3 },
    attacks: [{ attacker: { red: 5 } }],
  };
  await app.open(`?mode=volley${fragment(volley)}`);
  await app.press("Add attack");
  await (await app.part("Attack 2").expand("Defender's tokens")).fill({ Dodge: 1 });
  volley.attacks.push({ attacker: { black: 4 }, defenderTokens: { dodge: 1 } });
  for (const { unitDefeated } of evaluate(volley).attacks) {
    await app.role("cell", percent(unitDefeated)).first().waitFor();
  }
});

on(DESKTOP, "no die is marked Keep while there is no advice", async (app) => {
  await app.open(at({ rerollPolicy: "greedy", attacker: { aim: 1, rolled: ["redBlank"] } }));
  const table = app.part("Which to reroll?");
  await table.root.getByText("Advice needs best play").waitFor();
  assert.equal(await table.root.getByText("Keep").count(), 0);
  await table.press("Work out best play");
  await table.role("button", "Remove Red blank, to reroll").waitFor();
});

on(DESKTOP, "a preset saved during a roll holds the pool", async (app) => {
  await app.open(at({ attacker: { red: 2, white: 4 } }));
  await (await app.expand("Which to reroll?")).press("Add Red blank");
  await app.part("Attacker").press("Presets");
  await app.fill({ "Preset name": "Mine" });
  await app.press("Save");
  await app.page.getByRole("button", { name: "Mine Red dice 2, White dice 4" }).waitFor();
  await app.press("Close");
  await app.part("Attacker").press("Clear the roll");
  await holds(app.input("White dice"), "4");
});

atBothWidths("Reset and the end of a comparison can be undone", async (app) => {
  await app.open(at({ attacker: { red: 4 } }));
  await app.press("Compare");
  await app.fill({ "Red dice": 5 });
  await app.press("Keep only B");
  await app.press("Undo");
  await app.part("Summary of A").root.waitFor();
  await app.press("Reset");
  await holds(app.input("Red dice"), "0");
  await app.press("Undo");
  await holds(app.input("Red dice"), "5");
});

on(DESKTOP, "a keyword is found however it is spelled", async (app) => {
  await app.open(at({ attacker: { red: 4 } }));
  await app.part("Attacker").press("Add a keyword or token");
  const list = app.dialog("Add a keyword or token");
  for (const [typed, name] of [
    ["high-velocity", /^High Velocity/],
    ["jarkai", /^Jar'Kai/],
    ["peirce", /^Pierce/],
  ]) {
    await list.role("searchbox", "Search").fill(typed);
    await shows(list.root.locator(".offer").first(), name);
  }
});
