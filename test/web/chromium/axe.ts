import axe from "axe-core";

export async function findingsOn(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(axe.source);
  const findings = [];
  // A theme changes only colours.
  for (const [colorScheme, runOnly] of [["light"], ["dark", ["color-contrast", "link-in-text-block"]]]) {
    await page.emulateMedia({ colorScheme });
    const options = { resultTypes: ["violations"], ...(runOnly && { runOnly }) };
    const violations = await page.evaluate(async (options) => (await axe.run(options)).violations, options);
    findings.push(
      ...violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${colorScheme}, ${id}: ${target}`)),
    );
  }
  return findings;
}
