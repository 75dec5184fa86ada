import { getTexts } from "../texts/catalogues.js";

/** The server chose it from the browser's languages. */
export const language = document.documentElement.lang;

export const t = getTexts(language);
