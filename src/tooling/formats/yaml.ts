import { isAlias, isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import type { ConfigNode, TextFile } from "./node.js";

/** An alias shares its anchor's node, so a file of nested aliases takes no more room than its text. */
export function parseYaml(file: TextFile): ConfigNode {
  const document = parseDocument(file.text, { schema: "failsafe", uniqueKeys: false, logLevel: "silent" });
  const fault = document.errors.find(({ code }) => code !== "MULTIPLE_DOCS");
  if (fault) throw new Error(fault.message.replace(/:\n[\s\S]*/, ""));
  const anchors = new Map<string, ConfigNode>();

  function convert(source: unknown, start?: number): ConfigNode {
    if (!isNode(source)) return file.nodeAt(start ?? 0, start ?? 0);
    const [own = 0, end = 0] = source.range ?? [];
    const node = file.nodeAt(start ?? own, end, isScalar(source) ? String(source.value ?? "") : undefined);
    if (isAlias(source)) return anchors.get(source.source) ?? node;

    if (isSeq(source)) for (const item of source.items) node.items.push(convert(item));
    for (const { key, value } of isMap(source) ? source.items : []) {
      if (!isScalar(key)) continue;
      const child = convert(value, key.range?.[0]);
      if (key.value !== "<<") node.entries.set(String(key.value), child);
      else
        for (const [name, inherited] of child.list().flatMap(({ entries }) => [...entries]))
          if (!node.entries.has(name)) node.entries.set(name, inherited);
    }
    if (source.anchor) anchors.set(source.anchor, node);
    return node;
  }
  return convert(document.contents);
}
