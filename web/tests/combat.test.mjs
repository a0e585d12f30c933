import assert from "node:assert/strict";
import { atBothWidths, DESKTOP, eventually, holds, on, shows } from "./support/app.mjs";
import { caseNamed, cases, evaluate, fragment, percent } from "./support/project.mjs";

const KIND = "ninth-age/combat";
const scenarioOf = (app) => JSON.parse(Buffer.from(app.page.url().split("#v1=")[1], "base64url"));

atBothWidths(
  "a combat typed in gives the shared case's outcome, and draws who strikes",
  async (app) => {
    const { expect } = caseNamed(KIND, "combat: static score and steadfast only");
    await app.open(`?mode=combat${fragment({ kind: KIND })}`);
    await (await app.expand("Rules and facing")).fill({ Rounds: 1 });
    for (const [side, models] of [
      ["Attacker", 10],
      ["Defender", 15],
    ]) {
      await app.part(side).fill({ Models: models });
      await (await app.part(side).expand("Offensive")).fill({ "Attacks per model": 0 });
    }
    await app.part("Attacker").role("checkbox", "Standard bearer").check();
    await app.part("Attacker").add("Add height, bases, impact hits…", "Battle standard");
    await shows(
      app.page.locator(".shares > div", { hasText: /Defender broken/ }).locator("dd"),
      percent(expect["outcome.defenderBreaks"]),
    );
    await app
      .part("Who strikes")
      .root.getByRole("img", { name: /Defender: 5 in contact, 5 supporting, 3 full ranks/ })
      .waitFor();
    await shows(app.role("list", "Notes"), /leaves out|left out/i);
    await app.choose("Ruleset", "3rd edition (partial)");
    await shows(app.role("list", "Notes"), /partial/);
  },
);

atBothWidths("the charge leads the answer, and a character and wounds taken count", async (app) => {
  await app.open("?mode=combat");
  await shows(app.headline, /^The charge lands \d+% of the time; they break in round 1 in \d+%/);
  const defender = app.part("Defender");
  await (await defender.expand("Character"))
    .role("checkbox", "A character stands in the front rank")
    .check();
  await defender.add("Add height, bases, impact hits…", "Wounds taken");
  await eventually(async () => {
    const scenario = scenarioOf(app);
    assert.ok(scenario.defender.character && scenario.defender.woundsTaken === 1);
    const shown = await app.page.locator(".shares dd").allTextContents();
    assert.ok(shown.includes(percent(evaluate(scenario).outcome.defenderBreaks)));
  });

  await app.press("Swap sides");
  await holds(app.part("The charge").input("Advance"), "4");
  const card = await app.expand("What helps most");
  await card.root.getByRole("button", { name: /^Strength 3 → 4/ }).waitFor();
});

atBothWidths("a charge and a Discipline test share a page", async (app) => {
  const { expect } = caseNamed("ninth-age/charge", "charge with Swiftstride, distance rounded up");
  await app.open("?mode=charge");
  await app.fill({ Distance: 15.2, Advance: 7 });
  await app.role("checkbox", "Swiftstride").check();
  await shows(app.headline, new RegExp(`${Math.round(expect.success * 100)}%`));
  await app.fill({ Discipline: 9, Penalty: 2 });
  await shows(app.headline, /58%/);
  await app.page.reload();
  await holds(app.input("Distance"), "15.2");
  await holds(app.input("Penalty"), "2");
});

atBothWidths("magic gives the shared case's chances, and the casting tables", async (app) => {
  const { expect } = caseNamed("ninth-age/magic", "magic bound spell rerolling 1s");
  await app.open("?mode=magic");
  await app.fill({ "Casting dice": 4, "Casting value": 9, "Dispel dice": 2 });
  await app.role("checkbox", "Bound spell").check();
  await app.choose("Casting reroll", "1s");
  const wanted = [expect.succeeds, expect.dispelled, expect.castFails].map(percent).sort();
  await eventually(async () =>
    assert.deepEqual((await app.page.locator(".shares dd").allTextContents()).sort(), wanted),
  );
  await app.expand("Bound spells, with no dispel");
  await eventually(async () => assert.equal(await app.page.locator("table").count(), 2));
});

atBothWidths("a match is scored as its units fall", async (app) => {
  const { scenario, expect } = caseNamed("ninth-age/match", "match with objectives");
  await app.open(`?mode=match${fragment(scenario)}`);
  await shows(app.headline, new RegExp(`${expect.player1Bp}\\D+${expect.player2Bp}`));
  await app.part("Player 2").part("Unit 2").choose("Status", "Dead");
  await shows(app.headline, /14\D+6/);
});

on(DESKTOP, "every fourth shared combat opens with its outcome", async (app) => {
  for (const { scenario, expect } of cases(KIND).filter(
    (one, index) => index % 4 === 0 && "outcome.fighting" in one.expect,
  )) {
    await app.open(fragment(scenario));
    const likeliest = Math.max(
      ...Object.keys(expect)
        .filter((path) => path.startsWith("outcome."))
        .map((path) => expect[path]),
    );
    const wanted = likeliest > 1 - 1e-9 ? "100%" : percent(likeliest);
    await eventually(async () =>
      assert.ok((await app.page.locator(".shares dd").allTextContents()).includes(wanted), wanted),
    );
  }
});
