import { shellWord } from "../../common/shell.js";
import { describeRound } from "../../facts/guide.js";
import { generatedFile, isGeneratedBy } from "../files/marked.js";
import type { Connection, Part } from "../model.js";

const FRONT_MATTER = [
  "name: aim-curate",
  "description: Sorts and scopes the facts that AIM holds for this repository. Use it only when asked to curate them.",
];

function writeSkill({ client, launcher, origin }: Connection): string {
  const setting =
    origin.kind === "server"
      ? `AIM_URL=${origin.url}, and an editor's key`
      : origin.kind === "store" && origin.file && `AIM_DATABASE_URL=${shellWord(origin.file)}`;
  const round = describeRound(client, launcher.map(shellWord).join(" "));
  return setting ? `${round}\n\nThose commands need ${setting}.` : round;
}

/** The skill with which a user has the agent curate the client. `folder` is where the agent looks for skills. */
export function curationSkill(folder: string): Part {
  return {
    role: "skill",
    path: `${folder}/skills/aim-curate/SKILL.md`,
    add: (text, connection) => generatedFile(text, "connect", FRONT_MATTER, writeSkill(connection)),
    remove: (text) => (isGeneratedBy("connect", text) ? undefined : text),
    read: (text) => (isGeneratedBy("connect", text) ? text : undefined),
  };
}
