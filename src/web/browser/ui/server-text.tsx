import { rewordServerText } from "../../texts/server-texts.js";
import { language } from "../texts.js";

/** A reason or a hint that the server worded. */
export function ServerText({ text }: { text?: string }) {
  if (!text) return null;
  const worded = rewordServerText(text, language);
  return <span lang={worded.language}>{worded.text}</span>;
}
