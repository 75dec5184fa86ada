/*! The licences of the libraries and the font that this holds are in licences.txt, beside this file. */
import { render } from "preact";
import { followOtherTabs, reloadForLink } from "./api/session.js";
import { App } from "./shell/app.js";
import { followLinks } from "./state/address.js";

addEventListener("click", followLinks);
addEventListener("focus", followOtherTabs);
addEventListener("hashchange", reloadForLink);
// A file dropped beside the drop zone would otherwise replace the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());

render(<App />, document.getElementById("app") ?? document.body);
