import { useMemo } from "preact/hooks";
import { useTable } from "../room/context.js";
import { Sentence } from "../ui/figures.js";
import { html } from "../ui/html.js";

/** What has happened, which a screen reader speaks as it happens. */
export function Log() {
  const { log } = useTable();
  const lines = useMemo(
    () => log.map((line) => html`<p key=${line} data-weight=${line.weight}><${Sentence} words=${line.text} /></p>`),
    [log],
  );
  return html`<section class="log panel" aria-label="Log" tabindex="0"><div role="log" aria-live="polite">${lines}</div></section>`;
}
