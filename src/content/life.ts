import { isExtensionGone, isUnanswered } from '../platform/absence';
import { browser } from '../platform/browser';
import { caller } from '../platform/messages';
import type { DocumentApi } from '../platform/tab-messages';

/** Kept on our own global object, which the page neither sees nor, being a symbol, can shadow. */
const RUNNING = Symbol.for('robots-inspector');
const SUCCESSION = 'robots-inspector-started';
const ATTEMPTS = 6;

const life = new AbortController();
const askBackground = caller<DocumentApi>();

/** False once the extension has been updated or removed. */
export function isConnected(): boolean {
  try {
    return Boolean(browser.runtime?.id);
  } catch (error) {
    if (isExtensionGone(error)) return false;
    throw error;
  }
}

function endIfOrphaned(): void {
  if (!isConnected()) life.abort();
}

/** Gives the signal for this script's end, or null if a working copy of it is here already. */
export function beginLife(): AbortSignal | null {
  const scope = globalThis as { [RUNNING]?: () => boolean };
  if (scope[RUNNING]?.()) return null;
  scope[RUNNING] = isConnected;
  // Only the DOM reaches a script from before an update. The page can send the same event, so
  // it is no order to go, just a reason to look.
  if (document.readyState !== 'loading') document.dispatchEvent(new Event(SUCCESSION));
  document.addEventListener(SUCCESSION, endIfOrphaned, { signal: life.signal });
  return life.signal;
}

/** The reply comes when the work is done, so a worker that stops on the way is noticed and woken. */
export async function tellBackground<Name extends keyof DocumentApi>(
  name: Name,
  ...args: Parameters<DocumentApi[Name]>
): Promise<void> {
  for (let attempt = 0; attempt < ATTEMPTS && !life.signal.aborted; attempt++) {
    try {
      const reply: unknown = await askBackground(name, ...args);
      if (reply !== false && reply !== undefined) return;
    } catch (error) {
      if (isConnected() && !isUnanswered(error)) throw error;
      endIfOrphaned();
    }
  }
}
