import { expect, test } from 'vitest';
import { cloaked, heldBack, html, type Server } from '../support/server';
import { inStore } from './support/database';
import { allowInPrivateWindows, setSiteAccess, stopBackground } from './support/privileged';
import type { Session } from './support/session';
import { inBrowsers, withSession } from './support/suite';
import { app, LISTING, sessionRules, startView } from './support/viewing';

const SHOP = 'User-agent: *\nDisallow: /cart\n';

async function outlastUpdateAndLostAccess(session: Session, server: Server) {
  const noindex = { headers: { 'x-robots-tag': 'noindex' }, body: html() };
  const known = server.site({ '/robots.txt': SHOP, '/': noindex });
  const early = await session.visit(known.origin);
  await expect.poll(() => session.pill(early)).toMatch(/^Allowed, noindex/);
  // This installs the extension anew, as an update does.
  await allowInPrivateWindows(session);
  await expect.poll(() => session.pill(early)).toMatch(/^Allowed \| .*Not everything was checked/);
  await early.page.evaluate(() => history.pushState(null, '', '/cart'));
  await expect
    .poll(() => session.pills(early))
    .toMatchObject([{ text: expect.stringMatching(/^Blocked/) }]);

  await setSiteAccess(session, false);
  await expect.poll(() => session.tooltip(early)).toMatch(/^Unknown.*access/);
  await expect.poll(() => early.page.$$eval('robots-indicator', (all) => all.length)).toBe(0);
  const fresh = server.site(SHOP);
  const late = await session.visit(`${fresh.origin}/cart`);
  const popup = await session.popup(late);
  await popup.shows('No access', 'h1');
  expect(fresh.hits()).toBe(0);

  await setSiteAccess(session, true);
  for (const tab of [early, late]) {
    await expect.poll(() => session.tooltip(tab)).toMatch(/^Blocked/);
    await expect.poll(() => session.pills(tab)).toHaveLength(1);
  }
  await popup.shows('may not fetch this page');
}

async function leaveNothingPrivate(session: Session, server: Server) {
  const [watched, secret] = [server.site(SHOP), server.site(SHOP)];
  await (await session.popup(await session.visit(watched.origin))).click('Watch this site');
  await expect.poll(() => inStore(session, 'versions')).toHaveLength(1);
  await session.reset();
  const history = await inStore(session, 'versions');
  watched.routes['/robots.txt'] = 'User-agent: *\nDisallow: /';

  async function visitPrivately() {
    const opened = await session.run(
      (url) => chrome.windows.create({ url, incognito: true }),
      [watched.origin, `${secret.origin}/cart`],
    );
    for (const { id = -1 } of opened.tabs ?? [])
      await expect.poll(() => session.tooltip({ id })).toMatch(/^Blocked/);
    return opened;
  }
  const { id, tabs } = await visitPrivately();
  const popup = await session.popup({ id: tabs?.[1].id ?? -1 });
  expect(await popup.shows('Blocked by line 2')).not.toMatch(/Watch this site|Workbench/);
  await popup.close();
  const stored = (area: 'local' | 'session') =>
    session.run(async (area) => JSON.stringify(await chrome.storage[area].get()), area);
  expect(await stored('local')).not.toContain(secret.origin);
  expect(await inStore(session, 'versions')).toEqual(history);

  await session.run((id) => chrome.windows.remove(id as number), id);
  await expect.poll(() => session.ask('snapshot', secret.origin, 'held', true)).toBeNull();
  await expect.poll(() => stored('session')).not.toContain(secret.origin);
}

inBrowsers((stage) => {
  test('a worker that is stopped mid-fetch is woken, and the verdict arrives', async () => {
    const { session, server } = stage;
    const site = server.site({ '/robots.txt': heldBack('').route });
    const tab = await session.visit(`${site.origin}/cart`);
    await expect.poll(() => site.hits()).toBe(1);
    site.routes['/robots.txt'] = SHOP;
    await stopBackground(session);
    await expect.poll(() => session.pill(tab)).toMatch(/^Blocked/);
    await expect.poll(() => session.tooltip(tab)).toMatch(/^Blocked/);
  });

  test('an update in the middle of a page does not make it empty, and ends the rules of a view', () =>
    withSession(stage.name, {}, async (session) => {
      // Chromium survives a second install only after this.
      await allowInPrivateWindows(session);
      const held = heldBack(LISTING);
      const viewed = stage.server.site(app(''));
      viewed.routes['/api/teas'] = cloaked('Googlebot', held.route, LISTING);
      await startView(session, await session.visit(`${viewed.origin}/`));
      await expect.poll(() => viewed.hits('/api/teas'), { timeout: 40_000 }).toBe(2);

      const end = heldBack('');
      const site = stage.server.site({
        '/': (_, response) => {
          response.writeHead(200, { 'content-type': 'text/html' });
          response.write(html('', LISTING));
          return end.route().then(() => void response.end());
        },
      });
      const tab = await session.run((url) => chrome.tabs.create({ url }), site.origin);
      await expect.poll(() => session.tooltip(tab)).toMatch(/^Allowed/);
      await session.install();
      await expect.poll(() => sessionRules(session)).toEqual([]);

      end.release();
      await expect.poll(() => session.pill(tab)).toMatch(/^Allowed \|/);
      await (await session.popup(tab)).shows('Reload the page', '.unchecked[data-topic=rendering]');
    }));

  // These change the install itself, so they share a browser of their own.
  test('a pill outlasts an update and lost site access, and a private window leaves nothing', () =>
    withSession(stage.name, {}, async (session) => {
      await outlastUpdateAndLostAccess(session, stage.server);
      await session.reset();
      await leaveNothingPrivate(session, stage.server);
    }));
});
