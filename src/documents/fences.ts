const FENCE = /^[ \t>]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?!`)(?![^`]*`)|~{3,})/;

/** Given a text's lines in order, tells of each whether it belongs to a fenced code block. */
export function createFenceTracker(): (line: string) => boolean {
  let open = "";
  return (line) => {
    const match = FENCE.exec(line);
    const fence = match?.[1];
    if (!match || !fence) return open !== "";
    if (!open) open = fence;
    else if (fence.startsWith(open) && !line.slice(match[0].length).trim()) open = "";
    return true;
  };
}
