import { quoteForShell } from "../../common/shell.js";
import { describeRound } from "../../facts/guide.js";
import { isGeneratedBy, renderGeneratedFile } from "../files/marked.js";
import type { Connection, Part } from "../model.js";

const FRONT_MATTER = [
  "name: aim-curate",
  "description: Sorts and scopes the facts that AIM holds for this repository. Use it only when asked to curate them.",
];

function writeSkill({ client, launcher, origin }: Connection): string {
  const setting =
    origin.kind === "server"
      ? `AIM_URL=${origin.url}, and an editor's key`
      : origin.kind === "store" && origin.file && `AIM_DATABASE_URL=${quoteForShell(origin.file)}`;
  const round = describeRound(client, launcher.map(quoteForShell).join(" "));
  return setting ? `${round}\n\nThose commands need ${setting}.` : round;
}

/** The skill with which a user has the agent curate the client. `folder` is where the agent looks for skills. */
export function createCurationSkill(folder: string): Part {
  return {
    role: "skill",
    path: `${folder}/skills/aim-curate/SKILL.md`,
    add: (text, connection) => renderGeneratedFile(text, "connect", FRONT_MATTER, writeSkill(connection)),
    remove: (text) => (isGeneratedBy("connect", text) ? undefined : text),
    read: (text) => (isGeneratedBy("connect", text) ? text : undefined),
  };
}
