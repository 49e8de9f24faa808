let catalog = new Map<string, string>();

export function setCatalog(messages: Record<string, string>): void {
  catalog = new Map(Object.entries(messages));
}

/** A sentence in the reader's language, with each `{name}` filled in. The catalog is the server's. */
export function __(message: string, values: Record<string, string | number> = {}): string {
  return (catalog.get(message) ?? message).replace(/\{(\w+)\}/g, (field, name: string) =>
    String(values[name] ?? field),
  );
}
