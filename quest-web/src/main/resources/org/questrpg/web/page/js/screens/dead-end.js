import { Art } from "../ui/art.js";
import { html } from "../ui/html.js";

/** @param {{reason: string}} props */
export const DeadEnd = ({ reason }) => html`
  <main class="dead-end paper">
    <${Art} id="monster-unknown" color="#8f6fd8" />
    <h1>The road ends here</h1>
    <p role="alert">${reason}</p>
    <button type="button" class="button" onClick=${() => location.reload()}>Try again</button>
    <a class="button primary" href="./">Go to the start page</a>
  </main>`;
