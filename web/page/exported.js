// The entry of an exported file: it plays the steps that it carries.

import { byId, embedded, say } from "./dom.js";
import { Player } from "./player.js";
import { ReportView, recordingOf } from "./program.js";
import { Reel, unpackedClip } from "./reel.js";
import { startPage } from "./shell.js";
import { figure, text } from "./text.js";

/** @import { Recording, Source, WireRecording } from "./types.js" */

/**
 * @param {WireRecording} sent
 * @returns {Recording}
 */
function unpackedRecording({ clips, sentences, ...rest }) {
  const { listings } = rest;
  return { ...rest, clips: clips.map((clip) => unpackedClip({ ...clip, sentences, listings })) };
}

/**
 * @param {Recording} recording
 * @returns {Source}
 */
function recordedSource({ summary, clips, listings }) {
  const steps = clips.flatMap((clip) => clip.steps);
  return {
    summary: async () => summary,
    clip: async (first) => {
      const found = clips.find((clip) => clip.first === first);
      if (!found) throw new Error(`this file has no step ${first}`);
      return { ...found, listings };
    },
    find: async (leap, from) => {
      let queens = from.tree.filter((node) => node.fate === "standing").length;
      const depth = Math.max(1, queens);
      for (let step = from.number + 1; step < summary.last; step++) {
        const { kind } = steps[step - summary.first];
        queens += Number(kind === "place") - Number(kind === "remove");
        const isThere =
          leap === "next-solution"
            ? kind === "solved"
            : kind === "restart" || (kind === "remove" && queens < depth);
        if (isThere) return { step };
      }
      return { step: summary.last };
    },
  };
}

if (embedded.recording) {
  const carried = embedded.recording;
  const recording =
    "program" in carried ? recordingOf(carried.program) : unpackedRecording(carried);
  const { search, summary } = recording;
  const reel = new Reel(search, recordedSource(recording), summary);
  for (const element of document.querySelectorAll(".needs-engine")) element.remove();
  byId("excerpt").hidden = summary.first === 1 && !reel.isCutShort;
  const range = [summary.first, summary.last].map(figure);
  const player = new Player();
  const views = [{ draw: () => say(byId("excerpt"), text.excerpt(...range)) }];
  if ("program" in carried) views.push(new ReportView(carried.program, player));
  startPage(player, () => [reel], views);
}
