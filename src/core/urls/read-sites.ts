import { excerpt } from '../robots';
import { typedSite } from '../typed-url';
import { withoutLogins } from '../web-url';
import { type BadCause, fullAddress } from './address';
import { layoutsOf, type Sought, URL_COLUMN } from './layout';
import { type Refused, tidyList } from './list-text';
import { recordsOf } from './records';
import type { BadRow } from './url-list';

export interface ListedSite {
  row: number;
  /** An origin, with `https://` if the row gave no scheme. */
  url: string;
  hasScheme: boolean;
  /** From a column headed Label, Client or the like, in each row that names the site. */
  labels: Set<string>;
}

export type SiteList =
  Refused | { kind: 'ready'; sites: ListedSite[]; badRows: Omit<BadRow, 'sitemap'>[] };

const SCHEME = /^https?:\/\//i;
const BARE_HOST =
  /^(?:(?:[\p{L}\p{N}_-]{1,63}\.){1,9}\p{L}[\p{L}\p{N}-]+\.?|localhost|\d+(?:\.\d+){3})(?::\d+)?(?:$|[/?#])/iu;
const SITE_HEADING = /^(?:(?:web ?)?sites?|domains?|host ?(?:name)?s?|origins?|webseiten?)$/i;
const LABEL_HEADING = /^(?:labels?|clients?|customers?|groups?|tags?|kunden?|etikett|gruppe)$/i;

const SITE_COLUMN: Sought = {
  isValue: (cell) => SCHEME.test(cell) || BARE_HOST.test(cell),
  isHeading: (cell) => SITE_HEADING.test(cell) || URL_COLUMN.isHeading(cell),
};

/** The cell's one site, or its several. Empty if it holds anything else. */
function sitesIn(cell: string): Pick<ListedSite, 'url' | 'hasScheme'>[] {
  const words = cell.split(/[\s,;|]+/).filter(Boolean);
  const sites = (words.every(SITE_COLUMN.isValue) ? words : [cell]).map((word) => {
    const url = SITE_COLUMN.isValue(word) && typedSite(word);
    return url && !/[,;]/.test(url.host) ? { url: url.origin, hasScheme: SCHEME.test(word) } : null;
  });
  return sites.every((site) => site !== null) ? sites : [];
}

function causeFor(cell: string): BadCause {
  const full = fullAddress(cell);
  if (full === 'not-url' || full === 'relative') return 'not-site';
  return typeof full === 'string' ? full : 'several';
}

/** A list of sites, in any form that a list of URLs may have, and with bare host names. */
export function readSites(source: string): SiteList {
  const text = tidyList(source);
  if (typeof text !== 'string') return text;
  const { candidates, clear } = layoutsOf(text, SITE_COLUMN);
  const { delimiter = null, headingRow = 0, column = 0 } = candidates.at(clear ?? -1) ?? {};
  // Without headings that single a column out, every cell may hold a site.
  const hasOneColumn = clear !== null && headingRow > 0;
  const sites = new Map<string, ListedSite>();
  const badRows: Omit<BadRow, 'sitemap'>[] = [];
  let labelColumn = -1;

  for (const { row, text: line, cells } of recordsOf(text, delimiter)) {
    if (row === headingRow) labelColumn = cells.findIndex((cell) => LABEL_HEADING.test(cell));
    const asked = hasOneColumn ? [cells[column] ?? ''] : cells.filter(Boolean);
    const found = asked.flatMap(sitesIn);
    if (found.length === 0 && row > headingRow && cells.some(Boolean)) {
      badRows.push({
        row,
        text: excerpt(withoutLogins(line.trim())),
        cause: causeFor(asked[0] ?? ''),
      });
    }
    const label = cells[labelColumn];
    for (const site of found) {
      const listed = sites.get(site.url) ?? { row, ...site, labels: new Set() };
      if (label) listed.labels.add(label);
      sites.set(site.url, listed);
    }
  }
  return { kind: 'ready', sites: [...sites.values()], badRows };
}
