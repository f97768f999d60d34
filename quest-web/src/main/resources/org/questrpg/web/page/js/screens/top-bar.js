import { settings } from "../memory.js";
import { useRoom } from "../room/context.js";
import { Countdown } from "../setup/clock.js";
import { useStore } from "../store.js";
import { Art } from "../ui/art.js";
import { Button } from "../ui/button.js";
import { html } from "../ui/html.js";

/** @param {{title: string, status?: Children, children?: Children}} props */
export function TopBar({ title, status, children }) {
  const { muted } = useStore(settings);
  // The start page has no room.
  const deadline = useRoom()?.deadline;
  return html`
    <header class="top-bar">
      <a class="brand" href="./" aria-label=${`${title}: start page`}><${Art} id="crown" /><span>${title}</span></a>
      <p class="progress">${status}</p>
      ${deadline ? html`<${Countdown} deadline=${deadline} />` : null}
      <${Button} class="plain" icon=${muted ? "sound-off" : "sound-on"} aria-label="Mute" title="Mute" aria-pressed=${muted}
        repeats onPress=${() => settings.set({ muted: !muted })} />
      ${children}
    </header>`;
}
