import { expect, test } from 'vitest';
import { cloaked, heldBack, html, redirect } from '../support/server';
import { inFirefoxItself, stopBackground } from './support/privileged';
import { BROWSERS, inBrowsers, withSession } from './support/suite';
import { app, blocking, LISTING, outcomeOf, sessionRules, startView } from './support/viewing';

inBrowsers((stage) => {
  test("a view neither uses nor changes the user's cookies and cache", async () => {
    const { session, server } = stage;
    const cached = { 'cache-control': 'max-age=3600' };
    const script = (who: string) => ({
      headers: { ...cached, 'set-cookie': `script=${who}` },
      body: `document.title = '${who}'; fetch('${api.origin}/text').then((answer) => answer.text()).then((text) => document.body.append(text))`,
    });
    const page = (who: string) => ({
      headers: { ...cached, 'set-cookie': `page=${who}` },
      body: html('', `<p id="who">${who}</p>${LISTING}<script src="/a.js"></script>`),
    });
    const api = server.site({
      '/text': { headers: { 'access-control-allow-origin': '*' }, body: 'More' },
    });
    const site = server.site(
      {
        '/': cloaked('Googlebot', page('crawler'), page('user')),
        '/a.js': cloaked('Googlebot', script('crawler'), script('user')),
      },
      'own-cookies.test',
    );
    const tab = await session.visit(`${site.origin}/`);
    await expect.poll(() => session.tooltip(tab)).toMatch(/^Allowed/);
    const before = site.requests.length;
    const { view } = await startView(session, tab);
    expect(await outcomeOf(view)).toContain('all of the text');

    const sent = site.requests.slice(before).filter(({ path }) => path !== '/robots.txt');
    expect(sent.map(({ path }) => path)).toEqual(['/', '/', '/a.js', '/', '/', '/a.js']);
    expect(
      sent.filter(({ headers }) => headers.cookie || !headers['user-agent']?.includes('Googlebot')),
    ).toEqual([]);
    // No preflight was provoked.
    expect(api.hits('/text')).toBe(3);
    expect(await sessionRules(session)).toEqual([]);

    const hits = site.hits('/a.js');
    const later = await session.visit(`${site.origin}/`);
    expect(await later.page.evaluate('[who.textContent, document.title, document.cookie]')).toEqual(
      ['user', 'user', 'page=user; script=user'],
    );
    expect(site.hits('/a.js')).toBe(hits);
  });

  test('nothing is left when either tab is closed half-way', async () => {
    const { session, server } = stage;
    const site = server.site(app(''));
    const held = heldBack(LISTING);
    site.routes['/api/teas'] = cloaked('Googlebot', held.route, LISTING);
    const tab = await session.visit(`${site.origin}/`);
    const { view } = await startView(session, tab);
    await expect.poll(() => site.hits('/api/teas'), { timeout: 40_000 }).toBe(2);
    const [{ condition }] = await sessionRules(session);
    await session.run((ids) => chrome.tabs.remove(ids), condition.tabIds ?? []);
    expect(await outcomeOf(view)).toContain('The tab was closed');
    expect(await sessionRules(session)).toEqual([]);

    await view.click('View as Googlebot');
    await expect.poll(() => site.hits('/api/teas'), { timeout: 40_000 }).toBe(3);
    await view.close();
    await expect.poll(() => sessionRules(session)).toEqual([]);
    const tabs = await session.run(() => chrome.tabs.query({}));
    expect(tabs.filter(({ url }) => url?.startsWith(site.origin))).toHaveLength(1);
    held.release();
  });

  test('a worker that is stopped half-way costs neither the answer nor the clearing up', async () => {
    const { session, server } = stage;
    const site = server.site(app(''));
    const held = heldBack(LISTING);
    site.routes['/api/teas'] = cloaked('Googlebot', held.route, LISTING);
    const { view } = await startView(session, await session.visit(`${site.origin}/`));
    await expect.poll(() => site.hits('/api/teas'), { timeout: 40_000 }).toBe(2);
    await stopBackground(session);
    held.release();
    expect(await outcomeOf(view)).toContain('all of the text and all 12 links');
    expect(await sessionRules(session)).toEqual([]);
  });

  test("the crawler's name follows no redirect to another site, and none without a click", async () => {
    const { session, server } = stage;
    const other = server.site();
    const site = server.site({ '/': redirect(`${other.origin}/`, 302) });
    const view = await session.open(`view.html?url=${encodeURIComponent(site.origin)}`);
    await view.shows('Loads the page in a tab of its own');
    expect(site.requests).toEqual([]);
    await view.click('View as Googlebot');
    expect(await outcomeOf(view)).toContain(`redirects to ${other.origin}/`);
    expect(other.hits('/')).toBe(0);
  });

  test('a redirect by script is told, and not followed to another site', async () => {
    const { session, server } = stage;
    const other = server.site();
    const site = server.site(
      app(blocking('/api/'), { otherwise: `location = '${other.origin}/login'` }),
    );
    const { view } = await startView(session, await session.visit(`${site.origin}/`));
    expect(await outcomeOf(view)).toContain(
      `A script redirects Googlebot to ${other.origin}/login`,
    );
    expect(other.hits('/login')).toBe(0);
  });

  test('a refusal is not passed off as a page that renders', async () => {
    const { session, server } = stage;
    const refusal = { status: 403, body: html('', LISTING) };
    const site = server.site({ '/': cloaked('Googlebot', refusal, html('', LISTING)) });
    const { view } = await startView(session, await session.visit(`${site.origin}/`));
    expect(await outcomeOf(view)).toMatch(/^Loaded with Googlebot's user agent.*answers 403/);
  });

  test("Resources learns what another host's style sheet loads", async () => {
    const { session, server } = stage;
    const cdn = server.site({
      '/robots.txt': blocking('/hidden/'),
      '/a.css': 'body { background: url(/hidden/paper.svg) }',
      '/hidden/paper.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
    });
    const site = server.site({
      '/': html(`<link rel="stylesheet" href="${cdn.origin}/a.css">`, LISTING),
    });
    const tab = await session.visit(`${site.origin}/`);
    const first = await session.popup(tab);
    await first.click('Resources');
    await first.shows('may be missing until');
    const { view, popup } = await startView(session, tab);
    await outcomeOf(view);
    await popup.page.bringToFront();
    await popup.click('Resources');
    expect(await popup.shows('/hidden/paper.svg')).not.toContain('may be missing');
  });
});

inBrowsers(
  (stage) => {
    // Once Firefox has started them, they stay on until it closes.
    test("until a page is viewed, no request passes through Firefox's request rules", () =>
      withSession(stage.name, {}, async (session) => {
        const hasRules = () =>
          inFirefoxItself(
            session,
            `const { ExtensionDNR } = ChromeUtils.importESModule('resource://gre/modules/ExtensionDNR.sys.mjs');
            return Boolean(ExtensionDNR.getRuleManager(extension, false));`,
          );
        const tab = await session.visit(`${stage.server.site(app('')).origin}/`);
        await expect.poll(() => session.tooltip(tab)).toMatch(/^Allowed/);
        expect(await hasRules()).toBe(false);
        await outcomeOf((await startView(session, tab)).view);
        expect(await hasRules()).toBe(true);
      }));
  },
  BROWSERS.filter((name) => name === 'firefox'),
);
