import { fileURLToPath } from "node:url";

/** The absolute path of one of AIM's own files. */
export const resolvePackagePath = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
