import assert from "node:assert/strict";
import { atBothWidths, DESKTOP, eventually, holds, on, shows } from "./support/app.mjs";
import { caseNamed, evaluate, fragment, mean } from "./support/project.mjs";

const KIND = "ninth-age/profiles";
const BLANK = `?mode=profiles${fragment({ kind: KIND })}`;

atBothWidths("typed profiles give their rolls, the working and the wounds", async (app) => {
  await app.open(BLANK);
  const [attacker, defender] = [app.part("Attacker"), app.part("Defender")];
  await attacker.fill({ "Attacks per model": 10, "Armor Penetration": 1 });
  await attacker.add("Add rule", "Hatred");
  await defender.fill({ "Defensive Skill": 3, Resilience: 3, Armor: 3 });
  await defender.choose("Aegis", "5+");

  await shows(app.figure("Mean wounds"), mean(10 * (8 / 9) * (2 / 3) ** 3));
  const values = app.part("Calculated Combat Values");
  for (const [roll, target] of Object.entries({
    "To hit": "3+",
    "To wound": "3+",
    "Armor save": "5+",
    "Aegis save": "5+",
  })) {
    await shows(values.figure(roll), target);
  }
  await shows(values.root, /Off 4 − Def 3 = \+1.*Hatred/);
  await shows(attacker.root.getByRole("listitem"), /^Hatred .*first round/);

  await values.role("heading", "Calculated Combat Values").click();
  await eventually(async () => assert.equal(await values.figure("To hit").isVisible(), false));
});

atBothWidths("the builder makes the shared case's custom rule", async (app) => {
  const { expect } = caseNamed(KIND, "applyModifier: 4 add -2 with max 3");
  await app.open(BLANK);
  await app.part("Attacker").press("Custom rule");
  const builder = app.dialog("Custom rule");
  await builder.fill({ Name: "Bonus", Value: -2 });
  await builder.role("checkbox", "With a limit").check();
  await builder.press("Done");
  await shows(app.figure("To hit"), `${expect["calculated.toHit"]}+`);
  await shows(app.figure("Mean wounds"), mean(expect["wounds.mean"]));

  await app.press("Edit Bonus");
  await builder.choose("Effect", "Reroll");
  await builder.choose("Reroll", "Failures");
  await builder.press("Done");
  await shows(app.figure("Mean wounds"), mean(0.75 * 0.5));
  await app.press("Remove Bonus");
  await shows(app.figure("Mean wounds"), "0.25");
});

atBothWidths("sides swap, warnings are sentences and the ruleset is remembered", async (app) => {
  await app.open(
    `?mode=profiles${fragment({ kind: KIND, attacker: { name: "Duellist", offensiveSkill: 8 } })}`,
  );
  await shows(app.role("list", "Notes"), /rulebook.*\.$/);
  await app.choose("Ruleset", "2nd edition");
  await shows(app.figure("To hit"), "2+");
  await app.press("Swap sides");
  await holds(app.input("Defender name"), "Duellist");
  await app.press("Reset");
  await holds(app.input("Defender name"), "");
  await shows(app.role("combobox", "Ruleset").locator(":checked"), "2nd edition");
});

atBothWidths("what helps most ranks each side's steps, and a tap applies one", async (app) => {
  await app.open(BLANK);
  const card = await app.expand("What helps most");
  const steps = card.role("list", "Steps").getByRole("button");
  await shows(steps.filter({ hasText: "Strength" }), "Strength 4 → 5 +0.08 to 0.33");
  await shows(steps.first(), /\+0\.25 to 0\.50$/);
  await card.choose("Side to help", "Defender");
  await steps.filter({ hasText: "Resilience 4 → 5" }).click();
  await holds(app.part("Defender").input("Resilience"), "5");
  await shows(app.figure("Mean wounds"), "0.17");
});

atBothWidths("one against many sorts its defenders, and a tap takes one", async (app) => {
  await app.open("?mode=profiles");
  const card = await app.expand("One against many");
  const means = async () =>
    (await card.root.locator("tbody td:nth-child(2)").allTextContents()).map(Number);
  const sorted = (order) =>
    eventually(async () => {
      const shown = await means();
      assert.ok(shown.length > 5 && shown.every(Number.isFinite));
      assert.deepEqual(shown, shown.toSorted(order));
      return shown;
    });
  await sorted((a, b) => b - a);
  await card.press("Mean wounds");
  const [least] = await sorted((a, b) => a - b);
  await card.root.getByRole("rowheader").first().getByRole("button").click();
  await shows(app.figure("Mean wounds"), mean(least));
});

atBothWidths("a sweep draws a curve, or a heat map whose cells apply", async (app) => {
  await app.open(BLANK);
  const card = await app.expand("Sweep");
  await shows((await card.expand("Table")).root.getByRole("row").last(), "100.42");
  await card.choose("And vary", "Defender › Armor");
  const { wounds } = evaluate({ kind: KIND, attacker: { strength: 5 }, defender: { armor: 3 } });
  await card.press(`3, 5: ${mean(wounds.mean)}`);
  await holds(app.part("Attacker").input("Strength"), "5");
  await holds(app.part("Defender").input("Armor"), "3");
});

on(DESKTOP, "a custom rule that is closed without Done is not added", async (app) => {
  await app.open(BLANK);
  await app.part("Attacker").press("Custom rule");
  await shows(app.figure("To hit"), "3+");
  await app.press("Close");
  await shows(app.figure("To hit"), "4+");
  await app.part("Attacker").press("Add rule");
  await app.role("searchbox", "Search").fill("battle focus");
  await shows(app.dialog("Add rule").root.locator(".offer").first(), /^Fury/);
});
