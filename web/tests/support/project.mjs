// The rest of the project, as the browser tests use it.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../..", import.meta.url));
const target = resolve(root, process.env.CARGO_TARGET_DIR ?? "target");

export const siteFolder = process.env.ODDSMITH_SITE ?? join(target, "site");
export const binary = join(target, "debug", "oddsmith");

/** A real file of a game, or `undefined` where they are not at hand. */
export function sample(game, name) {
  const shared = process.env.ODDSMITH_SAMPLES;
  return shared && join(shared, game, "samples", name);
}

/** A file for a file input. */
export function file(name, content) {
  return { name, mimeType: "application/octet-stream", buffer: Buffer.from(content) };
}

/** What the command line prints. */
export function oddsmith(...words) {
  return execFileSync(binary, words, { encoding: "utf8" });
}

/** The command line's report of a scenario. */
export function evaluate(scenario) {
  return JSON.parse(execFileSync(binary, ["eval", "-"], { input: JSON.stringify(scenario) }));
}

/** The shared cases of one kind that have an answer. */
export function cases(kind) {
  const path = join(root, "crates/oddsmith/tests/cases", `${kind.split("/")[0]}.jsonl`);
  const all = readFileSync(path, "utf8").trim().split("\n").map(JSON.parse);
  return all.filter((one) => one.scenario.kind === kind && one.expect);
}

/** The shared case with this name. */
export function caseNamed(kind, name) {
  const found = cases(kind).find((one) => one.name === name);
  if (!found) throw new Error(`no case is named ${name}`);
  return found;
}

/** The fragment of a share link. */
export function fragment(document) {
  return `#v1=${Buffer.from(JSON.stringify(document)).toString("base64url")}`;
}

/** A mean and a chance as the pages print them. */
export const mean = (value) => (value + 1e-11).toFixed(2).replace("-", "−");
export const percent = (chance) => `${(chance * 100 + 1e-10).toFixed(1)}%`;
