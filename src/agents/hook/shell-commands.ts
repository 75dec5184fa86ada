// Cuts a command line into simple commands, well enough to see which files it names. Nothing is expanded or run.
// Shell parsers on npm either ignore here-documents or take longer to load than the hook may run.

export interface SimpleCommand {
  /** Without their quotes. */
  words: string[];
  /** The targets of `<`, and of `>` or `>>`. */
  inputs: string[];
  outputs: string[];
  hereDocument: string;
}

const TOKEN =
  /(?<comment>#[^\n]*)|(?<redirect>\d?(?:<<[-<]?|>&|>[>|]?|<)|&>>?)|(?<end>[\n;|&()`])|\\\r?\n|(?<word>(?:'[^']*'?|"(?:[^"\\]|\\.)*"?|\\.|[^\s'"\\;|&()<>`])+)/gs;
/** A backslash before a letter stays, since it then separates the folders of a Windows path. */
const QUOTED = /'([^']*)'?|"((?:[^"\\]|\\.)*)"?|\\([^\w.])/gs;

const unquote = (word: string) =>
  word.replace(QUOTED, (_, single, double, escaped) => single ?? double?.replace(/\\(["$`\\])/g, "$1") ?? escaped);

/** The text from `start` to the line that holds only `delimiter`, and where that line ends. */
function readHereDocument(line: string, start: number, delimiter: string): { text: string; end: number } {
  for (let at = start; at < line.length; ) {
    const end = line.indexOf("\n", at) + 1 || line.length;
    if (line.slice(at, end).trim() === delimiter) return { text: line.slice(start, at), end };
    at = end;
  }
  return { text: line.slice(start), end: line.length };
}

export function splitCommands(line: string): SimpleCommand[] {
  const commands: SimpleCommand[] = [];
  const startCommand = () => {
    const next: SimpleCommand = { words: [], inputs: [], outputs: [], hereDocument: "" };
    commands.push(next);
    return next;
  };
  const awaited: [SimpleCommand, delimiter: string][] = [];
  const tokens = new RegExp(TOKEN);
  let command = startCommand();
  let operator = "";

  for (let token = tokens.exec(line); token; token = tokens.exec(line)) {
    const { redirect, end, word } = token.groups ?? {};
    if (end) command = startCommand();
    if (end === "\n")
      for (const [owner, delimiter] of awaited.splice(0))
        ({ text: owner.hereDocument, end: tokens.lastIndex } = readHereDocument(line, tokens.lastIndex, delimiter));

    if (word && !operator) command.words.push(unquote(word));
    else if (word && /<<-?$/.test(operator) && !operator.endsWith("<<<")) awaited.push([command, unquote(word)]);
    else if (word && /^\d?<$/.test(operator)) command.inputs.push(unquote(word));
    else if (word && />\|?$/.test(operator)) command.outputs.push(unquote(word));
    operator = redirect ?? "";
  }
  return commands;
}
