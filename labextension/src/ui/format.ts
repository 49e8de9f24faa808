import { __ } from '../i18n';

export function duration(ms: number): string {
  return ms < 1000 ? __('{n} ms', { n: Math.round(ms) }) : __('{n} s', { n: (ms / 1000).toFixed(1) });
}

/** The time of day for today, and the date for anything earlier. */
export function moment(epochSeconds: number, language: string): string {
  const date = new Date(epochSeconds * 1000);
  const today = date.toDateString() === new Date().toDateString();
  return date.toLocaleString(language, today ? { timeStyle: 'short' } : { dateStyle: 'medium' });
}
