import { z } from "zod";
import { ClientName, text } from "../../facts/questions.js";
import { answerContextPack } from "../../services/answers.js";
import { definePrompt } from "../define-prompt.js";
import { formatResourceUri } from "../resources/uri.js";

export const startWorkPrompt = definePrompt({
  name: "start_work",
  title: "Start work at a client",
  description: "Briefs the agent on a client, and on how to look up its rules while working.",
  input: z.object({ client: ClientName, task: text(4000).optional().describe("What there is to do.") }),
  async handler(context, { client: typed, task }) {
    const pack = await answerContextPack(context, { client: typed });
    const client = typed.toLowerCase();
    return [
      { type: "resource", resource: { uri: formatResourceUri(client, "pack"), mimeType: "text/markdown", text: pack } },
      [
        `I am working for the client \`${client}\`. The briefing above comes from its documents.`,
        "Before you write or change a file, call AIM's `conventions` with its path. Call `search` instead of guessing a local practice, and `runbook` before a set-up, release or rollback.",
        "Never break a constraint, tell me when two facts conflict, and name the source of a fact that you rely on.",
        task ? `My task: ${task}` : "Sum up in a few lines what I most need to know here, then ask me for my task.",
      ].join("\n\n"),
    ];
  },
});
