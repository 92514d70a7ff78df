import { typedUrl } from '../typed-url';
import { webUrl } from '../web-url';

/** Why a row holds no URL. */
export type BadCause =
  | 'empty'
  | 'not-url'
  | 'not-web'
  | 'invalid'
  | 'no-scheme'
  | 'relative'
  | 'several'
  | 'too-long'
  | 'encoding'
  | 'quotes'
  | 'extra-cells'
  | 'no-target'
  | 'not-site';

export type Address = Pick<URL, 'href' | 'origin'>;

export const ADDRESS_LIMIT = 16_384;
/** Carries the paths of a list that belongs to no site. It is never shown or fetched. */
export const NO_ORIGIN = 'https://no-site.invalid';

const SCHEME = /^(?:[a-z][a-z\d+.-]*:\/\/|(?:javascript|data|mailto|tel|about):)/i;
const WEB_SCHEME = /^https?:/i;
const HOST_FIRST = /^(?:\/\/)?(?:www\.|[a-z\d-][a-z\d.-]{0,252}\.[a-z]{2,24}(?::\d+)?\/)/i;
/** The URL parser would drop a tab or line break, and join what stands around it. */
const SEVERAL = /[\t-\r\x85\u2028\u2029]|\shttps?:\/\/|^[^?]*[,;|]https?:\/\//i;
/** Anything that a URL parser might spell otherwise: other characters, or a dot segment. */
const UNUSUAL = /[^\w\-.~/?=&,;+]|\/\./;

/** Whether the text is meant as an address, though it may prove a bad one. */
export function looksLikeAddress(text: string): boolean {
  return text.startsWith('/') || WEB_SCHEME.test(text) || HOST_FIRST.test(text);
}

function flawIn(text: string): BadCause | null {
  if (text === '') return 'empty';
  if (text.length > ADDRESS_LIMIT) return 'too-long';
  if (text.includes('\uFFFD') || text.includes('\0')) return 'encoding';
  return SEVERAL.test(text) ? 'several' : null;
}

/** A full URL, as a sitemap must give it. */
export function fullAddress(text: string): URL | BadCause {
  const flaw = flawIn(text);
  if (flaw) return flaw;
  if (WEB_SCHEME.test(text)) return webUrl(text) ?? 'invalid';
  if (SCHEME.test(text)) return 'not-web';
  return looksLikeAddress(text) ? 'relative' : 'not-url';
}

/** A full URL or a path. Stricter than typing one, since "Total" or "n/a" is no path. */
function listedAddress(text: string, origin: string): URL | BadCause {
  const full = fullAddress(text);
  if (full !== 'relative') return full;
  if (!HOST_FIRST.test(text)) return webUrl(origin + text) ?? 'invalid';
  // Only for the site's own host is the scheme known.
  const host = origin.slice(origin.indexOf('//') + 2);
  const bare = text.replace(/^\/\//, '');
  const isOwn = bare.split('/', 1)[0]?.toLowerCase() === host;
  return (isOwn && typedUrl(bare, origin)) || 'no-scheme';
}

/**
 * Reads the addresses of one list. Most are plain and on the same origin as the one before, and
 * sparing those the URL parser saves most of a long list's time and memory.
 */
export function addressReader(home: string): (text: string) => Address | BadCause {
  let last = home;
  return (text) => {
    const isFull = text.startsWith(last);
    const path = isFull ? text.slice(last.length) : text;
    const isPath = path.startsWith('/') && !path.startsWith('//');
    if (isPath && text.length <= ADDRESS_LIMIT && !UNUSUAL.test(path)) {
      return isFull ? { href: text, origin: last } : { href: home + path, origin: home };
    }
    const address = listedAddress(text, home);
    if (typeof address !== 'string') last = address.origin;
    return address;
  };
}

export function shownAddress(url: string): string {
  return url.startsWith(`${NO_ORIGIN}/`) ? url.slice(NO_ORIGIN.length) : url;
}
