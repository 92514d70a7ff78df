// Browsers give these failures no name of their own, so they are told by their words.

function says(error: unknown, words: RegExp): boolean {
  return words.test(String(Object(error).message));
}

/** The tab has closed. */
export function isTabGone(error: unknown): boolean {
  return says(error, /No tab with id|Invalid tab ID|tab was closed/i);
}

/** Nobody was there to take a message, or they went away before they had replied. */
export function isUnanswered(error: unknown): boolean {
  return (
    isTabGone(error) ||
    says(
      error,
      /Receiving end does not exist|(?:channel|port) (?:is )?closed|Message manager disconnected|Actor .* destroyed|went out of scope/i,
    )
  );
}

/** The extension was updated or removed before a script in a page had first used the polyfill. */
export function isExtensionGone(error: unknown): boolean {
  return says(error, /only be loaded in a browser extension/);
}

/** The browser keeps scripts out of its own pages, its store, its PDF viewer and its error pages. */
export function isClosedToScripts(error: unknown): boolean {
  return (
    isTabGone(error) ||
    says(
      error,
      /Cannot access|cannot be scripted|Missing host permission|error page|Frame .*(?:removed|not found|not ready)|No frame with|Actor .* destroyed/i,
    )
  );
}
