import { ConventionsAnswer } from "../../facts/answers.js";
import { ConventionsQuestion } from "../../facts/questions.js";
import { answerConventions } from "../../services/answers.js";
import { defineTool } from "../define-tool.js";

export const conventionsTool = defineTool({
  name: "conventions",
  title: "Rules for a file",
  description:
    "Gives the client's rules that govern one file: conventions, constraints, decisions and pitfalls, each with its source. " +
    "Call it before you write or change a file, new ones included; add `paths` and `task` for a whole change. " +
    "`specific` rules are about this path and `always_applicable` ones about every file; never break a constraint. " +
    "The first page is all that you need, and may be empty: later pages hold what is unlikely to apply.",
  input: ConventionsQuestion,
  output: ConventionsAnswer,
  handler: answerConventions,
});
