import type { IRenderMimeRegistry } from '@jupyterlab/rendermime';

const KEPT_TAGS = new Set(
  'a blockquote br code del em h1 h2 h3 h4 h5 h6 hr li ol p pre span strong table tbody td th thead tr ul'.split(' '),
);

/** Stands in for `<` while parsing, so that `<class 'int'>` or `<b>` is shown as it was written. */
const ANGLE = '\ue000';

/**
 * Markdown that a model may have written, as nodes that load nothing and run nothing.
 *
 * JupyterLab's sanitizer lets through images, styles and buttons that run commands, so only text markup is kept of
 * what it returns.
 */
export async function renderUntrusted(text: string, rendermime: IRenderMimeRegistry): Promise<Node> {
  const { markdownParser, sanitizer } = rendermime;
  if (!markdownParser) {
    return document.createTextNode(text);
  }
  const source = text
    .replace(/(?<!\\)<(?!https?:\/\/)(?=[a-z/!?])/gi, ANGLE)
    // The parser draws a diagram in the live page, where it can fetch images.
    .replace(/([`~]{3}\s*)mermaid/g, '$1text');
  // Nothing loads inside a template.
  const template = document.createElement('template');
  template.innerHTML = sanitizer.sanitize(await markdownParser.render(source));
  const fragment = document.createDocumentFragment();
  fragment.append(...[...template.content.childNodes].flatMap(copy));
  return fragment;
}

function copy(node: Node): (Node | string)[] {
  if (!(node instanceof Element)) {
    return node instanceof Text ? [node.data.replaceAll(ANGLE, '<')] : [];
  }
  const tag = node.localName;
  const children = tag === 'img' ? [node.getAttribute('alt') ?? ''] : [...node.childNodes].flatMap(copy);
  const href = node.getAttribute('href') ?? '';
  if (!KEPT_TAGS.has(tag) || (tag === 'a' && !/^https?:\/\//i.test(href))) {
    return children;
  }
  const element = document.createElement(tag);
  element.append(...children);
  if (element instanceof HTMLAnchorElement) {
    Object.assign(element, { href, title: href, target: '_blank', rel: 'noopener noreferrer' });
  } else if (element instanceof HTMLOListElement) {
    element.start = (node as HTMLOListElement).start;
  } else if (tag === 'pre' || tag === 'table') {
    // They scroll sideways, which a keyboard can do only where it can go.
    element.tabIndex = 0;
  } else if (tag === 'span') {
    // CodeMirror's names for its highlighting classes.
    element.classList.add(...[...node.classList].filter(name => name.startsWith('ͼ')));
  }
  return [element];
}
