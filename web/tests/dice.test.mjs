import assert from "node:assert/strict";
import { atBothWidths, eventually, holds, shows } from "./support/app.mjs";
import { caseNamed, cases, evaluate, fragment, mean, percent } from "./support/project.mjs";

atBothWidths("a line typed in gives the shared case's wounds", async (app) => {
  const { expect } = caseNamed("ninth-age/dice", "fury and lethal strike read the rerolled die");
  await app.open();
  const line = app.part("Line 1");
  await line.fill({ Attacks: 12 });
  await line.choose("To hit", "5+");
  await line.choose("To wound", "5+");
  await line.choose("Armor save", "2+");
  for (const rule of ["Fury", "Lethal Strike", "Reroll failed hits", "Reroll failed wounds"]) {
    await line.add("Add a rule or reroll", rule);
  }
  await line.choose("Reroll failed wounds", "1s");
  await shows(app.figure("Mean wounds"), mean(expect["wounds.mean"]));

  const table = (await app.part("Wounds").expand("Table")).role("table", "Wounds");
  await shows(
    table.getByRole("row").nth(3).getByRole("cell").first(),
    percent(expect["wounds.pmf"][2]),
  );
});

atBothWidths("lines add up, and can be removed", async (app) => {
  await app.open(fragment({ kind: "ninth-age/dice", lines: [{ numAttacks: 8 }] }));
  await shows(app.figure("Mean wounds"), "2.00");
  await app.press("Add attack line");
  await app.part("Line 2").fill({ Attacks: "4d3" });
  await shows(app.figure("Mean wounds"), "4.00");
  await app.part("Line 1").fill({ Attacks: 40 });
  await app.press("Remove Line 1");
  await holds(app.part("Line 1").input("Attacks"), "4d3");
  await shows(app.figure("Mean wounds"), "2.00");
});

atBothWidths(
  "a half-typed value shows its error, marks the result and loses nothing",
  async (app) => {
    await app.open();
    const before = await app.figure("Mean wounds").textContent();
    await app.fill({ Attacks: "2d" });
    await shows(app.headline, /Out of date\. Attack lines › 1 › Attacks: expected/);
    await shows(app.part("Line 1").root.getByText(/^Expected/), /2d6\+1/);
    await shows(app.figure("Mean wounds"), before);
    await app.page.reload();
    await holds(app.input("Attacks"), "2d");
    await app.fill({ Attacks: "2d6" });
    await shows(app.headline, /^Deals .* of the time\.$/);
  },
);

atBothWidths("the headline stays on screen while any input changes", async (app) => {
  await app.open("?mode=profiles");
  for (const control of await app.page.getByRole("spinbutton").filter({ visible: true }).all()) {
    await control.focus();
    const box = await app.headline.boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= app.page.viewportSize().height);
  }
});

atBothWidths("how lucky was that: a result is typed or tapped", async (app) => {
  const scenario = { kind: "ninth-age/dice", lines: [{}] };
  const { wounds } = evaluate(scenario);
  await app.open(fragment(scenario));
  const chart = app.part("Wounds");
  await chart.fill({ "Wounds you got": 4 });
  await shows(chart.root.getByText("4 or more"), `${percent(wounds.atLeast[4])} 4 or more`);
  await shows(chart.root.getByText("4 or fewer"), `${percent(1 - wounds.atLeast[5])} 4 or fewer`);

  await chart.choose("Chart view", "At least");
  await chart.root
    .getByRole("img", { name: /Chance of this or more/ })
    .getByText("2", { exact: true })
    .last()
    .click();
  await eventually(async () =>
    assert.notEqual(await chart.input("Wounds you got").inputValue(), "4"),
  );
});

atBothWidths("versus gives the shared cases' win, draw and loss", async (app) => {
  for (const { scenario, expect } of cases("ninth-age/versus").filter(
    (one) => "draw" in one.expect,
  )) {
    await app.open(`?mode=versus${fragment(scenario)}`);
    const shown = () => app.page.locator(".shares dd").allTextContents();
    await eventually(async () =>
      assert.deepEqual(await shown(), [expect.aWins, expect.draw, expect.bWins].map(percent)),
    );
  }
  await app.part("B · Line 1").fill({ Attacks: 0 });
  await eventually(async () =>
    assert.equal(await app.page.locator(".shares dd").last().textContent(), "0%"),
  );
});
