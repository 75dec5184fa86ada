import { ConfigNode, type TextFile } from "./node.js";

/** Sections of settings, as in .editorconfig and setup.cfg. A line indented further continues the value above. */
export function parseIni(file: TextFile): ConfigNode {
  const root = file.nodeAt(0, 0);
  let section = root;
  let open: { node: ConfigNode; indent: number } | undefined;

  for (const [index, raw] of file.lines.entries()) {
    const [line, number, indent] = [raw.trim(), index + 1, raw.search(/\S/)];
    if (line === "" || /^[#;]/.test(line)) continue;
    if (open && indent > open.indent) {
      open.node.text += `\n${line}`;
      open.node.last = number;
    } else if (line.startsWith("[") && line.endsWith("]")) {
      section = root.get(line.slice(1, -1)) ?? new ConfigNode(file, number, number);
      root.entries.set(line.slice(1, -1), section);
      open = undefined;
    } else if (/[=:]/.test(line)) {
      const sign = line.search(/[=:]/);
      open = { node: new ConfigNode(file, number, number, line.slice(sign + 1).trim()), indent };
      section.entries.set(line.slice(0, sign).trim().toLowerCase(), open.node);
    }
  }
  return root;
}
