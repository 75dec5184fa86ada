/** The kinds that a server can read by itself, from a URL. */
export const REMOTE_KINDS = ["git", "confluence"] as const;
export type RemoteKind = (typeof REMOTE_KINDS)[number];

export const SOURCE_KINDS = ["folder", "file", ...REMOTE_KINDS, "zip", "upload"] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];
