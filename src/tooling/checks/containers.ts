import { unquote } from "./shell.js";

const STARTS_CONTAINER =
  /^(?:(?:docker|podman)(?: run| exec)|docker[ -]compose(?: -\S+(?: [^-\s]\S*)?)* (?:run|exec))$/;
/** Docker's other options take a value. */
const SWITCH =
  /^(?:-[ditT]+|--(?:rm|detach|interactive|tty|no-tty|init|privileged|read-only|no-deps|build|service-ports|use-aliases|remove-orphans|quiet(?:-pull)?))$/i;
const MAX_OPENING_WORDS = 12;

/** The words of the command that `docker run` or Compose starts in a container. Undefined for any other command. */
export function readContainerCommand(words: string[]): string[] | undefined {
  const verb = words.slice(0, MAX_OPENING_WORDS).findIndex((word) => word === "run" || word === "exec");
  if (!STARTS_CONTAINER.test(words.slice(0, verb + 1).join(" "))) return undefined;
  let image = verb + 1;
  for (let word = words[image]; word?.startsWith("-"); word = words[image])
    image += SWITCH.test(word) || word.includes("=") ? 1 : 2;
  const inner = words.slice(image + 1);
  const [shell = "", option = "", script] = inner;
  return /^(?:\/\S+\/)?(?:ba)?sh$/.test(shell) && /^-\w*c$/.test(option) && script ? [unquote(script)] : inner;
}
