import { vi } from 'vitest';
import type { DocumentSignals } from '../../src/core/page/signals';
import type { SiteRequest } from '../../src/net/transport';
import { DEFAULT_SETTINGS, type Settings } from '../../src/platform/settings-format';
import { t } from '../support/english';

type Listener = (...args: unknown[]) => unknown;

interface FakeTab {
  id: number;
  url: string;
  status: string;
  incognito: boolean;
}

function event() {
  const listeners: { listener: Listener; types?: string[] }[] = [];
  return {
    addListener: (listener: Listener, filter?: { types?: string[] }) =>
      listeners.push({ listener, types: filter?.types }),
    fire: (...args: unknown[]) =>
      Promise.all(
        listeners
          .filter(({ types }) => !types || types.includes(Object(args[0]).type))
          .map(({ listener }) => listener(...args)),
      ),
  };
}

function storageArea(items: Record<string, unknown>) {
  return {
    items,
    get: async () => structuredClone(items),
    set: async (more: object) => void Object.assign(items, structuredClone(more)),
    remove: async (key: string) => void delete items[key],
    onChanged: event(),
  };
}

function fakeBrowser(session: Record<string, unknown>) {
  const tabs = new Map<number, FakeTab>();
  const documents = new Map<number, DocumentSignals>();
  const titles = new Map<number, string>();
  const nobody = () => Promise.reject(new Error('Receiving end does not exist.'));
  const browser = {
    storage: { session: storageArea(session), local: storageArea({}) },
    permissions: { contains: async () => true },
    runtime: { sendMessage: nobody, getURL: () => 'chrome-extension://ours/' },
    scripting: { executeScript: async () => [] },
    webRequest: {
      onBeforeRedirect: event(),
      onResponseStarted: event(),
      onErrorOccurred: event(),
    },
    tabs: {
      get: async (id: number) =>
        tabs.get(id) ?? Promise.reject(new Error(`No tab with id: ${id}.`)),
      query: async () => [...tabs.values()],
      sendMessage: async (id: number) => documents.get(id) ?? nobody(),
      onUpdated: event(),
      onActivated: event(),
      onRemoved: event(),
    },
  };
  return { browser, tabs, documents, titles };
}

/** The background, newly started in a browser of plain objects. `session` is what an earlier one left. */
export async function startBackground(session: Record<string, unknown> = {}) {
  const { browser, tabs, documents, titles } = fakeBrowser(session);
  /** By origin. A function is asked on each request. */
  const files = new Map<string, string | (() => Promise<Response>)>();
  const requests: SiteRequest[] = [];
  async function browserTransport(request: SiteRequest) {
    requests.push(request);
    const file = files.get(new URL(request.url).origin) ?? '';
    return {
      kind: 'response',
      response: typeof file === 'string' ? new Response(file) : await file(),
    };
  }

  vi.resetModules();
  vi.stubGlobal('location', { protocol: 'chrome-extension:' });
  vi.doMock('../../src/platform/browser', () => ({ browser }));
  vi.doMock('../../src/platform/translate', () => ({ t }));
  vi.doMock('../../src/platform/transport', () => ({ browserTransport }));
  vi.doMock('../../src/background/toolbar', () => ({
    setToolbar: async (id: number, _: string, title: string) => void titles.set(id, title),
  }));
  const checks = await import('../../src/background/checks');
  checks.listenToTabs();
  (await import('../../src/background/current-settings')).listenToSettings(checks.checkAllTabs);
  (await import('../../src/background/asset-redirects')).listenToAssetRedirects();

  return {
    ...checks,
    ...(await import('../../src/background/snapshots')),
    browser,
    documents,
    titles,
    files,
    requests,
    /** Lets the background finish what it has begun, within so many milliseconds. */
    settle: (time = 500) => vi.advanceTimersByTimeAsync(time),
    setSettings: (changes: Partial<Settings>) =>
      browser.storage.local.onChanged.fire({
        settings: { newValue: { ...DEFAULT_SETTINGS, ...changes } },
      }),
    /** Navigates a tab as far as the browser's events tell. */
    async load(
      id: number,
      url: string,
      { statusCode = 200, status = 'complete', incognito = false } = {},
    ) {
      const tab = { id, url, status, incognito };
      tabs.set(id, tab);
      await browser.webRequest.onResponseStarted.fire({
        type: 'main_frame',
        requestId: url,
        tabId: id,
        url,
        statusCode,
      });
      await browser.tabs.onUpdated.fire(id, { status }, tab);
    },
  };
}

/** A file that is sent only once it is released. */
export function slowFile(text: string) {
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  return { file: () => released.then(() => new Response(text)), release };
}

export function useFakeClock() {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'] });
}
