// Our script in a page listens for messages only after the load, because starting the extension API
// slows a page. The background can wake it sooner, through the global object that their scripts share.

import { onlyIf } from '../core/errors';
import { isClosedToScripts, isUnanswered } from './absence';
import { browser } from './browser';

/** The name of a symbol, which no element of the page can shadow. */
const WAKE = 'robots-inspector-wake';

export function onWake(listener: () => void): void {
  Reflect.set(globalThis, Symbol.for(WAKE), listener);
}

/** Runs in the page, so it can use nothing else of this file. */
function wakeIn(name: string): void {
  Reflect.get(globalThis, Symbol.for(name))?.();
}

export async function wakeScript(tabId: number): Promise<void> {
  await browser.scripting
    .executeScript({ target: { tabId }, func: wakeIn, args: [WAKE], injectImmediately: true })
    .catch(onlyIf((error) => isClosedToScripts(error) || isUnanswered(error), null));
}
