import { webUrl } from './web-url';

/** The URL parser takes `*.example.com` and `a.com,b.com` for hosts, though none can be reached. */
const REAL_HOST = /^(?:[\w-]+(?:\.[\w-]+)*\.?|\[[\da-f:.]+\])$/;
const HOST_SHAPE = /^(?:(?:[\p{L}\d_-]+\.)+(?:\p{L}{2,}|xn--[a-z\d-]+)|[\d.]{7,15}|localhost)\.?$/u;
/** Files that may have more path after them, as in `index.php/page`. */
const SCRIPT_ENDING = /\.(?:php|aspx?|as[hm]x|axd|jsp|cfm|cgi|do|action|dll|html?|js|json|xml)$/;
/** Without a slash, `example.org` is told from `report.pdf` only by its ending. */
const DOMAIN_ENDING = /\.(?:com|org|net|edu|gov|info|io|co|eu|uk|de|at|ch|fr|nl|test|example)$/;

/** A site as people type it: `example.com`, or any URL on it. */
export function typedSite(text: string): URL | null {
  const address = text.trim();
  if (/\s|^\/(?!\/)/.test(address)) return null;
  const hasScheme = /^[a-z][a-z\d+.-]*:(?!\d+(?:[/?#]|$))/i.test(address);
  const url = webUrl(hasScheme ? address : `https://${address}`);
  // `name@example.com` is a mail address.
  const isMail = !hasScheme && /^\/*[^/?#]+@/.test(address);
  return url && REAL_HOST.test(url.hostname) && !isMail ? url : null;
}

/** Whether an address that has no scheme begins with a host, and not with a path on `site`. */
function beginsWithHost(address: string, site: URL): boolean {
  const first = address.split(/[/?#]/, 1)[0]?.toLowerCase() ?? '';
  const name = first.replace(/:\d+$/, '');
  if (name === site.hostname || name.startsWith('www.')) return true;
  if (!HOST_SHAPE.test(name)) return false;
  if (name !== first || (address[first.length] === '/' && !SCRIPT_ENDING.test(name))) return true;
  const domain = site.hostname.replace(/^www\./, '');
  return (
    DOMAIN_ENDING.test(name) || `.${name}`.endsWith(`.${domain}`) || domain.endsWith(`.${name}`)
  );
}

/** A full URL, or a path on `origin`, as people type it. */
export function typedUrl(text: string, origin: string): URL | null {
  const address = text.trim();
  if (address === '') return null;
  if (/^[a-z][a-z\d+.-]*:\/\/|^(?:https?|javascript|data|mailto|tel|about):/i.test(address)) {
    return webUrl(address);
  }
  const site = new URL(origin);
  const bare = address.replace(/^\/\//, '');
  if (beginsWithHost(bare, site)) return webUrl(`${site.protocol}//${bare}`);
  // Joined as text, because `//x` is a path here and not a host.
  return webUrl(origin + (address.startsWith('/') ? address : `/${address}`));
}
