// Takes the place, in the bundle, of packages that AIM's libraries import for work that it never asks of them:
// rst-compiler renders HTML with shiki and katex, and mammoth unzips with jszip.
export const bundledLanguagesInfo = [];
export default {};
