// The rules of a tab that "View as" has opened. Each names that tab, so no other is touched.

import { onlyIf } from '../core/errors';
import { EXACT_RANK, type Filter } from '../core/page/view/filters';
import { spell } from '../core/robots';
import { isTabGone } from './absence';
import { browser, type DeclarativeNetRequest } from './browser';
import { IS_FIREFOX } from './is-firefox';
import { CLIENT_HINTS } from './user-agent-rules';

type Rule = DeclarativeNetRequest.Rule;
type Draft = Omit<Rule, 'id'>;

/** Held while a page is viewed. The browser frees it when its holder closes, however that happens. */
export const VIEW_LOCK = 'view as';

/**
 * Set in `storage.session` while a view may have rules. Merely asking for the rules makes Firefox
 * pass every request of every tab through them until it closes, so there we ask only then. Chrome is
 * always asked, since an update empties its storage and keeps the rules.
 */
const HAS_RULES = 'view rules';

/** Far from the ids that a crawler's user agent counts up. */
const FIRST_ID = 1_000_000_000;
/** A rule that allows would switch off any header rule below it. */
const TOP = EXACT_RANK + 1;

/** With this header the browser neither reads nor writes its cache. Without a `Range`, servers ignore `If-Range`. */
const PAST_THE_CACHE = IS_FIREFOX
  ? { header: 'cache-control', value: 'no-store' }
  : { header: 'if-range', value: '"none"' };

export interface TabRules {
  hostname: string;
  userAgent: string;
  runsScripts: boolean;
  /** `all` lets out nothing but the page itself. */
  blocks: readonly Filter[] | 'all';
}

function headerRules({ userAgent, runsScripts }: TabRules): Draft[] {
  const sandbox = { header: 'content-security-policy', value: 'sandbox allow-same-origin' };
  const action: Rule['action'] = {
    type: 'modifyHeaders',
    requestHeaders: [
      { header: 'user-agent', operation: 'set', value: userAgent },
      { ...PAST_THE_CACHE, operation: 'set' },
      ...['cookie', ...CLIENT_HINTS].map((header) => ({ header, operation: 'remove' as const })),
    ],
    responseHeaders: [
      { header: 'set-cookie', operation: 'remove' },
      { header: 'clear-site-data', operation: 'remove' },
      // For the caches in memory, which tabs of one site may share.
      { header: 'cache-control', operation: 'set', value: 'no-store' },
      ...(runsScripts ? [] : [{ ...sandbox, operation: 'append' as const }]),
    ],
  };
  // A condition that names no type takes every one but the page's own.
  return [
    { priority: TOP, action, condition: {} },
    { priority: TOP, action, condition: { resourceTypes: ['main_frame'] } },
  ];
}

function filterRule({ origin, pattern, allow, rank }: Filter): Draft {
  const urlFilter = `|${origin}${spell(pattern, '*')}${pattern.anchored ? '|' : ''}`;
  return {
    priority: rank,
    action: { type: allow ? 'allow' : 'block' },
    condition: { urlFilter, isUrlFilterCaseSensitive: true },
  };
}

async function viewRules(): Promise<Rule[]> {
  const all = await browser.declarativeNetRequest.getSessionRules();
  return all.filter(({ condition }) => condition.tabIds);
}

export async function setTabRules(tabId: number, rules: TabRules): Promise<void> {
  const { hostname, blocks } = rules;
  const action = { type: 'block' } as const;
  const drafts: Draft[] = [
    ...headerRules(rules),
    // The crawler's name follows the page to no other site.
    { action, condition: { resourceTypes: ['main_frame'], excludedRequestDomains: [hostname] } },
    ...(blocks === 'all' ? [{ action, condition: {} }] : blocks.map(filterRule)),
  ];
  await browser.storage.session.set({ [HAS_RULES]: true });
  await browser.declarativeNetRequest.updateSessionRules({
    removeRuleIds: (await viewRules()).map(({ id }) => id),
    addRules: drafts.map((draft, at) => ({
      ...draft,
      id: FIRST_ID + at,
      condition: { ...draft.condition, tabIds: [tabId] },
    })),
  });
}

/** The tab goes first, or its page would carry on with the user's cookies. Only under the lock. */
export async function closeViewTabs(): Promise<void> {
  if (IS_FIREFOX && !(await browser.storage.session.get(HAS_RULES))[HAS_RULES]) return;
  const rules = await viewRules();
  if (rules.length === 0) return;
  for (const tabId of new Set(rules.flatMap(({ condition }) => condition.tabIds ?? [])))
    await browser.tabs.remove(tabId).catch(onlyIf(isTabGone, null));
  const removeRuleIds = rules.map(({ id }) => id);
  await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds });
  await browser.storage.session.remove(HAS_RULES);
}
