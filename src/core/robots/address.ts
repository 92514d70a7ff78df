import { typedUrl } from '../typed-url';
import { canonical, escapesOf, RESERVED } from './escapes';

/** The path and query of an absolute URL. `URL.search` would lose a bare `?`. */
export function pathOf(url: string): string {
  const hash = url.indexOf('#');
  const end = hash < 0 ? url.length : hash;
  const start = url.indexOf('/', url.indexOf('/') + 2);
  return start < 0 || start > end ? '/' : url.slice(start, end);
}

const ORIGIN = 'https://example.com';

/**
 * Matches the origin, if any, of an address that a browser would send as it is: no segment is `.`
 * or `..`, and the path and the query hold only these characters.
 */
function beforePathOf(inPath: RegExp, inQuery: RegExp): RegExp {
  const segment = `/(?!(?:\\.|%2[eE]){1,2}(?:[/?]|$))${inPath.source}*`;
  return new RegExp(
    `(?:https?://[\\w.:-]+|(?!//))(?=(?:${segment})+(?:\\?${inQuery.source}*)?$)`,
    'y',
  );
}

const AS_SENT = beforePathOf(/[\w\-.~:@!$&'()*+,;=[\]%|]/, /[!$-&(-;=?-~]/);
const PLAIN = beforePathOf(/[\w\-.~:@!$&'()*+,;=[\]]/, /[\w\-.~:@!$&()*+,;=[\]/?]/);

function endOf(origin: RegExp, address: string): number {
  origin.lastIndex = 0;
  return origin.test(address) ? origin.lastIndex : -1;
}

/** Where the path begins, if neither a browser nor any standard would respell it. Otherwise -1. */
export function plainPathStart(address: string): number {
  return endOf(PLAIN, address);
}

/** The path and query that a browser would ask for, given a URL or a path as people type them. */
export function requestPath(address: string): string {
  // Most addresses need no URL parser, which would take several times as long as the verdict.
  const start = endOf(AS_SENT, address);
  if (start >= 0) return address.slice(start);
  // A URL that is not http or https, such as an ftp one, still has a path.
  return pathOf((typedUrl(address, ORIGIN) ?? new URL(ORIGIN + pathOf(address))).href);
}

const READABLE = escapesOf({ kept: `${RESERVED}/%`, decoded: RESERVED.replace('?', '') });

/** URLs whose path some dialect may compare as this text, the plainest first. */
export function naturalUrls(compared: string): string[] {
  // Text that only looks like an escape stays text when its first digit is itself escaped.
  const disguised = compared.replace(/%[\da-f]{2}/gi, (found) =>
    canonical(found, READABLE) === found
      ? found
      : `%%${found.charCodeAt(1).toString(16)}${found[2]}`,
  );
  const paths = [canonical(compared, READABLE), compared, disguised];
  // Python puts an empty host before a path that begins with two slashes.
  if (compared.startsWith('////')) paths.push(compared.slice(2));
  // Where `%2F` counts as a slash, it reaches what a browser would tidy away.
  paths.push(`/${compared.slice(1).replaceAll('/', '%2F')}`);
  return paths.map((path) => ORIGIN + path);
}
