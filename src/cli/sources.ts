import { existsSync } from 'node:fs';
import pLimit from 'p-limit';
import { answerWith, READ_LIMIT, ROBOTS_PATH, Site } from '../core/robots';
import { typedSite } from '../core/typed-url';
import { fetchRobots } from '../net/robots';
import { english as t } from '../render/english';
import { wrongCall } from './exit';
import { fileName, readUpTo } from './files';
import { withProgress } from './progress';
import { nodeTransport } from './transport';

/** A robots.txt, and where it came from. */
export interface NamedSite {
  /** The file's path or URL, to stand before a line number. */
  name: string;
  /** Null for a file. */
  origin: string | null;
  site: Site;
}

const HAS_SCHEME = /^[a-z][a-z\d+.-]+:\/\//i;
const HOST = /^(?:localhost|[\d.]+|\[[\da-f:]+\]|[^.].*\.[^\d.]{2,})(?::\d+)?$/i;
/** `robots.txt` would pass for a host name, and a mistyped file must not be looked for on the web. */
const FILE_NAME =
  /^robots\b|\.(?:txt|json|jsonl|csv|tsv|xml|xlsx?|gz|log|html?|md|bak|old|new|orig|tmp|list)$/i;
const SITES_AT_ONCE = 6;

/** The URL, if the argument is a site's address and not a file's path. */
export function siteUrlIn(argument: string): URL | null {
  if (HAS_SCHEME.test(argument)) return siteUrl(argument);
  const [first = ''] = argument.split(/[/\\]/);
  const isHost = HOST.test(first) && !FILE_NAME.test(first) && !existsSync(first);
  return isHost ? typedSite(argument) : null;
}

/** For an argument that can only be an address. */
export function siteUrl(argument: string): URL {
  const url = typedSite(argument);
  if (!url) throw wrongCall('cli_notAddress', argument);
  return url;
}

async function fetchSite(origin: string): Promise<NamedSite> {
  return {
    name: origin + ROBOTS_PATH,
    origin,
    site: new Site(await fetchRobots(nodeTransport, origin)),
  };
}

async function readSite(path: string): Promise<NamedSite> {
  const bytes = await readUpTo(path, READ_LIMIT);
  const stoppedBy = bytes.length > READ_LIMIT ? 'size' : null;
  const answer = { ...answerWith(bytes.subarray(0, READ_LIMIT)), stoppedBy } as const;
  return { name: fileName(path), origin: null, site: new Site(answer) };
}

/** Reads a file, standard input for `-`, or the robots.txt of a site. */
export async function openSource(argument: string): Promise<NamedSite> {
  const url = siteUrlIn(argument);
  if (!url) return readSite(argument);
  if (url.pathname !== ROBOTS_PATH && url.pathname.endsWith('.txt')) {
    throw wrongCall('cli_onlyRobots', url.origin, ROBOTS_PATH, argument);
  }
  return withProgress((report) => {
    report(t('cli_fetching', url.origin + ROBOTS_PATH));
    return fetchSite(url.origin);
  });
}

/** Each origin's robots.txt, fetched once, and a few at a time. */
export function siteFetcher(): (origin: string) => Promise<NamedSite> {
  const fetched = new Map<string, Promise<NamedSite>>();
  const inTurn = pLimit(SITES_AT_ONCE);
  return (origin) => {
    const site = fetched.get(origin) ?? inTurn(fetchSite, origin);
    fetched.set(origin, site);
    return site;
  };
}
