import assert from "node:assert/strict";
import { test } from "node:test";
import { docx, paragraph } from "./fixtures.js";
import { lines, read } from "./support.js";

// Made up, and assembled here so that no scanner takes this file for a leak.
const noise = (length) => "q7Zk2Vw9Rt4Ym8Hn3Bc6Xd5Lf1Gj".repeat(4).slice(0, length);

const CREDENTIALS = [
  ["an AWS access key", "Use § for S3.", `AKIA${noise(16).toUpperCase()}`],
  ["a GitHub token", "`§`", `ghp_${noise(36)}`],
  ["a GitLab token", "(§)", `glpat-${noise(20)}`],
  ["a Slack token", "§", `xoxb-12345-${noise(20)}`],
  ["a webhook secret", "https://hooks.slack.com/services/§", `T01/B02/${noise(24)}`],
  ["an API key", "§", `sk-ant-api03-${noise(40)}`],
  ["an API key", "§", `aimk_${"3f2a9c1e77b4".repeat(5)}`],
  ["a Microsoft Entra secret", "§", `abc8Q~${noise(34)}`],
  ["a JSON Web Token", "§", `eyJ${noise(20)}.eyJ${noise(20)}.${noise(20)}`],
  ["a password in an address", "postgres://app:§@db.internal/shop", "tournesol"],
  ["a password in an address", "redis://:§@cache:6379", "p@ss4Wd"],
  ["a signed address", "https://a.invalid/b?sv=1&sig=§&sp=r", noise(40)],
  ["an authorization header", 'curl -H "Authorization: Bearer §"', noise(24)],
  ["a password", "curl -u admin:§ localhost", "Hiver2031"],
  ["a password", "DB_PASSWORD=§", "Hiver2031!"],
  ["a password", "DB_PASSWORD=§", "correcthorsebattery"],
  ["a password", "DB_PASSWORD=§", "Hiver.2031"],
  ["a password", "DB_PASSWORD=§", "s3cr3t-prod-2031"],
  ["a password", 'password: "§"', "$tr0ng!Pass"],
  ["a password", '{"password": "§", "user": "a"}', "k9$Tr0mb"],
  ["a password", "Server=a;Password=§;Encrypt=true", "Hiver2031"],
  ["a password", "**Mot de passe** : `§`", "Été-2031"],
  ["a password", "Le mot de passe du compte admin est §.", "Hiver2031"],
  ["a password", "| Mot de passe | § |", "Hiver2031"],
  ["a password", "| Compte | Mot de passe |\n| --- | --- |\n| admin | `§` |", "Hiver2031"],
  ["a password", "docker login -u ci -p § registry.invalid", "Hiver2031"],
  ["a password", "Identifiants : `admin` / `§`", "Hiver2031"],
  ["a token in an address", "git clone https://§@forge.invalid/a.git", noise(32)],
  ["an authorization header", "Authorization: token §", noise(24)],
  ["a secret", "deploy --auth-token § --force", noise(24)],
  ["a secret", "PAYMENT_KEY=§", noise(32)],
  ["a secret", "Ocp-Apim-Subscription-Key: §", noise(32)],
  ["a secret", "aws_secret_access_key = §", `${noise(20)}/${noise(19)}`],
  ["a secret", "X-Api-Key: §", "3f2a9c1e-77b4-4d0a-9e55-0c1d2e3f4a5b"],
  ["a secret", "AccountKey=§;EndpointSuffix=core", `${noise(60)}==`],
];
for (const [kind, template, secret] of CREDENTIALS) {
  test(`${kind} is masked, and the warning gives its line but not its value: ${JSON.stringify(template)}`, async () => {
    const document = await read("a.md", `Title\n\n${template.replace("§", () => secret)}\n`);
    assert.equal(document.text, `Title\n\n${template.replace("§", "[masked]")}\n`);
    assert.deepEqual(
      document.warnings.map((warning) => warning.split(" was masked")[0]),
      [`line ${2 + template.split("\n").length}: ${kind}`],
    );
    assert.ok(!JSON.stringify(document).includes(secret));
    assert.deepEqual((await read("a.md", document.text)).warnings, []);
  });
}

test("placeholders, variables and talk about passwords are left as written", async () => {
  const source = lines(
    "Authorization: Bearer <token>",
    "PASSWORD=changeme TOKEN=$CI_JOB_TOKEN2 SECRET=your-secret-here-1 API_KEY=xxxxxxxxxxxxxxxx",
    "password: process.env.DB2_PASSWORD",
    "password: $DB2_PASSWORD",
    "token = readToken(user42.id)",
    "secret: {{ vault.s3_secret }}",
    "secret: tls-certificate-v2",
    "postgres://postgres:postgres@localhost:5432 mysql://user:password@db https://ci:$TOKEN@git",
    "AKIAIOSFODNN7EXAMPLE and sk-learn-is-a-library-for-python",
    "Le mot de passe est obligatoire. The password is hashed with argon2id.",
    "Password hashing algorithm: argon2id",
    "Le hachage du mot de passe : SHA-256",
    "Password: 12 characters at least. Basic authentication/authorization is off.",
    `PUBLIC_KEY=${noise(32)} SORT_KEY=created_at --token $CI_TOKEN2 ssh://deploy2@host`,
    "Credentials: see / docs. Authorization: only administrators/owners.",
    "password_file: /run/secrets/db1",
    "A key opens with -----BEGIN PRIVATE KEY----- and must stay in the vault.",
  );
  const { text, warnings } = await read("a.md", source);
  assert.deepEqual([text, warnings], [source, []]);
});

test("a private key is masked line for line", async () => {
  const marker = (word) => `-----${word} RSA PRIVATE KEY-----`;
  const { text, warnings } = await read(
    "a.md",
    lines("```", marker("BEGIN"), noise(64), `${noise(10)}==`, marker("END"), "```", "After."),
  );
  assert.equal(text, lines("```", marker("BEGIN"), "[masked]", "[masked]", marker("END"), "```", "After."));
  assert.match(warnings.join(), /^line 2: a private key was masked/);
});

test("a credential is masked in front matter, in a converted file, and when an invisible character splits it", async () => {
  const token = `ghp_${noise(36)}`;
  const files = [
    ["a.md", `---\ntitle: ${token}\n---\n`],
    ["a.md", `${token.slice(0, 9)}\u200b${token.slice(9)}`],
    ["a.html", `<p>${token.slice(0, 9)}<span>${token.slice(9)}</span></p>`],
    ["a.docx", docx(paragraph(`Jeton ${token}`))],
  ];
  for (const [path, content] of files) {
    const document = await read(path, content);
    assert.ok(document.text.includes("[masked]") && !JSON.stringify(document).includes(token.slice(9)), path);
  }
});

test("a command that looks for secrets, or pipes one, stays intact", async () => {
  const commands = [
    String.raw`grep -rEn "(Password|Token|Secret)\s+string" .`,
    "grep -E 'password|passwd2|token|api_key2_name' app.log",
    String.raw`sed -E 's/password=[^&]+/password=\1x2y3z/' app.log`,
    "cat password | sha256sum",
    "vault read secret > Backup2031_04.json",
  ].join("\n");
  const { text, warnings } = await read("a.md", commands);
  assert.deepEqual([text, warnings], [commands, []]);
});
