// What a name alone says of a file or folder.

/** Files of version control, an operating system or an editor, which are skipped without a report. */
const SYSTEM_FILES = /^(\.git|\.hg|\.svn|\.jj|__MACOSX|__pycache__|\.Trash(es|-\d+)?)$|^(\._|~\$|\.#|\.~lock\.)/;

const FOLDERS_BY_REASON = {
  dependencies: `node_modules bower_components jspm_packages vendor third_party third-party site-packages pods
    venv .venv .tox .nox .yarn .pnpm-store .bundle .terraform .gradle .m2 .dart_tool`,
  "generated files": `.cache .next .nuxt .svelte-kit .docusaurus .turbo .angular .pytest_cache .mypy_cache .ruff_cache
    _site _build htmlcov lcov-report storybook-static playwright-report`,
  "editor settings": ".idea .vs .history .obsidian",
  "test data": "testdata __fixtures__ __snapshots__",
  "a changelog": ".changeset .changes changelog.d changelogs newsfragments",
  "issue templates": "issue_template issue_templates",
};
const FOLDER_REASONS = new Map(
  Object.entries(FOLDERS_BY_REASON).flatMap(([reason, names]) => names.split(/\s+/).map((name) => [name, reason])),
);

// Narrow on purpose: `license-policy.md` and `changelog-guide.md` hold rules, and a French `notice.pdf` is a manual.
const FILE_REASONS: [name: RegExp, reason: string][] = [
  [
    /^((mit|apache|bsd)[-_])?(un)?licen[cs]e([-_.](3rd-?party|mit|apache|bsd|[al]?gpl|mpl|cc|en|fr)\b.*)?\.\w+$/i,
    "a licence",
  ],
  [/^(copying(\.lesser)?|ofl|third[-_]?party[-_]?(notices|licen[cs]es))\.\w+$|\.license\.txt$/i, "a licence"],
  [/^(NOTICE|COPYRIGHT|PATENTS|LICEN[CS]ES)\.(md|txt|rst)$/, "a licence"],
  [/^(change[-_]?log|release[-_ ]?notes)([-_. ](v?\d.*|en|fr|old|archive))?\.\w+$/i, "a changelog"],
  [/^(CHANGES|HISTORY|NEWS)\.\w+$/, "a changelog"],
  [/^(AUTHORS|CONTRIBUTORS)\.\w+$/, "a list of names"],
  [/^claude\.local\.md$/i, "one person's own rules"],
  [/^((dev|test|docs?)[-_])?requirements([-_.][a-z0-9]+)?\.txt$/, "read by a program, not by people"],
  [
    /^(constraints|cmakelists|cmakecache|conanfile|robots|humans|ads|runtime|version|llms(-full)?)\.txt$/i,
    "read by a program, not by people",
  ],
];

const WAYS_OUT = {
  "save it as .docx": "doc dotm ott fodt sxw rtf pages wpd wps",
  "save it as .pptx": "ppt pps potx otp fodp",
  "save it as .xlsx": "xls xlsb xlt xltx ots fods numbers",
  "export it as PDF": "one epub mobi xps oxps odg vsd vsdx pub djvu",
  "save it as HTML or PDF": "mht mhtml eml msg webarchive",
  "download the document itself as .docx, .xlsx or .pptx": "gdoc gsheet gslides",
  "convert it to Markdown, with pandoc for one": "org textile mediawiki wiki creole rdoc pod tex typ texi dita docbook",
  "unpack it and ingest the folder": "tar tgz gz bz2 xz zst 7z rar",
};
const REMEDY_BY_EXTENSION = new Map(
  Object.entries(WAYS_OUT).flatMap(([remedy, extensions]) => extensions.split(" ").map((name) => [name, remedy])),
);

/** Formats that programs use too, and the folders in which such a file is a program's. */
const PROGRAM_FILES = [
  {
    extension: /\.x?html?$/i,
    folder: /^(src|templates|public|static|_?layouts|_includes)$/,
    reason: "an application's pages",
  },
  {
    extension: /\.([ct]sv|xls[xm]?|od[tsp]|pp[ts][xm]|ipynb|eml|tar|t?gz|zst)$/i,
    folder:
      /^(src|tests?|__tests__|specs?|e2e|cypress|fixtures?|fakes?|_*mocks?_*|resources|public|static|assets|_?data|datasets?|seeds?|db|locales?|i18n|translations)$/,
    reason: "a program's data",
  },
];
const DOCUMENTATION_FOLDER = /^(docs?|documentation|site|wiki)$/i;

export const isLitter = (name: string): boolean => SYSTEM_FILES.test(name);
export const isImage = (name: string): boolean => /\.(png|jpe?g)$/i.test(name);
export const isZip = (name: string): boolean => /\.zip$/i.test(name);

/** Why a folder holds none of the team's own documents, if it doesn't. */
export function explainSkippedFolder(name: string): string | undefined {
  return FOLDER_REASONS.get(name.toLowerCase()) ?? (name.endsWith(".egg-info") ? "generated files" : undefined);
}

/** Why a file in a format that AIM reads is still no document, if it isn't. */
export function explainSkippedFile(name: string): string | undefined {
  return FILE_REASONS.find(([pattern]) => pattern.test(name))?.[1];
}

/** For a file that people would take for a document but AIM can't read: that, and what to do. */
export function explainUnreadFormat(name: string): string | undefined {
  if (isZip(name)) return "an archive; ingest it on its own";
  const dot = name.lastIndexOf(".");
  const extension = dot > 0 ? name.slice(dot + 1).toLowerCase() : "";
  const remedy = REMEDY_BY_EXTENSION.get(extension);
  return remedy && `.${extension} files are not read; ${remedy}`;
}

/** For a file that is part of an application, a glob for it and its like in that code folder, and what they are. */
export function findProgramFiles(path: string): { folder: string; glob: string; reason: string } | undefined {
  const kind = PROGRAM_FILES.find(({ extension }) => extension.test(path));
  if (!kind) return undefined;
  const folders = path.split("/").slice(0, -1);
  const at = folders.findIndex((name) => kind.folder.test(name));
  if (at < 0 || folders.slice(at).some((name) => DOCUMENTATION_FOLDER.test(name))) return undefined;
  const folder = folders.slice(0, at + 1).join("/");
  return { folder, glob: `${folder}/**/*${path.slice(path.lastIndexOf("."))}`, reason: kind.reason };
}
