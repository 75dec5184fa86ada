/** A short path that a glob covers. A star stands for nothing wherever that leaves a name. */
export const makeSamplePath = (glob: string) =>
  glob
    .replace(/\{([^,{}]*)[^{}]*\}/g, "$1")
    .replaceAll("**/", "")
    .replace(/(?<=^|\/)\*+(?=$|[/._-])/g, "example")
    .replaceAll("*", "");
