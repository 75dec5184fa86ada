import { anchorGlob, globFiles } from "../coverage.js";
import type { TextFile } from "../formats/node.js";
import { EXTENSIONS } from "../languages.js";
import { type Finding, MAX_GLOBS, type Phrase } from "../model.js";
import { phrase } from "../phrases.js";
import { getFolder, type Repository, resolveFolder } from "../repository.js";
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
      const analysed = listPaths(file, "paths").map((name) => resolveFolder(folder, name));
      const scope = (analysed.length > 0 ? analysed : [folder]).flatMap((inside) =>
        globFiles(repository, inside, EXTENSIONS.php),
      );
      const skipped = listPaths(file, "excludePaths").map((name) =>
        anchorGlob(folder, name.replace(/\*+/g, "**").replace(/\*\*(?=[^/])/g, "**/*")),
      );
      const except = paths
        .map(getFolder)
        .flatMap((other) => (other !== folder && other.startsWith(folder) ? `${other}**` : []));
      if (clauses.length > 0 && scope.length > 0)
        findings.push(describeSettings(tool, clauses, { scope, except: [...except, ...skipped].slice(0, MAX_GLOBS) }));
    }
  }
  return findings;
}

/** The items of a NEON list of paths, without those that hold a `%parameter%`. In PHPStan's, `*` crosses folders. */
function listPaths(file: TextFile | undefined, key: string): string[] {
  const lines = file?.lines.map((line) => line.trim()) ?? [];
  const start = lines.indexOf(`${key}:`);
  const below = start < 0 ? [] : lines.slice(start + 1);
  const end = below.findIndex((line) => /^[^-#]/.test(line));
  return below
    .slice(0, end < 0 ? undefined : end)
    .flatMap((line) => /^- *["']?([\w.*/-]+)["']?$/.exec(line)?.[1] ?? []);
}
