import { settings } from "../memory.js";

const TYPING = "input:not([type=checkbox], [type=radio], [type=file]), select, textarea";
const USES_ARROWS = "[type=radio], .log";

/** Makes each key press the button that names it in `aria-keyshortcuts`, so the keyboard can do nothing else. */
export function listenForKeys() {
  document.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const target = /** @type {Element} */ (event.target);
    if (target.matches(TYPING) || (event.key.startsWith("Arrow") && target.matches(USES_ARROWS))) return;
    // A key held down on one choice must not run on into the next.
    if (event.repeat && event.key === "Enter") return event.preventDefault();
    if (!settings.state.shortcuts) return;

    const key = nameOf(event);
    const scope = document.querySelector("dialog[open]") ?? document;
    const button = [...scope.querySelectorAll("button")].find((candidate) =>
      candidate.getAttribute("aria-keyshortcuts")?.split(" ").includes(key),
    );
    if (!button) return;
    event.preventDefault();
    if (!event.repeat || "repeats" in button.dataset) button.click();
  });
}

/**
 * A Latin letter or a digit means itself, as the buttons show. Any other key goes by its position, as AZERTY's `&` for 1
 * and Cyrillic `ц` for W. Trying both for a letter would make Dvorak's R, in a fight, the O of Auto.
 * @param {KeyboardEvent} event
 */
function nameOf({ key, code }) {
  if (/^[a-z\d]$/i.test(key)) return key.toUpperCase();
  // A longer name, such as Escape, is the same on every layout, even if it has been moved to a letter's place.
  return (key.length === 1 && /^(?:Key|Digit)(.)$/.exec(code)?.[1]) || key;
}
