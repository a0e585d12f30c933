// The data of the templates that follow every edit: the preview, the changes and the notes.

/** @import { Rewording } from "../engine/door.js" */
/** @import { Outcome } from "./outcome.mjs" */

import { say, sayNote, sayOr } from "./text.mjs";

const signed = (/** @type {number} */ value) => `${value < 0 ? "−" : "+"}${Math.abs(value)}`;

/** @param {Outcome} outcome */
export function preview({ relevel }) {
  if (!relevel) return { status: "errors", statusLabel: say("Status.errors") };
  const { damage, signature, status, concerns, ...numbers } = relevel.preview;
  const figures = {
    currentLevel: numbers.currentLevel,
    targetLevel: numbers.targetLevel,
    ev: numbers.ev,
    stamina: numbers.stamina,
    powerRoll: signed(numbers.powerRoll),
    characteristic: signed(numbers.characteristic),
  };
  return {
    figures: Object.entries(figures).map(([key, value]) => ({
      label: say(`Preview.${key}`),
      value,
    })),
    tiers: damage.map((value, index) => ({ tier: index + 1, value })),
    source: signature ?? say("Preview.StandardStrike"),
    status,
    statusLabel: say(`Status.${status}`),
    concerns: concerns.map(sayNote),
  };
}

/**
 * What is left for the game master, from both halves of the form.
 * @param {Outcome} outcome
 */
export function reviewNotes({ reskin, relevel, relevels }) {
  const ofLevel = relevels && relevel ? relevel.notes : [];
  return [
    ...ofLevel.map((note) => ({ sentence: sayNote(note), suggestions: note.suggestions })),
    ...(reskin?.notes ?? []).map((note) => ({ sentence: sayNote(note), suggestions: [] })),
  ];
}

/** @param {Outcome} outcome */
export function changes(outcome) {
  const rows = outcome.relevels && outcome.relevel ? outcome.relevel.rows : [];
  const numbers = rows
    .filter(({ before, after }) => before !== after)
    .map((row) => ({ ...row, label: sayOr(`Rows.${row.label}`, row.label) }));
  const notes = reviewNotes(outcome);
  const suggestions = notes.flatMap((note) => note.suggestions);
  const places = byPlace(outcome.reskin?.sentences ?? []);
  return {
    numbers,
    notes,
    places,
    suggests: suggestions.length > 0,
    allAccepted: suggestions.every(({ accepted }) => accepted),
    empty: numbers.length + notes.length + places.length === 0,
  };
}

/** @param {Rewording[]} sentences */
function byPlace(sentences) {
  /** @type {{ place: string, sentences: object[] }[]} */
  const places = [];
  for (const { place, pieces } of sentences) {
    if (places.at(-1)?.place !== place) places.push({ place, sentences: [] });
    const marked = pieces.map((piece) => ({ ...piece, changed: piece.before !== piece.after }));
    places.at(-1)?.sentences.push({ pieces: marked });
  }
  return places;
}
