// The library. What is exported here is public, and keeps working in every later release.
import { applyAiPolicy as applyToBytes } from './core/ai-policy/apply';
import { AI_CHOICES, type AiPolicy } from './core/ai-policy/choices';
import type { Unmet } from './core/ai-policy/unmet';
import type { Finding } from './core/analysis';
import {
  answerWith,
  type Judgement,
  parse as parseBytes,
  type RobotsTxt,
  Site,
} from './core/robots';
import { typedSite } from './core/typed-url';
import type { AskOptions } from './net/ask';
import { fetchTransport } from './net/fetch-transport';
import { fetchRobots } from './net/robots';
import { unmetWords } from './words/ai-policy';
import { ENGLISH } from './words/english';
import { findingWords } from './words/findings';
import { lookupIn, type Phrase, translator } from './words/translator';
import { reasonOf } from './words/verdict';

export { lint, type Severity } from './core/analysis';
export { type Change, type Comparison, compare } from './core/analysis/changes';
export { type Crawler, crawlerNamed } from './core/crawlers';
export {
  type Answer,
  type Dialect,
  type Policy,
  policyFor,
  type Reader,
  type Verdict,
} from './core/robots';
export type { AiPolicy, AskOptions, Finding, Judgement, RobotsTxt, Site, Unmet };

function bytesOf(file: Uint8Array | string): Uint8Array {
  return typeof file === 'string' ? new TextEncoder().encode(file) : file;
}

function inEnglish(phrase: Phrase): string {
  return translator(lookupIn(ENGLISH))(...phrase);
}

/** Reads a robots.txt, and never fails. Prefer its bytes: decoding may already have changed it. */
export function parse(file: Uint8Array | string): RobotsTxt {
  return parseBytes(bytesOf(file));
}

/** A site that serves this file. Its `judge` gives a verdict with the reason. */
export function siteWith(file: Uint8Array | string): Site {
  return new Site(answerWith(bytesOf(file)));
}

/**
 * Fetches the robots.txt that governs an address. Statuses, redirects and failures all end in the
 * site's judgements, so it rejects only for an address that is none, or when it is cancelled.
 */
export async function fetchSite(address: string | URL, options: AskOptions = {}): Promise<Site> {
  const origin = typedSite(String(address))?.origin;
  if (!origin) throw new TypeError(`"${address}" is not an http or https address.`);
  return new Site(await fetchRobots(fetchTransport, origin, options));
}

/** Why a judgement is what it is, in English. */
export function reasonText(judgement: Judgement): string {
  return inEnglish(reasonOf(judgement));
}

/** What a finding means, in English. */
export function findingText(finding: Finding): string {
  const { title, detail } = findingWords(finding);
  return `${inEnglish(title)}. ${inEnglish(detail)}`;
}

/**
 * Edits a robots.txt so that it blocks or allows AI crawlers by what they do, and changes nothing
 * for any other. `unmet` is empty when the goal was reached; each entry's `text` is in English.
 */
export function applyAiPolicy(
  file: Uint8Array | string,
  policy: AiPolicy,
): { bytes: Uint8Array; unmet: (Unmet & { text: string })[] } {
  const wrong = AI_CHOICES.find((choice) => ![true, false, undefined].includes(policy[choice]));
  if (wrong) throw new TypeError(`"${wrong}" must be true or false.`);
  const { bytes, unmet } = applyToBytes(bytesOf(file), policy);
  return { bytes, unmet: unmet.map((one) => ({ ...one, text: inEnglish(unmetWords(one)) })) };
}
