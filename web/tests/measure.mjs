// Prints the web app's figures as Markdown: `cargo xtask web && npm run measure`.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launch } from "./support/browser.mjs";
import { root, siteFolder } from "./support/project.mjs";
import { host } from "./support/server.mjs";

/** Each page, and the number that is stepped to time an edit. */
const PAGES = {
  dice: "lines.0.numAttacks",
  versus: "a.lines.0.numAttacks",
  profiles: "attacker.attacks",
  combat: "attacker.models",
  charge: "distance",
  magic: "castingDice",
  match: "gameSize",
  armies: null,
  legion: "attacker.red",
  volley: "attacks.0.attacker.red",
  "draw-steel": "relevel.level",
  encounter: "heroes",
};

const site = await host(siteFolder);
const browser = await launch();
const gzipped = (names) =>
  names.reduce(
    (sum, name) => sum + gzipSync(readFileSync(join(siteFolder, name)), { level: 9 }).length,
    0,
  );
const kilobytes = (bytes) => `${Math.round(bytes / 1000)} KB`;

/** Runs in the page: the median time from an input event until the new answer is laid out. */
async function timeEdits(path) {
  const input = document.querySelector(`[data-path="${path}"]`);
  const status = document.querySelector('[role="status"]');
  const [start, times] = [Number(input.value), []];
  for (let edit = 1; edit <= 41; edit++) {
    await new Promise((rested) => setTimeout(rested, 60));
    const began = performance.now();
    await new Promise((answered) => {
      const watcher = new MutationObserver(() => {
        if (status.ariaBusy !== "false") return;
        watcher.disconnect();
        answered();
      });
      watcher.observe(status, { attributes: true });
      input.value = start + (edit % 2);
      input.dispatchEvent(new Event("input", { bubbles: true }));
    });
    await new Promise(queueTask);
    document.body.getBoundingClientRect();
    times.push(performance.now() - began);
  }
  return times.sort((a, b) => a - b)[20];

  function queueTask(task) {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = task;
    port2.postMessage(0);
  }
}

/** Runs in the page: the mean time of the engine's answer, without the working. */
async function timeWorkload({ engine, scenario }) {
  const { answer, default: start } = await import(`./engines/${engine}.js`);
  await start();
  const request = JSON.stringify({ batch: { base: scenario, patches: [[]], picks: [] } });
  if (!JSON.parse(answer(request)).ok[0].ok) throw new Error(answer(request));
  const time = (budget) => {
    const began = performance.now();
    let runs = 0;
    for (; performance.now() - began < budget; runs++) answer(request);
    return (performance.now() - began) / runs;
  };
  time(300);
  return time(500);
}

console.log("| Page | First load, gzipped | Edit to new result |\n|---|---:|---:|");
for (const [name, path] of Object.entries(PAGES)) {
  const page = await browser.newPage({
    viewport: { width: 390, height: 844 },
    serviceWorkers: "block",
  });
  site.requested.length = 0;
  await page.goto(site.url + (name === "dice" ? "" : `?mode=${name}`), {
    waitUntil: "networkidle",
  });
  const size = kilobytes(gzipped([...new Set(site.requested)]));
  console.log(
    `| ${name} | ${size} | ${path ? `${(await page.evaluate(timeEdits, path)).toFixed(1)} ms` : ""} |`,
  );
  await page.close();
}
const everything = readdirSync(siteFolder, { recursive: true }).filter((name) =>
  name.includes("."),
);
console.log(
  `\nThe whole site, which is kept for offline use: ${kilobytes(gzipped(everything))}.\n`,
);

console.log("| Workload | In Chromium |\n|---|---:|");
const page = await browser.newPage({ serviceWorkers: "block" });
await page.goto(site.url);
for (const file of readdirSync(join(root, "bench/workloads"))) {
  for (const { name, scenario } of readFileSync(join(root, "bench/workloads", file), "utf8")
    .trim()
    .split("\n")
    .map(JSON.parse)) {
    const time = await page.evaluate(timeWorkload, {
      engine: scenario.kind.split("/")[0],
      scenario,
    });
    console.log(
      `| ${name} | ${time < 1 ? `${(time * 1000).toFixed(0)} µs` : `${time.toFixed(1)} ms`} |`,
    );
  }
}

await browser.close();
await site.close();
