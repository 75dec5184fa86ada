import { z } from "zod";
import { describeRound } from "../../facts/guide.js";
import { ClientName } from "../../facts/questions.js";
import { checkMayIngest } from "../../services/sources.js";
import { definePrompt } from "../define-prompt.js";

export const curatePrompt = definePrompt({
  name: "curate",
  title: "Curate a client's facts",
  description:
    "Has the agent sort a client's documents and scope its facts with `aim curate`, which checks each answer.",
  input: z.object({ client: ClientName }),
  async handler(context, { client }) {
    await checkMayIngest(context, client);
    return [describeRound(client.toLowerCase())];
  },
});
