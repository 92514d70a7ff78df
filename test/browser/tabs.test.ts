import { expect, test } from 'vitest';
import { heldBack, html } from '../support/server';
import { stopBackground } from './support/privileged';
import type { Session } from './support/session';
import { inBrowsers } from './support/suite';

const SHOP = 'User-agent: *\nDisallow: /cart';
const PDF =
  '%PDF-1.1\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[]/Count 0>>endobj\ntrailer<</Root 1 0 R>>';
const PIXEL = Buffer.from('R0lGODlhAQABAAAAACH5BAEAAAAALAAAAAABAAEAAAICRAEAOw==', 'base64');

/** Makes the cached snapshot older, as the next worker will find it. */
async function age(session: Session, origin: string, minutes: number) {
  await session.run(
    async (key, minutes) => {
      const snapshot = (await chrome.storage.session.get(key))[key] as { fetchedAt: number };
      await chrome.storage.session.set({
        [key]: { ...snapshot, fetchedAt: snapshot.fetchedAt - minutes * 60_000 },
      });
    },
    `robots ${origin}`,
    minutes,
  );
  await stopBackground(session);
}

inBrowsers((stage) => {
  test('tooltip and pill follow pushState, back, forward, reload and other sites', async () => {
    const { session, server } = stage;
    const [site, closed] = [server.site(SHOP), server.site('User-agent: *\nDisallow: /')];
    const tab = await session.visit(site.origin);
    async function expectVerdict(verdict: RegExp) {
      await expect.poll(() => session.tooltip(tab)).toMatch(verdict);
      await expect.poll(() => session.pill(tab)).toMatch(verdict);
    }
    await expectVerdict(/^Allowed/);
    await tab.page.evaluate(() => history.pushState(null, '', '/cart#top'));
    await expectVerdict(/^Blocked.*\/cart/);
    await tab.page.evaluate(() => history.back());
    await expectVerdict(/^Allowed/);
    await tab.page.evaluate(() => history.forward());
    await expectVerdict(/^Blocked.*\/cart/);
    await tab.page.reload();
    await expectVerdict(/^Blocked.*\/cart/);
    await tab.page.goto(closed.origin);
    await expectVerdict(/^Blocked.*Disallow: \/,/);
    // The page that comes back from the cache has missed this change.
    await session.setSettings({ crawler: 'AdsBot-Google' });
    await expectVerdict(/^Allowed.*AdsBot/);
    await session.run((id) => chrome.tabs.goBack(id), tab.id);
    await expect
      .poll(() => session.run(async (id) => (await chrome.tabs.get(id)).url, tab.id))
      .toContain('/cart');
    await expectVerdict(/^Allowed.*AdsBot/);
  });

  test('a PDF and an image get a verdict', async () => {
    const { session, server } = stage;
    const site = server.site({
      '/robots.txt': SHOP,
      '/cart/a.pdf': PDF,
      '/a.gif': {
        headers: { 'content-type': 'image/gif', 'x-robots-tag': 'noindex' },
        body: PIXEL,
      },
    });
    const { id } = await session.run(
      (url) => chrome.tabs.create({ url }),
      `${site.origin}/cart/a.pdf`,
    );
    await expect.poll(() => session.tooltip({ id })).toMatch(/^Blocked.*line 2/);
    await session.run((id, url) => chrome.tabs.update(id, { url }), id, `${site.origin}/a.gif`);
    await expect.poll(() => session.tooltip({ id })).toMatch(/^Allowed.*noindex/);
  });

  test('a page that never ends loading gets its verdict', async () => {
    const { session, server } = stage;
    const site = server.site({
      '/robots.txt': SHOP,
      '/': html('<meta name="robots" content="noindex">', '<img src="/slow.svg" alt="">'),
      '/slow.svg': heldBack('').route,
    });
    const { id } = await session.run((url) => chrome.tabs.create({ url }), site.origin);
    await expect.poll(() => session.pill({ id })).toMatch(/^Allowed, noindex/);
  });

  test.each([
    ['has loaded', ''],
    ['never ends loading', '<img src="/slow.svg" alt="">'],
  ])('the tags of a page that may run no scripts are read when it %s', async (_, body) => {
    const { session, server } = stage;
    const site = server.site({
      '/': {
        headers: { 'content-security-policy': 'sandbox allow-same-origin' },
        body: html('<meta name="robots" content="noindex">', body),
      },
      '/slow.svg': heldBack('').route,
    });
    const { id } = await session.run((url) => chrome.tabs.create({ url }), site.origin);
    await expect.poll(() => session.tooltip({ id })).toMatch(/^Allowed.*noindex/);
  });

  test('an expired copy outlives the worker, and keeps the icon and the popup while it is renewed', async () => {
    const { session, server } = stage;
    const site = server.site({ '/robots.txt': { status: 503 } });
    const tab = await session.visit(`${site.origin}/cart`);
    const popup = await session.popup(tab);
    await popup.shows('may not fetch this page for now');
    await popup.fill('Test another', '/typed');

    const { route, release } = heldBack('');
    site.routes['/robots.txt'] = route;
    await age(session, site.origin, 2);
    await tab.page.bringToFront();
    await expect.poll(() => session.tooltip(tab)).toMatch(/^Blocked.*being renewed/);
    await popup.shows(/may not fetch the tested URL.*\/typed/, '.verdict');
    release();
    await popup.shows(/may fetch the tested URL.*\/typed/, '.verdict');
    await expect.poll(() => session.tooltip(tab)).toMatch(/^Allowed/);
    expect(site.hits()).toBe(2);
  });
});
