import { ContextPackQuestion } from "../../facts/questions.js";
import { answerContextPack } from "../../services/answers.js";
import { USUAL_LIMIT } from "../answer-limits.js";
import { defineTool } from "../define-tool.js";

export const contextPackTool = defineTool({
  name: "context_pack",
  title: "Briefing on a client",
  description:
    "Gives a Markdown briefing on a client: its mission, then its facts, the most important first. " +
    "Call it once, when you start broad work at a client that you don't know. It is long: for one file, use `conventions`.",
  input: ContextPackQuestion,
  reportsProgress: true,
  handler: (context, input, reporter) =>
    answerContextPack({ ...context, answerLimit: context.answerLimit ?? USUAL_LIMIT }, input, reporter?.step),
});
