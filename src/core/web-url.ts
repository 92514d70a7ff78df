/**
 * The address as a URL, if robots.txt can govern it. Only these may become links, too. A user name
 * and password are dropped: no crawler sends them, and they must reach no export.
 */
export function webUrl(address: string, base?: string): URL | null {
  const url = URL.canParse(address, base) ? new URL(address, base) : null;
  if (url?.protocol !== 'http:' && url?.protocol !== 'https:') return null;
  return url.username || url.password ? Object.assign(url, { username: '', password: '' }) : url;
}

/** Text that is shown as it was written, less the `user:password@` of any URL in it. */
export function withoutLogins(text: string): string {
  return (
    text
      .replace(/\/\/[^\s/?#]*@/g, '//')
      // In a URL that is not valid, the scheme may be missing and the password hold a slash.
      .replace(/(^|\s|\/\/)[\w.-]{1,64}:(?!\/\/|\d+\/)[^\s@]{1,128}@/g, '$1')
  );
}

export function withoutFragment(url: string): string {
  const hash = url.indexOf('#');
  return hash < 0 ? url : url.slice(0, hash);
}

/** The page's address as a crawler would ask for it: no fragment, and no password. */
export function pageUrlOf(address: string | undefined): URL | null {
  return webUrl(withoutFragment(address ?? ''));
}

/** A URL of one origin, moved to another. Any other URL stays as it is. */
export function withOrigin(url: string, from: string, to: string): string {
  return url.startsWith(`${from}/`) ? to + url.slice(from.length) : url;
}

export function originsOf(urls: readonly string[]): string[] {
  return [...new Set(urls.flatMap((url) => webUrl(url)?.origin ?? []))];
}

/** The other origins that people take for the same site: http and https, with and without `www`. */
export function hostVariants(origin: string): string[] {
  const { hostname, port } = new URL(origin);
  const bare = hostname.replace(/^www\.(?=.+\.)/, '');
  const takesWww = bare.includes('.') && !/^[\d.]+$/.test(bare);
  const hosts = takesWww ? [bare, `www.${bare}`] : [bare];
  return ['https', 'http']
    .flatMap((scheme) => hosts.map((host) => new URL(`${scheme}://${host}:${port}`).origin))
    .filter((variant) => variant !== origin);
}
