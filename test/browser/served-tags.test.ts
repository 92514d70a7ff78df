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

/** After so many nodes, a few more are read one by one. As many again are searched. */
const MANY = '<p>A line</p>'.repeat(2000);
const LONG_START = MANY + script('');

const CASES = {
  'is served alone after a long start': [LONG_START + NOINDEX + REMOVE, SERVED],
  'is served among many nodes': [LONG_START + MANY + NOINDEX + REMOVE, SERVED],
  'is served after a script has removed another tag': [
    OTHER + LONG_START + script(remove('generator')) + MANY + NOINDEX + REMOVE,
    SERVED,
  ],
  'a script added': [LONG_START + script(add(`<div>${NOINDEX}</div>`)) + MANY + REMOVE, []],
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
