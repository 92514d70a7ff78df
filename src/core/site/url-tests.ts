import { type CustomCrawler, crawlerNamed, MAJOR_SEARCH_CRAWLERS } from '../crawlers';
import { hasKnownEffect, isFailure, pathOf, restsOnUnseen, type Site } from '../robots';
import type { Rating } from '../state';
import { CRITICAL, UNSEEN, WELL } from '../state';
import { typedUrl } from '../typed-url';
import type { JudgedPage, PageState, PageTarget } from './page-state';
import { HOME, isSameTarget } from './page-state';

/** A URL test: it must stay allowed, blocked or indexable for a crawler. */
export interface UrlTest {
  origin: string;
  crawler: string;
  /** With its query, as `URL.href` spells it. */
  path: string;
  allowed: boolean;
  /** The page is fetched too, and must be one that can be indexed. Only with `allowed`. */
  indexable?: true;
}

/** How many pages of a watched site are checked besides its home page. */
export const PAGE_LIMIT = 20;

/** The paths, other than the home page's, whose tests need the page. */
export function testedPaths(tests: readonly UrlTest[]): string[] {
  return [
    ...new Set(tests.flatMap(({ path, indexable }) => (indexable && path !== HOME ? path : []))),
  ];
}

/** The pages of a site that are checked: its home page for search, and those of its tests. */
export function pageTargetsOf(tests: readonly UrlTest[]): PageTarget[] {
  const paths = [HOME, ...testedPaths(tests).slice(0, PAGE_LIMIT)];
  const targets = [
    ...MAJOR_SEARCH_CRAWLERS.map((crawler) => ({ path: HOME, crawler })),
    ...tests.filter(({ path, indexable }) => indexable && paths.includes(path)),
  ].map(({ path, crawler }) => ({ path, crawler }));
  return targets.filter((target) => targets.find((one) => isSameTarget(one, target)) === target);
}

/**
 * Starts that are neither a path nor an address: `https//…`, a quoted URL, `*.example.com`, a whole
 * rule. As a path, each would make a test that always holds.
 */
const MISTYPED = /^(?:https?\/|(?!https?:)[^/?]*(?:[\s"'<*]|:\D))/i;

/** The path to test for what a user wrote. Null when that is no path or URL on the origin. */
export function pathToTest(text: string, origin: string): string | null {
  const url = MISTYPED.test(text.trim()) ? null : typedUrl(text, origin);
  return url?.origin === origin ? pathOf(url.href) : null;
}

export type TestState = 'holds' | 'broken' | 'unknown';

/** By robots.txt alone. */
export function stateByFile(
  test: UrlTest,
  site: Site,
  custom: readonly CustomCrawler[],
): TestState {
  const judgement = site.judge(crawlerNamed(test.crawler, custom), test.origin + test.path);
  const { outcome } = judgement;
  if (outcome === 'unknown' || restsOnUnseen(site, judgement) || !hasKnownEffect(site.answer))
    return 'unknown';
  return (outcome === 'allowed') === test.allowed ? 'holds' : 'broken';
}

/** How a test stands by the file's word and, if it asks for more, by what its page was found to be. */
export function testState(
  test: UrlTest,
  byFile: TestState,
  page: PageState | undefined,
): TestState {
  if (!test.indexable || byFile === 'broken') return byFile;
  if (page?.level === 'lost') return 'broken';
  return page?.level === 'indexable' ? byFile : 'unknown';
}

export function pageFor(
  target: PageTarget,
  pages: readonly JudgedPage[] | null | undefined,
): PageState | undefined {
  return pages?.find((one) => isSameTarget(one, target))?.page;
}

export const TEST_RATINGS: Record<TestState, Rating> = {
  holds: WELL,
  broken: CRITICAL,
  unknown: UNSEEN,
};

export function failedTests(
  tests: readonly UrlTest[],
  site: Site,
  custom: readonly CustomCrawler[],
): UrlTest[] {
  return tests.filter((test) => stateByFile(test, site, custom) === 'broken');
}

/** The first test that a change breaks. One that only an outage had broken counts as held. */
export function newlyFailed(
  tests: readonly UrlTest[],
  before: Site,
  after: Site,
  custom: readonly CustomCrawler[],
): UrlTest | null {
  const isBack = isFailure(before.answer) && !isFailure(after.answer);
  const held = (test: UrlTest): boolean => isBack || stateByFile(test, before, custom) !== 'broken';
  return failedTests(tests, after, custom).find(held) ?? null;
}
