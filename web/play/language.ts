import { speak } from '../words';
import { de } from '../words/de';
import { en } from '../words/en';
import { es } from '../words/es';

const LANGUAGES = new Map(Object.entries({ en, de, es }));

/** Speaks the first language that the page has: of the launch's, that of `?lang=`, and the browser's. */
export function chooseLanguage(ofLaunch?: string | null): void {
  const wishes = [ofLaunch, new URLSearchParams(location.search).get('lang'), ...navigator.languages];
  // The region is kept, since Mexico writes 10.50 where Spain writes 10,50.
  const [, code = 'en', region] =
    wishes
      .map((wish) => /^([a-z]+)(?:[-_]([a-z]{2}|\d{3})\b)?/.exec(wish?.toLowerCase() ?? ''))
      .find((parts) => LANGUAGES.has(parts?.[1] ?? '')) ?? [];
  const tag = region ? `${code}-${region.toUpperCase()}` : code;
  const language = LANGUAGES.get(code) ?? en;
  speak(language, tag);
  document.documentElement.lang = tag;
  document.title = `${language.bar.title} · Pitboss`;
}
