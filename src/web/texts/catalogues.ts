import { en } from "./en.js";
import { fr } from "./fr.js";

export const getTexts = (language: string) => (language === "fr" ? fr : en);
