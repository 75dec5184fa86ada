import { readFileSync } from "node:fs";
import { resolvePackagePath } from "./package-path.js";

export const VERSION: string = JSON.parse(readFileSync(resolvePackagePath("package.json"), "utf8")).version;
