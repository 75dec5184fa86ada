import type { Command } from "commander";
import { AGENT_NAMES } from "../../agents/names.js";
import { oneOf } from "../options.js";
import { JSON_OPTION } from "../output.js";

export function addDoctorCommand(program: Command): void {
  program
    .command("doctor")
    .description("check each link between this repository's agents and its facts")
    .argument("[agent]", `only this one: ${AGENT_NAMES.join(", ")}`, oneOf(AGENT_NAMES))
    .option("--client <client>", "the repository's client (default: found from the git remote)")
    .option(...JSON_OPTION)
    .action(async (agent, options) => (await import("../doctor/doctor.js")).runDoctor(agent, options));
}
