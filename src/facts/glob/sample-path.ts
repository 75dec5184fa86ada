/** A short path that a glob matches. Each star is replaced by nothing, unless that would leave an empty name. */
export const makeSamplePath = (glob: string) =>
  glob
    .replace(/\{([^,{}]*)[^{}]*\}/g, "$1")
    .replaceAll("**/", "")
    .replace(/(?<=^|\/)\*+(?=$|[/._-])/g, "example")
    .replaceAll("*", "");
