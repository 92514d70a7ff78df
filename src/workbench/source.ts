import { type Answer, answerWith, READ_LIMIT, type Snapshot } from '../core/robots';
import { typedSite } from '../core/typed-url';
import { askNet } from '../platform/net-messages';
import type { WorkbenchView } from '../platform/pages';
import { exactBytes } from '../platform/store/draft-format';
import { isOrigin } from '../platform/store/format';
import { askBackground, type Freshness } from '../platform/tab-messages';
import { t } from '../platform/translate';
import { WordedError } from '../ui/failure';
import { formatBytes } from '../words/format';
import { answerWords } from '../words/verdict';

/** A robots.txt to work on or to compare with. */
export interface Source {
  /** A site's origin, or a title. */
  name: string;
  answer: Answer;
  /** For the stored copy that a draft began from: the origin whose login had opened it. */
  loginAt?: string;
}

export interface FetchedSource extends Source, Snapshot {
  /** No crawler is sent this copy. Its name says so, wherever it shows. */
  withLogin: boolean;
  /** The origin that the user typed, if that redirects to this other host. */
  typed?: string;
}

export function isFetched(source: Source): source is FetchedSource {
  return 'fetchedAt' in source;
}

/** The source as a site that crawlers see, if it is one. */
export function asSite(source: Source): FetchedSource | null {
  return isFetched(source) && !source.withLogin ? source : null;
}

export function isLoginCopy(source: Source): boolean {
  return isFetched(source) ? source.withLogin : source.loginAt !== undefined;
}

/** What the source's own file is called beside a draft. */
export function sideName(source: Source): string {
  if (isLoginCopy(source)) return t('side_withLogin');
  return t(isFetched(source) ? 'side_live' : 'side_original');
}

export function answerFor(text: string): Answer {
  return answerWith(exactBytes(text));
}

export async function fileSource(title: string, blob: Blob): Promise<Source> {
  if (blob.size > READ_LIMIT) {
    throw new WordedError(
      t('open_tooLarge', formatBytes(t, blob.size), formatBytes(t, READ_LIMIT)),
    );
  }
  // Dated, so that its draft does not replace that of another file of the same name.
  const name = `${title} (${new Date().toLocaleString(t.language)})`;
  return { name, answer: answerWith(new Uint8Array(await blob.arrayBuffer())) };
}

export async function fetchSource(
  origin: string,
  freshness: Exclude<Freshness, 'held'>,
): Promise<FetchedSource> {
  const snapshot = await askBackground('snapshot', origin, freshness, false);
  if (!snapshot) throw new WordedError(t('notASite'));
  return { ...snapshot, name: origin, withLogin: false };
}

/** A bare host name finds its scheme and follows its redirect, as in a list of sites. */
export async function fetchTyped(address: string): Promise<FetchedSource> {
  const url = typedSite(address);
  if (!url) throw new WordedError(t('notASite'));
  if (address.includes('://')) return fetchSource(url.origin, 'fresh');
  const { asked, origin } = await askNet('locateSite', url.host);
  const hasMoved = new URL(asked).host !== new URL(origin).host;
  return { ...(await fetchSource(origin, 'fresh')), ...(hasMoved && { typed: asked }) };
}

/** Only for a click. */
export async function fetchWithLogin(origin: string): Promise<FetchedSource> {
  const answer = await askNet('robotsWithLogin', origin);
  const name = t('signIn_copy', origin);
  return { name, answer, origin, fetchedAt: Date.now(), failures: 0, withLogin: true };
}

/** Only for a click, since it may send a login. */
export function fetchAgain({ origin, withLogin }: FetchedSource): Promise<FetchedSource> {
  return withLogin ? fetchWithLogin(origin) : fetchSource(origin, 'fresh');
}

/** A file's size, or what came in its place. */
export function describe(answer: Answer): string {
  return answerWords(t, answer);
}

/** The workbench's address for a source. */
export function queryFor(name: string, view?: WorkbenchView): string {
  return `?${new URLSearchParams({ [isOrigin(name) ? 'site' : 'draft']: name, ...(view && { view }) })}`;
}

/** What an answer said, whenever it was fetched. */
export function contentOf(answer: Answer): string {
  return answer.kind === 'served' ? `${answer.status} ${answer.body}` : answer.cause;
}
