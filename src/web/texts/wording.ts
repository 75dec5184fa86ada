/** Numbers as one language writes them. */
export function createWording(language: string) {
  const number = new Intl.NumberFormat(language).format;
  const rules = new Intl.PluralRules(language);
  return {
    number,
    share: new Intl.NumberFormat(language, { style: "percent" }).format,
    counted: (count: number, one: string, many: string) =>
      `${number(count)} ${rules.select(count) === "one" ? one : many}`,
    /** The name alone, to stand beside a figure. */
    named: (one: string, many: string) => (count: number) => (rules.select(count) === "one" ? one : many),
    shortened: (text: string) => (text.length > 80 ? `${text.slice(0, 80)}…` : text),
  };
}

export interface Whereabouts {
  lines: number[];
  page?: number;
}
