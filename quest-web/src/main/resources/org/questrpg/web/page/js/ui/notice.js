import { useEffect, useState } from "preact/hooks";
import { Button } from "./button.js";
import { html } from "./html.js";

const LEAST_MS = 5000;
const MS_PER_LETTER = 60;

/**
 * Why something was refused, for long enough to read it.
 * @param {{notice: {text: string} | undefined}} props
 */
export function Notice({ notice }) {
  const [dismissed, dismiss] = useState(/** @type {object | undefined} */ (undefined));
  useEffect(() => {
    const timer = notice && setTimeout(() => dismiss(notice), LEAST_MS + MS_PER_LETTER * notice.text.length);
    return () => clearTimeout(timer);
  }, [notice]);
  return html`
    <div role="alert">
      ${
        notice &&
        notice !== dismissed &&
        html`<p class="notice">
          ${notice.text}<${Button} class="plain" icon="close" aria-label="Dismiss" onPress=${() => dismiss(notice)} />
        </p>`
      }
    </div>`;
}
