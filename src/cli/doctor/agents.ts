import { accessSync, constants } from "node:fs";
import { type Expected, inspectConnection } from "../../agents/connect/inspect.js";
import { locateHookFolder, prepareFolder } from "../../agents/hook/cache-folder.js";
import { AGENT_NAMES, type AgentName } from "../../agents/names.js";
import { AGENTS } from "../../agents/registry.js";
import { getErrorMessage } from "../../common/errors.js";
import type { Check } from "./check.js";

export function inspectAgents(root: string, only: AgentName | undefined, expected: Expected) {
  return (only ? [only] : AGENT_NAMES).flatMap((name) => {
    const inspection = inspectConnection(root, AGENTS[name], expected);
    return inspection ? [{ name, ...inspection }] : [];
  });
}

/** The hook fails silently, so this check is the only place that reports it. */
function checkHookMemory(): Check[] {
  const folder = locateHookFolder("conversations");
  try {
    prepareFolder(folder);
    accessSync(folder, constants.W_OK);
    return [];
  } catch (error) {
    const detail = `it can't note the rules that it gave (${getErrorMessage(error)})`;
    return [{ link: "hook", status: "failed", detail, mend: `Make ${folder} writable.` }];
  }
}

export function checkAgents(root: string, only: AgentName | undefined, expected: Expected): Check[] {
  const found = inspectAgents(root, only, expected);
  const checks = found.flatMap(
    ({ name: link, paths, isPrivate, holds, signIn, isOutdated, faults, blockers }): Check[] => {
      const flags = [
        expected.client && `--client ${expected.client}`,
        isPrivate && "--private",
        holds && "--hold",
        signIn && "--sign-in",
      ];
      const command = ["aim connect", link, ...flags].filter(Boolean).join(" ");
      const mend = `Run \`${command}\`.`;
      // A broken file of an agent that isn't connected may be none of the user's concern.
      const status = paths.length > 0 || only ? "failed" : "warning";
      if (blockers.length > 0) return blockers.map((detail) => ({ link, status, detail }));
      if (faults.length > 0) return [{ link, status, detail: faults.join("; "), mend }];
      if (signIn && !signIn.namesClient) {
        const detail = "it has neither a key nor an OAuth client to sign in with";
        // VS Code has a client of its own, so only Copilot's command line lacks one.
        return [
          {
            link,
            status: link === "copilot" ? "warning" : "failed",
            detail,
            mend: `Run \`${command} --oauth-client <id>\`.`,
          },
        ];
      }
      if (isOutdated) return [{ link, status: "warning", detail: "its hook is that of an earlier release", mend }];
      return [{ link, status: "ok", detail: paths.join(", ") }];
    },
  );
  if (found.some(({ paths }) => paths.length > 0)) return [...checks, ...checkHookMemory()];

  const mend = `Run \`aim connect ${only ?? AGENT_NAMES.join("|")}\`.`;
  return [
    ...checks,
    {
      link: "configuration",
      status: "failed",
      detail: `${only ? `${only} is not` : "no agent is"} connected in ${root}`,
      mend,
    },
  ];
}
