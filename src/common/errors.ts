export type ErrorCode =
  | "invalid"
  | "unauthenticated"
  | "forbidden"
  | "insufficient_scope"
  | "not_found"
  | "conflict"
  | "outdated"
  | "too_large"
  | "unreadable"
  | "rate_limited"
  | "issuer_unavailable"
  | "unavailable";

/**
 * An error that may be shown to the caller. The message is one line: the cause, then the remedy. Each surface maps
 * `code` once; any other error is a bug, and is only logged.
 */
export class AimError extends Error {
  constructor(
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
    this.name = "AimError";
  }
}

export function getErrorMessage(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or driver error, such as `ENOENT`. */
export function getErrorCode(error: unknown): string | undefined {
  const code = error instanceof Error && "code" in error ? error.code : undefined;
  return typeof code === "string" ? code : undefined;
}
