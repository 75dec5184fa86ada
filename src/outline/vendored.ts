const FOLDER =
  /(?:^|\/)(?:node_modules|bower_components|vendor|vendored|third[_-]party|site-packages|\.yarn|\.venv|dist|generated|__generated__|__snapshots__|cassettes|testdata)\//i;
const FILE = /\.min\.\w+$|[._](?:pb|gen|generated|designer)\.\w+$|_pb2\.py$|[-.]lock\.(?:json|ya?ml)$/i;

/** Whether the path is that of a dependency, a build's output or recorded test data. */
export function isVendoredOrBuilt(path: string): boolean {
  return FOLDER.test(path) || FILE.test(path);
}

const GENERATED_HEADER =
  /@generated|(?:code|file|was|is|auto|automatically)[ -]?generated|generated (?:by|from|code)|do not (?:edit|modify)|ne pas (?:modifier|éditer)/i;
const HEADER_BYTES = 400;

export function hasGeneratedHeader(bytes: Uint8Array): boolean {
  return GENERATED_HEADER.test(Buffer.from(bytes.subarray(0, HEADER_BYTES)).toString());
}
