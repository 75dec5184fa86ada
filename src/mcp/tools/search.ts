import { SearchAnswer } from "../../facts/answers.js";
import { SearchQuestion } from "../../facts/questions.js";
import { answerSearch } from "../../services/answers.js";
import { defineTool } from "../define-tool.js";

export const searchTool = defineTool({
  name: "search",
  title: "Search the client's practices",
  description:
    "Searches the client's facts by keywords or by a question, in French or English, best first, " +
    "and adds passages of its documents that are no facts. " +
    "Call it instead of guessing a local practice: naming, branches, libraries, why something was decided. " +
    "For the rules of one file, use `conventions`.",
  input: SearchQuestion,
  output: SearchAnswer,
  handler: answerSearch,
});
