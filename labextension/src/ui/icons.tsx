import { LabIcon } from '@jupyterlab/ui-components';
import React from 'react';

/** Strokes on a 16 by 16 grid. */
const PATHS = {
  logo: 'M4 2h8a2.5 2.5 0 0 1 2.5 2.5v5A2.5 2.5 0 0 1 12 12H7.5L4.5 14.5V12H4a2.5 2.5 0 0 1-2.5-2.5v-5A2.5 2.5 0 0 1 4 2zM5 5l2 2-2 2M8.8 9H11',
  chat: 'M4 2.5h8a2 2 0 0 1 2 2v5a2 2 0 0 1-2 2H7.5L4.5 14v-2.5H4a2 2 0 0 1-2-2v-5a2 2 0 0 1 2-2z',
  clock: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 4.8V8l2.2 1.4',
  chart: 'M3.5 13.5v-4M8 13.5v-11M12.5 13.5V6',
  sliders:
    'M2 4.5h6.5M12 4.5h2M2 11.5h2M7.5 11.5H14M10.25 2.75a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5zM5.75 9.75a1.75 1.75 0 1 0 0 3.5 1.75 1.75 0 0 0 0-3.5z',
  target: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 5.3a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4z',
  grid: 'M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z',
  calendar: 'M2.5 3.5h11v10h-11zM2.5 6.5h11M5.5 2v3M10.5 2v3',
  bolt: 'M9 1.8 3.5 9H8l-1 5.2L12.5 7H8z',
  people:
    'M6 3a2.2 2.2 0 1 0 0 4.4A2.2 2.2 0 0 0 6 3zM1.8 13.3c0-2.3 1.8-3.6 4.2-3.6s4.2 1.3 4.2 3.6M10.5 3.2a2.2 2.2 0 0 1 0 4M12 10c1.4.5 2.2 1.6 2.2 3.3',
  table: 'M2 3h12v10H2zM2 6.3h12M2 9.7h12M6 3v10',
  download: 'M8 2.5v8M4.5 7.5 8 11l3.5-3.5M3 13.5h10',
  plus: 'M8 3v10M3 8h10',
  send: 'M8 13V3M3.5 7.5 8 3l4.5 4.5',
  stop: 'M4.5 4.5h7v7h-7z',
  check: 'M3 8.5 6.5 12 13 4.5',
  cross: 'M4 4l8 8M12 4l-8 8',
  alert: 'M8 2.2 14.3 13.3H1.7zM8 6.5v3M8 11.4v.1',
  info: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM8 7.5V11M8 5.2v.1',
  question: 'M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zM6.3 6.5A1.7 1.7 0 1 1 8 8.2v.6M8 11v.1',
  shield: 'M8 1.8 13 3.6v4c0 3-2 5.3-5 6.6-3-1.3-5-3.6-5-6.6v-4z',
  chevron: 'M6 3.5 10.5 8 6 12.5',
  arrow: 'M3 8h10M9 4l4 4-4 4',
  bulb: 'M6 11.5C6 9.5 3.8 9 3.8 6.2a4.2 4.2 0 0 1 8.4 0C12.2 9 10 9.5 10 11.5zM6.5 14h3',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6h7a3.5 3.5 0 0 1 0 7H7',
  reset: 'M2.8 2.8V6H6M3 6a5.4 5.4 0 1 1-.3 3',
  eye: 'M1.5 8C3 5 5.2 3.5 8 3.5S13 5 14.5 8C13 11 10.8 12.5 8 12.5S3 11 1.5 8zM8 6.2a1.8 1.8 0 1 0 0 3.6 1.8 1.8 0 0 0 0-3.6z',
  play: 'M5 3l8 5-8 5z',
  book: 'M8 4C6.5 2.8 4.5 2.6 2 3v9.5c2.5-.4 4.5-.2 6 1 1.5-1.2 3.5-1.4 6-1V3c-2.5-.4-4.5-.2-6 1zM8 4v9.5',
  pencil: 'M2.5 13.5 3.2 10.5 11 2.7 13.3 5 5.5 12.8z',
  trash: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9',
  thumb: 'M5 7.2 7.8 2c1.3 0 1.9 1 1.6 2.2L9 6.2h3.5c1 0 1.6.8 1.4 1.7l-1 4.4c-.2.7-.7 1.2-1.5 1.2H5zM5 7.2H2.2v6.3H5',
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg className="cdr-icon" data-name={name} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

export function Spinner() {
  return <span className="cdr-spinner" aria-hidden="true" />;
}

export const logoIcon = new LabIcon({
  name: 'codaro:logo',
  svgstr: `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path class="jp-icon3" d="${PATHS.logo}" fill="none" stroke="currentColor" stroke-width="1.4" stroke-linecap="round" stroke-linejoin="round"/></svg>`,
});
