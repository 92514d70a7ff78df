import { useEffect, useState } from 'preact/hooks';
import { typedSite } from '../core/typed-url';
import { takeLoginClick } from '../platform/pages';
import type { Draft } from '../platform/store/draft-format';
import { loadDraft } from '../platform/store/drafts';
import { isOrigin } from '../platform/store/format';
import { t } from '../platform/translate';
import { WordedError } from '../ui/failure';
import { answerFor, fetchSource, fetchWithLogin, isFetched, type Source } from './source';

/**
 * What the page's address says: the source, the view, the site to compare `with`, and the site that
 * was `typed` for either if it led to another.
 */
export type BenchPlace = Partial<
  Record<'site' | 'draft' | 'login' | 'view' | 'with' | 'typed' | 'withTyped', string>
>;

export function currentPlace(): BenchPlace {
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** The place in the address, and the way to another, from which Back returns. */
export function usePlace(): [BenchPlace, (next: BenchPlace) => void] {
  const [place, setPlace] = useState(currentPlace);
  useEffect(() => {
    const follow = (): void => setPlace(currentPlace());
    addEventListener('popstate', follow);
    return () => removeEventListener('popstate', follow);
  }, []);

  function go(next: BenchPlace): void {
    const query = `?${new URLSearchParams(Object.entries(next).filter(([, value]) => value))}`;
    if (query !== location.search) history.pushState(null, '', query);
    setPlace(next);
  }
  return [place, go];
}

export function placeOf(source: Source): BenchPlace {
  if (!isFetched(source)) return { draft: source.name };
  return {
    site: source.origin,
    typed: source.typed,
    ...(source.withLogin && { login: '1', view: 'changes' }),
  };
}

/** The same for every view of one source. */
export function sourceKeyOf({ site, draft, login }: BenchPlace): string {
  return JSON.stringify([site, draft, login]);
}

/**
 * An address alone never sends a login. A draft of the copy opens with the copy that it began from,
 * and without one the site opens as crawlers get it.
 */
async function loginCopyOf(origin: string): Promise<Source> {
  if (await takeLoginClick(origin)) return fetchWithLogin(origin);
  const stored = await loadDraft(t('signIn_copy', origin));
  return stored ? { ...sourceOf(stored), loginAt: origin } : fetchSource(origin, 'cached');
}

function sourceOf({ name, base, text }: Draft): Source {
  return { name, answer: base ?? answerFor(text) };
}

export async function sourceAt({ site, draft, login }: BenchPlace): Promise<Source | null> {
  const address = site || (draft && isOrigin(draft) ? draft : null);
  if (address) {
    const origin = typedSite(address)?.origin;
    if (!origin) throw new WordedError(t('notASite'));
    return login ? loginCopyOf(origin) : fetchSource(origin, 'cached');
  }
  if (!draft) return null;
  const stored = await loadDraft(draft);
  if (!stored) throw new WordedError(t('open_gone', draft));
  return sourceOf(stored);
}
