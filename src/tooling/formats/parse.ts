import { parseIni } from "./ini.js";
import { parseJavaScript } from "./javascript.js";
import { parseJson } from "./json.js";
import type { ConfigNode, TextFile } from "./node.js";
import { parseToml } from "./toml.js";
import { parseXml } from "./xml.js";
import { parseYaml } from "./yaml.js";

const PARSERS: [name: RegExp, parse: (file: TextFile) => ConfigNode][] = [
  [/\.jsonc?$/i, parseJson],
  [/\.ya?ml$/i, parseYaml],
  [/\.toml$/i, parseToml],
  [/\.(?:xml|xml\.dist|csproj|props)$/i, parseXml],
  [/\.[cm]?js$/i, parseJavaScript],
  [/\.(?:ini|cfg|editorconfig|flake8|properties)$/i, parseIni],
];

/** Throws the parser's own words when the file is malformed. An "rc" file with no extension is JSON or YAML. */
export function parseConfig(file: TextFile): ConfigNode {
  const parse = PARSERS.find(([name]) => name.test(file.path))?.[1];
  return (parse ?? (/^\s*[{/]/.test(file.text) ? parseJson : parseYaml))(file);
}
