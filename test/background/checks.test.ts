import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import type { Tabs } from '../../src/platform/browser';
import type { Handlers } from '../../src/platform/messages';
import type { DocumentApi } from '../../src/platform/tab-messages';
import { signalsWith } from '../core/page/support';
import { slowFile, startBackground, useFakeClock } from './fake-browser';

const SITE = 'https://site.test';
const OTHER = 'https://other.test';
const SHOP = 'User-agent: *\nDisallow: /cart';
const MINUTE = 60_000;

beforeEach(useFakeClock);
afterEach(() => vi.useRealTimers());

function documentAt(url: string, more = {}) {
  return { ...signalsWith().document, url, startedAt: Date.now(), ...more };
}

test('200 tabs over 50 origins each get their own verdict, from 50 requests', async () => {
  const { load, files, titles, requests, settle, setSettings } = await startBackground();
  const ids = Array.from({ length: 200 }, (_, id) => id);
  const blocks = (id: number) => (id >> 2) % 4 === id % 4;
  for (const id of ids) {
    files.set(`https://site${id >> 2}.test`, `User-agent: *\nDisallow: /${(id >> 2) % 4}`);
    await load(id, `https://site${id >> 2}.test/${id % 4}`);
  }
  for (const crawler of ['Googlebot', 'bingbot']) {
    await setSettings({ crawler });
    await settle();
    expect(ids.map((id) => titles.get(id)?.split('.')[0])).toEqual(
      ids.map((id) => `${blocks(id) ? 'Blocked' : 'Allowed'} for ${crawler}`),
    );
  }
  expect(requests).toHaveLength(50);
});

test('nothing is stored, fetched or painted while a page loads, unless that takes a second', async () => {
  const session = {};
  const { load, titles, requests, settle } = await startBackground(session);
  await load(1, `${SITE}/`, { status: 'loading', statusCode: 404 });
  await settle(900);
  expect([session, requests, titles.size]).toEqual([{}, [], 0]);
  await settle();
  expect(titles.get(1)).toMatch(/^Allowed for Googlebot, but it answers 404/);
});

test('a page that comes while the one before it is asked is not painted without its tags', async () => {
  const { load, browser, documents, titles, settle } = await startBackground();
  const { sendMessage } = browser.tabs;
  await load(1, `${SITE}/old`);
  await settle();
  browser.tabs.sendMessage = async () => {
    browser.tabs.sendMessage = sendMessage;
    await load(1, `${SITE}/new`, { status: 'loading' });
    const metas = [{ name: 'robots', content: 'noindex' }];
    documents.set(1, documentAt(`${SITE}/new`, { metas }));
    return documentAt(`${SITE}/old`);
  };
  void browser.tabs.onActivated.fire({ tabId: 1 });
  await settle(100);
  expect(titles.get(1)).toMatch(/^Allowed.*noindex/);
});

test('a slow answer never lands on a later page', async () => {
  const { load, files, titles, settle } = await startBackground();
  const { file, release } = slowFile('User-agent: *\nDisallow: /');
  files.set(SITE, file);
  await Promise.all([load(1, `${SITE}/`), load(2, `${SITE}/`)]);
  await settle();
  await load(1, `${OTHER}/`);
  await settle();
  expect(titles.get(2)).toMatch(/^Unknown/);
  release();
  await settle();
  expect([titles.get(1), titles.get(2)]).toEqual([
    expect.stringMatching(/^Allowed/),
    expect.stringMatching(/^Blocked/),
  ]);
});

test('an older copy is revalidated by a reload and by the popup, and not by a further page', async () => {
  const { load, checkTab, requests, settle } = await startBackground();
  const counts = [];
  for (const path of ['/a', '/b', '/b']) {
    await load(1, SITE + path);
    await settle(2 * MINUTE);
    counts.push(requests.length);
  }
  await checkTab(1, 'visit');
  counts.push(requests.length);
  await checkTab(1, 'popup');
  expect([...counts, requests.length]).toEqual([1, 1, 2, 2, 3]);
});

test('an expired answer stands, and says so, until the next is in', async () => {
  const { load, files, titles, settle, browser } = await startBackground();
  files.set(SITE, async () => new Response('', { status: 503 }));
  await load(1, `${SITE}/`);
  await settle(2 * MINUTE);
  const { file, release } = slowFile('');
  files.set(SITE, file);
  void browser.tabs.onActivated.fire({ tabId: 1 });
  await settle();
  expect(titles.get(1)).toMatch(/^Blocked.*being renewed/);
  release();
  await settle();
  expect(titles.get(1)).toMatch(/^Allowed/);
});

test('with automatic checks off only the popup fetches, and on a paused site nothing does', async () => {
  const { load, checkTab, files, titles, requests, settle, setSettings } = await startBackground();
  files.set(SITE, SHOP);
  await setSettings({ automatic: false, pausedSites: ['other.test'] });
  await Promise.all([load(1, `${SITE}/cart`), load(2, `${OTHER}/`)]);
  await settle();
  expect(titles.get(1)).toMatch(/^Unknown.*Open the popup/);
  await Promise.all([checkTab(1, 'popup'), checkTab(2, 'popup')]);
  expect(titles.get(1)).toMatch(/^Blocked/);
  expect(titles.get(2)).toMatch(/^Unknown.*paused/);
  expect(requests).toHaveLength(1);
});

test('a private tab gets its verdict and leaves nothing in storage once it is closed', async () => {
  const session = {};
  const { browser, load, files, titles, settle } = await startBackground(session);
  files.set(SITE, SHOP);
  await load(1, `${SITE}/cart`, { incognito: true });
  await settle();
  expect(titles.get(1)).toMatch(/^Blocked/);
  await browser.tabs.onRemoved.fire(1);
  await settle();
  expect(session).toEqual({});
});

test('a script that redirects to another host is unchecked, until that file is asked for', async () => {
  const { load, browser, documents, files, titles, requests, settle, normalSnapshots } =
    await startBackground();
  files.set(OTHER, 'User-agent: *\nDisallow: /');
  documents.set(
    1,
    documentAt(`${SITE}/`, {
      text: signalsWith({ served: 0 }).document.text,
      assets: [{ url: `${SITE}/a.js`, kind: 'script' }],
    }),
  );
  await load(1, `${SITE}/`);
  await browser.webRequest.onBeforeRedirect.fire({
    type: 'script',
    tabId: 1,
    url: `${SITE}/a.js`,
    redirectUrl: `${OTHER}/a.js`,
    statusCode: 302,
    responseHeaders: [{ name: 'Location', value: `${OTHER}/a.js` }],
  });
  await settle();
  expect(titles.get(1)).toMatch(/^Allowed for Googlebot\..*Not everything was checked/);
  expect(requests).toHaveLength(1);
  await normalSnapshots.cached(OTHER);
  expect(titles.get(1)).toMatch(/^Allowed for Googlebot, but it may not render/);
});

test('a page can ask only about its own tab, and is told when that is not yet at its site', async () => {
  const { load } = await startBackground();
  const { handlersFor } = await import('../../src/background/requests');
  const tab = { id: 1, index: 0, highlighted: true, active: true, pinned: false, incognito: false };
  expect(Object.keys(handlersFor({ url: `${SITE}/`, tab }))).toEqual([
    'pageChanged',
    'signalsChanged',
    'pageRefreshes',
  ]);
  expect(handlersFor({ url: 'chrome-extension://ours/popup.html' })).toHaveProperty('snapshot');

  const { pageChanged } = handlersFor({ url: `${SITE}/`, tab }) as Handlers<DocumentApi>;
  await load(1, `${OTHER}/`);
  expect(await pageChanged(false)).toBe(false);
  await load(1, `${SITE}/`);
  expect(await pageChanged(false)).toBe(true);
});

test.each(['before', 'after'])(
  'a meta refresh counts when it is told %s its load',
  async (order) => {
    const { load, browser, files, titles, settle } = await startBackground();
    const { recordRefresh } = await import('../../src/background/page-loads');
    files.set(SITE, SHOP);
    await load(1, `${SITE}/start`);
    const tab = (await browser.tabs.get(1)) as Tabs.Tab;
    const steps = [
      () => recordRefresh(tab, `${SITE}/cart`, { seconds: 0, url: `${SITE}/` }),
      () => load(1, `${SITE}/cart`),
    ];
    for (const step of order === 'before' ? steps : steps.reverse()) await step();
    await load(1, `${SITE}/`);
    await settle();
    expect(titles.get(1)).toMatch(/^Allowed for Googlebot, but a redirect is blocked/);
  },
);
