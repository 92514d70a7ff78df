import { isWorthRevalidating } from '../core/robots';
import { pageUrlOf } from '../core/web-url';
import { browser, type Tabs } from '../platform/browser';
import { IS_FIREFOX } from '../platform/is-firefox';
import { currentSettings } from './current-settings';
import { forgetLoads, hasNewLoad, listenToPageLoads, loadsOf } from './page-loads';
import { forgetTab, paint, paintTabsUsing } from './paint';
import { normalSnapshots, privateSnapshots, snapshotsFor } from './snapshots';
import { isPrivate, tabWithId } from './tab-facts';
import { obstacleFor } from './tab-report';

/** A page is left in peace while it loads, but waits no longer than this for its verdict. */
const LOAD_PATIENCE = 1000;
/** Our script in a page that has just loaded reports within this time, if it runs there at all. */
const SCRIPT_PATIENCE = 250;

/** Spares a page a message for each change of its title or icon. Chrome refuses any filter. */
const UPDATE_FILTER: [Tabs.UpdateFilter?] = IS_FIREFOX ? [{ properties: ['status', 'url'] }] : [];

export type Occasion = 'visit' | 'reload' | 'popup';

const postponed = new Map<number, ReturnType<typeof setTimeout>>();

function unschedule(tabId: number): void {
  clearTimeout(postponed.get(tabId));
  postponed.delete(tabId);
}

function checkLater(tabId: number, delay: number): void {
  unschedule(tabId);
  postponed.set(tabId, setTimeout(checkTab, delay, tabId, 'visit'));
}

/** A PDF has no script of ours to tell of a reload, but its loads do. */
async function reloadedAt(tab: Tabs.Tab): Promise<number> {
  const [latest, before] = await loadsOf(tab);
  return latest && latest.url === before?.url ? latest.observedAt : 0;
}

async function fetchFor(tab: Tabs.Tab, occasion: Occasion): Promise<void> {
  const origin = pageUrlOf(tab.url)?.origin;
  const isWanted = occasion === 'popup' || (await currentSettings()).settings.automatic;
  if (!origin || !isWanted || tab.discarded) return;
  const snapshots = snapshotsFor(isPrivate(tab));
  const askedAt = occasion === 'visit' ? await reloadedAt(tab) : Date.now();
  const isDue = async (): Promise<boolean> => {
    const held = await snapshots.held(origin);
    return !held || isWorthRevalidating(held, askedAt);
  };
  // Asked twice, since another tab's request may land while we wait for the browser.
  if ((await isDue()) && !(await obstacleFor(tab)) && (await isDue())) {
    await snapshots.revalidate(origin);
  }
}

/** Paints the tab, and fetches its robots.txt if that is due. The fetch paints again. */
export async function checkTab(tabId: number, occasion: Occasion): Promise<void> {
  unschedule(tabId);
  const tab = await tabWithId(tabId);
  if (tab) await Promise.all([paint(tabId), fetchFor(tab, occasion)]);
}

export async function checkAllTabs(): Promise<void> {
  const tabs = await browser.tabs.query({});
  await Promise.all(tabs.flatMap(({ id }) => (id === undefined ? [] : checkTab(id, 'visit'))));
}

export function listenToTabs(): void {
  const whenLoaded = (tabId: number): void => {
    if (!postponed.has(tabId)) checkLater(tabId, LOAD_PATIENCE);
  };
  listenToPageLoads(whenLoaded);
  browser.tabs.onUpdated.addListener(
    (tabId, { url, status }, tab) => {
      if (!url && !status) return;
      if (tab.status === 'loading') whenLoaded(tabId);
      else if (hasNewLoad(tabId)) checkLater(tabId, SCRIPT_PATIENCE);
      else void checkTab(tabId, 'visit');
    },
    ...UPDATE_FILTER,
  );
  browser.tabs.onActivated.addListener(({ tabId }) => checkTab(tabId, 'visit'));
  browser.tabs.onRemoved.addListener((tabId) => {
    unschedule(tabId);
    forgetTab(tabId);
    void forgetLoads(tabId);
  });
  for (const snapshots of [normalSnapshots, privateSnapshots]) {
    snapshots.onFetched(({ origin }) => paintTabsUsing(origin));
  }
}
