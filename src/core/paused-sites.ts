import { typedSite } from './typed-url';

/** Format 1 may hold the star as the URL parser escaped it. */
const WILDCARD = /^(?:\*|%2a)?\./i;

/** What to store for a typed site: its host name, or `*.example.com` for a whole domain. */
export function typedPause(text: string): string | null {
  const address = text.trim().replace(/^(?:https?|\*):\/\//i, '');
  const hostname = typedSite(address.replace(WILDCARD, ''))?.hostname.replace(/\.$/, '');
  if (!hostname) return null;
  return WILDCARD.test(address) ? `*.${hostname}` : hostname;
}

/** A host name covers its `www` too, since people take the two for one site. */
export function pauseCovers(pause: string, hostname: string): boolean {
  const [domain, host] = [pause.replace(WILDCARD, ''), hostname].map((name) =>
    name.replace(/\.$/, ''),
  );
  if (WILDCARD.test(pause)) return `.${host}`.endsWith(`.${domain}`);
  return host === domain || host === `www.${domain}`;
}

export function isPaused(pauses: readonly string[], hostname: string): boolean {
  return pauses.some((pause) => pauseCovers(pause, hostname));
}
