import type { Block, Code } from "../../documents/model.js";

const SHELLS = new Set(
  "sh bash shell zsh fish console terminal shell-session shellsession powershell pwsh ps1 ps cmd bat batch".split(" "),
);
const UNNAMED = new Set(["", "text", "txt", "plain", "plaintext", "none", "default"]);
const PROGRAMS = new Set(
  `npm npx yarn pnpm bun node deno nvm git gh glab make just task docker docker-compose podman kubectl helm kustomize oc
  terraform tofu terragrunt ansible ansible-playbook vagrant aws az gcloud heroku scalingo flyctl vault python python3
  pip pip3 pipx poetry uv pytest tox conda go cargo rustup mvn gradle java dotnet composer php symfony bundle rails rake
  gem mix flutter dart swift pod cmake bazel sudo cd ls mkdir cp mv rm ln cat echo export source chmod chown curl wget
  ssh scp rsync tar unzip apt apt-get brew dnf yum systemctl service journalctl psql pg_dump pg_restore mysql redis-cli
  mongosh openssl alembic flask django-admin pre-commit bash sh ctest ninja meson gcc clang sed grep touch
  ruff black mypy pdm hatch rspec rbenv pyenv asdf mise nix nix-shell direnv turbo nx tsc eslint prettier jest vitest
  corepack ng sbt mage rustc xcodebuild fastlane adb minikube kind argocd flux pulumi packer gpg ssh-keygen apk pacman
  choco winget crontab createdb dropdb sqlite3`.split(/\s+/),
);

/** An unknown program is recognised by its subcommands and a long option. */
const FLAGGED = /^[a-z][\w-]{1,30}(?: [a-z][\w:-]{0,30}){0,3} --[a-z]/;
/** Or by the prose around it: "the `shop sync` command". */
const NAMED =
  /(?:\b(?:[Rr]un|[Cc]ommande?|[Ll]ance[rz]?|[Ee]xécute[rz]?) `[a-z][\w-]* [^`]+`|`[a-z][\w-]* [^`]{1,100}` command\b)/;

/** Whether a line reads as something to type in a terminal. */
export function isCommand(line: string): boolean {
  const [first = "", second] = line.trimStart().split(" ", 2);
  if (first === "$" || FLAGGED.test(line) || /^(?:\.{1,2}|bin|scripts)\/\w/.test(first)) return true;
  return (
    second !== undefined &&
    (PROGRAMS.has(first) || (/^[A-Z_]+=/.test(first) && (PROGRAMS.has(second) || /^(?:[A-Z_]+=|\.\/)/.test(second))))
  );
}

export function isShell(block: Block | undefined): block is Code {
  if (block?.kind !== "code" || !block.text.trim() || /[├└]/.test(block.text)) return false;
  if (SHELLS.has(block.language)) return true;
  return UNNAMED.has(block.language) && isCommand(commandLines(block)[0] ?? "");
}

export function commandLines({ text }: Code): string[] {
  return text.split("\n").filter((line) => line.trim() && !line.trimStart().startsWith("#"));
}

export function mentionsCommand(text: string): boolean {
  if (!text.includes("`")) return false;
  return text.split("`").some((part, index) => index % 2 === 1 && isCommand(part)) || NAMED.test(text);
}

/** Code as it is shown within a statement, a step or a detail: in backticks if it is one line, else fenced. */
export function formatCode({ text, language }: Code): string {
  const code = text.trimEnd();
  if (!/[\n`]/.test(code)) return `\`${code.trim()}\``;
  const fence = code.includes("```") ? "~~~~" : "```";
  return `${fence}${language}\n${code}\n${fence}`;
}
