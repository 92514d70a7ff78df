import { addressesCrawlers, type MetaTag } from '../core/page/tags';

const INERT = /^(?:script|style|title|iframe|noframes)$/i;

/** An estimate of how many nodes the browser searches in the time that we read one record. */
const NODES_PER_RECORD = 500;

let served: MetaTag[] | null = null;

/** What the parser has added. It is gone through only when asked for, so as not to slow the page. */
const parsing: MutationRecord[][] = [];
const parsed = new Set<Node>();

/** The text nodes and the scripts of the HTML as it was served. Null if we came too late. */
export function servedNodes(): ReadonlySet<Node> | null {
  for (const { addedNodes, target } of parsing.splice(0).flat()) {
    // In Firefox, an iterator and `instanceof` make this slower.
    for (let at = 0; at < addedNodes.length; at++) {
      const node = addedNodes[at] as Node;
      const { nodeName } = node;
      const isText = nodeName === '#text' && !INERT.test(target.nodeName);
      if (isText || /^script$/i.test(nodeName)) parsed.add(node);
    }
  }
  return served && parsed;
}

/** The crawlers' tags in the HTML as it was served. Null if we came too late to see them. */
export function servedTags(): MetaTag[] | null {
  return served;
}

function metasIn(node: Node): HTMLMetaElement[] {
  if (node instanceof HTMLMetaElement) return [node];
  if (!(node instanceof Element)) return [];
  // By way of the prototype, since a form's fields can take the names of its methods.
  return [...Element.prototype.querySelectorAll.call(node, 'meta')] as HTMLMetaElement[];
}

/**
 * Notes each meta tag as the parser adds it. Observers are called before any script runs, so a tag
 * is seen before a script can remove it, and a meta refresh before it leaves the page.
 */
export function watchServedTags(onRefresh: (content: string) => void): void {
  // After an install or an update, we may come in the middle of a page.
  if (document.readyState !== 'loading' || document.body) return;
  const tags: MetaTag[] = [];
  const metas = document.getElementsByTagName('meta');
  const seen = new WeakSet<Element>();
  /** How many tags the last search found. Null if one may have come or gone since. */
  let found: number | null = null;
  let recordCount = 0;
  served = tags;

  function note(meta: HTMLMetaElement): void {
    if (seen.has(meta)) return;
    seen.add(meta);
    const { name, content, httpEquiv } = meta;
    if (/^refresh$/i.test(httpEquiv)) onRefresh(content);
    // While a script is running, what is new is its work.
    if (!document.currentScript && addressesCrawlers({ name, content }))
      tags.push({ name, content });
  }

  function search(): void {
    found = metas.length;
    [...metas].forEach(note);
  }

  const observer = new MutationObserver((records) => {
    const script = document.currentScript;
    if (!script) parsing.push(records);
    recordCount += records.length;
    // We are called at every script, so we take the cheaper way: a few records, or one search.
    if (records.length * NODES_PER_RECORD < recordCount) {
      found = null;
      for (const { addedNodes } of records) [...addedNodes].flatMap(metasIn).forEach(note);
    } else if (script || metas.length !== found) {
      // The parser only adds, so with as many tags as before it has brought no new one.
      search();
    }
  });
  observer.observe(document, { childList: true, subtree: true });
  search();
  document.addEventListener('readystatechange', function finish(): void {
    if (document.readyState === 'loading') return;
    parsing.push(observer.takeRecords());
    search();
    observer.disconnect();
    document.removeEventListener('readystatechange', finish);
  });
}
