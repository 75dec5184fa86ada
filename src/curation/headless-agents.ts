// How each agent's command line is made to answer one prompt, given on standard input, with no way to write.

/** What a command line is worked out from. */
export interface Launch {
  /** Runs the same agent with other arguments, and gives its output. */
  query(args: string[]): Promise<string>;
  /** Writes a file outside the checkout, and gives its path. */
  writeFile(name: string, text: string): string;
  /** True when there is no checkout, and it works in an empty folder. */
  isFolderEmpty: boolean;
}

interface HeadlessCommand {
  listArguments(launch: Launch): string[] | Promise<string[]>;
}

const claude: HeadlessCommand = {
  listArguments: () => [
    "--print",
    ...["--tools", "Read,Grep,Glob"],
    ...["--permission-mode", "dontAsk"],
    // No hook, MCP server or CLAUDE.md, and none of the repository's settings, which can name commands to run.
    ...["--safe-mode", "--strict-mcp-config", "--setting-sources", "user"],
    "--no-session-persistence",
  ],
};

const codex: HeadlessCommand = {
  async listArguments({ query }) {
    const features = ["hooks", "plugins", "apps"].flatMap((feature) => ["--disable", feature]);
    // MCP servers run outside its sandbox, and no flag turns them all off.
    const servers: { name: string }[] = JSON.parse(await query([...features, "mcp", "list", "--json"]));
    const settings = [
      'approval_policy="never"',
      'web_search="disabled"',
      "project_doc_max_bytes=0",
      ...servers.map(({ name }) => `mcp_servers.${name}.enabled=false`),
    ];
    return [
      ...["exec", "--sandbox", "read-only", "--ignore-rules", "--skip-git-repo-check", "--ephemeral"],
      ...features,
      ...settings.flatMap((setting) => ["--config", setting]),
    ];
  },
};

const GEMINI_POLICY = `[[rule]]
toolName = "*"
decision = "deny"
priority = 998

[[rule]]
toolName = ["read_file", "list_directory", "glob", "grep_search"]
decision = "allow"
priority = 999
`;

const gemini: HeadlessCommand = {
  listArguments: ({ writeFile, isFolderEmpty }) => [
    ...["--approval-mode", "default", "--admin-policy", writeFile("read-only.toml", GEMINI_POLICY)],
    ...["--extensions", "none", "--allowed-mcp-server-names", "none"],
    // Trusting a checkout runs its hooks, so that is left to the user.
    ...(isFolderEmpty ? ["--skip-trust"] : []),
    ...["--prompt", "Answer as asked above."],
  ],
};

const copilot: HeadlessCommand = {
  listArguments: () => [
    "--silent",
    "--available-tools=view,grep,rg,glob",
    ...["--deny-tool=write", "--deny-tool=shell"],
    ...["--disable-builtin-mcps", "--no-custom-instructions", "--no-ask-user"],
  ],
};

export const HEADLESS_AGENTS = { claude, codex, gemini, copilot };
export type HeadlessAgent = keyof typeof HEADLESS_AGENTS;
