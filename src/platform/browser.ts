import type { Browser } from 'webextension-polyfill';

export type {
  Action,
  DeclarativeNetRequest,
  Runtime,
  Storage,
  Tabs,
  WebRequest,
} from 'webextension-polyfill';

/** Only Chrome has it, so the polyfill's types leave it out. */
interface Offscreen {
  createDocument(page: { url: string; reasons: string[]; justification: string }): Promise<void>;
  closeDocument(): Promise<void>;
}

type Api = Browser & { offscreen: Offscreen };

/** The bundler's own, which runs a module when it is first called for. */
declare function require(name: 'webextension-polyfill'): Api;

/** Loading the polyfill starts the browser's API, which slows a page. So it waits for its first use. */
export const browser = new Proxy({} as Api, {
  get: (_, name: keyof Api): unknown => require('webextension-polyfill')[name],
});
