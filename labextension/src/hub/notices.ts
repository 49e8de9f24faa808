import type { HubNotice, TaughtClass } from '../api/protocol';
import { __ } from '../i18n';

export const className = (classes: TaughtClass[], id: string) => classes.find(one => one.id === id)?.name ?? id;

export function noticeText(
  { kind, classId, learner, limit, percent }: HubNotice,
  classes: TaughtClass[],
  language: string,
): string {
  const values = { name: className(classes, classId), learner, percent, limit: limit.toLocaleString(language) };
  if (kind === 'keyFailed') {
    return classId ? __('The key of {name} was turned down.', values) : __("The platform's key was turned down.");
  }
  if (kind === 'near') {
    return classId
      ? __('{name} has used {percent}% of its {limit} tokens.', values)
      : __("{percent}% of the platform's {limit} tokens are used.", values);
  }
  if (learner) {
    return __('{learner} has reached the limit of {limit} tokens in {name}.', values);
  }
  return classId
    ? __('{name} has reached its limit of {limit} tokens.', values)
    : __("The platform's limit of {limit} tokens is reached.", values);
}
