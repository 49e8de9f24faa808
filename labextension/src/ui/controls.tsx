import React, { type ComponentProps, createContext, type ReactNode, useContext } from 'react';

import { __ } from '../i18n';
import type { Fetched } from './hooks';
import { Icon, type IconName, Spinner } from './icons';

interface ButtonProps extends ComponentProps<'button'> {
  look?: 'primary' | 'plain' | 'quiet';
  icon?: IconName;
  busy?: boolean;
}

/** A disabled or busy button stays focusable, so that a keyboard user does not lose their place. */
export function Button({ look = 'plain', icon, busy, disabled, onClick, children, ...rest }: ButtonProps) {
  const inert = busy || disabled;
  return (
    <button
      type="button"
      className="cdr-button"
      data-look={look}
      aria-disabled={inert}
      onClick={inert ? event => event.preventDefault() : onClick}
      {...rest}
    >
      {busy ? <Spinner /> : icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function IconButton({ label, ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button look="quiet" data-square aria-label={label} title={label} {...rest} />;
}

export type Tone = 'neutral' | 'info' | 'success' | 'warning' | 'error';

const TONE_ICONS: Record<Tone, IconName> = {
  neutral: 'info',
  info: 'info',
  success: 'check',
  warning: 'alert',
  error: 'alert',
};

export function Callout(props: { tone: Tone; icon?: IconName; action?: ReactNode; children: ReactNode }) {
  const { tone, icon = TONE_ICONS[tone], action, children } = props;
  return (
    <div className="cdr-callout" data-tone={tone} role={tone === 'error' ? 'alert' : undefined}>
      <Icon name={icon} />
      <div className="cdr-callout-body">
        <div className="cdr-callout-text">{children}</div>
        {action}
      </div>
    </div>
  );
}

export function Failure({ error, retry }: { error: string | null; retry?: () => void }) {
  return error ? (
    <Callout tone="error" action={retry && <Button onClick={retry}>{__('Try again')}</Button>}>
      {error}
    </Callout>
  ) : null;
}

export function Loading() {
  return (
    <p className="cdr-loading">
      <Spinner /> {__('Loading…')}
    </p>
  );
}

/** Shows what `useFetch` has loaded, or that it is loading, or why it failed. */
export function Loaded<Data>({ from, children }: { from: Fetched<Data>; children: (data: Data) => ReactNode }) {
  if (from.data === undefined && !from.error) {
    return <Loading />;
  }
  return (
    <>
      <Failure error={from.error} retry={from.reload} />
      {from.data !== undefined && children(from.data)}
    </>
  );
}

/** What stands beside the title of every page below. */
export const PageHelp = createContext<ReactNode>(null);

export function Page({ title, action, children }: { title: string; action?: ReactNode; children: ReactNode }) {
  return (
    <div className="cdr-page">
      <div className="cdr-page-head">
        <h2>{title}</h2>
        {useContext(PageHelp)}
        {action}
      </div>
      {children}
    </div>
  );
}

export function Empty({ icon, children }: { icon: IconName; children: ReactNode }) {
  return (
    <div className="cdr-empty">
      <Icon name={icon} />
      <p>{children}</p>
    </div>
  );
}

export function Meter(props: { value: number; max: number; label: string; tone?: Tone }) {
  const { value, max, label, tone = 'success' } = props;
  return (
    <span
      className="cdr-meter"
      data-tone={tone}
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <span style={{ width: `${max ? Math.min(value / max, 1) * 100 : 0}%` }} />
    </span>
  );
}

/** Whether this is the Enter that submits, and not a new line or the one that ends an input method's composition. */
export function isSubmit(event: React.KeyboardEvent): boolean {
  // Safari ends the composition before this keydown, and marks it only by the key code.
  return event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing && event.keyCode !== 229;
}

export function Figures({ of }: { of: [string, string][] }) {
  return (
    <dl className="cdr-figures">
      {of.map(([name, value], index) => (
        <div key={index}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

export function Section({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="cdr-section">
      <h3 className="cdr-eyebrow">{title}</h3>
      {children}
    </section>
  );
}

/** The answers to a question about deleting something. */
export function DeleteOrKeep(props: { label: string; busy: boolean; onDelete: () => void; onKeep: () => void }) {
  return (
    <div className="cdr-actions">
      <Button look="primary" data-tone="error" busy={props.busy} onClick={props.onDelete}>
        {props.label}
      </Button>
      <Button onClick={props.onKeep}>{__('Keep')}</Button>
    </div>
  );
}
