import { useMemo } from "preact/hooks";
import { useTable } from "../room/context.js";
import { html } from "../ui/html.js";

/** What has happened, which a screen reader speaks as it happens. */
export function Log() {
  const { log } = useTable();
  const lines = useMemo(() => log.map(({ key, text, tone }) => html`<p key=${key} class=${tone}>${text}</p>`), [log]);
  return html`
    <section class="log panel" aria-label="Log" tabindex="0">
      <div role="log" aria-live="polite">${lines}</div>
    </section>`;
}
