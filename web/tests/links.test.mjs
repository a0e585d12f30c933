import assert from "node:assert/strict";
import { atBothWidths, DESKTOP, eventually, holds, on, shows } from "./support/app.mjs";
import { fragment, mean, oddsmith } from "./support/project.mjs";

const MARKUP = '<img src=x onerror="document.title=1">';

atBothWidths("reload, Back and the navigation bar all restore a page", async (app) => {
  await app.open();
  await app.fill({ Attacks: 33 });
  await app.goTo("Legion");
  await app.fill({ "Red dice": 7 });
  await app.goTo("Ninth Age");
  await holds(app.input("Attacks"), "33");
  await app.page.goBack();
  await holds(app.input("Red dice"), "7");
  await app.page.reload();
  await holds(app.input("Red dice"), "7");
  await app.page.goBack();
  await holds(app.input("Red dice"), "2");

  await app.goTo("Volley");
  await app.part("Attack 1").root.waitFor();
  await shows(
    (await app.tab("?resume")).page.getByRole("heading", { level: 1 }),
    "Do these kill it?",
  );
});

atBothWidths("the link and the exported file open in the command line", async (app) => {
  await app.open("?mode=legion");
  await app.fill({ "Black dice": 3 });
  await app.settled();
  await app.press("Copy link");
  const link = await app.clipboard();
  await app.press("Share");
  const file = await app.download(() => app.press("Download scenario file"));
  assert.equal(JSON.parse(file.bytes).ruleset, "2026-05");
  await shows(app.figure("Mean wounds"), mean(JSON.parse(oddsmith("eval", file.path)).wounds.mean));
  assert.ok(oddsmith("show", link).includes(await app.headline.textContent()));

  const other = await app.tab("");
  await other.press("Open");
  await other.page.getByLabel("Pick a scenario file").setInputFiles(file.path);
  await holds(other.input("Black dice"), "3");
});

on(DESKTOP, "a damaged link gives a message, and overwrites nothing", async (app) => {
  await app.open();
  await app.fill({ Attacks: 21 });
  await app.settled();
  const cut = fragment({ kind: "ninth-age/dice", lines: [{ numAttacks: 5 }] }).slice(0, -9);
  const other = await app.tab(cut);
  await shows(other.warning, /damaged or cut short/);
  await holds(other.input("Attacks"), "21");
  assert.ok(other.page.url().endsWith(cut));
  await shows((await app.tab("#v2=e30")).warning, /format version 2/);
});

on(DESKTOP, "a link's unknown field is named, and can be removed", async (app) => {
  await app.open(fragment({ kind: "ninth-age/dice", lines: [{ toHitt: 3 }] }));
  await shows(app.headline, /toHitt: unknown field; did you mean "toHit"/);
  await app.press("Remove it");
  await shows(app.figure("Mean wounds"), "2.50");
});

on(DESKTOP, "a link of any wrong shape is refused without a crash", async (app) => {
  const pages = ["dice", "versus", "profiles", "combat", "charge", "match", "armies"].map(
    (job) => `ninth-age/${job}`,
  );
  const keys = [
    "lines",
    "a",
    "attacker",
    "attacks",
    "monsters",
    "from",
    "ours",
    "player1",
    "distance",
  ];
  for (const kind of [
    ...pages,
    "legion/attack",
    "legion/volley",
    "draw-steel/stats",
    "draw-steel/encounter",
  ]) {
    for (const junk of ["junk", [7, [], { effect: 1 }]]) {
      await app.open(fragment({ kind, ...Object.fromEntries(keys.map((key) => [key, junk])) }));
      await app.press("Reset");
      await eventually(async () =>
        assert.equal(await app.page.getByText("Out of date").count(), 0),
      );
    }
  }
});

atBothWidths("a name that looks like markup stays text", async (app) => {
  await app.open("?mode=versus");
  await app.fill({ "Name of A": MARKUP });
  await shows(app.headline, /<img src=x/);
  await app.goTo("Profiles");
  await app.fill({ "Attacker name": MARKUP });
  await app.part("Attacker").press("Presets");
  await app.press("Save");
  await app.role("button", `Delete ${MARKUP}`).waitFor();
  await app.page.reload();
  await holds(app.input("Attacker name"), MARKUP);
  assert.equal(await app.page.locator("img").count(), 0);
});
