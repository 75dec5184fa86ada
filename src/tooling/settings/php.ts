import { globFiles } from "../coverage.js";
import { EXTENSIONS } from "../languages.js";
import type { Finding, Phrase } from "../model.js";
import { phrase } from "../phrases.js";
import { getFolder, type Repository } from "../repository.js";
import { describeSettings } from "./settings.js";

/** These tools are set in PHP or NEON, of which only the usual lines are recognised. */
const TOOLS: [tool: string, file: RegExp, lines: [pattern: RegExp, word: (value: string) => Phrase][]][] = [
  [
    "PHPStan",
    /^phpstan(?:\.dist)?\.neon(?:\.dist)?$/,
    [[/^[ \t]+level: *(\d+|max)/m, (level) => phrase(`level ${level}`, `niveau ${level}`)]],
  ],
  [
    "PHP CS Fixer",
    /^\.php-cs-fixer(?:\.dist)?\.php$/,
    [
      [
        /^[ \t]*'(@(?:PSR|PER|Symfony|PhpCsFixer)[\w.-]*)' *=> *true/m,
        (set) => phrase(`\`${set}\` style`, `style \`${set}\``),
      ],
      [
        /^[ \t]*'declare_strict_types' *=> *true/m,
        () => phrase("`declare(strict_types=1)` in each file", "`declare(strict_types=1)` dans chaque fichier"),
      ],
    ],
  ],
];

export async function findPhpSettings(repository: Repository): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const [tool, name, lines] of TOOLS) {
    const paths = repository.named(name);
    for (const path of paths) {
      const [folder, file] = [getFolder(path), await repository.text(path)];
      const clauses = lines.flatMap(([pattern, word]) => {
        const node = file?.find(pattern);
        return node ? [{ node, words: word(node.text ?? "") }] : [];
      });
      const scope = globFiles(repository, folder, EXTENSIONS.php);
      const except = paths
        .map(getFolder)
        .flatMap((other) => (other !== folder && other.startsWith(folder) ? `${other}**` : []));
      if (clauses.length > 0 && scope.length > 0) findings.push(describeSettings(tool, clauses, { scope, except }));
    }
  }
  return findings;
}
