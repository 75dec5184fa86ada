import * as rst from "rst-compiler";
import { findMarkByName } from "../verdict-marks.js";

const definitions = new WeakMap<rst.RstNode, rst.RstSubstitutionDef>();

/** Ties each `|name|` to its definition, and gives the names that the file doesn't define. */
export function linkSubstitutions(root: rst.RstDocument): string[] {
  const defined = new Map<string, rst.RstSubstitutionDef>();
  const references: rst.RstNode[] = [];
  const visit = (node: rst.RstNode): void => {
    // A definition that uses another could grow without end, so that one keeps its name.
    if (node instanceof rst.RstSubstitutionDef) return void defined.set(node.needle.toLowerCase(), node);
    if (node instanceof rst.RstSubstitutionRef) references.push(node);
    for (const part of listParts(node)) visit(part);
  };
  visit(root);

  const unknown = new Set<string>();
  for (const reference of references) {
    const definition = defined.get(reference.textContent.toLowerCase());
    if (definition) definitions.set(reference, definition);
    else if (!findMarkByName(reference.textContent)) unknown.add(reference.textContent);
  }
  return [...unknown];
}

function listParts(node: rst.RstNode): readonly rst.RstNode[] {
  if (node instanceof rst.RstTable) return [...node.headRows, ...node.bodyRows];
  if (node instanceof rst.RstDefinitionListItem) return [...node.term, ...node.definition];
  if (node instanceof rst.RstFieldListItem) return node.body;
  return node instanceof rst.RstDirective ? [...node.initContent, ...node.children] : node.children;
}

export function findDefinition(reference: rst.RstNode): rst.RstSubstitutionDef | undefined {
  return definitions.get(reference);
}
