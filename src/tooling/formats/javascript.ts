import { type AnyNode, parse } from "acorn";
import type { ConfigNode, TextFile } from "./node.js";

/**
 * The literal parts of what a settings script exports, read without running it.
 * A call such as `defineConfig(a, b)` stands for its arguments, and anything computed is empty.
 */
export function parseJavaScript(file: TextFile): ConfigNode {
  const constants = new Map<string, ConfigNode>();

  function convert(source: AnyNode, start = source.start): ConfigNode {
    const node = file.nodeAt(start, source.end);
    if (source.type === "Identifier") return constants.get(source.name) ?? node;
    if (source.type === "SpreadElement") return convert(source.argument);
    if (source.type === "Literal") node.text = String(source.value);

    const members =
      source.type === "ArrayExpression" ? source.elements : source.type === "CallExpression" ? source.arguments : [];
    const [only] = members;
    if (source.type === "CallExpression" && only && members.length === 1) return convert(only);
    for (const member of members) if (member) node.items.push(convert(member));

    for (const property of source.type === "ObjectExpression" ? source.properties : []) {
      if (property.type === "SpreadElement") {
        for (const [name, value] of convert(property).entries) node.entries.set(name, value);
      } else if (!property.computed) {
        const name = property.key.type === "Identifier" ? property.key.name : convert(property.key).text;
        node.entries.set(name ?? "", convert(property.value, property.start));
      }
    }
    return node;
  }

  let exported = file.nodeAt(0, 0);
  for (const statement of parse(file.text, { ecmaVersion: "latest", sourceType: "module" }).body) {
    if (statement.type === "ExportDefaultDeclaration") exported = convert(statement.declaration);
    if (statement.type === "ExpressionStatement" && statement.expression.type === "AssignmentExpression") {
      const { left, right } = statement.expression;
      if (file.text.slice(left.start, left.end) === "module.exports") exported = convert(right);
    }
    for (const { id, init } of statement.type === "VariableDeclaration" ? statement.declarations : [])
      if (id.type === "Identifier" && init) constants.set(id.name, convert(init));
  }
  return exported;
}
