import { expect, test } from 'vitest';
import type { DocumentSignals } from '../../src/core/page/signals';
import { html } from '../support/server';
import { inBrowsers } from './support/suite';

const NOINDEX = '<meta name="robots" content="noindex">';
const OTHER = '<meta name="generator" content="A shop">';
const script = (code: string) => `<script>${code}</script>`;
const remove = (name: string) => `document.querySelector('[name=${name}]').remove();`;
const add = (markup: string) => `document.body.insertAdjacentHTML('afterbegin', '${markup}');`;
const REMOVE = script(remove('robots'));
const SERVED = [{ name: 'robots', content: 'noindex', place: 'removed' }];

/** After such a start, a node or two are read one by one, and a few lines are searched. */
const LONG_START = '<p>A line</p>'.repeat(2000) + script('');
const LINES = '<p>A line</p>'.repeat(20);

const CASES = {
  'is served alone after a long start': [LONG_START + NOINDEX + REMOVE, SERVED],
  'is served among other lines': [LONG_START + LINES + NOINDEX + REMOVE, SERVED],
  'is served after a script has removed another tag': [
    OTHER + LONG_START + script(remove('generator')) + LINES + NOINDEX + REMOVE,
    SERVED,
  ],
  'a script added': [LONG_START + script(add(`<div>${NOINDEX}</div>`)) + LINES + REMOVE, []],
  'a script put in place of another tag': [
    OTHER + script(remove('generator') + add(NOINDEX)) + OTHER + REMOVE,
    [],
  ],
} satisfies Record<string, [string, object[]]>;

inBrowsers((stage) => {
  test.each(Object.entries(CASES))('a removed noindex that %s', async (_, [body, expected]) => {
    const { session, server } = stage;
    const tab = await session.visit(`${server.site({ '/': html('', body) }).origin}/`);
    const signals = await session.run(
      (id) => chrome.tabs.sendMessage(id, { name: 'readSignals', args: [] }),
      tab.id,
    );
    expect((signals as DocumentSignals).metas).toEqual(expected);
  });
});
