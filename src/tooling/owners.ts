import { groupBy } from "../common/collections.js";
import { floatGlob } from "./coverage.js";
import type { Evidence, Finding } from "./model.js";
import { listCode, phrase } from "./phrases.js";
import type { Repository } from "./repository.js";

const LOCATIONS = [".github/CODEOWNERS", "CODEOWNERS", "docs/CODEOWNERS", ".gitlab/CODEOWNERS"];
const SECTION = /^\^?\[([^\]]+)\](?:\[\d+\])?(?= |$)(.*)/;
const MAX_RULES = 1000;

interface Rule {
  glob: string;
  owners: string[];
  /** GitLab applies each section apart. */
  section: string;
  evidence: Evidence;
}

/** Who reviews which files. Of the rules that match a file, the last one counts. */
export async function findOwners(repository: Repository): Promise<Finding[]> {
  const rules = (await readRules(repository)).slice(0, MAX_RULES);
  return [...groupBy(rules, ({ section }) => section).values()].flatMap((inSection) => {
    const ruleByFile = new Map(inSection.flatMap((rule) => repository.matching(rule.glob).map((path) => [path, rule])));
    const inForce = new Set(ruleByFile.values());
    return inSection.flatMap((rule): Finding[] => {
      if (!inForce.has(rule) || rule.owners.length === 0) return [];
      const overriding = new Set(repository.matching(rule.glob).flatMap((path) => ruleByFile.get(path) ?? []));
      const except = [...overriding]
        .filter(({ owners }) => owners.join() !== rule.owners.join())
        .map(({ glob }) => glob);
      const owners = listCode(rule.owners);
      const statement = phrase(
        `Code owners, who review changes: ${owners}.`,
        `Propriétaires du code, qui relisent les changements : ${owners}.`,
      );
      return [
        {
          topic: "owners",
          tool: "CODEOWNERS",
          values: rule.owners,
          statement,
          evidence: [rule.evidence],
          scope: [rule.glob],
          except,
        },
      ];
    });
  });
}

async function readRules(repository: Repository): Promise<Rule[]> {
  const file = await repository.text(LOCATIONS.find((path) => repository.has(path)));
  const listOwners = (text: string) => text.match(/\S*@\S+/g) ?? [];
  const rules: Rule[] = [];
  let [section, defaults] = ["", ""];
  for (const [at, written] of file?.lines.entries() ?? []) {
    const line = written
      .replace(/(?:^|\s)#.*/, "")
      .trim()
      .slice(0, 2000);
    const heading = SECTION.exec(line);
    const [, pattern, rest = ""] = /^((?:\\ |\S)+)(.*)/.exec(line) ?? [];
    if (heading) [section, defaults] = [heading[1]?.toLowerCase() ?? "", heading[2] ?? ""];
    else if (file && pattern) {
      const glob = floatGlob("", pattern.replace(/^!|\\/g, ""));
      rules.push({
        glob,
        owners: pattern.startsWith("!") ? [] : listOwners(rest || defaults),
        section,
        evidence: file.cite(at + 1),
      });
    }
  }
  return rules;
}
