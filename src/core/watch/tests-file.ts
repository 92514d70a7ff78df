import { tokenFrom } from '../crawlers';
import { isNamed } from '../errors';
import { pathToTest, type UrlTest } from '../site/url-tests';
import { typedSite } from '../typed-url';

const FORMAT = 'robots-inspector-pins';
const VERSION = 2;
export const TESTS_FILE_LIMIT = 20 * 1024 * 1024;

export interface TestsFile {
  origin: string;
  pins: UrlTest[];
}

type FileFault = 'too-large' | 'not-json' | 'foreign' | 'newer' | 'version' | 'site' | 'no-pins';
type TestFault = 'crawler' | 'path' | 'allowed' | 'indexable' | 'contradiction';

export interface TestsProblem {
  problem: FileFault | TestFault;
  /** The place of the test at fault, counted from 1. */
  test?: number;
}

function testFrom(written: unknown, origin: string, version: number): UrlTest | TestFault {
  const { crawler, path, allowed, indexable = false }: Record<string, unknown> = Object(written);
  const token = typeof crawler === 'string' && tokenFrom(crawler);
  if (!token) return 'crawler';
  const pinned = typeof path === 'string' && pathToTest(path, origin);
  if (!pinned) return 'path';
  if (typeof allowed !== 'boolean') return 'allowed';
  const test = { origin, crawler: token, path: pinned, allowed };
  // Format 1 knows no such field, and fetches no page whatever else it holds.
  if (version === 1) return test;
  // A test whose key is misspelt would pass, and prove nothing.
  if (Object.keys(Object(written)).some((key) => key !== 'indexable' && /index/i.test(key)))
    return 'indexable';
  if (indexable === false) return test;
  return indexable === true && allowed ? { ...test, indexable } : 'indexable';
}

function testsFrom(list: unknown[], origin: string, version: number): TestsFile | TestsProblem {
  const pins = new Map<string, UrlTest>();
  for (const [index, written] of list.entries()) {
    const test = testFrom(written, origin, version);
    if (typeof test === 'string') return { problem: test, test: index + 1 };
    const key = `${test.crawler.toLowerCase()} ${test.path}`;
    if (pins.get(key)?.allowed === !test.allowed)
      return { problem: 'contradiction', test: index + 1 };
    pins.set(key, { ...pins.get(key), ...test });
  }
  return { origin, pins: [...pins.values()] };
}

/** A file without tests is refused, since a test of it would pass and prove nothing. */
export function readTestsFile(text: string): TestsFile | TestsProblem {
  if (text.length > TESTS_FILE_LIMIT) return { problem: 'too-large' };
  // Bytes that were not UTF-8 would test another path than the one meant.
  if (text.includes('\uFFFD')) return { problem: 'not-json' };
  let written: Record<string, unknown>;
  try {
    // Trimming takes off a byte order mark too.
    written = Object(JSON.parse(text.trim()));
  } catch (error) {
    if (isNamed(error, 'SyntaxError')) return { problem: 'not-json' };
    throw error;
  }
  const { format, version, site, pins } = written;
  if (format !== FORMAT) return { problem: 'foreign' };
  if (typeof version === 'number' && version > VERSION) return { problem: 'newer' };
  if (version !== 1 && version !== VERSION) return { problem: 'version' };
  const origin = typeof site === 'string' && typedSite(site)?.origin;
  if (!origin) return { problem: 'site' };
  return Array.isArray(pins) && pins.length > 0
    ? testsFrom(pins, origin, version)
    : { problem: 'no-pins' };
}

export function writeTestsFile({ origin, pins }: TestsFile): string {
  const file = {
    format: FORMAT,
    // An older command can still read a file that asks for nothing new.
    version: pins.some(({ indexable }) => indexable) ? VERSION : 1,
    site: origin,
    pins: pins.map(({ crawler, path, allowed, indexable }) => ({
      crawler,
      path,
      allowed,
      indexable,
    })),
  };
  return `${JSON.stringify(file, null, 2)}\n`;
}
