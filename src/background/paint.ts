import { onlyIf } from '../core/errors';
import { relatedOrigins } from '../core/page/evidence';
import type { DocumentSignals } from '../core/page/signals';
import type { TabReport } from '../core/page/tab-report';
import { pageUrlOf } from '../core/web-url';
import { isUnanswered } from '../platform/absence';
import { browser } from '../platform/browser';
import { askTab } from '../platform/tab-messages';
import { wakeScript } from '../platform/wake';
import { currentSettings } from './current-settings';
import { display } from './display';
import { tabWithId } from './tab-facts';
import { reportFor } from './tab-report';

/** A busy or frozen page must not hold up its verdict. */
const DOCUMENT_PATIENCE = 250;
const BATCH_TIME = 100;

/** For each tab, the paint under way and whether it is out of date already. */
const paints = new Map<number, { done: Promise<void>; again: boolean }>();
/** What each tab's document said last. */
const documents = new Map<number, DocumentSignals | null>();
/** The other origins that each tab's cautions rest on. */
const related = new Map<number, string[]>();

function sleep(time: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, time));
}

async function readSignals(tabId: number): Promise<DocumentSignals | null> {
  const ask = (): Promise<DocumentSignals | null> =>
    askTab(tabId)('readSignals').catch(onlyIf(isUnanswered, null));
  const signals = await ask();
  if (signals) return signals;
  const tab = await tabWithId(tabId);
  if (!pageUrlOf(tab?.url) || tab?.discarded) return null;
  await wakeScript(tabId);
  return ask();
}

/** Asks the document afresh. If it answers late, and with news, the tab is painted again. */
async function documentOf(tabId: number): Promise<DocumentSignals | null> {
  let isLate = false;
  const asked = readSignals(tabId).then((signals = null) => {
    const isNews = JSON.stringify(signals) !== JSON.stringify(documents.get(tabId) ?? null);
    if (signals) documents.set(tabId, signals);
    else documents.delete(tabId);
    if (isLate && isNews) void paint(tabId);
  });
  await Promise.race([asked, sleep(DOCUMENT_PATIENCE)]);
  isLate = true;
  return documents.get(tabId) ?? null;
}

/** For the popup. Any change to the document has been reported, so a known one is not asked. */
export async function tabReport(tabId: number): Promise<TabReport> {
  const tab = await browser.tabs.get(tabId);
  return reportFor(tab, documents.get(tabId) ?? (await documentOf(tabId)));
}

/**
 * Shows what is known of the page that the tab holds now. Paints of one tab run in turn and each
 * starts from the tab itself, so no answer can land on a later page.
 */
export function paint(tabId: number): Promise<void> {
  const running = paints.get(tabId);
  if (running) {
    running.again = true;
    return running.done;
  }
  const state = { done: Promise.resolve(), again: true };
  async function run(): Promise<void> {
    while (state.again) {
      state.again = false;
      const before = await tabWithId(tabId);
      const document = await documentOf(tabId);
      const tab = await tabWithId(tabId);
      if (!tab) return;
      // The tab has moved on meanwhile, and its new page must not be judged unasked.
      if (tab.url !== before?.url && tab.url !== document?.url) {
        state.again = true;
        continue;
      }
      const [report, { settings }] = await Promise.all([
        reportFor(tab, document),
        currentSettings(),
      ]);
      related.set(
        tabId,
        typeof report.verdict === 'string'
          ? []
          : [
              ...relatedOrigins(report.verdict.result.url, report.visit),
              ...Object.keys(report.viewed?.files ?? {}),
            ],
      );
      await display(report, settings);
    }
  }
  state.done = run().finally(() => paints.delete(tabId));
  paints.set(tabId, state);
  return state.done;
}

/** A script that changes one tag often changes many, so the page is read only after a while. */
export async function paintAfterChanges(tabId: number): Promise<void> {
  await sleep(BATCH_TIME);
  await paint(tabId);
}

/** Paints the tabs whose verdict or cautions rest on this origin's robots.txt. */
export async function paintTabsUsing(origin: string): Promise<void> {
  const tabs = (await browser.tabs.query({})).filter(
    ({ id = -1, url }) => pageUrlOf(url)?.origin === origin || related.get(id)?.includes(origin),
  );
  await Promise.all(tabs.flatMap(({ id }) => (id === undefined ? [] : paint(id))));
}

export function forgetTab(tabId: number): void {
  documents.delete(tabId);
  related.delete(tabId);
}
