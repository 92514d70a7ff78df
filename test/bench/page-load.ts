import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from 'puppeteer-core';
import { alteredBuild, buildOf, installInto, launchBrowser } from '../browser/support/launch';
import { until } from '../browser/support/until';
import type { BrowserName } from '../support/browsers';
import { html, type Route, startServer } from '../support/server';
import { atMost, duration, medians } from './measure';

const SAMPLES = 13;
/** Two browsers that are alike differ by some percent, so several pairs are timed. */
const SETS = 5;
const DELAY_MS = 40;
/** Lets one browser fall quiet before the other is timed. */
const REST_MS = 250;

/** `BROWSERS=firefox` narrows a run while one works on it. */
const BROWSERS = (process.env.BROWSERS ?? 'chrome,firefox').split(',') as BrowserName[];

const times = (count: number, make: (at: number) => string) =>
  Array.from({ length: count }, (_, at) => make(at)).join('');

const products = (count: number) =>
  times(
    count,
    (at) =>
      `<article><h2><a href="/p/${at}">Product ${at}</a></h2><p>A few words on it, <b>in stock</b></article>`,
  );

/** Our script is called at each of the page's, so where those stand makes a difference. */
const SHAPES = {
  'scripts in the head': { tags: '', listing: products(600) },
  'scripts throughout': {
    tags: times(20, (at) => `<meta property="og:${at}" content="A shop">`),
    listing: times(60, (at) => `<section>${products(10)}<script>shown = ${at}</script></section>`),
  },
};
type Shape = keyof typeof SHAPES;

/** About 3,000 elements and 30 requests, none cached. */
function shop(shape: Shape) {
  const { tags, listing } = SHAPES[shape];
  const uncached =
    (body: string): Route =>
    () =>
      sleep(DELAY_MS, { headers: { 'cache-control': 'no-store' }, body });
  const head = times(
    5,
    (at) => `<link rel="stylesheet" href="/s.css?${at}"><script src="/s.js?${at}"></script>`,
  );
  const images = times(20, (at) => `<img src="/i.svg?${at}" alt="" width="40" height="40">`);
  return {
    '/robots.txt': `User-agent: *\n${times(50, (at) => `Disallow: /section-${at}/\n`)}`,
    '/s.css': uncached('article { display: inline-block; width: 200px }'),
    '/s.js': uncached('window.loaded = true'),
    '/i.svg': uncached('<svg xmlns="http://www.w3.org/2000/svg"/>'),
    '*': uncached(html(tags + head, images + listing)),
  };
}

async function loadTime(page: Page, url: string) {
  await page.goto(url);
  await sleep(REST_MS);
  return page.evaluate(
    () =>
      (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming).loadEventEnd,
  );
}

/** What the browser charges any extension that observes headers and injects a script. */
export const HOLLOW = {
  'content.js': '',
  'background.js':
    "chrome.webRequest.onResponseStarted.addListener(() => {}, { urls: ['<all_urls>'], types: ['main_frame'] }, ['responseHeaders']);",
};

async function timeSet(name: BrowserName, origin: string, extensions: string[]) {
  const browsers = await Promise.all(extensions.map(() => launchBrowser(name)));
  try {
    await Promise.all(browsers.map((browser, at) => installInto(browser, name, extensions[at])));
    const pages = await Promise.all(browsers.map((browser) => browser.newPage()));
    let visits = 0;
    const [ours, hollow] = await medians(
      SAMPLES,
      pages.map((page) => () => loadTime(page, `${origin}/${visits++}`)),
    );
    await until('the indicator', () => pages[0].$('robots-indicator'));
    return { ours, hollow, ratio: ours / hollow };
  } finally {
    await Promise.all(browsers.map((browser) => browser.close()));
  }
}

async function compareIn(name: BrowserName, shape: Shape) {
  const server = await startServer();
  const { origin } = server.site(shop(shape));
  const copy = alteredBuild(name, HOLLOW);
  const sets = [];
  while (sets.length < SETS) sets.push(await timeSet(name, origin, [buildOf(name), copy.folder]));
  server.close();
  copy.remove();
  const { ours, hollow, ratio } = sets.sort((a, b) => a.ratio - b.ratio)[SETS >> 1];
  const range = [sets[0], sets[SETS - 1]].map((set) => set.ratio.toFixed(2)).join(' to ');
  return atMost(
    `Page load in ${name} against the hollow copy, ${shape}, ${DELAY_MS} ms a request`,
    `${duration(ours)} against ${duration(hollow)}; range ${range}`,
    ratio,
    1.03,
  );
}

export async function benchPageLoad() {
  const { size } = statSync(join(buildOf('chrome'), 'content.js'));
  const rows = [atMost('Script injected into pages, in KB', `${size} bytes`, size / 1000, 25)];
  for (const name of BROWSERS) {
    for (const shape of Object.keys(SHAPES) as Shape[]) rows.push(await compareIn(name, shape));
  }
  return rows;
}
