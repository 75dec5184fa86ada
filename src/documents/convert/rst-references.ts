import * as rst from "rst-compiler";
import { findMarkByName } from "../verdict-marks.js";

const definitions = new WeakMap<rst.RstNode, rst.RstSubstitutionDef>();

const notes = new WeakMap<rst.RstNode, rst.RstFootnoteDef>();
const calledNotes = new WeakSet<rst.RstNode>();

/** Ties each `|name|` and each footnote's call to its definition, and gives the names that the file doesn't define. */
export function linkReferences(root: rst.RstDocument): string[] {
  const defined = new Map<string, rst.RstSubstitutionDef>();
  const references: rst.RstNode[] = [];
  const footnotes = new Map<string, rst.RstFootnoteDef[]>();
  const calls: rst.RstNode[] = [];
  const visit = (node: rst.RstNode, isInNote: boolean): void => {
    // A definition that uses another could grow without end, so that one keeps its name.
    if (node instanceof rst.RstSubstitutionDef) return void defined.set(node.needle.toLowerCase(), node);
    if (node instanceof rst.RstSubstitutionRef) references.push(node);
    if (node instanceof rst.RstFootnoteRef && !isInNote) calls.push(node);
    if (node instanceof rst.RstFootnoteDef) {
      if (!footnotes.get(node.label)?.push(node)) footnotes.set(node.label, [node]);
    }
    for (const part of listParts(node)) visit(part, isInNote || node instanceof rst.RstFootnoteDef);
  };
  visit(root, false);

  // Notes that are numbered automatically all bear the label `#`, and go in order.
  for (const call of calls) {
    const labelled = footnotes.get(call.textContent);
    const note = /^[#*]$/.test(call.textContent) ? labelled?.shift() : labelled?.[0];
    if (!note) continue;
    notes.set(call, note);
    calledNotes.add(note);
  }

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

export const findNote = (call: rst.RstNode) => notes.get(call);
export const isCalled = (note: rst.RstNode) => calledNotes.has(note);
